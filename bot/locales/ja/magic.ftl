## /help

choice-mtg = ＭＴＧでＴＲＰＧ
help-mtg =
    🃏 **ＭＴＧでＴＲＰＧ**
    `/mtg check colour:赤 difficulty:3` カードを2枚めくります。1枚目のマナ総量＋難易度が目標値、2枚目のマナ総量＋色の修正が達成値です。
    `/mtg deck import` 自分のデッキを登録（それまではサンプルデッキ）
    `/mtg start` GMとしてゲームを開始
    `/mtg hand` 7枚引いて、自分だけの操作パネルを表示
    `/mtg board` 盤面を表示。`/mtg life change:-3` でライフを増減
    `/mtg scene` 全員がアンタップして1枚引く
    `/mtg call colour:赤` GM用。全員の成功率を見て、判定を呼びかける
    `/mtg odds` 判定ごとの成功率。`/mtg chance lands:3` は引ける確率
    `/mtg rules` 色の修正を表示。/mtg compare でルールやデッキを比較
    .also = マジック, ギャザ
    .summary =
        `/mtg check colour:赤 difficulty:3` MTG のデッキで判定

## Commands and replies

## Commands

cmd-mtg = ＭＴＧでＴＲＰＧ：自分のデッキで判定
cmd-mtg-check = ライブラリーを2枚めくって判定します
    .modifier = 達成値に加える修正
    .colour = 判定の色
    .difficulty = GM が指定した難易度
cmd-mtg-call = GM用：全員の成功率を見て、判定を呼びかけます
    .colour = 判定の色
    .difficulty = 省略すると、成功率を見てから選べます
cmd-mtg-undo = 直前の判定でめくった2枚を戻します
    .player = GM用：判定を取り消す相手
cmd-mtg-shuffle = このチャンネルの自分のライブラリーを切り直します
cmd-mtg-rules = このチャンネルの色の修正を表示します（チャンネルの管理者は変更もできます）
    .rules = 使うルール（ハウスルールは消去されます）
    .check = ハウスルール：判定の色
    .card = ハウスルール：カードの色
    .bonus = ハウスルール：修正値
cmd-mtg-odds = 正確な成功率（色を省略すると全判定の一覧）
    .player = このチャンネルで遊んだ人
    .colour = 判定の色
    .difficulty = 難易度
    .rules = ルール（省略するとこのチャンネルの設定）
    .suggest = 最も効果の高いクリティカル・カードを提案します
    .modifier = 達成値に加える修正
cmd-mtg-compare = 2つのルール、または2つのデッキを比較します
    .rules = 1つ目のルール（デッキ比較では共通のルール）
    .rules2 = 2つ目のルール
    .deck = 1つ目のデッキ（ルール比較では共通のデッキ）
    .deck2 = 2つ目のデッキ
    .colour = この色の判定だけを比較します
cmd-mtg-deck = 自分のデッキ（どのサーバーでも共通です）
cmd-mtg-deck-import = デッキリストを登録します（ファイルを省略すると貼り付けフォーム）
    .file = デッキリスト（テキスト、CSV、.dek、.cod、.dck、.dec）
    .name = デッキ名
cmd-mtg-deck-show = デッキの色、マナカーブ、カードを表示します
    .player = このチャンネルで遊んだ人
    .name = デッキ名（省略すると使用中のデッキ）
cmd-mtg-deck-list = 自分のデッキの一覧
cmd-mtg-deck-use = 使うデッキを切り替えます
    .name = デッキ名
cmd-mtg-deck-export = デッキをテキストファイルに出力します
    .name = デッキ名（省略すると使用中のデッキ）
cmd-mtg-deck-delete = デッキを削除します
    .name = デッキ名
cmd-mtg-deck-keys = 使用中のデッキのクリティカル・カード（キーカード）を表示・指定します
    .first = 1枚目
    .second = 2枚目（同名のカードも可）
    .third = 3枚目（40枚デッキでは不要）
    .clear = 指定を解除します
    .fourth = 4枚目（統率者戦）
    .fifth = 5枚目（統率者戦）
option-replacement = 記事と同じく、1枚目を戻してから2枚目をめくる方式で計算します
choice-white = 白（交渉）
choice-blue = 青（知力）
choice-black = 黒（器用）
choice-red = 赤（瞬発）
choice-green = 緑（身体）
choice-colourless = 無色（運）
choice-simple = シンプル：得意な色+3、友好色+2、それ以外+1
choice-classic = クラシック：2015年当時の表（3マスのみ現存）
choice-2018 = 2018：得意な色+5、友好色+3、キーカードあり
choice-pop = pop：現行ルール（クリティカル・カードあり）

