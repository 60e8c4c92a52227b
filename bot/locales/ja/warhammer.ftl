## /help

choice-40k = ウォーハンマー40K
help-40k =
    🛡️ **ウォーハンマー40,000**
    `/40k odds` 入力フォームを開きます。データシートの行をそのまま貼れます。
    `/40k odds attack:10x A2 3+ S4 AP-1 D1 [会心ヒット] target:5x T4 3+ W2 [遮蔽]` すぐに計算
    武器どうし、分隊と [キャラクター] は ; で区切ります。「半分射程」「ヒットリロール」「貫通強化1」「全武器: 会心ヒット」なども書けます。対象の 4++ はスペシャルセーヴ、5+++ は痛みを知らぬ者です。
    `/40k save name:ボルター attack:10x A2 3+ S4 AP-1 D1` 名前をつけて保存
    `/40k roll attack:ボルター target:中装歩兵` 実際に振る
    `/40k compare attack:ボルター target:重装歩兵` 効くバフを比較
    `/40k table` 暗算用の早見表
    .summary =
        `/40k odds` ウォーハンマーの期待ダメージ

## Commands and replies

## Commands

cmd-40k = ウォーハンマー40,000：攻撃の期待値と確率
cmd-40k-odds = 攻撃の期待値と確率を計算します（省略すると入力フォーム）
cmd-40k-roll = 攻撃のダイスを実際に振ります（省略すると入力フォーム）
cmd-40k-compare = 攻撃または対象を4つまで比較します（1つずつならバフを比較）
    .attack2 = 2つ目の攻撃
    .attack3 = 3つ目の攻撃
    .attack4 = 4つ目の攻撃
    .target2 = 2つ目の対象
    .target3 = 3つ目の対象
    .target4 = 4つ目の対象
cmd-40k-table = 暗算用の早見表（成功率、攻撃力と耐久力）
cmd-40k-save = 攻撃や対象に名前をつけて保存します
    .name = 名前（例：ターミネイター）
cmd-40k-list = 保存した攻撃・対象と、汎用の対象を表示します
cmd-40k-delete = 保存した攻撃・対象を削除します
    .name = 保存した名前
    .kind = 同じ名前が両方にあるとき、どちらを削除するか
option-attack = 武器か保存名（複数は ; 区切り）。例：10x A2 3+ S4 AP-1 D1 [会心ヒット]
option-target = 兵か保存名（複数は ; 区切り）。例：5x T4 3+ W2 [遮蔽]; T4 3+ W5 [キャラクター]
option-edition = ルールの版
choice-10 = 10版
choice-11 = 11版
choice-attack = 攻撃
choice-target = 対象

## Odds

wh-form = 攻撃と対象（{ $edition }版）
wh-form-attack = 攻撃（1行に武器1種類）
wh-form-target = 対象（1行に兵1種類）
wh-edition = ウォーハンマー40,000 { $edition }版
wh-button-roll = 実際に振る
wh-mean-damage = 期待ダメージ **{ $damage }**
wh-mean-slain = 撃破 **{ $slain }体**
wh-wipe = 全滅率 **{ $chance }**
wh-leader = リーダー
wh-leader-slain = { $name }撃破 **{ $chance }**
wh-likely = { $of ->
       *[damage] ダメージ
        [lost] 失う傷
    }の目安 **{ $low }～{ $high }**
wh-wounds-lost = 失う傷：{ $total }点中 **{ $lost }**（超過分 { $overkill }）
wh-models-slain = { $models }体中の撃破数：{ $chances }
wh-mortals = 致命的ダメージ **{ $mean }**
wh-approximate = { $edition ->
       *[10] 近似値です。会心ウーンズや致命的ダメージが多いため、後回しにせず武器ごとに解決しました。
        [11] 近似値です。セーヴが多いため、出目の低い順に並べず1個ずつ解決しました。
    }
wh-fishing = 💡 クリティカル以外をすべて振り直すと **{ $damage }** に増えます。{ $which ->
        [hits] `ヒットクリティカル狙い`
        [wounds] `ウーンズクリティカル狙い`
       *[both] `ヒットクリティカル狙い、ウーンズクリティカル狙い`
    } と書いてください。
