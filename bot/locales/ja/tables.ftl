## /help

choice-table = オリジナル表
help-table =
    📜 **オリジナル表**
    `/table add name:戦利品` フォームを開きます。テキストや CSV の添付もできます。
    BCDice の形式（*2D6* の行に続けて *2:内容*）、*1-3 ゴブリン* のような範囲、ただの箇条書きが使えます。
    内容には *狼2D4匹* のようなダイスや、*[財宝]* のような別の表も書けます。
    `/table draw name:トランプ count:5` トランプや表を山札として引きます。
    `/table list` 自分とサーバーの表の一覧
    表の名前は *roll*、*show*、*export*、*delete* で指定します。*/roll* でも名前で振れます。
    サーバーの管理者は *share* で全員に共有できます。
    .also = 表
    .summary = `/table add name:戦利品` オリジナル表を登録

## Commands and replies

cmd-table = 自分やサーバーのオリジナル表
cmd-table-add = ファイルかフォームから表を登録、更新します
    .name = 表の名前
    .file = BCDice 形式、範囲、CSV、箇条書き。省略すると貼り付けできます
    .share = サーバーの表にします。ファイルがなければ、同じ名前の自分の表を共有します
cmd-table-roll = 表を振ります
    .name = 表の名前
    .repeat = 振る回数
cmd-table-draw = 表やトランプを山札として引きます。シャッフルするまで同じ札は出ません
    .name = 表の名前、またはトランプ
    .count = 引く枚数
cmd-table-shuffle = このチャンネルで山札から引いた札をすべて戻します
    .name = 表の名前、またはトランプ
table-cards-left = { $name } の残り { $left } 枚 · /table shuffle で戻せます
table-shuffled = 🔀 **{ $who }** が **{ $name }** をシャッフル：{ $left } 枚
table-a-card-a-row = -# ダイスでの確率にかかわらず、1行を1枚としています。
table-deck-changed = ℹ️ 前回引いた後に表が変わったので、先にシャッフルしました。
table-too-few-cards = 山札の残りは { $left } 枚なので、引きませんでした。`/table shuffle` で戻せます。
table-only-a-deck = 「{ $name }」は標準の山札で、どの札も同じ確率です。`/table draw name:トランプ` で引けます。
cmd-table-show = 表の内容と、それぞれの確率を表示します
    .name = 表の名前
    .private = 自分だけに表示します（既定）
cmd-table-list = 自分とサーバーの表の一覧
cmd-table-delete = 表を削除し、控えを受け取ります
    .name = 表の名前
cmd-table-export = 表をファイルで書き出します
    .name = 表の名前

table-title = 📜 **{ $name }** · { $dice } · { $rows }行
table-list = 📜 **表の一覧**（{ $count }個）
table-servers = （サーバー）
table-another-deck = -# サーバーの山札は別扱いです。個人の表だったときに引いた札も入っています。
table-odds-of-a-roll = -# 表全体を振る場合の確率です。`/table draw` で引いた札は除いていません。全員に見せるには `/table show` を使います。
table-shared = サーバーの表になりました。全員が振れます。
table-hides-servers = ℹ️ これは自分用のコピーです。ほかの人はサーバーの **{ $name }** を振ります。置き換えるには `share` を指定してください。
table-servers-stays = ℹ️ 削除したのは自分用のコピーです。サーバーの **{ $name }** は残っています。
table-replaced = 同じ名前の表を更新しました。以前の表を添付します。
table-deleted = 🗑️ **{ $name }** を削除しました
table-read-as-list = ℹ️ 箇条書きとして読みました。どの行も同じ確率です。
table-guessed = ℹ️ ダイスは番号から推測しました。指定するには、先頭の行にダイスを書いてください。
table-skipped = 表題や見出しとして読み飛ばした行：{ $lines }
table-wrapped = ℹ️ 上の行の続きとして読みました：{ $lines }
table-dates = ℹ️ 表計算ソフトが日付に変えた範囲を、元に戻しました：{ $lines }
table-read-columns = ℹ️ 段組みの表として読みました。
table-read-weights = ℹ️ 重みの列に比例した確率にしました。確率の列でなければ、列の名前を変えてください。
table-ask-replace = ❓ このサーバーには、**{ $name }** という別の表があります。あなたの表で置き換えますか？
table-button-replace = 置き換える
table-button-as-it-is = 現在の表で振る
table-unnamed = 表
table-nested-private = ℹ️ 行の中の次の表は個人用のままです。これらも共有するまでは、振らずに文字のまま表示します：{ $names }
table-form = 表の登録
table-form-rows = 表の内容
table-form-name = 名前
table-form-hint = 1行目に 1D6、続けて 1:内容 や 2-3:内容。箇条書きだけでも構いません

## Refusals

table-which-column = 行が横に並んでいるようですが、「{ $line }」のどの { $number } が行の始まりか分かりません。1行にひとつずつ書いてください。
table-bad-row = 「{ $line }」の行が読めません。`1-3:ゴブリン` のように、番号か範囲に続けて内容を書いてください。
table-two-tables = 「{ $line }」から2つ目の表が始まっています。1つずつ登録してください。
table-needs-its-dice = 「{ $line }」の行の範囲が決まりません。行の上に `2D6` のようにダイスを書いてください。
table-two-rolls = 出目の列が2つあります。片方の列を消して、1つずつ追加してください。
table-bad-weight = 「{ $line }」の行には、重みの数値と内容が必要です。
table-columns = 列が { $count } つあり、出目がありません。1列ずつ追加するか、行をそのまま使うなら1行目に `d20` のようにダイスを書いてください。
table-several = 表が { $count } つ入っています。1つずつ追加してください。
table-unknown-format = { $kind ->
        [address] URL は開けません。
        [xml] XML や Web ページは読めません。
       *[json] 表の JSON ではないようです。
    }読めるのは、Foundry のエクスポート、Roll20 の TableExport、CSV、テキストの行です。
table-unused-numbers = 「{ $line }」などの数値の意味が分かりません。確率なら1行目に `項目,重み`、ただの説明なら `項目,備考` と書いてください。
table-which = 表が { $count } つ入っています。どれかの名前を `name` に指定してください：{ $names }
table-wrong-length = { $dice } には { $needs } 行必要ですが、{ $has } 行あります。行に番号を付けるか、ダイスの行を消してください。
table-changed = ボタンの表示後に表が変更されたため、何もしていません。
table-gap = { $dice } の { $rolls } に当たる行がありません。
table-gone = その表は、もうあなたの表の中にありません。`/table list` で一覧を確認できます。
table-impossible = { $row } の行には、{ $dice } では出ない目があります。
table-managers-only = 表の共有と、共有された表の削除は、サーバーを管理できる人だけができます。
table-no-such = 「{ $name }」という表はありません。
table-not-shared = その表は、もうこのサーバーで共有されていません。
table-not-yours = それは他のプレイヤー個人の表なので、本人だけが振れます。
table-overlap = { $first } の行と { $second } の行が、{ $roll } で重なっています。
table-swells = 結果が大きくなりすぎたため中止しました。表とダイスは合わせて約 { $limit } 回までです。
table-too-deep = 「{ $name }」から表の参照が { $limit } 段を超えたため、中止しました。
table-too-few-rows = 表には2行以上が必要です。
table-too-large = 表が大きすぎます。上限は { $limit } 文字です。
table-too-long = { $row } の行が長すぎます。上限は { $limit } 文字です。
table-too-many = 表は { $limit } 個までです。先にどれかを削除してください。
table-too-many-rows = 表は { $limit } 行まで、ダイスの出目は10,000通りまでです。
