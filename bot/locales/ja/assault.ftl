## /help

choice-ae = アサルトエンジン
help-ae =
    ⚔️ **アサルトエンジン**
    `/ae roll target:46` d100 が目標値以下なら成功。ゾロ目はクリティカルかファンブルです。
    ゾロ目でない失敗は未確定のまま残り、ボタンで**リロール**（ウィル1点、2回まで）、**サクセス**（+1につき1点）、**確定**を選べます。
    `/ae bet player:@bob amount:2` 仲間の次の判定にベット
    `/ae call target:46 player:@bob` 判定を予告してベットを募る
    `/ae will action:消費 amount:1 reason:アディッション` そのほかの支払い
    `/ae status` 卓の状況、`/ae log` これまでのログ
    `/ae odds target:46` 正確な成功率
    {""}
    GM は `/ae session start` で開始し、戦闘の頭に `/ae refresh`、間違えたら `/ae undo`、最後に `/ae session end` を使います。
    .summary =
        `/ae roll target:46` アサルトエンジンの判定

## Commands and replies

## Commands

cmd-ae = アサルトエンジン：判定、ウィル管理、成功率
cmd-ae-roll = d100 で判定します
    .target = 目標値（この値以下で成功）
    .boost = 先行サクセスに払うウィル（1点につき目標値+1）
cmd-ae-reroll = ウィルを1点払い、判定の片方の位を振り直します
    .digit = 振り直す位（省略すると有利なほう）
    .player = 誰の判定か（未確定の判定が複数あるとき）
cmd-ae-success = サクセス：ウィルを払って自分の判定の目標値を上げます
    .amount = 払うウィル（省略すると成功に必要な分）
cmd-ae-accept = 失敗を受け入れて判定を確定します
cmd-ae-bet = 仲間の次の判定にウィルをベットします
    .player = 判定する仲間
    .amount = ベットの合計（0で取り下げ）
cmd-ae-call = 判定を予告し、成功率を示してベットを受け付けます
    .target = 目標値
    .player = 判定する人（省略すると自分）
cmd-ae-enemy = エネミーの判定（ウィルは使いません）
    .target = 目標値
    .swap = スワップした出目も表示します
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
cmd-ae-join = 卓に参加し、キャラクター名とウィルを設定します
    .name = キャラクター名
    .will = キャラクターのウィル
cmd-ae-will = ウィルを消費・獲得・設定します（全員に表示されます）
    .action = 操作
    .amount = 点数
    .reason = 理由（ログに残ります）
    .player = 対象（GM のみ指定可。省略すると自分）
    .last_will = ウィルではなくラストウィルを変更します
cmd-ae-refresh = 戦闘開始：全員のウィルを初期値まで回復します
cmd-ae-undo = 直前の操作を取り消します（GM のみ）
cmd-ae-status = 全員のウィル、ベット、未確定の判定を表示します
cmd-ae-log = ログを表示します（CSV にも出力できます）
    .session = このチャンネルの過去のセッション
    .export = ログ全体を CSV で添付します
cmd-ae-odds = 最善手を選んだときの正確な成功率
    .target = 目標値
    .rules = リロールのルール（省略するとこの卓の設定）
    .rerolls = 使えるリロールの回数（2）
    .will = サクセスに使えるウィル
    .roll = 失敗した出目（最善手を案内します）
cmd-ae-table = 目標値ごとの成功率のグラフと CSV
    .rules = リロールのルール（省略するとこの卓の設定）
    .methods = リロール2回の使い方4通りを重ねて表示します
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
closing-again = 次の判定に進んだため確定しました。
closing-unaffordable = 結果を変える手段が残っていないため確定しました。
closing-ended = セッション終了のため確定しました。
reason-seated = 参加
reason-reroll = リロール
reason-success = サクセス
reason-staked = ベット
reason-refunded = ベット返却
reason-won = ベット的中
reason-lost = ベット没収
reason-capped = 上限超過
reason-spent = 消費
reason-given = 獲得
reason-set = 設定
reason-refreshed = 回復
reason-undone = 取り消し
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
ae-departed = 元プレイヤー{ $seat }

## A check

ae-verdict = **{ $verdict }** · 出目{ $roll }／目標値{ $target }
ae-target = 目標値{ $target }
ae-enemy = エネミー
ae-swapped = スワップ時
ae-story-rolled = 🎲 最初の出目 **{ $roll }**
ae-story-reroll = 🔁 { $name } が{ $digit }をリロール：{ $die } → **{ $roll }**（{ $paid }）
ae-story-pending = 🔁 { $name } がリロール：d10 の出目は **{ $die }**（{ $paid }）
ae-story-success = ⬆️ { $name } がサクセス：目標値 { $was } → **{ $target }**（{ $paid }）
ae-story-picked = { $rules ->
        [basic] ※有利な位を選びました
       *[full] ※位は自動で決まりました
    }
