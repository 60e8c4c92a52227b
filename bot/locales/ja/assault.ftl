## /help

choice-ae = アサルトエンジン
help-ae =
    ⚔️ **アサルトエンジン**
    `/ae join` で参加（判定すれば自動で参加）。/char new でシートを作ると、目標値を「白兵+10」のように書けます。
    `/ae roll target:46` d100 が目標値以下なら成功。ゾロ目はクリティカルかファンブルです。
    ふつうの失敗なら、ボタンで**リロール**（ウィル1点、2回まで）、**サクセス**（+1につき1点）、**確定**。ウィルが足りなければ**ラストウィル**を使うか確認します。
    `/ae bet player:@bob amount:2` 仲間の判定にベット
    `/ae odds target:43 will:6` ウィルの使いどころと成功率
    🎬 **GM 向け**
    `/ae session start` **基本**ルールは誰でもリロールでき、位は先に宣言。**フル**ルールは仲間がリロールし、出目を見てから位を選びます。
    `/ae call target:40 everyone:True` 全員に判定を指示
    `/ae fix target:64` 目標値の訂正、`/undo` 取り消し
    `/ae enemy target:35 count:3` エネミーの判定
    `/ae combat` ウィルを回復して戦闘開始
    .also = アサルト
    .summary =
        `/ae roll target:46` アサルトエンジンの判定

## Commands and replies

## Commands

cmd-ae = アサルトエンジン：判定、ウィル管理、成功率
cmd-ae-roll = d100 で判定します
    .target = 目標値。数値のほか「白兵+10」のようにも書けます
    .boost = 先行サクセスに払うウィル（1点につき目標値+1）
    .secret = 自分だけに表示します（ウィルは使えません）
cmd-ae-reroll = ウィルを1点払い、判定の片方の位を振り直します
    .digit = 振り直す位（省略すると有利なほう）
    .player = 誰の判定か（未確定の判定が複数あるとき）
cmd-ae-success = サクセス：ウィルを払って自分の判定の目標値を上げます
    .amount = 払うウィル（省略すると成功に必要な分）
cmd-ae-accept = 失敗を受け入れて判定を確定します
    .player = 誰の判定か（GM のみ指定可。省略すると自分）
cmd-ae-fix = 直前の予告や判定の目標値を訂正します（出目はそのまま）
    .target = 正しい目標値（サクセスの分は含めません）
    .player = 誰の予告や判定か（省略すると直前のもの）
cmd-ae-bet = 仲間の次の判定にウィルをベットします
    .player = 判定する仲間
    .amount = ベットの合計（0で取り下げ）
cmd-ae-call = 判定を予告し、成功率を示してベットを受け付けます
    .target = 目標値。「速-10」なら判定する人の値を使います
    .player = 判定する人（省略すると自分。GM なら全員）
    .everyone = 全員がそれぞれの値で判定します
cmd-ae-cancel = 予告した判定を取りやめ、ベットを返します
    .player = 判定するはずだった人（省略すると直前の予告）
cmd-ae-enemy = エネミーの判定（ウィルは使いません）
    .target = 目標値。label と同名のキャラクターの値も使えます
    .swap = スワップした出目も表示します
    .label = エネミーの名前
    .count = 判定する数
cmd-ae-combat = 戦闘開始：ウィルを回復し、全員を行動順に並べます
cmd-ae-damage = 攻撃力+2D6 のダメージを振ります（ボタンで適用）
    .attack = 白兵、射撃、または数値。「白兵+3」のように修正も書けます
cmd-ae-session = このチャンネルのセッションの開始・設定・終了
cmd-ae-session-start = セッションを開始します（進行中ならその GM になります）
    .rules = リロールのルール
    .will = 初期ウィル（6）
cmd-ae-session-settings = セッションの設定を表示します（GM は変更もできます）
    .rules = リロールのルール
    .will = 初期ウィル（6）
cmd-ae-session-gm = GM を交代します（チャンネルの管理者は引き継げます）
    .player = 新しい GM（省略すると自分）
