option-private = 結果を自分だけに表示します
option-secret = シークレットダイス（あとから公開できます）
option-label = 何のためのロールか

button-cancel = キャンセル
button-reveal = 公開する
button-edit = 編集
button-details = 詳細
button-roll-again = もう一度振る
cancelled = キャンセルしました。何も変更していません。
revealed = { $name } がシークレットダイスを公開しました。
shortened = …続きは添付ファイルをご覧ください。
file-left-out = ここではファイルを添付できませんでした。
reveal-shortened = …ダイスが多いため、一部の出目は保存されていません。
download-part = 📦 分割ファイル（{ $part }/{ $parts }）
download-joining = すべて同じフォルダに保存して、1つ目を 7-Zip で開いてください（`cat` で結合もできます）。
button-view = 結果を見る
menu-import = Zoromeに取り込む
import-which = 📥 何として取り込みますか？
import-as-army = ウォーハンマーのアーミー
import-as-deck = マジックのデッキ
import-as-table = ランダム表
import-as-character = キャラクター・パレット
form-file = またはファイル
form-rest = 続き（表示されている行から）
button-paste-more = 続きを貼り付ける
button-paste-whole = これで全部
secret-notice = 🔒 { $name } がシークレットダイスを振りました。
secret-for = { $user } も結果を見られます。

## Refusals

secret-not-kept = シークレットダイスを保存できなかったため、表示できません。少し待ってからお試しください。
import-empty = このメッセージには、取り込めるテキストやファイルがありません。
import-several-files = ファイルが複数あります。`/char import` などのコマンドで1つずつ取り込んでください。
paste-cut-short = 入力欄がいっぱいなので、「{ $line }」の行で切れているようです。まだ何も取り込んでいません。
paste-from-that-line = 抜けや重複を防ぐため、切れた行「{ $line }」の先頭から貼り付けてください。
paste-needs-file = 入力欄がいっぱいなので、途中で切れているようです。ファイルで添付してください。
paste-nothing = テキストを貼り付けるか、ファイルを添付してください。
paste-text-and-file = テキストとファイルの両方があります。どちらか一方にしてください。
paste-unknown = 内容を判別できませんでした。`/40k army import`、`/mtg deck import`、`/table add`、`/char import` のいずれかを使ってください。
file-not-text = テキストファイルではないようです。UTF-8 のテキストか CSV で保存して、もう一度添付してください。
file-too-deep = 入れ子が深すぎるか、数値が長すぎるため、読めません。
download-failed = Discord からファイルを受け取れませんでした。もう一度添付してください。
file-too-big = ファイルが大きすぎます。上限は { $megabytes } MB です。
download-not-sent = ここではファイルを添付できず、すべてはお渡しできていません。Zorome との DM か、別のチャンネルでもう一度お試しください。
download-too-big = 圧縮しても Discord で送れる大きさを超えるため、送信していません。管理者にご相談ください。
too-late = 操作が時間内に届きませんでした。何も変更していません。もう一度お試しください。
reply-blocked = サーバーの AutoMod が返信をブロックしました。名前やラベルの語句が原因かもしれません。{ $saved ->
        [True] ロールや変更は有効です。シーン中なら `/log` で確認できます。
       *[False] {""}
    }
mention-not-the-role = それはロール（役職）へのメンションで、本文を読めません。アプリのアイコンがある Zorome を選ぶか、`/roll` をお使いください。
quota-full = { $owner ->
        [server] このサーバーの表が上限（{ $limit } 文字）に達しました。先にどれかを削除してください。
       *[user] キャラクター・表・アーミー・デッキの合計が上限（{ $limit } 文字）に達しました。先にどれかを削除してください。
    }
already-handled = その操作はすでに完了しています（二重には実行していません）。卓の状況は `/ae status` で確認できます。
busy = 計算が混み合っています。数秒後にもう一度お試しください。
busy-with-yours = 先ほどの計算がまだ終わっていません。結果が出てからもう一度お試しください。
button-gone = このボタンはもう使えません。コマンドを実行し直してください。
button-not-yours = これは他のプレイヤーのボタンです。
command-outdated = コマンドが更新されました。Discord を再起動してもう一度お試しください。
fixed-die-misfit = 固定した出目 { $face } は、このダイス（{ $low }～{ $high }）にありません。ロールは行わず、固定を解除しました。
form-too-late = 入力フォームを時間内に開けませんでした。もう一度お試しください。
needs-server-install = 卓全体の記録をつける機能なので、このサーバーに Zorome を追加する必要があります。ダイス、確率、自分のデッキはそのまま使えます。
took-too-long = 計算に時間がかかりすぎたため中止しました。もう少し小さい入力でお試しください。
restarting = Zorome を再起動しています。何も変更していません。少し待ってからお試しください。
unexpected-error = Zorome の内部でエラーが起きました。管理者にこのエラー ID を伝えてください：`{ $id }`
fault-locked = 別のプログラムがデータベースをロックしています。何も変更していません。少し待ってからお試しください。
fault-full = ホストのディスクに空きがありません。何も変更していません。管理者に連絡してからお試しください。
fault-unwritable = データベースに書き込めません（ディスクの空き不足かもしれません）。何も変更していません。管理者に連絡してからお試しください。
names-out-of-reach = データベースに接続できないため、キャラクター・保存した名前・セッションの設定は使っていません。
fault-down = データベースに接続できません。何も変更していません。少し待ってからお試しください。通常のダイスロールと確率計算は使えます。
fault-unsure = 保存中にデータベースが停止したため、保存されたかどうか分かりません。復旧したら、やり直す前に状況を確認してください。
saved-then-fault = 保存はできましたが、表示する前にデータベースに問題が起きました。繰り返す必要はありません。
fault-conflict = 他の操作と重なりました。何も変更していません。もう一度お試しください。
