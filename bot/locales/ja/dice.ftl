## /help

choice-dice = ダイス
help-dice =
    🎲 **ダイス**
    `/roll dice:2D6+3>=8 登攀` 計算して成否を判定。後ろの言葉はラベルです。
    `/roll dice:CCB<=60 目星` クトゥルフ第6版（CC<=60 は第7版。後ろに ハード や ボーナス1 も書けます）
    `/roll dice:x3 4D6KH3` 繰り返し、大きい3個を採用
    `/roll dice:5B6>=4` 成功数を数える
    `/roll dice:crit(2D6+4)` ダイスを倍に。half(8D6) は半分、reroll(2D6>=9) は失敗時に振り直し
    `/roll dice:1d20+7>=16 damage:2d6+4` D&Dの攻撃（クリティカル込み）。/odds なら平均ダメージ
    `/roll dice:S2D6` シークレットダイス（あとから公開できます）
    `/roll dice:choice[表,裏]` 1つ選ぶ（コイントスにも。Fate のダイスは 4dF）
    `/roll dice:1d20+5 adv; 1d8 [火] + 3` 有利とダメージ種別つきで2つ振る
    `/roll dice:3d6ro<3!` 1と2を一度だけ振り直し、6で振り足し
    `/system` このチャンネルのゲームシステム（BCDice）の確認と変更
    `/odds dice:CCB<=60` どの式でも正確な確率を計算
    .also = ダイス, サイコロ, だいす, さいころ, 振り方
    .summary =
        `/roll dice:2d6+3` ダイスを振る
        `/odds dice:2d6+3>=8` その正確な確率

## Commands and replies

cmd-roll = ダイスを振ります（2d6+3、CCB<=60、このチャンネルのシステムのコマンドなど）
    .dice = ダイスの式。後ろの言葉はラベルになります
    .repeat = 振る回数
    .to = シークレットで振り、この人にも結果を見せます
    .damage = 判定に成功したときのダメージ（例：2d6+4）。出目20ならダイスが2倍
    .save = このダメージを半減する各対象のセーヴ（例：DEX 14。無効化するなら DEX 14 無効）
cmd-odds = ダイスの正確な確率をグラフつきで表示します
    .save = このダメージを半減するセーヴ（例：DEX 14。無効化するなら DEX 14 無効）
    .dice = ダイスの式（4d6kh3、2d6+3>=8、CC<=60 など）
    .damage = 命中時のダメージ（例：2d6+4）。複数なら ; で区切ります
    .at = 対象。そのACやセーヴの修正値を使います
cmd-call = 全員にロールを求めます。各自が自分のシートで1回だけ振ります
    .dice = 技能やダイス（例：目星、SANC 1/1d6、dex save>=14）
    .secret = 結果をあなたと振った本人だけに見せます
cmd-system = このチャンネルのゲームシステムとコマンド一覧（チャンネルの管理者は変更もできます）
    .name = BCDice のシステム名か ID。none で解除します
    .chat = 発言に書いたダイスも振るかどうか
option-system = 今回だけ使うゲームシステム（none でシステムなし）

button-roll-this = { $dice } を振る
button-odds-of = { $dice } の確率
dice-figure = 🎲 **{ $figure }**
dice-kept = **{ $figure }**
dice-dropped = ~~{ $figure }~~
dice-marked = { $icon } { $text }
dice-rerolled = 🔁 失敗したので振り直しました。1回目：{ $first }
dice-successes = 🎲 成功数 **{ $total }**{ $count ->
       *[other] {""}
    }
dice-natural = { $face ->
        [20] 🌟 出目20
       *[1] 💥 出目1
    }
