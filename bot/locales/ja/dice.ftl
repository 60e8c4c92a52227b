## /help

choice-dice = ダイス
help-dice =
    🎲 **ダイス**
    `/roll dice:2d6+3 ダメージ` 四則演算と括弧が使えます。後ろの言葉はラベルです。
    `/roll dice:4d6kh3 repeat:6` 大きい3個を採用（kl、dh、dl も可）
    `/roll dice:2D6+3>=8` 成否を判定
    `/roll dice:5b6>=4` 成功数を数える
    `/roll dice:3d6ro<3!` 1と2を一度だけ振り直し、6で振り足し
    `/roll dice:d66 secret:True` シークレットダイス（d%、dF も可）
    `/roll dice:56AE46` BCDice 形式のリロール（AE46、AES46 も可）。ウィルは動きません。
    `/odds dice:2d20kh1+5>=17` どの式でも正確な確率を計算
    .summary =
        `/roll dice:2d6+3` ダイスを振る
        `/odds dice:2d6+3>=8` その正確な確率

## Commands and replies

cmd-roll = ダイスを振ります（2d6+3、4d6kh3、2D6>=8、AE46 など）
    .dice = ダイス式（後ろに続く言葉はラベルになります）
    .repeat = 振る回数
cmd-odds = ダイス式の正確な確率とグラフ
    .dice = ダイス式（4d6kh3、2d6+3>=8 など）

dice-verdict = { $won ->
        [True] ✅ **成功**
       *[False] ❌ **失敗**
    } · **{ $total }**（目標 { $test }）
dice-wins = { $rolls }回中{ $wins }回成功
dice-reading = { $reading ->
       *[plain] {""}
        [swapped] スワップ時
        [tens] 十の位を{ $die }に
        [ones] 一の位を{ $die }に
    }
dice-mean = 🎯 期待値 **{ $mean }** · { $dice }
dice-chance = 🎯 成功率 **{ $chance }** · { $dice }
dice-spread = 期待値 **{ $mean }**、範囲 **{ $low }**～**{ $high }**
dice-range = 範囲：**{ $low }**～**{ $high }**
dice-likely = 目安：**{ $low }**～**{ $high }**（確率8割以上）
dice-cut-off = ℹ️ { $dice } の振り足しは、ダイス1個につき{ $times }回で打ち切ります（`/roll` も同じ）。
dice-columns = 合計・その値・その値以上の確率
dice-shorthand-odds = いずれかの読み方で成功する確率です。リロール込みの成功率は `/ae odds` で計算できます。
dice-axis = 合計{ $width ->
        [1] {""}
       *[other] （{ $width }刻み）
    }
dice-passes = 成功
dice-alt = { $dice } の合計ごとの確率の棒グラフ。期待値 { $mean }、範囲 { $low }～{ $high }。

## Refusals

dice-example = 入力例：`2d6+3`、`4d6kh3`、`1d100<=46 目星`、`AE46`。シークレットは `secret`、繰り返しは `repeat` で指定します。
dice-bad-keep = 「{ $text }」では、残るダイスが1～{ $dice }個になりません。例：`4d6kh3`
dice-bad-sides = ダイスの面数は1～{ $limit }です。例：`1d100`
dice-count-needs-test = 成功数を数えるダイスには、それぞれ比較が必要です（kh などとは併用できません）。例：`5b6>=4`、`2b6>=4+3b8>=4`
dice-division-by-zero = 0で割ることになる式です。`3d6/2` のように、0にならない数で割ってください。
dice-endless = 1面ダイスでは振り足しが終わりません。例：`1d6!`
dice-odds-too-heavy = 大きすぎて正確に計算できません。合計は{ $limit }通りまで（kh などを使うときはそれ以下）です。個数か面数を減らしてください。`/roll` で振ることはできます。
dice-repeated-modifier = 「{ $text }」が重複しています。`ro`、`!`、kh などはそれぞれ1つまでです。例：`4d6ro1!kh3`
dice-too-big = 値が{ $limit }を超えるおそれがあるため、計算できません。
dice-too-deep = 括弧が深すぎます。{ $limit }重までにしてください。
dice-too-long = 長すぎます。{ $limit }文字までにしてください。
dice-too-many = 一度に振れるダイスは1～{ $limit }個です。それ以上は `repeat` を使ってください。
dice-unexpected = 「{ $text }」から先を読み取れません。{ dice-example }
dice-unfinished = 式が途中で終わっています。数字か閉じ括弧が足りません。{ dice-example }
