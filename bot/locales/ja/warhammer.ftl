## /help

choice-40k = ウォーハンマー40K
help-40k =
    🛡️ **ウォーハンマー40,000**
    `/40k odds attack:10 Hellblasters + Lieutenant target:5 Deathwing Knights [遮蔽]` ユニット名（英語）で計算
    `/40k odds attack:10 Boyz + Warboss, waaagh, 白兵 target:5 termies, 1体は残り2` ルールも適用。状況やデタッチメントは書き足すか、スイッチで切り替え
    `/40k odds attack:10x A2 3+ S4 AP-1 D1 target:5x T4 3+ W2` 能力値で計算（省略すると入力フォーム）
    武器どうし、分隊と [キャラクター] は ; で区切ります。「半分射程」「ヒットリロール」「貫通強化1」なども書けます。4++ はスペシャルセーヴ、5+++ は痛みを知らぬ者です。
    `/40k unit name:Necron Warriors` データシートを表示
    `/40k army import` アーミーリストを登録。/40k matrix で相性、/40k kill で撃破に必要なユニットが分かります
    `/40k save name:ボルター attack:10x A2 3+ S4 AP-1 D1` 名前をつけて保存
    `/40k roll attack:ボルター target:中装歩兵` 実際に振る
    `/40k compare attack:ボルター target:重装歩兵` 効くバフを比較
    `/40k table` 暗算用の早見表
    -# Powered by [40kdc-data](https://40kdc.alpacasoft.dev)
    .also = ウォーハンマー
    .summary =
        `/40k odds` ウォーハンマーの期待ダメージ

## Commands and replies

## Commands

cmd-40k = ウォーハンマー40,000：攻撃の期待値と確率
cmd-40k-odds = 攻撃の期待値と確率を計算します（省略すると入力フォーム）
    .charge = 突撃に必要な出目（その成功率も計算します）
cmd-40k-roll = 攻撃のダイスを実際に振ります（省略すると入力フォーム）
cmd-40k-compare = 攻撃と対象をそれぞれ4つまで比較します（1つずつならバフを比較）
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
cmd-40k-unit = データシートの数値を表示します
    .name = ユニット名（英語）
cmd-40k-matrix = どのユニットをぶつけるのが良いかを一覧にします
    .army = 自分のアーミー（省略すると最新のもの）
    .against = ユニット、能力値、自分か共有されたアーミー（省略すると汎用の対象）
    .measure = 比べる基準（省略すると、分かる場合はポイント効率）
    .phase = このフェイズだけ（省略すると有利なほう）
cmd-40k-kill = 対象を撃破できる最も安いユニットの組み合わせと、その順番を求めます
    .chance = 目標とする撃破率（%、省略すると90）
    .army = 自分のアーミー（省略すると最新のもの）
    .phase = このフェイズだけ（省略すると射撃のあと白兵）
    .situation = 全体またはユニットごとの状況（例：半分射程、riptide 全滅）
cmd-40k-army = アーミーリスト
cmd-40k-army-import = アーミーリストを登録します（ファイルを省略すると貼り付け）
    .file = アプリやサイトのテキスト、JSON、.rosz
    .name = つける名前
cmd-40k-army-show = アーミーを装備つきで表示します
    .name = アーミー（省略すると最新のもの）
    .private = 自分だけに表示します（既定）
cmd-40k-army-list = 自分のアーミーと、ここで共有されたアーミーの一覧
cmd-40k-army-delete = アーミーを削除します
    .name = 正確な名前
cmd-40k-army-rename = アーミーの名前を変更します
    .name = 正確な名前
    .new_name = 新しい名前
cmd-40k-army-attach = リーダーをユニットに合流させます（解除もできます）
    .leader = キャラクター
    .unit = 護衛ユニット（省略すると解除）
    .name = アーミー（省略すると最新のもの）
cmd-40k-army-share = アーミーをこのチャンネルに公開し、相手が比較に使えるようにします
    .name = アーミー（省略すると最新のもの）
    .stop = 公開をやめます