cmd-ae-session-end = セッションを終了し、結果をまとめます
cmd-ae-join = 使用中のキャラクターで卓に参加します
    .name = このセッションだけの名前
    .will = 現在のウィル
cmd-ae-leave = 卓を抜けます（戻ればウィルはそのままです）
    .player = 抜ける人（GM のみ指定可。省略すると自分）
cmd-ae-will = ウィルを消費・獲得・設定します（全員に表示されます）
    .action = 操作
    .amount = 点数
    .reason = 理由（ログに残ります）
    .player = 対象（GM のみ指定可。省略すると自分）
    .last_will = ウィルではなくラストウィルを変更します
    .everyone = 全員を対象にします（GM のみ）
cmd-ae-refresh = 全員のウィルを初期値まで回復します（行動順は作りません）
cmd-ae-undo = 直前の操作を取り消します（/undo と同じ）
cmd-ae-status = 全員のウィル、ベット、未確定の判定を表示します
cmd-ae-log = ログを表示します（CSV にも出力できます）
    .session = このチャンネルの過去のセッション
    .export = ログ全体を CSV で添付します
cmd-ae-odds = 最善手を選んだときの正確な成功率
    .target = 目標値（数値かキャラクターの値）
    .rules = リロールのルール（省略するとこの卓の設定）
    .rerolls = 使えるリロールの回数（2）
    .will = サクセスに使えるウィル（使いどころも計算します）
    .roll = 失敗した出目（最善手を案内します）
cmd-ae-table = 目標値ごとの成功率のグラフと CSV
    .rules = リロールのルール（省略するとこの卓の設定）
    .methods = リロール2回の使い方4通りを重ねて表示します
    .will = サクセスにこのウィルを使える場合の曲線を加えます
option-cap = ウィルの上限（22）
option-last_will = 初期ラストウィル（10）
option-stake_limit = 1回の判定にベットできる上限（0で無制限）
option-success_payout = 成功時、ベット1点あたりの獲得ウィル（1）
option-critical_payout = クリティカル時、ベット1点あたりの獲得ウィル（1）
choice-tens = 十の位
choice-ones = 一の位
choice-basic = 基本：誰でも払える。位は振る前に宣言
choice-full = フル：仲間が払う。位は出目を見てから選択
choice-spend = 消費
choice-give = 獲得
choice-set = 設定

## Names

verdict-critical = クリティカル
verdict-success = 成功
verdict-failure = 失敗
verdict-fumble = ファンブル
digit-tens = 十の位
digit-ones = 一の位
ruleset-basic = 基本
ruleset-full = フル
method-tens_only = 2回：十の位のみ
method-one_digit = 2回：同じ位
method-basic = 2回：基本
method-full = 2回：フル
closing-accepted = 本人が結果を確定しました。
closing-ruled = GM が代わりに確定しました。
closing-left = 判定した人が卓を抜けたため確定しました。
closing-again = 次の判定に進んだため確定しました。
closing-unaffordable = 結果を変える手段が残っていないため確定しました。
closing-ended = セッション終了のため確定しました。
reason-seated = 参加
reason-reroll = リロール
reason-success = サクセス
reason-staked = ベット
reason-refunded = ベットの返却
reason-won = ベット成功
reason-lost = ベット失敗
reason-capped = 上限超過
reason-spent = 消費
reason-given = 獲得
reason-set = 設定
reason-refreshed = 回復
reason-undone = 取り消し
reason-addition = アディッション
reason-unspent = 払い戻し
reason-unsettled = ベットのやり直し
deed-roll = 判定
deed-reroll = リロール
deed-choose = 位の選択
deed-success = サクセス
deed-accept = 確定
deed-bet = ベット
deed-call = 判定の予告
deed-join = 参加
deed-will = ウィル変更
deed-refresh = 戦闘開始
deed-start = セッション開始
deed-settings = 設定変更
deed-handover = GM 交代
deed-end = セッション終了
deed-undo = 取り消し
deed-leave = 退席
deed-cancel = 予告の取りやめ
deed-fix = 目標値の訂正
deed-addition = アディッション
ae-departed = 元プレイヤー{ $seat }

