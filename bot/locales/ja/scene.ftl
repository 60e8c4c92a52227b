## /help

choice-init = 行動順
help-init =
    ⏱️ **戦闘**
    `/init add name:ゴブリン initiative:2D6 hp:7 count:2` 敵を追加して開始（追加した人がGM）
    `/init join` 自分のキャラクターのイニシアチブとHPで参加
    `/init next` 次の手番へ（ボタンでも進みます）。**パレット**ならワンタップで攻撃
    `/char action name:斬撃 damage:1D8+3` アクションを登録。/roll の `at` で対象に適用
    `/init hp name:ゴブリン1、ゴブリン2 change:-1D6` 手動でダメージを与える（+1D6 なら回復）
    `/init note name:ゴブリン2 text:スタン rounds:2` ラウンド数で切れるメモ
    `/init show hidden:True` 敵のHPを伏せる
    `/undo` 直前の操作を取り消す、`/log` ログを見る、`/init end` 終了
    .also = 戦闘, イニシアチブ, イニシアティブ
    .summary = `/init join` 戦闘の行動順を管理

## Commands and replies

cmd-init = このチャンネルの行動順
cmd-init-join = 自分のキャラクターで行動順に加わります
    .initiative = 数値、ロール、+3のような修正値。省略するとキャラクターの値
cmd-init-add = 敵やNPCを行動順に加えます
    .name = 名前。同じ名前の自分のキャラクターがいれば、そのシートで振ります
    .initiative = 数値か、1体ごとに振るロールや+2のような修正値
    .hp = 数値か、1体ごとに振るロール
    .count = 何体加えるか
    .hidden = HPをプレイヤーに伏せます
    .sheet = 名前が違うときに、シートとして使う自分のキャラクター
    .ac = アーマー・クラス。HPを隠すとこれも隠れます
cmd-init-next = 次の手番へ進めます
cmd-init-hp = HPを増減します（複数まとめても可）
    .name = 対象。「狼1、オーガ」「狼全員」「敵全員」「味方全員」のようにも書けます
    .change = -5 や -1D6+2 でダメージ、+3 で回復、=10 で指定
cmd-init-note = メモをつけたり消したりします
    .name = 行動順にいるキャラクター
    .text = メモ。省略するとすべて消します
    .rounds = 何ラウンドで切れるか
cmd-init-remove = 行動順から外します
    .name = 行動順にいるキャラクター
cmd-init-show = 行動順をここに表示し直します
    .private = 自分だけに表示します。GMは伏せたHPも見られます
    .hidden = 敵の HP をまとめて伏せる、または公開します
cmd-init-undo = 直前の操作を取り消します
cmd-init-end = 行動順を終了します
cmd-init-reroll = イニシアチブを振り直します（毎ラウンドの自動振り直しも可）
    .each_round = 毎ラウンドの振り直しを切り替えます（いまは振りません）
cmd-init-gm = 戦闘のGMを交代します（チャンネルの管理者は引き継げます）
    .player = 新しいGM（省略すると自分）
cmd-undo = セッションや戦闘の直前の操作を、まるごと取り消します
cmd-log = セッションや戦闘のログを表示・出力します
    .export = ログ全体をCSVで添付します
    .scene = 過去のログ（1が最新、2がその前）
option-who = 誰として振るか（自分が動かすコマや、自分の別のキャラクター）
option-at = ダメージや回復を適用する対象（複数可）

init-turn = ⏱️ 第{ $round }ラウンド：**{ $name }** の手番
init-ready = ⏱️ **行動順**：「次へ」で開始します
init-ended = 🏁 { $count ->
        [0] 戦闘を終了しました
       *[other] 第{ $count }ラウンドで戦闘を終了しました
    }
init-joined = **{ $name }** が参加（イニシアチブ { $initiative }）
init-added = { $names } を追加しました
init-removed = **{ $name }** を行動順から外しました
init-undone = ↩️ 直前の操作を取り消しました
init-ran-out = ⌛ { $name } の「{ $note }」が切れました
init-notes-cleared = メモを消しました
init-for-rounds = { $count }ラウンド持続
init-rounds-left = （残り{ $count }R）
init-button-next = 次へ
init-button-undo = 取り消す
init-button-assault = アサルトエンジンの戦闘にする（ウィル回復）
init-button-addition = アディッション（{ $pool ->
        [last] ラストウィル
       *[will] ウィル
    }1点）
