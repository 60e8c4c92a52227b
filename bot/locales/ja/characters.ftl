## /help

choice-char = キャラクター
help-char =
    👤 **キャラクター**
    `/char import` ココフォリア、ユドナリウム、チャットパレットを取り込む
    `/char set name:筋力 value:3` 数値を登録（キャラクターがいなければ自動で作成）
    `/char set name:HP value:20/25` 最大値つきの値、`/char set name:斧 value:1D8+筋力` ロール
    `/roll dice:斧+2` や `/odds dice:2D6+筋力>=10` は名前で書けます。
    `/roll dice::HP-1D6` 値を増減、`/roll dice::HP-1; 斧` 増減とロールをまとめて
    `/char palette` 自分だけに見えるボタンから、ワンタップで振る
    `/char new name:ゴブリン` で追加、`/char use name:ゴブリン` でこのチャンネルの使用キャラを切り替え
    .also = キャラ, キャラ作成, キャラシ, シート, マクロ, いあきゃら
    .summary = `/char import` キャラクターを取り込んで、技能名で振る

## Commands and replies

cmd-char = 自分のキャラクターと、その能力値やロール
cmd-char-new = キャラクターを作り、このチャンネルで使います
    .name = 名前
    .sheet = ゲームの定番の項目をフォームでまとめて入力します
cmd-char-use = このチャンネルで使うキャラクターを選びます
    .name = 自分のキャラクター（none で使わない）
cmd-char-list = 自分のキャラクターの一覧
cmd-char-show = キャラクターの能力値とロールを表示します
    .private = 自分だけに表示します（既定）
cmd-char-set = 数値、最大値つきの値、ロールを登録します
    .name = 筋力、HP、ファイアボールなど
    .value = 3、20/25、8D6+筋力 など
cmd-char-unset = 値やパレットの行を削除します
    .name = 削除する項目の名前
cmd-char-edit = フォームでキャラクターを編集します
cmd-char-import = ココフォリア、ユドナリウム、チャットパレットから取り込みます
    .file = JSON、zip、XML、テキスト。省略すると貼り付けできます
    .name = つける名前。複数いるときは取り込むキャラクター
cmd-char-export = ココフォリア形式の JSON で書き出します
cmd-char-delete = キャラクターを削除し、控えを受け取ります
    .name = 省略しない名前
cmd-char-palette = 自分だけに見えるパレット。ワンタップでみんなの前で振れます
cmd-char-action = アクション（判定、ダメージか回復、コスト）を登録します
    .name = 名前。ほかを省略するとフォームが開きます
    .check = アサルトエンジンなら「白兵+10」。CC<=60 や 2D6+5>=12 も可
    .damage = 成功したときのダメージ（2D6+9など）
    .heal = 成功したときの回復量（1D8+3など）
    .cost = 先に払うコスト（MP 3など）
    .character = 登録先（省略すると使用中のキャラクター）
    .save = 判定の代わりに、ダメージを半減するセーヴ（例：DEX 14。無効化するなら DEX 14 無効）
cmd-char-rest = HPやMPなどを全回復します（正気度などはそのまま）
    .party = セッションや戦闘の参加者全員を休ませます（GMのみ）
option-name = 対象のキャラクター（省略すると使用中のキャラクター）

