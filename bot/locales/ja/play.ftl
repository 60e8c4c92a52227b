## The local table

play-private = あなただけに表示されています
play-unanswered = 応答はありません。@Zorome をつけるか、/system chat:true で発言からのロールを有効にしてください
play-form = fill 項目名:"値" … で送信します（省略した項目は表示のままです）
play-greeting =
    🎲 **Zorome**：本物のボットを手元で動かしています。まずはこちらをどうぞ。
    {""}
    {"  "}`/ae roll 46`        アサルトエンジンの判定。続けて `click 十の位`
    {"  "}`/ae odds 46`        その正確な成功率
    {"  "}`/40k odds`          入力フォームを開く。`fill` で送信
    {"  "}`/mtg check red 3`   MTG のデッキで判定
    {"  "}`/help`              そのほかの使い方
    {""}
    `as bob` でプレイヤーを交代、`dice 56 3` で次の出目を固定、`lang en` for English.
    Tab で補完、↑ で履歴、`quit` で終了します。
play-open-quote = 引用符が閉じていません。
play-given-twice = { $name } が2回指定されています。
play-no-option = { $name } というオプションはありません。使えるもの：{ $names }
play-spare-word = 「{ $word }」が余っています。空白を含む値は " で囲んでください。
play-one-player = このコマンドで指定できるプレイヤーは1人です。1人ずつ実行してください。
play-ten = { $number }体ですか、{ $number }版ですか？ 数はユニット名の前に、版は edition:{ $number } と書いてください。
play-which-sides = どれが攻撃側ですか？ Boyz vs Nobz into Terminators のように書いてください。
play-no-such-stat = コマに { $word } は設定できません。同じ名前のキャラクターかメモに書いてください。
play-which =
    2通りに読めます。意図したほうを送るか、値をそれぞれ " で囲んでください。
    { $first }
    { $second }
play-field-needed = 「{ $name }」を入力してください。
play-button-gone = そのボタンはもうありません。
play-long-message = 発言は{ $most }文字までです。長い文章はファイルで添付してください。
play-nothing-posted = プレイヤーの発言がまだありません。先に投稿してください。例：say "4 森\n4 島"
play-no-message-command = 「{ $name }」というメッセージコマンドはありません。
play-first-stays = { $name } は外せません。
play-no-command = /{ $name } というコマンドはありません。候補：{ $names }
play-not-a-number = { $name } には整数を指定してください（「{ $text }」は使えません）。
play-not-a-choice = { $name } は次から選んでください：{ $choices }
play-option-needed = このコマンドには { $name } が必要です。
play-too-long = { $name } は{ $most }文字までです。
play-out-of-range = { $name } は { $least } から { $most } までです。
play-no-file = ファイル { $name } を読めません。
play-attach-it = ファイルは 📎 で添付するか、ページにドロップしてください。
play-takes-no-file = この入力にはファイルを添付できません。外すか、/mtg deck import などを使ってください。
play-bad-name = プレイヤー名は1〜32文字です。
play-bad-dice = dice には整数を指定します。例：dice 56 3
play-bad-line = 行は /、click、fill、say、import、as、dice、lang のどれかで始めます。
play-no-button = 「{ $label }」というボタンはありません。
play-message-gone = そのメッセージはもうありません。
play-nothing-said = say には発言を続けます。例：say @Zorome 2d6
play-no-form = 開いているフォームはありません。起動し直した場合は、入力した内容をコピーして、もう一度コマンドを実行してください。
play-no-player = { $name } というプレイヤーはいません。参加者：{ $names }
play-new-player = ℹ️ 「{ $names }」という人はいなかったので、新しいプレイヤーとして追加しました。ラベルのつもりなら、前に label: をつけてください。
play-web-now-as = { $name } に切り替えました。
play-web-next-dice = 次の出目を固定しています：{ $faces }
play-no-answer = ボットは応答しませんでした。
play-not-sent = 送信できません：{ $reason }
play-web-player = プレイヤー
play-web-add = プレイヤーを追加
play-web-remove = このプレイヤーを外す
play-web-removed = { $name } は卓から外されました。＋ で戻せます。
play-web-used-on = %1 の「%2」
play-web-too-long = 長すぎて貼り付けられません。📎 でファイルとして添付してください。
play-web-how-to-roll = 発言として送りました。ロールするには /roll { $text } と送るか、/system chat:true で発言からのロールを有効にしてください。
play-web-how-to-add = 発言として送りました。新しいプレイヤーは ＋ で追加できます。
play-web-name = 名前
play-web-language = 言語
play-web-log = メッセージ一覧
play-web-box = コマンドまたは発言
play-web-hint = / でコマンド
play-web-send = 送信
play-web-attach = ファイルを添付
play-web-detach = 添付を外す
play-web-private = { play-private }
play-web-used = %1 の /%2
play-web-welcome = 本物のボットが、このパソコンの中で動いています。どれかを押すか、下にコマンドを入力してください。
play-web-offline = 接続が切れました。入力中の内容は残っています。起動し直すと自動でつながります。
play-web-submit = 決定
play-web-cancel = キャンセル
play-web-newer = ↓ 新しいメッセージ
play-web-suggestions = 候補
play-web-working = 処理中…
play-web-too-big = ファイルが10 MBを超えています。
play-web-unanswered = 発言として送りました。コマンドは /roll 2d6 のように / で始めます。
play-web-try-ae =
    アサルトエンジンの判定と振り直し
    /ae roll 46
play-web-try-roll =
    ダイスの正確な確率
    /odds 2d6>=7
play-web-try-40k =
    ウォーハンマーの攻撃をユニット名で
    /40k odds "10 Hellblasters" "5 Terminators"
play-web-try-mtg =
    MTG のデッキで判定
    /mtg check 赤 3
play-web-try-help =
    そのほかの使い方
    /help