## A check

ae-verdict = **{ $verdict }** · 出目{ $roll }／目標値{ $target }
ae-target = 目標値{ $target }
ae-enemy = エネミー
ae-swapped = スワップ時
ae-story-reroll = 🔁 { $change } · { $name } が{ $digit }をリロール（{ $paid }）
ae-story-pending = 🔁 { $name } がリロール：d10 の出目は **{ $die }**（{ $paid }）
ae-story-success = ⬆️ { $name } がサクセス：目標値 { $was } → **{ $target }**（{ $paid }）
ae-story-picked = { $rules ->
        [basic] 有利な位を選びました
       *[full] 位は自動で決まりました
    }
ae-paid = { $last ->
        [0] {""}
       *[other] ラストウィル{ $last }点使用、
    }残りウィル{ $left }
ae-corrected = ✏️ 目標値を { $was } から { $target } に訂正
ae-stakes-kept = その後ウィルが動いたため、ベットは精算済みのままです：{ $names }
ae-not-the-called-check = ↩️ 予告（目標値{ $target }）とは別の判定なので、ベットを返しました：{ $stakes }
ae-superseded = ↪️ この判定はその後、こうなりました：{ $verdict }
ae-was-undone = ↩️ 取り消されました。
ae-open = ウィル{ $will } · { $left ->
        [0] リロールはもうできません
       *[other] リロールあと{ $left }回
    }
ae-ally-pays = 払うのは仲間
ae-from-last-will = ラストウィル使用
ae-advice-reroll = **{ $option }**：リロールだけで { $overall }（1回で成功 { $now }、ファンブル { $fumble }）
ae-advice-success = **サクセス**に{ $gap }点払えば確実に成功します。
ae-choose = { $name } さん、置き換える位を選んでください。
ae-choice = { $digit } → { $roll }：{ $verdict }
ae-choice-chance = その後 { $success }
ae-choice-barred = 選べません
ae-stake = { $name } { $amount }点
ae-stakes-riding = 🪙 ベット：{ $stakes }
ae-stake-won = { $name } はベット{ $stake }点が当たり{ $won }点獲得（ウィル **{ $will }**）
ae-stake-lost = { $name } はベット{ $stake }点を失いました（ウィル **{ $will }**）
ae-excess-lost = （上限を超えた{ $excess }点は消滅）
ae-other-checks = あわせて変わった判定
ae-which = { $name }：出目{ $roll }／目標値{ $target }
ae-button-reroll = { $digit ->
        [tens] 十の位をリロール
        [ones] 一の位をリロール
       *[choose] リロール
    }
ae-button-success = サクセス{ $gap }点{ $last ->
        [0] {""}
       *[other] （うちラストウィル{ $last }点）
    }
ae-button-early = 先に +{ $buy } しておく
ae-button-damage = ダメージを振る
ae-plan-means = { $name } のウィルは{ $will }点、仲間が払えるリロールは{ $rerolls }回：
ae-plan = ⭐ 最善手なら **{ $success }**（使うウィルは平均{ $mean }点）
ae-plan-before = { $buy ->
        [0] 先行サクセスはせずに振ります。
       *[other] 振る前にサクセスで **+{ $buy }** します。
    }
ae-plan-outright = サクセスで **+{ $buy }** すれば成功です。
ae-plan-hopeless = このウィルでは成功に届きません。
ae-plan-reroll = { $buy ->
        [0] サクセスはまだ使わず、
       *[other] 先にサクセスで **+{ $buy }** してから、
    }{ $digit ->
        [tens] 十の位を
        [ones] 一の位を
       *[choose] {""}
    }リロールします。
ae-plan-last-will = ラストウィルも使えば { $success }
ae-button-accept = 確定する
ae-button-last-will = ラストウィルを{ $amount }点使う