dice-untagged = タグなし
dice-chosen-from = { $count } 個から選択：{ $items }
dice-plain-damage = ℹ️ ダメージは式のとおりです。クリティカル、レイズ、成功数による追加は含みません。
dice-only-a-label = -# 「{ $text }」はラベルです（結果には影響しません）
dice-taken-as-label = ℹ️「{ $text }」はラベルとして扱いました。ロールには影響していません。
dice-instead = もう一方の意味なら { $dice }
dice-none-rolled = ℹ️ ただの数値なので、ダイスは振っていません。
dice-multiplied = ℹ️ { $text } は掛け算として扱いました。繰り返しではありません。
dice-secret-not-sent = ℹ️ この結果はあなたにだけ見えます。ほかの1人にも見せるには、/roll の `to` を使います。
dice-first-changed = ℹ️ 変更したのは「{ $name }」の最初のロールだけです。
dice-split-at-space = ℹ️ 間に空白があるため、{ $count } は { $dice } の個数としては扱っていません。
dice-ask-in-private = ロールできませんでした。`/roll` で入力すると、理由を本人にだけ表示します。
dice-more-in-private = `/roll` で入力すると、詳しい説明を本人にだけ表示します。
dice-added-to-target = ℹ️ { $text } は出目ではなく目標値に適用しました。
dice-subtracted = ℹ️「{ $text }」は引き算として扱いました。
dice-added = ℹ️「{ $text }」はダイスに足しました。
dice-divided = ℹ️ { $text } は割り算として扱いました。
dice-no-d20 = ℹ️ d20 は振っていません。
dice-reached-only = ℹ️ { $text } は直前の { $term } にだけ適用しました。
dice-not-on-option = ℹ️ { $text } は合計に適用しました。{ $term } は変わっていません。
dice-taken-as-option = ℹ️ { $text } はシステムのコマンドの一部として扱いました。ラベルにするには `#` の後ろに空白を入れてください。
dice-two-d20s = ℹ️ 複数の d20 を合計しました。保存したロールにも d20 が含まれています。
char-took-name = ℹ️「{ $name }」でロールしました。
char-seen-in-order = ℹ️ 行動順は全員に見えます。そこには変更後のHPとMPが表示されます。
dice-name-not-yours = このボタンは「{ $text }」を、押した人のキャラクター・表・ゲームシステムでロールします。必要な項目が見つかりませんでした。
dice-last-changed = ℹ️ 補正は「{ $name }」にだけ適用しました。その前の判定には適用していません。
dice-target-multiplied = ℹ️ 掛け算の結果、目標値は { $target } です。元の値がすでに5倍されていないか確認してください。
char-own-counter = ℹ️ 変更したのは自分のキャラクター（{ $name }）です。ほかの人のHPは `/init hp` で変更します。
dice-not-the-table = ℹ️ ダイスだけを振りました。表「{ $name }」は `/table roll` で振れます。
dice-dropped-not-added = ℹ️ { $text } は、低い出目をその個数だけ除く指定として扱いました。
dice-first-repeated = ℹ️ 繰り返したのは「{ $name }」の最初のロールだけです。すべて繰り返すには `repeat` オプションを使ってください。
dice-kept-not-bounded = ℹ️ `{ $word }` は出目の{ $word ->
        [min] 低い
       *[max] 高い
    }ほうからその個数を採用します。各ダイスの下限・上限ではありません。
dice-added-once = ℹ️ { $text } は合計に1回だけ適用しました。各ダイスへの修正ではありません。
dice-only-ones = ℹ️ { $text } で振り直すのは1だけです。
dice-minus-a-minus = ℹ️ もともとマイナスの値を引いたので、ダイスは加算されました。
dice-divided-not-losses = ℹ️ { $text } は割り算として扱いました。別々のロールは `;` で区切ります。正気度ロールは `SANC 1/1d6` です。
dice-nearest = もしかして：{ $dice }
dice-needs-system = ゲームシステム専用のコマンドなら、`/system` でシステムを選んでください。
dice-odds-of-each = ℹ️ ロール1回ごとの確率です。
dice-odds-with-rerolls = リロール2回込み：**{ $chance }**
dice-odds-effect = 成功時の平均{ $kind ->
        [heal] 回復量
       *[damage] ダメージ
    }：**{ $mean }** · { $dice }
dice-odds-hosted-effect = 成功時：{ $odds }
dice-odds-per-use = 1回あたり（リロールなし）の平均：**{ $mean }**
dice-odds-highest = ℹ️ 合計しないダイスなので、最大の出目の確率です。成功数を知るには `>=4` などをつけてください。
dice-odds-once = 振り直しなし：**{ $chance }**
dice-odds-of-change = ℹ️ { $name } の増減量です。実際には変更していません。
dice-odds-grade = { $icon } { $grade } **{ $chance }**
dice-odds-item = **{ $chance }** { $item }
dice-odds-each-item = { $count } 個のどれも同じ確率です。
dice-odds-plain = ℹ️ 組み合わせが多く BCDice では調べきれないため、システム固有のルールを含まない、通常のダイスの確率です。
dice-results = 🎯 結果は **{ $count }** 通り · { $dice }
dice-more-results = …ほか { $count } 通りは CSV をご覧ください。
dice-successes-reached = 成功数：{ $chances }
dice-unexplored = ℹ️ 残り **{ $chance }** は調べていません。それぞれの確率は最大でその分だけ高くなります。
dice-by-cases = -# システムが同じに扱う出目は、まとめて数えています。
dice-fumble-is-zero = ファンブル（自動的失敗）は 0 として数えています。

grade-critical = クリティカル
grade-special = スペシャル
grade-extreme = イクストリーム成功
grade-hard = ハード成功
grade-regular = レギュラー成功
grade-success = 成功
grade-partial = 部分的成功
grade-failure = 失敗
grade-malfunction = 故障
grade-fumble = ファンブル
grade-fumbled-malfunction = ファンブル／故障
coc-edition = { $edition ->
        [7] 新クトゥルフ神話TRPG（第7版）
       *[6] クトゥルフ神話TRPG（第6版）
    }