option-attack = ユニット名、武器、保存名。例：10 Hellblasters + Lieutenant、10x A2 3+ S4 AP-1 D1
option-target = ユニット名、能力値、保存名。例：5 Deathwing Knights、5x T4 3+ W2 [遮蔽]
option-phase = ユニット名で指定したときのフェイズ（省略すると、銃があれば射撃）
option-situation = すべての攻撃側に当てはまる状況（例：突撃、半分射程、oath、対象が遮蔽）
choice-shooting = 射撃
choice-melee = 白兵戦
choice-slain = 撃破数
choice-wounds = 失う傷
choice-destroy = 全滅率
choice-points = 100ポイントあたりの撃破ポイント
option-edition = ルールの版
choice-10 = 10版
choice-11 = 11版
choice-attack = 攻撃
choice-target = 対象

## Odds

wh-form = 攻撃と対象{ $edition ->
        [0] {""}
       *[other] （{ $edition }版）
    }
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
wh-remark-ap-replaced = { $word } の貫通値 -{ $number } を置き換えました。増減なら `貫通強化1` か `貫通悪化1` と書いてください。
wh-remark-phase-unused = `phase` は、ユニット名で指定したときだけ使います。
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
wh-remark-lethal-declined = 会心ヒットは任意です。ウーンズロールを振るほうがダメージが大きい武器では使いませんでした。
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
wh-rolled-strength = 攻撃力（{ $dice }）：**{ $rolled }**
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
wh-buff-best = ⚖️ 一番効くバフは **{ $buff }**：{ $measure ->
       *[damage] 期待ダメージ
        [lost] 失う傷の期待値
    } **{ $damage }**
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
wh-generic-targets = 汎用の対象
wh-credit = -# { $date } 時点のデータです（古い値もあります）。Powered by [40kdc-data]({ $link })
wh-phase-shooting = 射撃
wh-phase-melee = 白兵戦
wh-button-shooting = 射撃で計算
wh-button-melee = 白兵戦で計算
wh-profiles-chosen = 使ったプロファイル：{ $names }。
wh-hazardous = 暴発{ $whose }：{ $tests }回のテストで、致命的ダメージは平均 { $mean } 点です。
wh-one-shot = 単発（計算に含む）：{ $names }。
wh-odd-size = { $name } は、データシートでは{ $least }～{ $most }体です。
wh-not-its-leader = データ上、{ $leader } は { $name } に合流できません。
wh-put-down = 指定した装備と引き換えに外したもの：{ $names }。
wh-words-for-all = { $words } はユニット全体に適用しました。一部だけ変えるには { $example } と書きます。
wh-wounds-stat = { $word } は負傷限界そのものを変えます。負傷しているなら `残り{ $wounds }` と書いてください。
wh-as-one-attack = どのユニットも今の状態の対象を攻撃します。ブラストや損耗を見るルールは、他のユニットのダメージを考慮しません。順番に解決するなら `/40k kill` を使ってください。
wh-for-every-attacker = { $name } が対象に与える効果は、すべての攻撃側に適用しています。
wh-both-phases = 射撃と白兵戦が混ざっているため、片方のフェイズだけに効く対象のルールは除いています。
wh-cover-is-the-targets = 遮蔽は対象側のものとして計算しました。
wh-gear-not-counted = この装備の効果は計算に入っていません：{ $names }。
wh-despite-ignores-cover = { $name } は遮蔽無効の武器にも適用しています。外すには `no { $name }` を加えてください。
wh-may-be-too-far = ローン・オペレイティブなど、遠くからの射撃を禁じるルールは確認していません。
wh-set-apart = `;` で区切ったため、{ $leader } は { $name } に合流しておらず、互いのルールは及びません。合流させるには `+` でつないでください。
wh-said-of-the-target = これは対象の状況として読みました。攻撃側のことなら、攻撃側のあとに書いてください。
wh-saved-choice = ℹ️ 指定のないプロファイルは `medium-infantry` を相手に選んだもので固定されます。ユニット名で指定すれば、対象ごとに選び直します。
wh-counted = ✅ 適用：{ $abilities }
wh-not-counted = ➖ 未適用：{ $abilities }
wh-no-bearing = その他のルール：{ $abilities }
wh-known-rules = ✅ 計算できるルール：{ $abilities }
wh-no-detachment = デタッチメント（名前を書くと適用）
wh-source-army = アーミールール
wh-source-stratagem = 策略
wh-unchecked = 未照合
wh-once = バトル中1回
wh-beyond = 計算の対象外
wh-needs = 条件：{ $situations }
wh-better-option = この対象に有利なほう
wh-switch-off = { $name } を外す
wh-switches = ルールや状況を切り替える
wh-switches-more = ほかのルール
wh-idle-for = { $name } は { $unit } には影響しません。
wh-idle-detachment = データ上、{ $name } のルールはこの攻撃に関係しません。
wh-idle = 次の指定は、この計算には反映されていません：{ $names }。
wh-engaged-elsewhere = 別のユニットと接敵しているものとして、ブラストも撃っています。この対象と接敵しているなら、対象に `engaged` を加えてください。
wh-uncounted = { $name } に数の指定がないため、{ $count } 体が装備しました。上限を超えているかもしれません。名前の前に数を書いてください。
wh-not-doubled = { $name } に数の指定がないため、合計 { $count } で計算しました。1体に複数装備するなら、名前の前にユニット全体の数を書いてください。
wh-kept-back = { $name } は { $had } のうち { $count } だけを計算に入れました。残りの代わりの装備はありません。
wh-no-losses-given = この状況を指定しても、{ $name } の体数や傷は減りません。`残り3体`、`残り7傷` のように残りを書いてください。
wh-without-bodyguard = { $name } は、護衛ユニットなしで計算しました。
wh-other-leaders = { $name } には、リストのリーダーではなく、指定したリーダーだけを合流させました。
wh-as-an-ability = 「{ $word }」はアビリティとして読みました。武器のことなら { $name } と書いてください。
wh-not-own = { $name } は、あなたのアーミーのユニットではなく、素のデータシートで計算しました。
wh-reroll-fixed = 1回のリロールは、使うロールを先に決めて計算しました。先に失敗したロールに使えば、もう少し良くなります。
wh-in-a-shared-army = { $name } は素のデータシートで計算しました。共有されているユニットなら { $example } と書いてください。
wh-unarmed = データにこの攻撃の武器がない兵：{ $names }。
wh-taken = 「{ $text }」は { $name } としました。
wh-lent-by = リーダーは { $army } から
wh-so-many-wounds = 残り{ $left }
wh-wounds-left = { $whose ->
        [one] { $name } の1体は{ wh-so-many-wounds }
        [named] { $name } は{ wh-so-many-wounds }
       *[its] { wh-so-many-wounds }
    }