## The table

ae-call = 📣 **{ $name }** の判定：目標値 **{ $target }**
ae-call-all = 📣 **全員**で判定：目標値 **{ $target }**
ae-call-odds = 成功率 **{ $plain }**{ $rerolls ->
        [0] （リロールを払える人はいません）
       *[other] 、リロール込みで { $rerolled }
    }
ae-call-by-rerolls = リロールなし { $plain } · 1回 { $once } · 2回 { $twice }
ae-call-in-the-end = リロール込み { $success }
ae-call-lacking = この値が未登録：{ $names }（`/char set` で登録できます）
ae-call-anyone = 「判定する」を押すと、そのまま卓に参加できます。
ae-has-rolled = ☑️ { $name } は判定済み
ae-and-more = … ほか{ $count }人は「詳細」で見られます。
ae-call-rolled = 🎲 判定済みです。ベットは締め切りました。
ae-call-cancelled = 🚫 取りやめになりました。ベットは返却済みです。
ae-call-replaced = この予告は無効になりました。
ae-call-corrected = ✏️ 予告を訂正しました。
ae-confirm-end-fight = 進行中の戦闘も終了します。
ae-fight-ended = 🏁 戦闘も終了しました。
ae-cancelled = 🚫 **{ $name }** の判定を取りやめました
ae-everyone = 全員
ae-back-whom = 仲間にベットする
ae-back = { $name } にベット
ae-back-how-much = 🪙 **{ $name }**（目標値{ $target }）に何点ベットしますか？
ae-no-stakes = 判定するまでベットを受け付けます。
ae-payouts = ベットは、成功すれば1点につき{ $success }点（クリティカルなら{ $critical }点）増えて戻ります。
ae-button-stake = { $amount ->
        [0] 取り下げ
       *[other] { $amount }点ベット
    }
ae-button-roll = 判定する
ae-button-early-roll = 先行サクセス+{ $buy }で振る
ae-button-cancel = 取りやめ
ae-button-everyone = 全員
ae-button-myself = 自分（プレイヤーとして参加）
ae-bet = 🪙 { $amount ->
        [0] **{ $backer }** が { $name } へのベットを取り下げました
       *[other] **{ $backer }** が { $name } の次の判定に **{ $amount }点** ベット
    }
ae-seat = **{ $name }**：ウィル { $will } · ラストウィル { $last }
ae-held = ベット中：{ $stakes }
ae-held-on = { $name } に{ $amount }点
ae-change = { $pool ->
       *[will] ウィル{ $amount }
        [held] 賭けた{ $amount }点
        [last] ラストウィル{ $amount }
    }
ae-excess = 上限超過で{ $excess }点消滅
ae-entry = { $name }：{ $changes }（{ $reason }）
ae-now = 残り{ $will }点
ae-joined = 🪑 **{ $name }** が卓に参加しました
ae-name-for-tonight = -# この名前は今回限りです。`/char new` でキャラクターを作れば、次回も使えます。
ae-left = 🚪 **{ $name }** が卓を抜けました（ウィル { $will }）
ae-will-changed = 🪙 **{ $name }** のウィルは **{ $will }**（ラストウィル { $last }）
ae-will-of-all = 🪙 **全員**の{ $pool ->
        [last_will] ラストウィル
       *[will] ウィル
    }{ $change ->
        [give] {" "}+{ $amount }
        [spend] {" "}-{ $amount }
       *[set] を{ $amount }点にしました
    }