wh-step-attacks = 攻撃回数：
wh-step-hits = ヒット（{ $need }）：
wh-step-wounds = ウーンズ（{ $need }）：
wh-step-unsaved = セーヴ（{ $need }）失敗：
wh-step-damage = ダメージ：
wh-step-felt = 痛みを知らぬ者（{ $need }）適用後：
wh-automatic = 自動
wh-no-save = なし
wh-read-as = 読み取り
wh-inert = 確率に影響しないもの：{ $words }。
wh-remark-bare-d3 = `D3` はダメージ3点と解釈しました。ダイスなら `ダメージD3` と書いてください。
wh-remark-bare-d6 = `D6` はダイスと解釈しました。固定6点なら `ダメージ6` と書いてください。
wh-remark-name-holds-ability = 「{ $word }」は名前の一部と解釈しました。アビリティなら [ ] の中に書いてください。
wh-remark-multiplied = **{ $word }** は、その名前で保存した武器すべてを倍にします（合計 **{ $number }** 個）。1組だけなら数字を外してください。
wh-remark-not-counted = { $word } は計算に入れていません。
wh-remark-footnote = スペシャルセーヴに注記がありますが、すべての攻撃に適用しました。
wh-remark-unit-wide = 遮蔽、隠密能力、ヒット・ウーンズ・貫通値への修正は、ユニット全体に適用します。
wh-remark-converted = コンバージョンを適用しました。`半分射程` を加えると外れます。
wh-remark-one-reroll-each = 1個リロールは、武器の行ごとに1回ずつ使えるものとしました。
wh-remark-needs-character = 精密攻撃は、護衛つきの `[キャラクター]` がいるときに効きます。
wh-remark-needs-spotter = 視線なしでは6しか当たりません。`静止、観測あり` なら最高4+になります。
wh-remark-needs-half-range = ラピッドファイアとメルタは `半分射程` を加えると適用されます。
wh-remark-needs-stationary = ヘヴィは `静止` を加えると適用されます。
wh-remark-needs-charged = ランスは `突撃` を加えると適用されます。
wh-remark-needs-unseen = 間接射撃のペナルティは `視線なし` を加えると適用されます。
wh-remark-needs-models = ブラストと蹂躙には対象の兵の数が必要です（例：`10体`）。
wh-remark-needs-keyword = 特効は、対象にキーワード `[{ $word }]` を加えると適用されます。
wh-remark-lethal-taken = 会心ヒットは任意ですが、使って損がないので使いました。
wh-remark-lethal-declined = 会心ヒットは任意です。ウーンズロールを振るほうがダメージが大きいので使いませんでした。
wh-remark-unconfirmed-overwatch = 警戒射撃の6をクリティカルとして扱いました（11版では未確認）。
wh-remark-unconfirmed-reduction = 11版の会心ウーンズに対するダメージ軽減は未確認のため、10版のルールで計算しました。
wh-chart-title = { $measure ->
       *[damage] ダメージが N 点以上になる
        [lost] 傷を N 点以上失わせる
        [slain] N 体以上撃破する
    }確率
wh-chart-axis = { $measure ->
       *[damage] ダメージ
        [lost] 失う傷
        [slain] 撃破数
    }（N）
wh-chart-alt = 棒グラフ。{ $title }は、{ $samples }。

## Rolling

wh-rolled = **{ $damage }** ダメージ
wh-casualties = { $models }体中 **{ $slain }体** 撃破
wh-destroyed = 全滅
wh-survivor = { $name }の傷は残り{ $left }
wh-wounded-model = 負傷した兵
wh-rolled-leader = { $name }を撃破
wh-luck = 出目の良さ：**{ $rank }** パーセンタイル（50が普通。{ $of ->
       *[damage] ダメージ
        [lost] 失う傷
    }の期待値は { $mean }）