coc-against = 出目 { $roll }／目標値 { $target }
coc-automatic = 目標値 { $target } のためロールなし
coc-one-skill = { $target }: { $icon } { $grade }
coc-malfunction = 故障ナンバー { $number }
coc-extra-dice = { $kind ->
        [bonus] ボーナス
       *[penalty] ペナルティ
    }ダイス{ $count }個：{ $totals }

chat-state = { $on ->
        [True] 💬 このチャンネルでは、発言に書いたダイスも振ります。
       *[False] 💬 このチャンネルでは、発言からはダイスを振りません。
    }
chat-is-off = ホストの設定（`ZOROME_CHAT=all`）が有効でないため、発言は読めません。`/roll` はそのまま使えます。
system-current = 🎮 このチャンネルのシステムは **{ $name }** です
system-none = 🎮 このチャンネルにシステムは設定されていません（通常のダイス）
system-choose = `/system` の `name` で { $count } 種類から選べます。
system-inherited = このスレッドは親チャンネルの設定に従います。
system-see-help = `/roll` と `/odds` で専用コマンドが使えます。一覧は `/system` で確認できます。
system-help-coc = `CC<=60` で判定、`CBR(60,40)` で組み合わせロール、`RES(12-10)` で抵抗ロール。第6版の `CCB<=60` はクリティカルとファンブルが5%です。第7版は `CC1<=60` でボーナスダイス、`CC<=60h` で難易度ハードです。
system-help-ae = `AE46` で判定、`AES46` でスワップつき、`56AE46` でリロール。ウィルの管理には `/ae` を使います。
system-plain-dice = ℹ️ { $name } にはない書き方のため、クリティカルやファンブルなどシステム固有のルールは適用していません。
system-near = もしかして：{ $names }
system-did-not-read = { $name } のコマンドとしても読めませんでした。一覧は `/system` で確認できます。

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
dice-chance-at-least = 🎯 少なくとも **{ $chance }** · { $dice }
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

dice-bad-keep = 「{ $text }」では、残るダイスが1～{ $dice }個になりません。例：`4d6kh3`
dice-bad-sides = ダイスの面数は1～{ $limit }です。例：`1d100`
dice-division-by-zero = 0で割ることになる式です。`3d6/2` のように、0にならない数で割ってください。
dice-odds-too-heavy = 大きすぎて正確に計算できません。合計は{ $limit }通りまで（kh などを使うときはそれ以下）です。個数か面数を減らしてください。`/roll` で振ることはできます。
dice-too-big = 値が{ $limit }を超えるおそれがあるため、計算できません。
dice-too-deep = 括弧が深すぎます。{ $limit }重までにしてください。
dice-too-long = 長すぎます。{ $limit }文字までにしてください。
dice-too-many = 一度に振れるダイスは1～{ $limit }個です。それ以上は `repeat` を使ってください。
dice-example = 例：`2d6+3`、`4d6kh3`、`1d100<=46 目星`、`CCB<=60`、`choice[A,B]`
dice-bad-choice = 選ぶ数以上の項目を並べてください。例：`choice[紅茶,牛乳]`、`choice2[A-D]`
dice-bad-cthulhu = 判定の「{ $text }」のところが読めません。例：`CCB<=60`、`CC1<=60h`、`RES(12-10)`、`CBR(60,40)`
dice-bad-repeat = 1行で振れるのは、繰り返しを含めて1～{ $limit }回です。
dice-cannot-wrap = { $word ->
        [crit] `crit(…)` は `crit(2d6+4)` のようにダメージのダイスを倍にしますが、倍にできるダイスがありません。
        [half] `half(…)` は `half(8d6)` のように合計や目標値を半分にしますが、これは半分にできません。
       *[reroll] `reroll(…)` は Zorome 組み込みの判定を失敗時に振り直します。`reroll(2d6>=9)` のように目標値が必要です。
    }