ae-gm-now-plays = -# GM がプレイヤーとしても参加しました。GM だけに戻るには `/ae leave` を使います。
ae-by-gm = GM の { $name } による変更です。
ae-refreshed = ⚔️ **戦闘開始**：ウィルを回復しました
ae-no-initiative = 行動値が未登録のため最後に並べました：{ $names }（`/init join` で指定できます）
ae-add-enemies = エネミーは `/init add` で加えます。
ae-button-new-combat = 新しい戦闘を始める
ae-addition = ⚡ **{ $name }** がアディッションで追加行動（残りウィル{ $will }、ラストウィル{ $last }）
ae-damage = ダメージ
ae-dice-added = ℹ️ 攻撃の 2D6 を足しています。書いたとおりに振るには /roll を使ってください。
ae-dice-not-added = ℹ️ この 2D6 は攻撃本来のダイスとして扱いました。さらに 2D6 を足すには、先頭にも 2D6+ を書いてください。
ae-started = 🎬 セッション開始。GM は **{ $name }** です
ae-session-kept = セッションはすでに進行中だったので、**ウィルとベットはそのままです**。最初から始めるには、先に `/ae session end` を使います。
ae-settings = ⚙️ **セッションの設定**
ae-settings-rules = ルール：{ $rules }
ae-settings-will = 初期ウィル { $will }、上限 { $cap }、ラストウィル { $last }（キャラクターに値があればそちらを優先）
ae-own-limits = 初期ウィル { $will }、上限 { $cap }
ae-settings-limit = { $limit ->
        [0] ベットの上限はありません。
       *[other] ベットは{ $limit }点までです。
    }
ae-handed-over = 🎬 GM が **{ $name }** に交代しました
ae-status = 📋 **卓の状況** · GM：{ $gm } · { $rules }ルール
ae-gm-vacant = 未定
ae-nobody-seated = まだ誰も参加していません。`/ae roll 46` か `/ae join` で参加できます。
ae-still-open = 未確定
ae-confirm-end = セッションを終了しますか？ 未確定の判定（{ $checks }件）は確定し、判定前のベット（{ $stakes }件）は返却します。この操作は取り消せません。
ae-button-end = セッションを終了する
ae-ended = 🏁 **セッション終了。お疲れさまでした**
ae-summary = **{ $name }**：ウィル { $will } · 判定{ $checks }回、クリティカル{ $criticals }回、リロール{ $rerolls }回 · ベットで獲得{ $won }点、損失{ $lost }点
ae-luck = { $mood ->
        [good] 🍀 ツイていました
        [bad] 🌧️ ツイていませんでした
       *[even] ⚖️ 期待値どおり
    }：判定は{ $checks }回中{ $successes }回成功。出目だけで見ると{ $throws }投中{ $wins }回（期待値 { $expected }回）
ae-best-moment = いちばんの好判定（確率{ $percent }%）：{ $what }
ae-worst-moment = いちばん悔しい判定（確率{ $percent }%）：{ $what }

## The log

ae-log = 📜 **ログ** · 全{ $total }件中 { $first }～{ $last }件目
ae-log-choice = { $date }{ $state ->
        [live] （進行中）
       *[ended] {""}
    }
ae-log-columns = 番号,日時 (UTC),操作した人,操作,対象,目標値,ダイス,出目,結果,メモ,プレイヤー,理由,ウィル,ベット中,ラストウィル,上限超過,残りウィル
ae-button-older = ◀ 前へ
ae-button-newer = 次へ ▶
ae-button-export = CSV に出力

## Odds

ae-odds = 🎯 成功率 **{ $success }** · 目標値{ $target }、{ $rerolls ->
        [0] リロールなし
       *[other] リロール{ $rerolls }回
    }
ae-odds-from = 出目{ $roll }から
ae-odds-with-will = サクセス{ $will }点まで
ae-odds-mean-will = 使うウィルは、リロール込みで平均 **{ $mean }**点です。
ae-odds-outright = 確実に成功できるときだけサクセスする場合：{ $success }
ae-odds-by-will = 使えるウィルごとの成功率：
ae-odds-row = { $rerolls ->
        [0] リロールなし
       *[other] リロール{ $rerolls }回
    }：**{ $success }** · 🌟 { $critical } · 💥 { $fumble }