wh-rolled-attacks = 攻撃回数：**{ $count }**
wh-rolled-hits = ヒット（{ $need }）：**{ $passes }**（うちクリティカル{ $criticals }）
wh-rolled-wounds = ウーンズ（{ $need }）：**{ $passes }**（うちクリティカル{ $criticals }）
wh-rolled-rerolls = リロール：{ $dice }
wh-rolled-sustained = 連続命中：**+{ $count }**
wh-rolled-lethal = 会心ヒット：**{ $count }** 回が自動でウーンズ
wh-rolled-devastating = 会心ウーンズ：**{ $count }** 回がセーヴ不可
wh-rolled-mortals = 致命的ダメージ：**{ $count }**
wh-rolled-pooled = セーヴは次の武器とまとめて振ります。
wh-rolled-saves = セーヴ（{ $need }）：**{ $count }** 回失敗
wh-rolled-save-rerolls = うち{ $count }個はリロール後の出目
wh-rolled-ignored = 最初の失敗は無効
wh-rolled-damage = ダメージ：**{ $count }**
wh-rolled-pain = 痛みを知らぬ者（{ $need }）：**{ $count }** 点が通過

## Comparing

wh-compare = ⚖️ 最も高いのは **{ $best }**：{ $measure ->
       *[damage] 期待ダメージ
        [lost] 失う傷の期待値
    } **{ $mean }**
wh-compare-alt = 折れ線グラフ。{ $title }。期待値は、{ $means }。
wh-compare-lost = 失う傷 **{ $lost }**
wh-buff-best = ⚖️ 一番効くバフは **{ $buff }**：期待ダメージ **{ $damage }**
wh-buff-base = そのままなら **{ $damage }**。全武器にバフを1つ乗せると：
wh-buff-none = そのまま
wh-buff-nothing = 変化なし：{ $buffs }
buff-sustained = 連続命中1
buff-lethal = 会心ヒット
buff-devastating = 会心ウーンズ
buff-criticals = 5+でクリティカル
buff-hit-ones = ヒット1リロール
buff-hits = ヒット全リロール
buff-wound-ones = ウーンズ1リロール
buff-wounds = ウーンズ全リロール
buff-to-hit = ヒット+1
buff-to-wound = ウーンズ+1
buff-ap = 貫通値1強化
buff-strength = 攻撃力+1
buff-attacks = 攻撃回数+1
buff-damage = ダメージ+1
buff-damage-reroll = ダメージリロール
buff-attacks-reroll = 攻撃回数リロール
wh-table = 🧮 **暗算用の早見表**
wh-table-reroll = { $reroll ->
       *[none] **リロールなし**
        [ones] **1をリロール**：× 7/6
        [failures] **全リロール**：p × (2 − p)
    }
wh-table-wound = **ウーンズに必要な出目**：縦が攻撃力、横が耐久力
wh-table-tips = 連続命中1は、攻撃1回につきヒットを 1/6 増やします（5+でクリティカルなら 2/6）。

## Saved profiles

wh-saved = 💾 **{ $name }** として保存しました
wh-replaced = 上書き前の内容：{ $profile }
wh-deleted = 🗑️ **{ $name }** を削除しました
wh-list = 💾 **保存した攻撃と対象**
wh-none-saved = まだありません。例：`/40k save name:ターミネイター target:5x T5 2+ 4++ W3`
wh-generic = **汎用の対象**

## Refusals

wh-example = { $side ->
       *[attack] 攻撃の例：`10x A2 BS3+ S4 AP-1 Dam1 [会心ヒット]`
        [target] 対象の例：`5x T4 3+ W2 [遮蔽]`
    }
wh-examples = 入力例：攻撃 `10x A2 BS3+ S4 AP-1 Dam1 [会心ヒット]`、対象 `5x T4 3+ W2 [遮蔽]`
wh-bad-die = 「{ $word }」はこのゲームのダイスではありません。`D3`、`D6`、`2D6`、`D6+1` のように書いてください。
wh-ambiguous-ap = この武器の貫通値はすでに -{ $ap } なので、「-{ $amount } AP」はどちらにも読めます。強めるなら `貫通強化{ $amount }`、弱めるなら `貫通悪化{ $amount }`{ $may_set ->
        [1] 、置き換えるなら `AP-{ $amount }`
       *[0] {""}
    } と書いてください。
wh-button-ap = { $meaning ->
       *[better] 強める
        [worse] 弱める
        [set] 置き換える
    }：貫通{ $ap }