dice-count-needs-test = バラバラダイスは `5b6`（出目の一覧）か `5b6>=4`（成功数）の形で書きます。上位だけ数えるなら `5d6kh3t4` です。
dice-endless = そのダイスでは「{ $text }」が無限に続いてしまいます。
dice-lone-f = 「{ $text }」は成功数を減らす指定なので、先に目標値が必要です。例：`5d10 t7 f1`
dice-lone-ds = 「{ $text }」は成功を2つに数えるものなので、先に目標値と、ダイスにある出目が必要です：`8d10 t7 ds10`
dice-bad-faces = 「{ $text }」には `3d{"{"}0,0,1,2{"}"}` のように整数を2つ以上並べてください。言葉から選ぶなら `choice[命中,外れ]` です。
dice-nested-repeat = 繰り返しは重ねられません。`x6 2d6` のように回数をまとめてください。
dice-no-such-face = 「{ $text }」に当たる出目が、そのダイスにはありません。
dice-not-constant = { $text } の位置には計算式しか書けません。先に振って、その数を使ってください。
dice-repeated-modifier = 「{ $text }」は同じ種類の指定が重複しています。`4d6ro1!kh3` のように1つずつにしてください。
dice-too-many-items = 選択肢は { $limit } 個までです。
dice-too-many-rolls = 一度に並べられるロールは { $limit } 個までです。
dice-too-many-throws = 振り直しや振り足しを含めると、ダイスが { $limit } 個を超えてしまいます。
dice-unexpected = 「{ $text }」から先がダイスとして読めません。
dice-unfinished = 式が途中で終わっています。数字か閉じ括弧が足りません。
bcdice-cut-short = このシステムは「{ $read }」までしか読まず、「{ $rest }」を無視してしまうため、振っていません。その部分は `;` のあとで別に振るか、`/system` で書式を確認してください。
bcdice-failed = BCDice がそのコマンドを実行できませんでした。ロールは行っていません。コマンドの一覧は `/system` で確認できます。
bcdice-missing = BCDice のそのほかのシステムと一部のダイスは、まだ導入されていません。管理者が `zorome systems install` で追加できます。
bcdice-runaway = コマンドが大きすぎるため中止しました。もう少し小さくしてお試しください。
bcdice-too-many = BCDice で一度に振れるダイスは { $limit } 個までです。
bcdice-too-many-ways = 出目の組み合わせが多すぎて、正確な確率を計算できません。`/roll` では振れます。確率を見るには、ダイスか振り足しを減らしてください。
system-gone = { $name } に必要な BCDice が見つかりません。管理者に連絡するか、`/system name:none` で解除してください。
system-managers-only = 変更できるのは、チャンネルを管理できる人だけです。1回だけなら `/roll` の `system` で指定できます。
system-unknown = 「{ $name }」ではシステムを1つに絞れません。
system-rolled-nothing = システムがダイスを振らなかったため、何も変更していません。システムの応答：{ $text }
system-not-a-limit = ℹ️ ここでの { $text } はリミットではなく、振り足しになる最小の出目です。
system-rating-has-no-target = 威力表に目標値をつけられるのは `/odds` だけです。{ $dice } を振って、合計を比べてください。
system-mistyped = { $name } によると、「{ $text }」は条件が間違っています。コマンドの一覧は `/system` にあります。
system-sum-in-brackets = 数値を先に計算するなら { $dice } と書いてください。
system-only-lists = 「{ $text }」は出目を並べるだけのコマンドなので、確率を出せる結果がありません。
system-no-odds = システムはそのコマンドでダイスを振りません。応答：{ $text }
system-needs-sides = この書き方はシステムのコマンドとしては読めないため、{ $text } の面数を `2D10` のように書いてください。

## 判定の要求

call-posted = 📣 **{ $name }** が { $dice } を求めています
call-is-secret = 🔒 結果は要求した人と振った本人にだけ見えます。
call-button-roll = 振る
call-button-gm = GM
call-results = 📣 { $dice } の結果
call-roll-for = 代わりに振る…
call-everyone = 残りの全員
call-who-can = -# あなたの行動順に入っている人と、ここであなたの要求に応じたことのある人の分を振れます。
call-rolled-for = 📣 GMが代わりに振りました · { $dice }
call-lacking = ℹ️ シートでそのロールができないため、振っていません：{ $names }
call-answered = 1回だけ振れるもので、すでに振られています。
call-too-old = { $days }日以上前のものなので、もう応じられません。
call-not-yours = そのボタンは要求した人のものです。「振る」を押してください。
call-not-kept = 要求を保存できませんでした。もう一度お試しください。
call-nobody-left = その中に、まだ振っていない人はいません。
call-no-dice = あなたのシートでは「{ $text }」はただの数値なので、振っていません。{ $sixth ->
        [True] 6版の能力値には `POW*5` のように倍率が必要です。
       *[False] 何を振るのか、要求した人に確認してください。
    }
call-theirs-to-choose = 技能は各プレイヤーが選びます。代わりに振るには、技能を1つにして呼びかけてください。
call-no-sheet = 「{ $text }」はシートから振りますが、ここで使っているキャラクターがいません。`/char new` か `/char import` の後、もう一度ボタンを押してください。
call-is-damage = 要求では、`/call dice:敏捷力セーヴ 難易度14` のように各自が自分の分を振ります。セーヴ付きのダメージは `/roll dice:8d6 save:DEX 14` に `at` を付けて与えてください。
call-only-checks = 他の人のシートで振れるのは判定だけです。本人が「振る」を押すことはできます。