init-button-hit = { $name } に適用
init-button-heal = { $name } を回復
init-button-pad = パレット
init-will = ウィル { $will }
init-falls = 💀 戦闘不能
init-pad = 🎛️ **{ $name }**：タップするとみんなの前で振ります
init-runs-it = 🎬 この戦闘のGMは **{ $name }** です
init-borrowed = ℹ️ この名前のキャラクターがいないため、{ $names } は使用中のキャラクターの値です。
init-nothing-dealt = ▫️ HPは変わりません。
init-only-a-label = ℹ️ HPは変わっていません。適用するには { $at } を指定してください。
init-enters-full = ℹ️ シートのHPは減っていますが、最大値で追加しました。変えるには `hp` を指定してください。
init-whose-names = ℹ️ { $names } は{ $whose ->
        [played] 使用中のキャラクター
       *[other] 「{ $name }」
    }の値です。
init-no-verdict = ℹ️ 判定に目標値がないため、まだ適用していません。成功ならボタンで適用してください。
init-each-takes-all = ℹ️ すべてのロールの合計を、各対象にそのまま適用しました。
init-no-verdicts = ℹ️ 判定に目標値がないため、まだ適用していません。命中した分は、GMが `/init hp` で適用できます。
init-hidden-change = { $way ->
        [up] 🔺 **{ $counter }**が{ $amount }点増加
        [down] 🔻 **{ $counter }**が{ $amount }点減少
       *[set] ✏️ **{ $counter }**を変更
    }
undo-done = ↩️ **{ $name }** の操作を取り消しました
undo-moved-since = ℹ️ その後に値が変わっていたため、元の値を超えない範囲で戻しました：{ $names }
undo-button-that = これを取り消す
log-begins = ここから公開ロールを記録します：/log
log-scope = 記録するのは、セッションか戦闘の進行中に公開されたロールと変更だけです。
log-title = 📜 **ログ** · { $date }{ $state ->
        [live] （進行中）
        [ended] （終了）
       *[file] {""}
    }
log-columns = 日時 (UTC),操作した人,対象,内容,ダイス,項目,数値,現在値,取り消し
log-yes = あり
log-was-undone = ↩️（取り消し済み）
log-more = … ほか{ $count }件はCSVで見られます
log-removed-step = -# プレイヤーの希望で削除されました
log-pool = { $pool ->
        [last] ラストウィル
       *[will] ウィル
    }
happening-damage = 💥 ダメージ **{ $amount }**
happening-healing = 💚 回復 **{ $amount }**
log-hidden-hp = { $way ->
        [up] 🔺 **{ $name }** を{ $amount }点回復
       *[down] 🔻 **{ $name }** に{ $amount }点のダメージ
    }
log-hidden-count = { $way ->
        [up] 🔺 **{ $name }** の{ $counter }が{ $amount }点増加
       *[down] 🔻 **{ $name }** の{ $counter }が{ $amount }点減少
    }
log-hidden-set = ✏️ **{ $name }** { $counter } ?
happening-turn = ⏱️ 第{ $amount }ラウンド：**{ $name }** の手番
happening-joined = **{ $name }** が参加（イニシアチブ{ $amount }）
happening-added = **{ $name }** を追加（イニシアチブ{ $amount }）
happening-removed = **{ $name }** を行動順から除外
happening-fell = 💀 **{ $name }** は戦闘不能
happening-noted = 📝 **{ $name }**：{ $label }
happening-expired = ⌛ { $name } の「{ $label }」が切れました
happening-rerolled = 🎲 イニシアチブを振り直しました
happening-rerolling = 🎲 { $label ->
        [never] イニシアチブは振り直しません
       *[always] 毎ラウンド、イニシアチブを振り直します
    }
happening-hid = 敵のHPを伏せました
happening-showed = 敵のHPを公開しました
happening-rested = 🏕️ **休息**
happening-chair = 🎬 GMが **{ $name }** に交代
happening-ended = 🏁 戦闘終了
happening-shuffled = 🔀 **{ $name }** がライブラリーを切り直しました
happening-cards = ↩️ **{ $name }** がカードを2枚戻しました
happening-undone = ↩️ 操作を取り消しました
log-button-luck = 出目の運
log-luck = 🍀 **出目の運**
log-luck-checks = 判定は{ $checks }回中{ $wins }回成功（期待値{ $expected }回）
log-luck-sums = そのほか{ $sums }回のロールの合計は{ $total }（期待値{ $expected }）
log-luck-method = 最初の出目だけで数えます。取り消した操作と、システム固有のコマンドは含みません。
log-no-luck = 集計できるロールはまだありません。

## Refusals