char-playing = 👤 このチャンネルでは **{ $name }** を使います
char-playing-nobody = 👤 このチャンネルではキャラクターを使いません
char-list = 👤 **キャラクター一覧**（{ $count }人）
char-set-not-changed = ℹ️ 値をそのまま置き換えました。増減するなら { $change } をロールしてください。
char-was = 変更前：{ $text }
char-unset = 🗑️ { $character } の **{ $name }** を削除しました
char-saved = ✏️ **{ $name }** を保存しました
char-deleted = 🗑️ **{ $name }** を削除しました
char-exported = 📦 **{ $name }**（ココフォリア形式）
char-imported = 👤 **{ $name }** を取り込み、使用キャラクターにしました
char-also-imported = ほかに取り込んだキャラクター：{ $names }
char-palette-replaced = このキャラクターのパレットを置き換えました。元のデータは添付してあります。新しく作るには別の名前を指定してください。
char-replaced = 同じ名前のキャラクターを更新しました。以前のデータを添付します。
char-ask-palette = ❓ 名前のないパレットです。取り込むと **{ $names }** のパレットが置き換わります。置き換えますか、別のキャラクターとして両方残しますか？
char-ask-replace = ❓ 取り込むと、いまの **{ $names }** が置き換わります。置き換えますか、両方残しますか？
char-changed-since = 確認の後にキャラクターが変更されたため、まだ置き換えていません。
char-kept-both = ℹ️ 同じ名前のキャラクターがいるため、両方残しました。置き換えるには `name` で名前を指定してください。
char-button-replace = 置き換える
char-button-keep-both = 両方残す
char-roll-changed = ℹ️ ボタンの表示後に内容が変わったため、現在の内容で振りました。
char-form-action = アクションの登録
char-form-action-name = 名前
char-form-action-check = 判定
char-form-action-damage = ダメージ
char-form-action-heal = または回復
char-form-action-cost = コスト
char-action-part = { $part ->
        [check] 判定
        [heal] 回復
       *[damage] ダメージ
    } { $dice }
char-action-cost = コスト { $costs }
char-action-is-assault = 判定にダイスがないため、その値を目標値とするアサルトエンジンの判定にしました。
char-action-how = { $line } で使えます。対象は `at` で指定するか、戦闘中のパレットから選びます。
char-will-at-table = 🪙 この卓では、ウィル **{ $will }**、ラストウィル { $last } です。シートの値は初期値として使います。
char-rest-left = そのまま：{ $names }
char-rest-no-most = ℹ️ 最大値（18/18 の形）がないため、そのまま：{ $names }
char-rest-fresh = 回復済み
char-rest-kept = 回復するのはHPとMPです。ほかの項目は、各自の /char rest で回復します。
char-rest-no-party = セッションにも戦闘にもキャラクターがいないため、休ませる相手がいません。
char-rest-whom = GMとして参加中です。プレイヤー全員を休ませるには `/char rest party:True` を使います。
char-cannot-pay = { $name }が{ $cost }点必要ですが、{ $has }点しかありません。何も消費していません。
char-is-an-action = { $name } はアクションです。変更は `/char action`、削除は `/char unset` でできます。
char-action-alone = { $name } はアクションなので、1行に1回だけ使えます（繰り返しや `/odds` での比較は、d20の攻撃だけです）。複数を狙うには `at` に並べてください。
char-action-which-roll = 「{ $bonus }」は判定と効果のどちらへの修正ですか？ 「-5 命中 +10 ダメージ」のように、各修正の後ろに「命中」「ダメージ」「回復」のどれかを書いてください。
char-action-which-half = 半分にするのは判定と効果のどちらですか？「{ $name }/2 命中」または「{ $name }/2 ダメージ」と書いてください。
char-action-amount-in-label = 「{ $label }」は計算に入りません。「-2 ダメージ」のように、修正値として書いてください。
char-check-differs = ℹ️ 同じ名前の判定「{ $name }」の目標値は{ $target }のままです。`/char edit` で変更できます。
char-figure-differs = ℹ️ 戦闘中の敵の値は変わりません。HPは `/init hp` で変更してください。
char-action-one-roll = 「{ $text }」は1つの公開ロールとして読めません。判定、ダメージ、コストは別々に指定してください。
char-action-needs-dice = 判定「{ $text }」にダイスがありません。`CC<=60` や `2D6+5>=12`、アサルトエンジンなら `AE60` のように書いてください。
char-action-bad-cost = 「{ $text }」はコストとして読めません。`MP 3` のように、項目と点数を4つまで指定してください。登録済みの項目：{ $names }
char-action-name-taken = { $name } という項目がすでにあります。「{ $name }攻撃」などの別の名前にするか、`/char unset` で削除してください。
char-action-both = ダメージと回復は、どちらか一方だけ指定してください。
char-action-empty = 判定、ダメージ、回復のどれかを指定してください。
char-too-many-actions = アクションは1人につき{ $limit }個までです。
char-made-for = 元のダイスボットは { $system } です。
char-rollable = 🎲 **{ $count }** 行がすぐに振れます。`/char palette` をお試しください。
char-need-system = ℹ️ ゲームシステム専用のコマンドが{ $count }件あります（`/system` がそのゲームなら振れます）：{ $lines }
char-broken = ⚠️ { $count } 行は、見つからないか循環している値を使っています：{ $names }
char-only-figures = ℹ️ 能力値と技能を読みました。武器・所持品・メモは取り込んでいません。武器は `/char action` で登録できます。
char-one-sheet-at-a-time = キャラクターシートが複数入っています。1人ずつ取り込んでください。
char-unreadable = ⚠️ { $count } 行はロールとして読めません：{ $lines }
button-use-system = ここで { $name } を使う
char-other-lines = 見出しやセリフ（保存のみ）：{ $count } 行
char-which-to-import = 👥 キャラクターが { $count } 人います。どれを取り込みますか？
char-button-all = すべて取り込む
char-pad = 🎛️ **{ $name }**：タップして振る{ $pages ->
        [1] {""}
       *[other] （{ $page }/{ $pages }）
    }