wh-better-melee = ⚔️ これは射撃の結果です。**白兵戦**なら2倍を超えます。
wh-better-shooting = 🔫 これは白兵戦の結果です。**射撃**なら2倍を超えます。
wh-enemy = 敵が{ $situation }
wh-distance-within = { $inches }mv以内
wh-distance-at = 距離{ $inches }mv
wh-do-not-reach = データシート上は射程外：{ $names }。
wh-distance-beyond = { $inches }mv超
wh-two-distances = その2つの距離は両立しません。1つだけ指定してください。
wh-held-back = 接敵中のユニットにはブラストを撃てません：{ $names }。
wh-too-far-to-charge = { $inches }mv には突撃が届きません。白兵戦なら距離を外してください。
wh-all-out-of-range = データシート上、{ $name } が撃てる武器はどれも { $inches }mv に届きません。
wh-no-ranges = このアーミーは武器の射程なしで保存されているため、距離は武器に反映されません。インポートし直すか、`半分射程` を加えてください。
wh-damaged = 攻撃側は損傷
wh-in-either-phase = { $words }（全ユニットの全武器に）
wh-matrix-unable = この条件では攻撃できないユニット：{ $names }。
wh-matrix-no-losses = この状況を指定しても、ユニットの体数や傷は減らしていません。
wh-matrix-with = 適用（該当する場合）：{ $names }。
wh-situation-charged = 突撃
wh-situation-stationary = 静止
wh-situation-advanced = 全力移動
wh-situation-fell-back = 退却
wh-situation-disembarked = 降車
wh-situation-arrived = 増援
wh-situation-engaged = 接敵
wh-situation-on-objective = 目標上
wh-situation-battle-shocked = 戦闘ショック
wh-situation-below-half = 半壊
wh-situation-below-strength = 損耗
wh-situation-closest = 最も近い敵
wh-situation-half-range = 半分射程
wh-situation-overwatch = 警戒射撃
wh-situation-spotted = 観測あり
wh-left-of = 元は{ $count }体
wh-ruled-out = { $name }ではない
wh-denied = { $name } なし
wh-situation-in-cover = 遮蔽
wh-points = { $points }ポイント
wh-sizes = { $least }～{ $most }体
wh-only-against = （{ $keywords } 専用）
wh-words-against = （{ $keywords } { $needed ->
        [True] には
       *[False] 以外には
    } { $words }）