init-empty = 行動順に誰もいません。`/init join` か `/init add` で加えてください。
init-full = 行動順に入れるのは { $limit } 体までです。
init-hit-already = そのダメージは { $name } に適用済みか、古すぎます。HP は `/init hp` でも変更できます。
init-not-rolled = このゲームではイニシアチブを振りません。行動値などの数値をそのまま指定してください。
init-name-taken = 「{ $name }」という名前は、すでにほかの人が使っています。
init-none = このチャンネルに行動順はありません。`/init join` か `/init add` で始められます。
init-not-yours-to-damage = { $name } にダメージを与えられるのは、GM（{ $runner }）か本人だけです。対象から外してください。
init-runner-only = この操作ができるのはGM（{ $name }）だけです。チャンネルの管理者は `/init gm` で引き継げます。
init-stale = そのボタンの後に行動順が変わったため、何も変更していません。`/init show` で最新の状態を表示できます。
init-too-many-notes = メモは1体につき{ $limit }個までです。`/init note` でメモを省略すると消せます。
init-which = 「{ $name }」では1体に絞れません。候補：{ $names }
init-sets-maximum = そのままでは割り算になります。`=15` のように新しいHPだけを指定してください。
init-two-amounts = 「{ $text }」は複数のダメージですか、装甲を引いたダメージですか？ 合計なら `-5+3`、差なら `-5-3` と入力してください。
init-taken-off = ℹ️ 2つ目の - の後ろはダメージから引きました（ダメージ { $total }）。複数のダメージを合計するなら `-5+5` と入力してください。
init-which-way = 「{ $amount }」はダメージですか、回復ですか？ ダメージは -、回復は +、指定は = を先頭につけてください。
init-which-dice = このシステムのイニシアチブのダイスがわかりません。2D6{ $bonus } のようにダイスも書いてください。
init-no-runner = GM専用の操作ですが、GMがまだいません。`/init gm` か `/ae session start` でGMになれます。
init-not-your-figure = { $name } はほかのプレイヤーのキャラクターなので、代わりに振ることはできません。
init-no-such-actor = 「{ $name }」は、あなたが動かすコマにも、あなたのキャラクターにも見つかりません。
init-no-figure = { $runs ->
        [True] いまは敵の手番ではありません。/char palette で名前を指定すると、その敵のパレットを開けます。
       *[False] この戦闘に参加していません。`/init join` で参加できます。
    }
init-not-your-note = 「{ $note }」はほかの人のメモです。変更できるのは書いた本人とGMだけです。
init-not-its-own = { $name } は元のシートの値なので、{ $figure } だけ変えることはできません。ロールに修正をつけてください。
init-no-targets = 行動順がないため、対象を指定できません。`/init join` で始められます。
init-secret-target = HPの変化は全員に見えるため、シークレットのロールには対象を指定できません。
init-has-fallen = { $name } は戦闘不能のため、何もしていません。HPは `/init hp` で変更できます。
init-nothing-to-deal = 適用できるダメージや回復の値がありません。攻撃には `damage:1D8+4` のようにダメージを付けるか、`/char action` で組にして登録してください。
init-damage-or-healing = { $name } へのダメージですか、回復ですか？ ダイスの後ろに「ダメージ」か「回復」と書いてください。
init-only-hp = この方法で変わるのはHPだけですが、ラベルに「{ $counter }」とあります。ほかの値は、本人が `/roll dice::MP-3` のように変更してください。一時HPは `/init hp` に `+5 一時HP` と書きます。
init-unclear-roll = 2通りに読める式なので、適用していません。`at` なしで振ると読み方を確認できます。半減なら `half(8D6)` のように書いてください。
init-would-show = { $name } の伏せてある値が全員に見えてしまいます。数値で指定するか、シークレットで振ってください。
init-whose-hp = その式では { $name } ではなく、あなたのシートの値が使われます。数値で指定してください。
init-own-armour = ℹ️「{ $name }」は対象のものではなく、{ $whose } 自身の値です。
init-whose-counter = 誰の値かわかりません。`who` で指定してください：{ $names }
init-who-or-at = { $name } は振る側ですか、対象ですか？ 振る側は `who`、対象は `at` で指定してください。
init-unknown = 「{ $name }」は行動順に見つかりません。候補：{ $names }
init-roll-is-void = そのロールは取り消されたか、判定が失敗に変わったため、適用していません。
init-nothing-rolled = 全員のイニシアチブが固定値なので、振り直すものがありません。
init-pad-gone = そのコマはもう戦闘にいないため、振っていません。
init-pad-changed = パレットの表示後に内容が変わったか、削除されました。パレットを開き直してください。
undo-past-a-redeal = { $name } が別のデッキでやり直したため、それ以前の操作は取り消せません。
undo-nothing = 取り消せる操作はありません。
undo-no-scene = 取り消しができるのはセッションか戦闘の間だけです。いまはどちらも進行していません。
undo-not-the-last = ボタンの表示後に別の操作があったため、まだ取り消していません。直前の操作はこちらです。
log-empty = ログはありません。記録するのは、セッションか戦闘の進行中だけです。
log-no-such-scene = 1（最新）から{ $count }までの番号を指定してください。