## Names

colour-white = 白
colour-blue = 青
colour-black = 黒
colour-red = 赤
colour-green = 緑
colour-colourless = 無色
mtg-check-white = 白判定（交渉）
mtg-check-blue = 青判定（知力）
mtg-check-black = 黒判定（器用）
mtg-check-red = 赤判定（瞬発）
mtg-check-green = 緑判定（身体）
mtg-check-colourless = 色のない判定
mtg-axis-white = 白 交渉
mtg-axis-blue = 青 知力
mtg-axis-black = 黒 器用
mtg-axis-red = 赤 瞬発
mtg-axis-green = 緑 身体
ruleset-simple = シンプル
ruleset-classic = クラシック
ruleset-2018 = 2018年版
ruleset-pop = Parties of Planeswalkers
mtg-plain-check-white = 白判定
mtg-plain-check-blue = 青判定
mtg-plain-check-black = 黒判定
mtg-plain-check-red = 赤判定
mtg-plain-check-green = 緑判定
mtg-plain-check-colourless = 色のない判定
mtg-table-name = { $rules }ルール{ $house ->
        [yes] （ハウスルールあり）
       *[no] {""}
    }
mtg-sample-name = サンプルデッキ
mtg-using-sample = サンプルデッキ「狩猟者の群れ」を使用中。自分のデッキは /mtg deck import で登録できます。

## Checks

mtg-verdict = { $won ->
        [True] ✅ **成功**
       *[False] ❌ **失敗**
    } · 達成値{ $result }／目標値{ $target }
mtg-check = { $check } 難易度{ $difficulty }
mtg-card = 《**{ $name }**》{ $colours }
mtg-target = 目標値 **{ $target }** = { $value }マナ { $difficulty }（難易度）
mtg-result = 達成値 **{ $result }** = { $value }マナ { $bonus }（{ $colour }の修正）
mtg-key-card = 🔑 { $which ->
        [first] 1枚目がキーカードなので、自動失敗です。
        [second] 2枚目がキーカードなので、自動成功です。
       *[both] 2枚ともキーカードなので打ち消し合い、数値で判定します。
    }
mtg-chance-was = 成功率は **{ $chance }** でした。未公開のカードは残り{ $unseen }枚です。
mtg-public-chance-was = 公開情報から見た成功率は **{ $chance }** でした。全員には未公開のカードは残り{ $unseen }枚です。
mtg-reshuffled = 🔀 ライブラリーを切り直してから判定しました。
mtg-modifier = { $value }（修正）
mtg-with-modifier = 、修正{ $value }
mtg-undone = ↩️ **{ $name }** が { $cards } を戻しました：全員には未公開のカードは残り{ $unseen }枚
mtg-secret-cards = シークレット判定のカード
mtg-called = 📣 **{ $name }** からの判定：{ $check }
mtg-button-reveal = めくる
mtg-call-key = このチャンネルにデッキがある人の、難易度ごとの成功率（%）：
mtg-call-choose = 難易度を選んで呼びかける
mtg-call-newcomer = 切り直したサンプルデッキ
mtg-call-no-cell = { $name }：このデッキに必要な修正が表にありません。
mtg-shuffled = 🔀 **{ $name }** が「{ $deck }」を切り直しました（{ $cards }枚）
mtg-rules = 📖 このチャンネルは **{ $table }** です
mtg-rules-key = 縦が判定の色、横が2枚目のカードの色（W 白、U 青、B 黒、R 赤、G 緑、C 無色）です。
mtg-rules-notes = { $marks ->
        [key] 多色のカードは色を1つ無作為に選びます。基本土地タイプは色として扱い、キーカードも有効です。
        [critical] 多色のカードは色を1つ無作為に選びます。基本土地タイプは色として扱い、クリティカル・カードはマナ総量20として扱います。
       *[none] 多色のカードは最も高い修正を使います。土地は無色です。
    }色のない判定には、ハウスルールがなければ修正はありません。
mtg-rules-gaps = 「?」は資料が残っていないマスです。`/mtg rules check:赤 card:赤 bonus:3` のように補えます。
mtg-cell = { $check }判定で{ $card }のカード{ $bonus }
mtg-house-rules = **ハウスルール**：{ $cells }
mtg-house-cleared = 消去したハウスルール：{ $cells }

## Odds