wh-army = 📜 **{ $name }** · { $units }ユニット · { $points }ポイント
wh-army-unnamed = マイアーミー
wh-army-replaced = 同じ名前のアーミーを上書きしました。{ $shared ->
        [True] 共有はそのまま続きます。
       *[False] {""}
    }
wh-army-kept-both = ℹ️ **{ $name }** がすでにあるため、別の名前で非公開のまま登録しました。名前は `/40k army rename` で変更できます。
wh-button-replace = { $name } をこれで上書き
wh-army-renamed = 📜 **{ $old }** を **{ $name }** に変更しました
wh-army-is-shared = 👥 ここで共有中
wh-army-next = これからは、このアーミーのユニットが名前の候補で優先されます。合流は `/40k army attach`、相性の一覧は `/40k matrix` です。
wh-armies = 📜 **自分のアーミー**
wh-armies-shared = **このチャンネルで共有中**
wh-army-listed = **{ $name }** · { $units }ユニット
wh-army-shared = 📜 { $by } が **{ $name }** を共有しました
wh-army-shared-next = `/40k matrix` の `against` で選べます。中身は `/40k army show` で見られます。
wh-army-unshared = 📜 **{ $name }** の共有をやめました
wh-form-army = アーミーリストの登録
wh-form-list = リスト
wh-form-list-hint = ここに貼り付けるか、下にファイルを添付してください
wh-form-name = 名前
wh-note-unit = ❓ **{ $unit }** はデータにないため、除きました。{ $near ->
        [none] {""}
       *[other] 候補：{ $near }
    }
wh-note-above = ❓ **{ $unit }** はタイトルとみなして除きました。ユニットなら、ポイントを付けてください。
wh-note-gear = ❓ { $unit } の「{ $text }」は不明のため、計算に入れません。{ $near ->
        [none] {""}
       *[other] 候補：{ $near }
    }
wh-note-taken = ℹ️ 「{ $text }」は { $near } として読みました。
wh-note-size = ⚠️ { $unit } を{ $text }体と読みましたが、データシートでは{ $near }体です。
wh-note-default = ℹ️ { $unit }：武器の記載がない兵は、標準の武器を持つものとしました。
wh-note-priced = ℹ️ { $unit }：体数の記載がないため、ポイントから{ $text }体としました。
wh-note-points = ⚠️ { $near } ユニット中 { $text } のポイントがデータシートと異なるため、別の版のリストかもしれません。体数と装備はそのままで、能力値とルールは第11版のものを使います。`.rosz` なら、その能力値を使えます。
wh-matrix = ⚖️ **{ $army }** → **{ $against }** · { $measure }
wh-matrix-cell = 傷 { $wounds }、撃破 { $slain }、全滅 { $wipe }
wh-matrix-more = ほか{ $count }件は画像にあります。
wh-matrix-approximate = 一部は近似値です。
wh-matrix-abilities = 状況しだいのルールは、`situation` に書くと適用されます。適用したルールはセルを開くと分かります。武器は最も効くプロファイルを使います。
wh-matrix-open = 組み合わせを開く
wh-matrix-open-more = ほかの組み合わせ
wh-matrix-alt = 縦が攻撃側、横が対象のヒートマップ（{ $title }）。すべての数値は CSV にあります。
wh-matrix-columns = 攻撃側,ポイント,対象,対象のポイント,フェイズ,撃破数,全滅率,失う傷の割合,100ポイントあたりの撃破ポイント,失う傷,暴発
wh-button-reverse = { $back ->
        [True] 元の向きに戻す
       *[False] 逆に、何が脅威？
    }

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
wh-cannot-lead = { $leader } は { $name } に合流できません。リーダーはキャラクターで、護衛はほかに合流していないユニットです。
wh-cannot-target = { $name } がこのフェイズに使える武器では、その対象を攻撃できません。
wh-not-in-that-army = 「{ $name }」は、かっこ内のアーミーのユニットにないか、閲覧できません。
wh-not-the-armys = アーミーの { $name } はこれより少人数のため、データシートの標準装備で、リストの合流リーダーも含みません。
wh-one-option = { $rule } は { $names } のどれかひとつだけです。ひとつを書くか、省略して有利なほうを使ってください。
wh-wounds-off = 「{ $word }」は、`残り7` のように残りの傷で書いてください。
wh-army-changed = 「{ $name }」はこの投稿のあとに変更されています。もう一度コマンドを実行してください。
wh-army-exists = 「{ $name }」というアーミーはすでにあります。
wh-army-gone = 「{ $name }」はこの投稿のあとに削除されたか、名前が変わっています。
wh-army-not-shared = 「{ $name }」は共有が終了したか、名前が変わっています。
wh-army-outdated = この投稿のあとにアーミーが変更されています。もう一度コマンドを実行してください。
wh-bad-army-name = 「{ $name }」はアーミー名にできません。空の名前と `;` は使えません。
wh-datasheet-gone = この回答のユニットは、現在のデータにありません。
wh-none-shared = ここで共有しているアーミーはありません。
wh-which-shared = ここで共有しているアーミーを `name` に指定してください：{ $names }
wh-list-too-long = リストは{ $units }ユニットまで、1ユニットは{ $lines }行までです。
wh-matrix-empty = このフェイズに攻撃できるユニットがありません。
wh-matrix-too-big = 一覧にできるのは、片側{ $limit }種類のユニットまでです。
wh-near-unit = 「{ $name }」というユニットや保存名はありません。次のどれかでしょうか？
wh-no-armies = アーミーがまだありません。`/40k army import` で登録できます。
wh-no-points = その対象にはポイントがありません。ほかの基準にするか、ユニット名で指定してください。
wh-no-such-army = 「{ $name }」というアーミーはありません。`/40k army list` で確認できます。
wh-no-such-unit = 「{ $name }」というユニットはありません。データは11版の英語名で、レジェンドは含みません。
wh-no-units = データにあるユニットがひとつもないため、登録しませんでした。データは11版の英語名で、レジェンドは含みません。
wh-no-weapons = データ上、{ $name } には{ $phase ->
        [melee] 白兵武器
       *[shooting] 射撃武器
    }がありません。