char-near = もしかして：{ $names }
char-how-to-set = `/char set` で数値（`筋力 3`）、最大値つきの値（`HP 20/25`）、ロール（`火球 8D6+筋力`）を登録できます。
char-assault-next = `/ae roll { $skill }` で判定できます。`/char palette` ならボタンひとつです。
char-game-next = { $game ->
        [d20] `/roll` に `隠密` のような技能名を書くと判定できます。空欄の技能とセーヴは能力値に従います。
       *[other] `/roll` に `聞き耳` のような技能名を書くと判定できます。`SANC 1/1d6` は正気度も減らします。
    }
char-stopped-at-most = 最大値で止めました。
char-loss-then-gain = ℹ️ + の後ろは足し戻しています。全体を引くには `:HP-(1D6+2)` のように括弧で囲んでください。
char-loss-then-loss = ℹ️ 最後の数も引いています。ダイスの出目から引くには `:HP-(1D6-1)` のように括弧で囲んでください。
char-also-fits = ℹ️「{ $name }」で振りました。「{ $other }」にも当てはまります。
char-word-in-name = ℹ️「{ $word }」は「{ $name }」という名前の一部として扱いました。ロールには影響していません。
char-not-changed = ℹ️ { $name } は変更していません。増減するには先頭にコロンを付けます：{ $change }
char-form-edit = キャラクターの編集
char-form-import = キャラクターの取り込み
char-form-assault = アサルトエンジンのキャラクター
char-form-figures = シートの数値（空欄のままでも構いません）
char-form-sheet-text = またはキャラクター保管所のテキストを貼り付け
char-form-name = 名前
char-form-values = 能力値（1行に1つ）
char-form-palette = チャットパレット
char-form-text = ココフォリア用の出力かチャットパレット
char-form-hint = ここに貼り付けるか、下にファイルを添付してください

## Refusals