mtg-fresh = 切り直した直後
mtg-unseen = 未公開の残り{ $cards }枚
mtg-with-replacement = 記事と同じく、1枚目を戻す方式で計算しました。実際の判定では別々の2枚をめくります。
mtg-by-difficulty = 難易度 · { $columns }
mtg-difficulty = 難易度
mtg-sheet = 🎯 **キャラクターシート**
mtg-sheet-at = { $cards }、難易度 { $difficulties }：
mtg-sheet-key = 縦が難易度、横が判定の色（W 白、U 青、B 黒、R 赤、G 緑）です。
mtg-sheet-title = { $cards }の成功率（%）
mtg-sheet-alt = 難易度0～8での各判定の成功率のヒートマップ。難易度3では、{ $samples }。
mtg-checks-missing = 修正の表に欠けたマスがあるため、{ $checks }の判定は省きました。`/mtg rules` をご覧ください。
mtg-compare = ⚖️ A：**{ $first }** と B：**{ $second }** の比較
mtg-classic-lacks-cells = `classic` にはこのデッキに必要な修正が残っていないため、`simple` と `2018` を比べます。
mtg-widest = 差がいちばん大きい判定です。ほかの判定は `colour` で指定できます。
mtg-compare-key = 縦が難易度、右端の列が差（ポイント）です。
mtg-compare-title = { $check }の成功率
mtg-compare-alt = 折れ線グラフ。{ $title }。難易度3では、{ $samples }。
mtg-alike = 同じ性能になる判定：**{ $checks }**
mtg-never-alike = 比較したどの判定でも差が出ます。
mtg-spread = { $side }：達成値 { $low }～{ $high }、平均 { $mean }、標準偏差 { $deviation }

## Decks

mtg-form = デッキの登録
mtg-form-list = デッキリスト
mtg-form-name = デッキ名
mtg-form-hint = 4 《稲妻/Lightning Bolt》
mtg-default-name = マイデッキ
mtg-imported = 🃏 **{ $name }**（**{ $cards }枚**）を登録し、使用中のデッキにしました。
mtg-replaced = 同じ名前のデッキを上書きしました。元のリストを添付します。
mtg-deck = 🃏 **{ $name }**（{ $cards }枚）
mtg-deck-line = { $copies } 《**{ $name }**》{ $colours }{ $value }マナ
mtg-curve = マナ総量ごとの枚数：
mtg-section = { $section ->
        [sideboard] サイドボード
        [commander] 統率者
        [companion] 相棒
        [maybeboard] 検討中
        [tokens] トークン
       *[other] { $section }
    }（{ $cards }枚）
mtg-sections-left-out = 除いた区分：{ $sections }
mtg-lines-left-out = カードではないため除いた行（{ $count }行）：{ $lines }
mtg-nothing-left-out = 除いた行はありません。
mtg-credit = カード検索には Scryfall を利用しています（Zorome は Scryfall の公認ではありません）
mtg-decks = 🃏 **あなたのデッキ**：{ $count }個
mtg-active = （使用中）
mtg-using = 🃏 { $player } のデッキを **{ $name }**（{ $cards }枚）に切り替えました
mtg-exported = `deck.txt` はカード情報つきで、検索なしで再登録できます。`deck-plain.txt` は他のツール向けです。
mtg-deleted = 🗑️ **{ $name }** を削除しました（控えを添付します）。使用中のデッキは「{ $active }」です。
mtg-keys = 🔑 クリティカル・カード：{ $cards }
mtg-no-keys = クリティカル・カードは未指定です。`/mtg deck keys` で{ $count }枚指定できます。おすすめは `/mtg odds suggest:True` で分かります。
mtg-keys-need-2018 = 有効なのは pop と2018年版のルールだけです（/mtg start のゲーム、または `/mtg rules pop`）。
mtg-button-correct = リストを修正する
mtg-button-other = { $cards }枚として読み直す
mtg-button-without = 除いて登録する（{ $cards }枚）
mtg-button-near = { $count ->
        [1] { $name } にする
       *[other] それぞれ最初の候補にする
    }
mtg-near-taken = 候補に置き換えた行：{ $lines }
mtg-went-without = 見つからず除いた行（{ $count }行）：{ $lines }
mtg-other-reading = { $cards }枚と読んだリストを、もう一方の解釈で読み直しました。
mtg-doubt = { $kind ->
        [subtotal] { $line } には{ $stated }枚とありますが、数えると{ $counted }枚です。
        [split] { $counted }種類（{ $line }）は、分割カードとして2つのコストを合計しました。出来事や両面カードは、第1面のコストだけを書いてください。
        [blank] 空行のあとの{ $counted }枚は、サイドボードとみなしました。
        [kept] 空行のあとの{ $counted }枚もデッキに入れましたが、サイドボードかもしれません。
        [second-deck] { $line } が2回あるため、両方を合わせました。
        [section] 知らない区分があったため、除きました。
        [no-counts] 枚数の列が見つからないため、1行を1枚としました。
        [title] { $line } はタイトルとみなしました。
        [commander] { $line } だけを統率者とし、続く行はデッキとしました。
       *[size] { $counted }枚は珍しい枚数です。元のリストと見比べてください。
    }