wh-not-a-list = アーミーリストとして読めないため、登録しませんでした。各ユニットに `Chaos Rhino (85 points)` のようなポイントが必要です。
wh-other-game = { $name } のロスターです。読めるのはウォーハンマー40,000の第10版と第11版のため、登録しませんでした。
wh-too-many-armies = アーミーは{ $limit }件までです。`/40k army delete` で空きを作ってください。
wh-too-many-models = 1ユニットは{ $limit }体までです。
wh-too-much-gear = このユニットが持てる「{ $name }」は{ $most }個までです。
wh-unlabelled = 「{ $word }」が何の値か分かりません。{ $role ->
        [attacks] `ヒット-1`、`貫通-1`、`BS3+`、`残り4傷` のように書いてください。
       *[defends] `SV3+`、`4++`、`FNP 5+`、`残り4傷` のように書いてください。
    }
wh-aircraft = 航空機は突撃できず、飛行を持たないユニットからは突撃されない場合があります。この白兵も計算には含めています。
wh-shot-in-a-fight = 接敵中の対象を外から射撃できるのは、モンスターかビークルだけです。この射撃も計算には含めています。
wh-stray-count = 「{ $word }」が何の数か分かりません。兵の数は `10 Hellblasters` のように、ユニット名の前に書いてください。
wh-several-units = 「{ $word }」は複数のユニットになります。攻撃側は `{ $name }; { $name }` のように1つずつ書いてください。対象は1ユニットです。
wh-which-reroll = 「{ $word }」ではどのリロールか分かりません。`ヒット1リロール`、`ウーンズ1リロール`、`ダメージリロール`（平均未満を振り直す）のように書いてください。
wh-which-squad = 「{ $name }」では、アーミーの中の1ユニットに絞れません。例：{ $names }
wh-which-unit = 「{ $name }」に当てはまるものが複数あります。どれですか？
wh-which-units = 「{ $name }」がどれを指すか決められません。どれですか？
wh-which-situation = 「{ $word }」に当てはまるものが複数あります：{ $names }。省略せずに書いてください。
wh-whose-losses = 「{ $word }」は、傷ついたユニットの名前のあとに書いてください。対象なら、対象のオプションに書きます。
wh-no-such-situation = 「{ $word }」は状況でも、これらのユニットのルールやデタッチメントでもありません。例：`突撃`、`静止、半分射程`、`対象が遮蔽`
wh-no-wounds-left = 残り傷が0なら、{ $name } はすでに撃破されています。
wh-whose-death = 「{ $word }」が誰のことか分かりません。`2体死亡` のように体数を書くか、リーダーの名前を書いてください。
wh-needs-a-bearer = { $name } はキャラクター用です。`+` でキャラクターを加えてください。
wh-name-the-leader = どのリーダーですか。`+` の後に名前を書いてください。
wh-not-with-it = { $name } には、外せる「{ $word }」がありません。
wh-give-its-size = 元の体数より多くなります。`{ $count } { $name }` のように、体数を先に書いてください。
wh-too-many-left = { $name } の傷は最大でも { $most } です。
wh-whose-wounds = ユニット全体の傷か、1体の傷か分かりません。残っている体数を書き、`1体は残り{ $left }` と続けてください。
wh-one-wounded = { $name } で傷を負ったままの兵は、同時に1体だけです。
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
wh-long-situation = 状況は、読点で区切って { $limit } 個までです。
wh-too-many-words = 1つのプロファイルは{ $limit }語までです。武器は `;` で区切ってください。
wh-too-many-wounds = 対象の傷は、全員の合計で{ $limit }点までです。
wh-unknown-name =
    「{ $name }」という名前は保存されておらず、能力値も書かれていません。{ $nearest ->
        [none] `/40k list` で一覧を確認できます。ユニット名は英語で入力してください。
       *[other] 「{ $nearest }」のことでしょうか？
    }
    { wh-example }