ae-paid = { $last ->
        [0] ウィル{ $will }点消費
       *[other] { $will ->
            [0] {""}
           *[other] ウィル{ $will }点と
        }ラストウィル{ $last }点消費
    }、残り{ $left }点
ae-open = 未確定。{ $left ->
        [0] リロールはもうできません
       *[other] リロールはあと{ $left }回
    }。{ $name } のウィルは{ $will }点です。
ae-ally-pays = リロールは仲間が払います（2回目は別の仲間）。
ae-advice-option = **{ $option }**（{ $cost }点）
ae-advice-success = サクセス +{ $gap }
ae-advice-chances = 成功 { $success }、ファンブル { $fumble }
ae-advice-overall = その後も最善を尽くすと { $success }
ae-advice-unaffordable = ウィルが足りません
ae-advice-best = ←最善
ae-advice-best-reroll = ←次善
ae-choose = { $name } さん、置き換える位を選んでください。
ae-choice = { $digit } → { $roll }：{ $verdict }
ae-choice-chance = 最終成功率 { $success }
ae-choice-barred = 失敗のゾロ目は選べません
ae-stakes-riding = 🪙 ベット：{ $stakes }
ae-stake-won = 🪙 { $name } はベット{ $stake }点で{ $won }点獲得：ウィル **{ $will }**
ae-stake-lost = 🪙 { $name } はベット{ $stake }点を失いました：ウィル **{ $will }**
ae-excess-lost = （上限を超えた{ $excess }点は消滅）
ae-other-checks = あわせて変わった判定
ae-which = { $name }：出目{ $roll }／目標値{ $target }
ae-button-reroll = { $digit ->
        [tens] 十の位をリロール
        [ones] 一の位をリロール
       *[choose] リロール
    }
ae-button-success = サクセス（{ $gap }点）
ae-button-accept = 確定する
ae-button-last-will = ラストウィルを{ $amount }点使う

## The table

ae-call = 📣 **{ $name }** の判定：目標値 **{ $target }**
ae-call-odds =
    成功率 **{ $plain }**
    └ リロール1回 { $once }、2回 { $twice }
ae-no-stakes = 判定するまでベットを受け付けます。
ae-payouts = 成功するとベットが戻り、さらに1点につき{ $success }点（クリティカルは{ $critical }点）を獲得します。
ae-button-stake = { $amount ->
        [0] 取り下げ
       *[other] { $amount }点ベット
    }
ae-button-roll = 判定する
ae-bet = 🪙 { $amount ->
        [0] **{ $backer }** が { $name } へのベットを取り下げました
       *[other] **{ $backer }** が { $name } の次の判定に **{ $amount }点** ベット
    }
ae-seat = **{ $name }**：ウィル { $will } · ラストウィル { $last }
ae-held = ベット中：{ $stakes }
ae-held-on = { $name } に{ $amount }点
ae-change = { $pool ->
       *[will] ウィル
        [held] ベット中
        [last] ラストウィル
    }{ $amount }
ae-excess = 上限超過で{ $excess }点消滅
ae-entry = { $name }（{ $reason }）：{ $changes } → ウィル { $will }
ae-joined = 🪑 **{ $name }** が卓に参加しました
ae-will-changed = 🪙 **{ $name }** のウィルは **{ $will }**（ラストウィル { $last }）
ae-by-gm = GM の { $name } による変更です。
ae-refreshed = ⚔️ 戦闘開始：ウィルを **{ $will }** まで回復
ae-nobody-short = 回復の必要な人はいませんでした。
ae-started = 🎬 セッション開始。GM は **{ $name }** です
ae-settings = ⚙️ **セッションの設定**
ae-settings-rules = ルール：{ $rules }
ae-settings-will = 初期ウィル { $will }、上限 { $cap }、ラストウィル { $last }
ae-settings-limit = { $limit ->
        [0] ベットの上限はありません。
       *[other] ベットは{ $limit }点までです。
    }
ae-handed-over = 🎬 GM が **{ $name }** に交代しました
ae-undone = ↩️ GM が操作 #{ $number } を取り消しました
ae-status = 📋 **卓の状況** · GM：{ $gm } · { $rules }ルール
ae-gm-vacant = 未定
ae-nobody-seated = まだ誰も参加していません。`/ae roll 46` か `/ae join` で参加できます。
ae-latest-checks = **直近の判定**
ae-still-open = 未確定
ae-confirm-end = セッションを終了しますか？ 未確定の判定（{ $checks }件）は確定し、判定前のベット（{ $stakes }件）は返却します。この操作は取り消せません。
ae-button-end = セッションを終了する
ae-ended = 🏁 **セッション終了。お疲れさまでした**
ae-summary = **{ $name }**：ウィル { $will } · 判定{ $checks }回、クリティカル{ $criticals }回、リロール{ $rerolls }回 · ベットで獲得{ $won }点、損失{ $lost }点