ae-odds-stake = 🪙 ベット1点あたりの期待収支は **{ $gain }** です。
ae-odds-method = { $rules }ルールで最善手を選んだ場合。🌟 はクリティカル（成功率に含む）、💥 はファンブル。
ae-table = 📈 目標値ごとの**成功率** · { $rules }ルール
ae-table-key = 縦が目標値、横がリロール回数です。
ae-table-key-planned = 縦が目標値、横がリロール回数です。W{ $will } はリロール2回とサクセス{ $will }点の場合です。
ae-table-planned = 2回＋サクセス{ $will }点
ae-table-title = 最善手を選んだときの成功率
ae-table-axis = 目標値
ae-table-rerolls = { $rerolls ->
        [0] リロールなし
       *[other] リロール{ $rerolls }回
    }
ae-table-alt = 目標値0～99に対する成功率の折れ線グラフ。目標値50では、{ $series }。

## Refusals

ae-ally-only = フルルールでは自分の判定をリロールできません。仲間に払ってもらいましょう。
ae-addition-used = アディッションは1ターンに1回だけです。
ae-already-rolled = この判定はもう振っています。
ae-bad-target = 「{ $text }」は目標値として読めません。999 以下の数値、キャラクターの値、`35+10` や `白兵-10` のような式が使えます。
ae-other-ally = 1回目のリロールはあなたが払いました。フルルールでは、2回目は別の仲間が払います。
ae-bet-after-roll = { $name } はもう判定したので、ベットは締め切りました。この判定が確定すれば、次の判定にベットできます。
ae-bet-on-self = 自分の判定にはベットできません。`/ae bet` で仲間にベットしてください。
ae-bet-over-limit = この卓のベットは{ $limit }点までです。
ae-bet-too-much = { $amount }点はベットできません。ベットに使えるウィルは{ $most }点です。
ae-bet-unchanged = { $amount ->
        [0] { $name } へのベットはありません。
       *[other] { $name } にはすでに{ $amount }点ベットしています。追加の支払いはありません。
    }
ae-bots-do-not-play = ボットは卓に参加できません。プレイヤーを選んでください。
ae-own-call-first = あなたへの予告（目標値 { $target }）が残っています。先にそちらを振ってから、この判定を振ってください。
ae-call-over = この予告は、判定済みか取りやめになったため締め切りました。`/ae status` で状況を確認できます。
ae-call-unchanged = 予告はもともとその目標値です。
ae-will-is-public = ウィルは全員に公開されるため、シークレットのロールでは増減できません。
ae-no-will-here = シークレットやエネミーの判定ではウィルを使えないため、先行サクセスはできません。
ae-fix-not-kept = 直前の判定はエネミーのものか直接入力されたものなので、訂正できません。プレイヤーの判定を訂正するには、その人を指定してください。
ae-fix-keeps-damage = ℹ️ 命中のままなら、ダメージは振ったときのままです。取り消すには `/undo` を使ってください。
ae-enemy-has-no-sheet = 「{ $label }」という名前のコマやキャラクターがいないため、{ $target } の値がわかりません。名前か数値を指定してください。
ae-combat-under-way = すでに戦闘中（第{ $round }ラウンド）なので、ウィルは回復していません。途中参加は `/init join` でできます。
ae-fix-own-only = これは { $name } の判定です。GM がいないときは、本人だけが訂正できます。
ae-fix-unchanged = { $name } の直前の判定は、もともと目標値{ $target }です。
ae-cannot-afford = { $cost }点必要ですが、ウィルは{ $will }点、ラストウィルは{ $last }点しかありません。
ae-cap-under-stakes = { $name } がベット中の{ $held }点が、その上限を超えます。先にベットを精算してください。
ae-check-closed = { $name } の判定は確定済みです（出目{ $roll }、{ $verdict }）。変更できるのは未確定の失敗だけで、成功やゾロ目は変更できません。
ae-choice-pending = { $name } が d10 を振りました。位を選ぶまでお待ちください。
ae-failing-double = { $roll } は失敗のゾロ目なので選べません。もう一方の位を選んでください。
ae-gm-only = この操作ができるのは GM（{ $name }）だけです。
ae-last-will-range = { $name } のラストウィルは{ $last }点です。0～{ $most }点の範囲に収めてください。
ae-name-taken = この卓にはすでに { $name } がいます。別の名前にしてください。
ae-name-needs-character = 「{ $name }」を使うには、その値を持つキャラクターが必要です。数値で指定するか、`/char new` の sheet でアサルトエンジンを選んで作成してください。
ae-no-call = 予告中の判定はありません。振った判定は `/ae undo` で取り消せます。
ae-no-such-value = { $character } に「{ $name }」という値はありません。数値で指定するか、`/char set` で登録してください。
ae-not-seated = { $name } はこの卓に参加していません。
ae-offer-stale = 確認のあとで状況が変わったため、何も変更していません。コマンドを実行し直してください。
ae-no-gm = GM 専用の操作ですが、このセッションにはまだ GM がいません。`/ae session start` で GM になれます。
ae-no-open-check = 未確定の判定がありません。`/ae roll 46` のように判定してください。
ae-no-rerolls-left = この判定はすでに2回リロールしています。リロールは2回までです。
ae-no-session = このチャンネルにセッションはありません。`/ae roll 46` か `/ae session start` で始まります。
ae-no-such-session = このチャンネルのセッションは第1回から第{ $latest }回までです。
ae-not-your-check = これは { $name } の判定です。サクセスと確定は本人が行います（GM は player を指定すれば確定できます）。
ae-not-your-turn = いまは { $name } の手番です。アディッションは本人だけが使えます。
ae-nothing-to-fix = まだ誰も判定していないので、訂正するものがありません。
ae-not-your-roll = 判定するのは { $name } です。あなたはベットで参加できます。
ae-over-cap = ウィル{ $will }点は、{ $held ->
        [0] {""}
       *[other] ベット中の{ $held }点と合わせて
    }この卓の上限（{ $cap }点）を超えます。
