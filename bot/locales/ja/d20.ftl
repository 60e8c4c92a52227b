## d20：攻撃、セーヴ、一時HP

choice-d20 = D&Dなどのd20のゲーム
d20-verdict = { $hit ->
        [True] ✅ **命中**
       *[False] ❌ **外れ**
    }
d20-armour = （AC { $armour }）
d20-saved = { $outcome ->
        [half] 🛡️ **{ $name }** は難易度{ $dc }の{ $ability }セーヴに成功し、半減
        [none] 🛡️ **{ $name }** は難易度{ $dc }の{ $ability }セーヴに成功し、ダメージなし
       *[fails] ❌ **{ $name }** は難易度{ $dc }の{ $ability }セーヴに失敗
    }
d20-no-bonus = { $ability }が不明なので+0
d20-save = 難易度{ $dc }の{ $ability }セーヴに成功すると半減：**{ $half }**
d20-save-negates = 難易度{ $dc }の{ $ability }セーヴに成功するとダメージなし
d20-stopped-at-zero = 0で止まりました。
d20-temporary = 一時HPは累積せず、高いほうの値になります。
d20-own-target = ℹ️ { $name } のACではなく、攻撃に書かれた目標値を使いました。ACを使うには `>=` 以降を省いてください。
d20-score-added = ℹ️ { $name } は修正値 { $bonus } ではなく、能力値 { $score } のまま計算しました。
d20-undoubled = ℹ️ { $dice } は別のロールなので、出目20でも倍になっていません。`damage` に書けば倍になります。
d20-not-aimed = ℹ️ { $name } のACとは比べていません。`damage` を付けた攻撃なら比べます。
d20-odds = 命中 **{ $hit }** · 平均ダメージ **{ $mean }**{ $times ->
        [1] {""}
       *[other] （{ $times }回の合計）
    }
d20-save-odds = **{ $name }** のセーヴ失敗 **{ $chance }** · 平均ダメージ **{ $mean }**
d20-odds-parts = クリティカル { $critical } · 命中時は平均 { $hit }、クリティカル時は { $doubled }
d20-together = すべて行った場合の平均ダメージ **{ $mean }**
d20-chart = ACごとの平均ダメージ
d20-best = AC { $armours } では **{ $names }** が最良
d20-columns = AC · { $count ->
        [1] 命中率 · 平均ダメージ
       *[other] それぞれの平均ダメージ
    }

## 拒否

d20-no-temporary = 一時HPを与えられるのはd20のシートのプレイヤーだけで、{ $name } は違います。
d20-cover = それでは攻撃ロールに足されます。ACが上がる場合は、`-2 命中` のように攻撃から引いてください。
d20-bad-save = 「{ $text }」をセーヴとして読めません。`DEX 14` や `DEX 14 無効` のように能力と難易度を書いてください。
d20-save-in-label = 「{ $label }」にセーヴとあるため、適用していません。成功で半減なら `save:DEX 14`、無効なら `save:DEX 14 無効` のように指定し、それ以外は先にセーヴを振ってください。
d20-save-needs-damage = セーヴは1回のダメージを半減するもので、判定の代わりに指定します：`/roll dice:8d6 save:DEX 14`
d20-needs-a-check = `damage` はd20か目標値のある判定に続けるものですが、「{ $text }」はどちらでもありません。例：`/roll dice:1d20+5 damage:2d6+3`
d20-has-damage = 「{ $name }」は登録済みのアクションで、ダメージや回復も決まっています。`/char action` で変更できます。
d20-uneven = `damage` は全攻撃に共通の1つか、攻撃ごとに1つずつ `;` で区切って書いてください。
d20-one-target = 攻撃は1体のACに対して振ります。対象を1体にしてください。複数を一度に狙うなら `save` を使います。
d20-no-armour = { $name } にはACがありません。`1d20+5>=15` のように書くか、`/init add` の `ac` で指定してください。
d20-two-targets = その攻撃には目標値が書かれているので、`at` は効きません。どちらかを省いてください。
d20-hidden-armour = { $name } の数値は隠されていて、確率から分かってしまいます。攻撃なら、`at` を省くとACごとの確率が出ます。
d20-at-needs-an-attack = ここでの `at` はd20の攻撃にACを、セーヴに修正値を与えるものです。`damage` 付きの攻撃か、`8d6 DEX save 14` のようなセーヴ付きのダメージを指定してください。