wh-unknown-word =
    「{ $word }」がわかりません。{ $nearest ->
        [none] {""}
       *[other] 近いのは「{ $nearest }」です。
    }
    { wh-examples }
    データにないルールは、ユニット名のあとに `6++` や `ヒット+1` のように効果で書き、読点で区切ってください。
wh-wrong-side =
    「{ $word }」は{ $side ->
       *[attack] 攻撃
        [target] 対象
    }のほうに書いてください。
    { wh-example }

## Around an attack

wh-charge = 🏃 { $need }以上の突撃（出目への修正なし）：**{ $once }**（リロールありで **{ $twice }**）
wh-charge-and-destroy = 突撃して撃破：**{ $once }**（同 **{ $twice }**）
wh-charge-each = （突撃ロールはユニットごと）
wh-too-many-charges = `charge` は { $limit } ユニットまでです。
wh-charge-is-melee = 突撃のあとは白兵です。charge か射撃の指定のどちらかを外してください。
wh-charge-denied = 接敵中、または突撃しない指定のユニットがいます。`charge` かそのユニットを外してください。
wh-charge-has-an-option = 「{ $word }」は、必要な出目を `/40k odds` の `charge` オプションに入れてください。例：`charge:9`
wh-rolled-hazardous = ☢️ 暴発（{ $need }）：攻撃側に致命的ダメージ **{ $count }** 点
wh-battle-shock = 😱 対象が 2D6 の戦闘ショックテスト（{ $need }+）に失敗する確率は **{ $chance }** です。
wh-battle-shock-synapse = シナプス範囲内（3D6）では **{ $chance }** です。
wh-after-advancing = 全力移動のあとは、ルールで許されない限りアサルト武器しか撃てず、突撃もできません。ここではすべての攻撃を数えています。
wh-after-falling-back = 退却のあとは、ルールで許されない限り射撃も突撃もできません。ここではすべての攻撃を数えています。
wh-cannot-fire = { $name } には使える射撃武器がありません。視認できない対象には間接射撃が必要で、接敵中はピストルしか撃てません。ブラストは接敵中のユニットを狙えません。
wh-stratagem-for-all = { $name } は未確認の策略です。1回の使用は1ユニットだけですが、全ユニットに適用しています。
wh-kill-overwatch = 警戒射撃ができるのは1ユニットだけです。`/40k matrix` に同じ状況を書くと比べられます。
wh-stratagems = 策略（1CPあたりの傷の増減。効果は未確認です）：
wh-button-fight-back = 反撃
wh-traded = ⚔️ 反撃込みで、**{ $won }** ポイントを削り、**{ $lost }** ポイントを失います
wh-fought-back = ⚔️ 反撃込みの結果
wh-toll = { $name }：失う傷 **{ $wounds }** · 撃破 **{ $slain }** 体 · 全滅 **{ $wipe }**
wh-strikes-back-with = ↩️ 反撃の武器：{ $weapons }
wh-fight-back-note = 攻撃側が先に攻撃します（相手が先手を持つ場合は入れ替えてください）。生き残った兵が自身のルールと状況で反撃し、書き足した修正は反撃には使いません。損傷など損耗を見るルールは、条件を満たした時点で適用します。暴発による損害は含みません。
wh-compare-points = { $points }pt
wh-compare-per-points = 100ptあたり { $mean }
wh-compare-each = 🎯 { $measure ->
        [lost] 失う傷の期待値（かっこ内は全滅率）
       *[other] 期待ダメージ
    }
