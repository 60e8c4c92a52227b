## /help

choice-init = 行動順
help-init =
    ⏱️ **行動順**
    `/init add name:ゴブリン initiative:2D6 hp:7 count:2` 敵を追加して開始（始めた人が進行役）
    `/init join` 自分のキャラクターのイニシアチブと HP で参加
    `/init next` 次の手番へ（ボタンでも進みます）
    `/init hp name:ゴブリン1 change:-1D6` ダメージを与える
    `/init note name:ゴブリン2 text:スタン rounds:2` ラウンド数で切れるメモ
    `/init show hidden:True` 敵の HP を伏せる
    `/init undo` 直前の操作を取り消す、`/init end` 終了
    .summary = `/init join` 戦闘の行動順を管理

## Commands and replies

cmd-init = このチャンネルの行動順
cmd-init-join = 自分のキャラクターで行動順に加わります
    .initiative = 数値かロール。省略するとキャラクターの値、なければ 1D20
cmd-init-add = 敵や NPC を行動順に加えます
    .name = 名前。同じ名前の自分のキャラクターがいれば、その値を使います
    .initiative = 数値か、1体ごとに振るロール。省略すると 1D20
    .hp = 数値か、1体ごとに振るロール
    .count = 何体加えるか
    .hidden = HP をプレイヤーに伏せます
cmd-init-next = 次の手番へ進めます
cmd-init-hp = HP を増減します
    .name = 行動順にいるキャラクター
    .change = -5 や -1D6+2 でダメージ、+3 で回復、=10 で指定
cmd-init-note = メモをつけたり消したりします
    .name = 行動順にいるキャラクター
    .text = メモ。省略するとすべて消します
    .rounds = 何ラウンドで切れるか
cmd-init-remove = 行動順から外します
    .name = 行動順にいるキャラクター
cmd-init-show = 行動順をここに表示し直します
    .private = 自分だけに表示します。進行役は伏せた HP も見られます
    .hidden = 敵の HP をまとめて伏せる、または公開します
cmd-init-undo = 直前の操作を取り消します
cmd-init-end = 行動順を終了します

init-turn = ⏱️ 第{ $round }ラウンド：**{ $name }** の手番
init-ready = ⏱️ **行動順**：「次へ」で開始します
init-ended = 🏁 第{ $count }ラウンドで終了しました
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

## Refusals

init-empty = 行動順に誰もいません。`/init join` か `/init add` で加えてください。
init-full = 行動順に入れるのは { $limit } 体までです。
init-hit-already = そのダメージは { $name } に適用済みか、古すぎます。HP は `/init hp` でも変更できます。
init-not-rolled = アサルトエンジンではイニシアチブを振りません。`initiative` に行動値を指定してください。
init-name-taken = 「{ $name }」という名前は、すでにほかの人が使っています。
init-none = このチャンネルに行動順はありません。`/init join` か `/init add` で始められます。
init-nothing-to-undo = 取り消せる操作がありません（戻せるのは直前の1回だけです）。
init-runner-only = その操作は進行役だけができます。プレイヤーは、自分の手番の終了と自分のキャラクターの変更ができます。
init-stale = そのボタンの後に行動順が変わったため、何も変更していません。`/init show` で最新の状態を表示できます。
init-too-many-notes = メモは1体につき { $limit } 個までです。`/init note` で text を省略すると消せます。
init-which = 「{ $name }」では1体に絞れません。候補：{ $names }
init-sets-maximum = そのままでは割り算になります。`=15` のように新しいHPだけを指定してください。
init-two-amounts = 「{ $text }」は複数のダメージですか、装甲を引いたダメージですか？ 合計なら `-5+3`、差なら `-5-3` と入力してください。
init-taken-off = ℹ️ 2つ目の - の後ろはダメージから引きました（ダメージ { $total }）。複数のダメージを合計するなら `-5+5` と入力してください。
init-which-way = 「{ $amount }」はダメージですか、回復ですか？ ダメージは -、回復は +、指定は = を先頭につけてください。