ae-player-has-no-check = { $name } の判定はありません。
ae-player-has-no-call = { $name } に予告中の判定はありません。
ae-player-or-everyone = `player` と `everyone` は、どちらか一方だけ指定してください。
ae-player-short = { $name } のウィルは{ $will }点しかありません。ラストウィルを使うには本人の同意が必要です。
ae-session-over = このボタンのセッションは、ここでは進行していません。
ae-short-of-will = { $cost }点必要ですが、ウィルは{ $will }点です。ラストウィル（残り{ $last }点）を{ $short }点使いますか？
ae-stale = その判定は終了したか取り消されたため、何も変更していません。`/ae status` で状況を確認できます。
ae-stale-now = ボタンを押す前に判定が変わったため、ウィルは消費していません。現在の状況はこちらです。
ae-start-over-cap = 初期ウィル（{ $will }）は上限（{ $cap }）以下にしてください。
ae-table-full = このセッションは定員（{ $limit }人）に達しました。`/ae session end` で終了するか、スレッドで遊んでください。
ae-which-check = { $count ->
        [1] あなたの判定は確定済みのため、リロールできません。こちらの判定をリロールしますか？
       *[other] 未確定の判定が複数あります。どれをリロールしますか？
    }
ae-which-skill = 「{ $name }」にラベルをつけた判定か、「{ $other }」の判定かわかりません。「{ $other }」と続けて書くか、ラベルを変えてください。
ae-bonus-is-the-checks = ここでの修正は命中判定に入ります。ダメージの修正は、判定のあとに /ae damage で指定してください。
ae-call-is-public = 予告は全員に見えます。こっそり判定するには、/ae roll の `secret` を使ってください。
ae-which-attack = { $count ->
        [0] キャラクターに白兵攻撃力も射撃攻撃力もありません。`/ae damage 8` のように攻撃力を指定してください。
       *[other] どちらの攻撃ですか？
    }
ae-whose-will = `player` の指定がありません。誰のウィルですか？
ae-zero-amount = 点数は1以上にしてください（例：`/ae will spend 1`）。