char-bad-change = 増減は `:HP-1d6`、`:HP+3`、`:HP=5` のように書いてください。繰り返しはできません。
char-bad-json = JSON が { $line } 行目の { $column } 文字目で壊れています。フォームは4,000文字までなので、長いときはファイルで添付してください。
char-bad-line = 「{ $line }」には名前と値が必要です。例：`筋力 = 3`
char-bad-name = 「{ $name }」はダイスや式と区別できません。別の名前にしてください。
char-bad-xml = XML が { $line } 行目で壊れています。ユドナリウムで保存し直してください。
char-exists = 「{ $name }」というキャラクターはすでにいます。
char-form-outdated = フォームを開いている間にキャラクターが変更されたため、保存していません。入力内容を添付します。`/char edit` で開き直してください。
char-gone = そのキャラクターは削除されたか名前が変わったため、何も変更していません。`/char list` で確認できます。
char-roll-gone = あなたのキャラクターには、いまそのロールがありません。
char-loop = 値の参照が循環しています：{ $names }
char-needs-name = 名前が必要です。
char-needs-a-number = 「{ $name }」には数値を1つ入れてください（「{ $text }」は読めません）。
char-not-assault-text = キャラクター保管所のアサルトエンジンのテキストとして読めません。URL ではなくテキスト出力の中身を貼り付けるか、数値を入力してください。
char-no-such = 「{ $name }」というキャラクターはいません。
char-none = 使用中のキャラクターがいません。`/char set` か `/char import` で作れます。
char-two-skills = { $first } と { $second } のどちらですか？ 1つを選ぶか、両方なら「、」で区切ってください。
char-not-a-figure = { $name } には数値が必要ですが、「{ $text }」は数値ではありません。`{ $name } = 12` のように1行に書いてください。
char-not-a-counter = 「{ $name }」は { $text } で、増減できる数値がありません。中で使っている値を変えるか、`/char set` を使ってください。
char-not-an-amount = 「{ $text }」は、`12` や `1D20+2` のように1つの合計になる式にしてください。
char-not-ccfolia = ココフォリアのキャラクターではないようです。キャラシサイトの「ココフォリア駒出力」をお使いください。
char-address = URL は開けません。そのサイトの「ココフォリア駒出力」の内容を貼り付けてください。
char-not-a-palette = チャットパレットではないようで、「{ $line }」などの行を使えません。ココフォリア駒出力を取り込むか、`/char edit` で `筋力 = 3` のように書いてください。何も変更していません。
char-nothing-read = 数値もロールも見つからないため、何も変更していません。キャラシサイトの「ココフォリア駒出力」がおすすめです。
char-other-site = { $site } の JSON は読めないため、何も変更していません。ココフォリア駒出力かチャットパレットを取り込むか、`/char new` をお使いください。
char-not-udonarium = ユドナリウムのキャラクターやルームのデータではないようです。
char-nothing-to-import = ロールや値の行が見つかりません。パレットの行は `CCB<=70 目星` のように書きます。
char-nothing-to-roll = { $name } にはまだロールがありません。`/char set` か `/char edit` で追加できます。
char-room-too-big = キャラクターが { $count } 人いて、一覧にできません。`name` を指定して取り込み直してください。例：{ $names }
char-swells = 「{ $name }」は値を展開すると大きくなりすぎます（{ $limit } 文字、10段まで）。
char-too-big-to-edit = このキャラクターはフォームに収まりません。`/char set` を使うか、書き出して編集してから取り込んでください。
char-too-long = 「{ $text }」が長すぎます。上限は { $limit } 文字です。
char-too-many = キャラクターは { $limit } 人までです。先にどれかを削除してください。
char-too-many-entries = 値とパレットの行は、合わせて { $limit } 個までです。
char-twice = 「{ $name }」が2回書かれています。
char-unknown = キャラクターに「{ $name }」という項目がありません。
char-no-skill = あなたのキャラクターに「{ $name }」という技能はありません。`/char set` で { $example } のような値を登録できます。
char-which = 「{ $name }」に当てはまるロールが { $count } 個あります：{ $names }
char-sets-maximum = そのままでは割り算になります。現在値と最大値を設定するなら `{ $command }` を使ってください。
char-dash = 「{ $text }」の - は、引き算ともラベルの区切りとも読めます。引き算なら空白を入れず、ラベルなら `#` を使ってください。
char-loss-was-gain = ℹ️ 減らす量がマイナスになったため、値は増えました。
char-two-losses = 成功時と失敗時の喪失量のようです。`SANC 1/1d6` なら、判定して該当する分を減らします。
char-set-is-not-a-change = 「{ $name }」は { $old } で、そのままでは上書きされてしまいます。増減するなら `/roll { $change }`、置き換えるなら符号なしの値を指定してください。
char-target-below-zero = 「{ $name }」の目標値 { $target } が 0 未満になるため、何も変更していません。
char-used-after-change = 「{ $name }」を変更したあとに同じ行で使っているため、何もしていません。先に増減だけ送ってから、残りを送ってください。
