## Commands

cmd-mtg = ＭＴＧでＴＲＰＧ：自分のデッキで判定
cmd-mtg-check = ライブラリーを2枚めくって判定します
    .colour = 判定の色
    .difficulty = GM が指定した難易度
cmd-mtg-shuffle = このチャンネルの自分のライブラリーを切り直します
cmd-mtg-rules = このチャンネルの色の修正を表示します（チャンネルの管理者は変更もできます）
    .rules = 使うルール（ハウスルールは消去されます）
    .check = ハウスルール：判定の色
    .card = ハウスルール：カードの色
    .bonus = ハウスルール：修正値
cmd-mtg-odds = 正確な成功率（色を省略すると全判定の一覧）
    .colour = 判定の色
    .difficulty = 難易度
    .rules = ルール（省略するとこのチャンネルの設定）
cmd-mtg-compare = 2つのルール、または2つのデッキを比較します
    .rules = 1つ目のルール（デッキ比較では共通のルール）
    .rules2 = 2つ目のルール
    .deck = 1つ目のデッキ（ルール比較では共通のデッキ）
    .deck2 = 2つ目のデッキ
    .colour = この色の判定だけを比較します
option-replacement = 記事と同じく、1枚目を戻してから2枚目をめくる方式で計算します
choice-white = 白（交渉）
choice-blue = 青（知力）
choice-black = 黒（器用）
choice-red = 赤（瞬発）
choice-green = 緑（身体）
choice-colourless = 無色（運）
choice-simple = simple：得意な色+3、友好色+2、それ以外+1
choice-classic = classic：2015年当時の表（3マスのみ現存）
choice-2018 = 2018：得意な色+5、友好色+3、キーカードあり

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
mtg-check-colourless = 無色判定（運）
mtg-axis-white = 白 交渉
mtg-axis-blue = 青 知力
mtg-axis-black = 黒 器用
mtg-axis-red = 赤 瞬発
mtg-axis-green = 緑 身体
ruleset-simple = simple
ruleset-classic = classic
ruleset-2018 = 2018
mtg-table-name = { $rules } ルール{ $house ->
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
mtg-target = 目標値 **{ $target }** = { $value }マナ + 難易度{ $difficulty }
mtg-result = 達成値 **{ $result }** = { $value }マナ { $bonus }（色の修正：{ $colour }）
mtg-key-card = 🔑 { $which ->
        [first] 1枚目がキーカードなので、自動失敗です。
        [second] 2枚目がキーカードなので、自動成功です。
       *[both] 2枚ともキーカードなので打ち消し合い、数値で判定します。
    }
mtg-chance-was = 成功率は **{ $chance }** でした。未公開のカードは残り{ $unseen }枚です。
mtg-reshuffled = 🔀 ライブラリーを切り直してから判定しました。
mtg-shuffled = 🔀 **{ $name }** が「{ $deck }」を切り直しました（{ $cards }枚）
mtg-rules = 📖 このチャンネルは **{ $table }** です
mtg-rules-key = 各判定での、2枚目のカードの色ごとの修正です。
mtg-rules-notes = { $keys ->
        [yes] 多色のカードは色を1つ無作為に選びます。基本土地タイプは色として扱い、キーカードも有効です。
       *[no] 多色のカードは最も高い修正を使います。土地は無色です。
    }無色判定には、ハウスルールがなければ修正はありません。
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
mtg-sheet = 🎯 **キャラクターシート**：判定ごとの成功率
mtg-sheet-key = 縦が難易度、横が判定の色（W 白、U 青、B 黒、R 赤、G 緑）です。
mtg-sheet-title = { $cards }の成功率（%）
mtg-sheet-alt = 難易度0～8での各判定の成功率のヒートマップ。難易度3では、{ $samples }。
mtg-checks-missing = 修正の表に欠けたマスがあるため、{ $checks }の判定は省きました。`/mtg rules` をご覧ください。
mtg-compare = ⚖️ A：**{ $first }** と B：**{ $second }** の比較
mtg-compare-key = 縦が難易度、右端の列が差（ポイント）です。
mtg-compare-title = { $check }の成功率
mtg-compare-alt = 折れ線グラフ。{ $title }。難易度3では、{ $samples }。
mtg-alike = 同じ性能になる判定：**{ $checks }**
mtg-never-alike = 比較したどの判定でも差が出ます。
mtg-spread = { $side }：達成値 { $low }～{ $high }、平均 { $mean }、標準偏差 { $deviation }

## Refusals

mtg-cell-incomplete = ハウスルールには `check`、`card`、`bonus` の3つが必要です。例：`/mtg rules check:赤 card:黒 bonus:3`
mtg-compare-one-thing = 比較できるのは、2つのルール（`rules`、`rules2`）か2つのデッキ（`deck`、`deck2`）のどちらかです。
mtg-managers-only = 表を変更できるのは、このチャンネルを管理できる人だけです。表示だけなら `/mtg rules` でできます。
mtg-missing-cell = { $rules } の表には、{ $check }判定での{ $card }のカードの修正が残っていません。チャンネルを管理できる GM が `/mtg rules check:{ $check } card:{ $card } bonus:2` のように補えます。
mtg-no-such-deck = 「{ $name }」というデッキはありません。`/mtg deck list` で一覧を確認できます。
mtg-nothing-to-compare = 両方で修正のマスがそろっている判定がありません。`/mtg rules` をご覧ください。