wh-mortals-apart = 致命的ダメージは `;` で区切り、`致命的ダメージD3` のように単独で書いてください。クリティカル時なら `クリティカルウーンズで致命的ダメージ1` です。
wh-nothing-to-buff = 致命的ダメージに効くバフはありません。武器か、比べる2つ目の攻撃を指定してください。
wh-varying-stat = 「{ $word }」は状況で変わる値です。今回の数値を書いてください。
wh-bad-name = 「{ $name }」はプロファイルと紛らわしいか長すぎるため、名前にできません。`ターミネイター` のような名前にしてください。
wh-compare-one-side = 比較できるのは「複数の攻撃と1つの対象」か「1つの攻撃と複数の対象」のどちらかです。
wh-conflict =
    「{ $first }」と「{ $second }」が同じ能力値を指しています。{ $side ->
       *[attack] 武器は `;` で区切り、ダイスは `A D6`、クリティカルは `クリティカル5+` のように書いてください。
        [target] スペシャルセーヴは `4++`、痛みを知らぬ者は `5+++` と書きます。兵の種類は `;` で区切ります。
    }
    { wh-example }
wh-eleventh-only = { $word } は11版のアビリティです。`edition:11` を指定するか、数字なしの `ブラスト` を使ってください。
wh-missing-stat =
    { $stat ->
       *[attacks] 攻撃回数（`A2`、`A D6` など）
        [skill] 技能（`BS3+`、`WS3+`、または `噴射`）
        [strength] 攻撃力（`S4` など）
        [ap] 貫通値（`AP-1`、`AP0` など）
        [damage] ダメージ量（`Dam2`、`Dam D6` など）
        [wounds] 傷（`W2` など。この場合はすべての兵に必要です）
        [toughness] 耐久力（`T4` など）
        [save] アーマーセーヴ（`3+` など。なしは `7+`）
    }が書かれていません。
    { wh-example }
wh-needs-value =
    「{ $word }」の後ろに値を書いてください。
    { wh-examples }
wh-not-saved = 「{ $name }」は保存されていません。`/40k list` で一覧を確認できます。
wh-nothing-to-save = 保存する `attack` か `target` を指定してください。例：`/40k save name:ターミネイター target:5x T5 2+ 4++ W3`
wh-out-of-range =
    「{ $word }」は範囲外です。{ $low }～{ $high } にしてください。
    { wh-examples }
wh-short-row = 列が1つ足りません。`24" 2 3+ 4 -1 1` のように、攻撃回数・技能・攻撃力・貫通値・ダメージ量を並べてください。
wh-stray-value =
    「{ $word }」がどの能力値かわかりません。`S4` や `W2` のように書いてください。
    { wh-examples }
wh-too-long = 長すぎます。{ $limit }文字までにしてください。
wh-too-many-attacks = 攻撃回数が最大{ $attacks }回になります。上限は{ $limit }回なので、分けて計算してください。
wh-too-many-attack-dice = リロールや減少のある攻撃回数は、ダイス{ $limit }個までです。同じ武器は `10x A D6` のようにまとめてください。
wh-too-many-kinds = 1ユニットの兵は{ $limit }種類までです。
wh-too-intricate = このユニットに対しては計算量が多すぎます。攻撃回数か兵の種類を減らすか、精密攻撃を外してください。
wh-too-many-profiles = 武器は{ $limit }種類までです。同じ武器は `10x A2 3+ S4 AP0 Dam1` のようにまとめてください。
wh-too-many-saved = 保存できるのは{ $limit }件までです。`/40k delete` で空きを作ってください。
wh-too-many-words = 1つのプロファイルは{ $limit }語までです。武器は `;` で区切ってください。
wh-too-many-wounds = 対象の傷は、全員の合計で{ $limit }点までです。
wh-unknown-name =
    「{ $name }」という名前は保存されておらず、能力値も書かれていません。{ $nearest ->
        [none] `/40k list` で一覧を確認できます。
       *[other] 「{ $nearest }」のことでしょうか？
    }
    { wh-example }
wh-unknown-word =
    「{ $word }」がわかりません。{ $nearest ->
        [none] {""}
       *[other] 近いのは「{ $nearest }」です。
    }
    { wh-examples }
wh-wrong-side =
    「{ $word }」は{ $side ->
       *[attack] 攻撃
        [target] 対象
    }のほうに書いてください。
    { wh-example }