mtg-near = もしかして：{ $names }
mtg-own-facts = `2 黒1マナ《茨弓の射手》` のように色とコストを書いた行は、検索なしで登録できます。カードではない行は、先頭に `//` をつけてください。
mtg-form-holds-part = リストが長いため、フォームには下の行だけを表示します。残りの行は保持しています。
outage-off = このボットでは Scryfall の検索が無効のため、キャッシュにあるカードしかわかりません。
outage-down = Scryfall に接続できず、下の行を検索できませんでした。時間をおいてお試しください。
outage-limited = Scryfall の利用制限に達したため、下の行を検索できませんでした。30秒後にお試しください。
outage-unfinished = カード名が多く、一度に検索しきれませんでした。もう一度送信すると続きを検索します。

## Refusals

mtg-bad-csv = CSV ファイルが{ $line }行目付近で壊れています。出力し直すか、リストを貼り付けてください。
mtg-bad-xml = XML ファイルが{ $line }行目付近で壊れています。出力し直すか、リストを貼り付けてください。
mtg-key-count = このデッキのクリティカル・カードは{ $count }枚（2018年版のキーカードは3枚）です。指定は{ $given }枚でした。同じカードを複数枚指定するときは、名前を繰り返してください。
mtg-not-in-deck = 「{ $name }」は使用中のデッキ（メインデッキ）にありません。`/mtg deck show` で確認できます。
mtg-not-text = テキストのデッキリストではないようです。`4 稲妻` のような行のテキストで出力してください。
mtg-not-a-list = { $kind ->
        [address] URL は開けません。
       *[json] JSON は読めません。
    }`4 稲妻` のような行のテキストで出力してください。
mtg-sample-is-fixed = サンプルデッキは削除できません。
mtg-too-few-cards = デッキには2枚以上必要ですが、メインデッキは{ $cards }枚です{ $elsewhere ->
        [0] {""}
       *[other] （ほかの区分に{ $elsewhere }枚）
    }。`4 稲妻` のように書いてください。
mtg-too-few-copies = 《{ $name }》はデッキに{ $copies }枚しかありません。
mtg-too-many-cards = リストが長すぎます。上限は{ $limit }枚です。
mtg-too-many-decks = 登録できるデッキは{ $limit }個までです。`/mtg deck delete` で空きを作ってください。
mtg-unresolved = カードが見つからない行が{ $count }行あるため、登録しませんでした。登録済みのデッキはそのままです。
mtg-xml-entities = この XML には DTD や実体宣言が含まれるため、読み込みませんでした。出力し直してください。
mtg-cell-incomplete = ハウスルールには `check`、`card`、`bonus` の3つが必要です。例：`/mtg rules check:赤 card:黒 bonus:3`
mtg-modifier-needs-a-colour = `modifier` は、`/mtg odds colour:red difficulty:3 modifier:2` のように判定をひとつ指定して使います。
mtg-compare-one-thing = 比較できるのは、2つのルール（`rules`、`rules2`）か2つのデッキ（`deck`、`deck2`）のどちらかです。
mtg-managers-only = 表を変更できるのは、このチャンネルを管理できる人だけです。表示だけなら `/mtg rules` でできます。
mtg-missing-cell = { $rules }ルールの表には、{ $check }判定での{ $card }のカードの修正が残っていません。チャンネルを管理できる GM が `/mtg rules check:{ $check } card:{ $card } bonus:2` のように補えます。
mtg-no-such-deck = 「{ $name }」というデッキはありません。`/mtg deck list` で一覧を確認できます。
mtg-already-revealed = この判定はもうめくっています。`/mtg undo` でカードを戻せます。
mtg-answered-earlier = この判定はもうめくっています。
mtg-call-too-old = この呼びかけは古いため、めくれません。もう一度呼びかけてもらってください。
mtg-deck-changed = ボタンの表示後にデッキ「{ $name }」が変更または削除されたため、保存していません。もう一度リストを登録してください。
mtg-other-deck = その成功率を表示した後に、デッキが変更されたか切り替えられました。
mtg-has-not-played = その人はこのチャンネルでデッキを使っても見せてもいないため、非公開です。
mtg-nothing-to-undo = そのライブラリーは、切り直してから判定に使われていません。
mtg-only-their-active-deck = ほかの人のデッキは、使用中のものだけ見られます。`name` は省いてください。
mtg-nothing-to-compare = 両方で修正のマスがそろっている判定がありません。`/mtg rules` をご覧ください。