wh-briefing = 📋 最も削れるユニット（対象の傷に占める割合）：{ $answers }
wh-briefing-none = ❌ 単独で3分の1を削れるユニットがない相手：{ $names }
wh-matrix-hazardous = ☢️ と \* は暴発の危険があります。

## The plan to destroy

wh-kill = 🎯 **{ $points }** ポイントで { $target } を撃破：**{ $chance }**（目標 { $goal }%） · 実際に使うのは平均 { $spent }
wh-kill-short = ❌ { $target } の撃破率は { $goal }% に届きません。全 { $points } ポイントで **{ $chance }** です
wh-kill-cheaper = ⬇️ **{ $points }** ポイントで { $chance }：{ $units }。
wh-kill-safer = ⬆️ **{ $points }** ポイントで { $chance }：{ $units }。
wh-kill-assumed = { $army }。数字はその時点までの撃破率です。
wh-kill-both-phases = この順に全員が射撃し、そのあと白兵を行います。
wh-kill-for-granted = { $what ->
        [range] 射程内にいるものとします。
        [charges] 突撃は成功するものとします。
       *[both] 射程と突撃は満たすものとします。
    }
wh-kill-told = 指定どおり：{ $unit }。
wh-kill-one-unit = 攻撃は別のユニットに持ち越せないため、対象は1ユニットだけです。リーダーは `+` で合流させてください。
wh-which-of-the-army = 「{ $word }」はどれですか。アーミーには { $names } がいます。すべてなら前に `all` を付けてください。
wh-what-of-it = 「{ $word }」からは { $name } の状態が分かりません。ユニット名のあとに `全滅`、`行動済み`、`残り2体`、`残り5傷`、`静止` などを書いてください。
wh-kill-other-profile = `situation` で指定しなければ、単独で最も効くものを選びます。
wh-kill-into-a-fight = 対象は接敵中で、モンスターでもビークルでもないため、接敵しているユニットだけが射撃します。
wh-kill-missed = ➖ 最初の時点で未適用：{ $names }。理由は攻撃を開くと分かります。
wh-kill-in-part = { $name }（一部）
wh-kill-defended-throughout = 対象への指定はすべての攻撃に適用しています。策略は1回の攻撃にしか効かない場合があります。
wh-kill-only = { $names } だけで計画しています。
wh-own-cover = 「{ $word }」はどちらの遮蔽ですか。攻撃側の遮蔽は影響しません。対象なら `対象が遮蔽` と書いてください。
wh-number-or-count = 「{ $word }」の数字は、ユニットの番号とも兵数とも読めます。ユニットなら `#2 全滅`、兵数なら `#1 2体死亡` と書いてください。
wh-kill-others-found = （見つかった中で最良）
wh-kill-best-found = 探索を途中で打ち切ったため、見つかった中で最良の案です。
wh-kill-exact = 確率は正確です。
wh-kill-hazardous = ☢️ は暴発で、その損害は計算に含みません。
wh-kill-approximate = 複雑すぎる攻撃があるため、確率は近似値です。
wh-kill-dropped = { $names } は除いています。
wh-kill-drop-menu = 撃破済み・行動済み・射程外のユニットを外す
wh-kill-drop = { $name } を外す
wh-kill-restore = { $name } を戻す
wh-kill-open = 攻撃をひとつ開いて、ルールを確かめる
wh-kill-chart = 撃破率
wh-kill-axis = 投入するポイント
wh-kill-series = 見つかった最良の案
wh-kill-nobody = 使えるユニットがなくなってしまいます。
wh-kill-no-points = リストに { $name } のポイントがないため、計算できません。ポイントつきのリストを登録してください。