## The log

ae-log = 📜 **ログ** · 全{ $total }件中 { $first }～{ $last }件目
ae-log-choice = 第{ $number }回 { $date }{ $state ->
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
ae-odds-row = { $rerolls ->
        [0] リロールなし
       *[other] リロール{ $rerolls }回
    }：**{ $success }**
    └ クリティカル { $critical }
    └ ファンブル { $fumble }
ae-odds-stake = 🪙 ベット1点あたりの期待収支は **{ $gain }** です。
ae-odds-method = { $rules }ルールで最善手を選んだ場合。{ $will ->
        [0] {""}
       *[other] ウィル{ $will }点以内のサクセスで成功できるときは使います。
    }成功率はクリティカルを含みます。
ae-table = 📈 目標値ごとの**成功率** · { $rules }ルール
ae-table-key = 縦が目標値、横がリロール回数です。
ae-table-title = 最善手を選んだときの成功率
ae-table-axis = 目標値
ae-table-rerolls = { $rerolls ->
        [0] リロールなし
       *[other] リロール{ $rerolls }回
    }
ae-table-alt = 目標値0～99に対する成功率の折れ線グラフ。目標値50では、{ $series }。

## Refusals

ae-ally-only = フルルールでは自分の判定をリロールできません。仲間に払ってもらいましょう。
ae-other-ally = 1回目のリロールはあなたが払いました。フルルールでは、2回目は別の仲間が払います。
ae-bet-after-roll = { $name } はもう判定したので、ベットは締め切りました。この判定が確定すれば、次の判定にベットできます。
ae-bet-on-self = 自分の判定にはベットできません。`/ae bet player amount` で仲間にベットしてください。
ae-bet-over-limit = この卓のベットは{ $limit }点までです。
ae-bet-too-much = { $amount }点はベットできません。ベットに使えるウィルは{ $most }点です。
ae-bet-unchanged = { $amount ->
        [0] { $name } へのベットはありません。
       *[other] { $name } にはすでに{ $amount }点ベットしています。追加の支払いはありません。
    }
ae-bots-do-not-play = ボットは卓に参加できません。プレイヤーを選んでください。
ae-call-over = この予告は判定済みか差し替え済みのため、ベットは締め切りました。`/ae status` で状況を確認できます。
ae-cannot-afford = { $cost }点必要ですが、ウィルは{ $will }点、ラストウィルは{ $last }点しかありません。
ae-cap-under-stakes = { $name } がベット中の{ $held }点が、その上限を超えます。先にベットを精算してください。
ae-check-closed = { $name } の判定は確定済みです（出目{ $roll }、{ $verdict }）。変更できるのは未確定の失敗だけで、成功やゾロ目は変更できません。
ae-choice-pending = { $name } が d10 を振りました。位を選ぶまでお待ちください。
ae-failing-double = { $roll } は失敗のゾロ目なので選べません。もう一方の位を選んでください。
ae-gm-only = この操作ができるのは GM（{ $name }）だけです。
ae-last-will-range = { $name } のラストウィルは{ $last }点です。0～{ $most }点の範囲に収めてください。
ae-name-taken = この卓にはすでに { $name } がいます。別の名前にしてください。
ae-offer-stale = 確認のあとで状況が変わったため、何も変更していません。コマンドを実行し直してください。
ae-no-gm = GM 専用の操作ですが、このセッションにはまだ GM がいません。`/ae session start` で GM になれます。
ae-no-open-check = 未確定の判定がありません。`/ae roll 46` のように判定してください。
ae-no-rerolls-left = この判定はすでに2回リロールしています。リロールは2回までです。
ae-no-session = このチャンネルにセッションはありません。`/ae roll 46` か `/ae session start` で始まります。
ae-no-such-session = このチャンネルのセッションは第1回から第{ $latest }回までです。
ae-not-your-check = これは { $name } の判定です。確定とサクセスは本人だけができます。
ae-not-your-roll = 判定するのは { $name } です。あなたはベットで参加できます。
ae-nothing-to-undo = 取り消せる操作はありません。
ae-over-cap = ウィル{ $will }点は、{ $held ->
        [0] {""}
       *[other] ベット中の{ $held }点と合わせて
    }この卓の上限（{ $cap }点）を超えます。
ae-player-has-no-check = { $name } にはリロールできる判定がありません。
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
ae-zero-amount = 点数は1以上にしてください（例：`/ae will spend 1`）。
