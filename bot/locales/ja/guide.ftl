## /help. A test runs every example that starts with a slash, in order.

cmd-help = Zorome の使い方（ゲームごとに1画面）
    .topic = ゲームまたは項目
choice-start = はじめに
choice-dice = ダイス
choice-ae = アサルトエンジン
choice-40k = ウォーハンマー40K
choice-mtg = ＭＴＧでＴＲＰＧ

help-start =
    🎲 **Zorome** は、ルール処理も記録も確率計算もこなすダイスボットです。
    `/roll dice:2d6+3` ダイスを振る
    `/odds dice:2d6+3>=8` その正確な確率
    `/ae roll target:46` アサルトエンジンの判定
    `/40k odds` ウォーハンマーの期待ダメージ
    `/mtg check colour:赤 difficulty:3` MTG のデッキで判定
    {""}
    事前の設定はいりません。サーバーの言語や既定のルールは `/settings`、保存されている自分のデータは `/mydata export` で確認できます。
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
help-40k =
    🛡️ **ウォーハンマー40,000**
    `/40k odds` 入力フォームを開きます。データシートの行をそのまま貼れます。
    `/40k odds attack:10x A2 3+ S4 AP-1 D1 [会心ヒット] target:5x T4 3+ W2 [遮蔽]` すぐに計算
    武器は ; で区切ります。「半分射程」「ヒットリロール」「ウーンズ+1」「クリティカル5+」なども書けます。対象の 4++ はスペシャルセーヴ、5+++ は痛みを知らぬ者です。
    `/40k save name:ボルター attack:10x A2 3+ S4 AP-1 D1` 名前をつけて保存
    `/40k roll attack:ボルター target:中装歩兵` 実際に振る
    `/40k compare attack:ボルター target:重装歩兵` 効くバフを比較
    `/40k table` 暗算用の早見表
help-mtg =
    🃏 **ＭＴＧでＴＲＰＧ**
    `/mtg check colour:赤 difficulty:3` カードを2枚めくります。1枚目のマナ総量＋難易度が目標値、2枚目のマナ総量＋色の修正が達成値です。
    `/mtg deck import` 自分のデッキを貼り付けかファイルで登録（それまではサンプルデッキ）
    `/mtg odds` 判定ごとの成功率の一覧
    `/mtg shuffle` めくったカードを戻して切り直す
    `/mtg rules` このチャンネルの色の修正
    `/mtg compare rules:simple rules2:2018` ルール同士、デッキ同士の比較

## /settings

cmd-settings = このサーバーの言語と既定のルール（サーバーの管理者は変更もできます）
    .language = 返信の言語
    .edition = ウォーハンマー40,000 の既定の版
    .rules = 新しいセッションで使うアサルトエンジンのルール
choice-auto = 各プレイヤーの言語に合わせる
choice-en = English（英語）
choice-ja = 日本語
settings = ⚙️ **このサーバーの設定**
settings-language = 言語：**{ $language }**
settings-edition = ウォーハンマー40,000：**{ $edition }**
settings-rules = アサルトエンジンの新しいセッション：**{ $rules }**ルール
settings-managers-only = 設定を変更できるのは、サーバーを管理できる人だけです。表示だけなら `/settings` でできます。

## /mydata

cmd-mydata = Zorome に保存されている自分のデータ
cmd-mydata-export = 自分に関するデータをすべてファイルで受け取ります
cmd-mydata-delete = 自分に関するデータをすべて削除します
mydata-exported = 📦 Zorome が保存している、あなたに関するすべてのデータです。
mydata-confirm = デッキ、プロファイル、保存された入力を削除し、すべてのサーバーのセッションからあなたの名前とラベルを消しますか？ 未確定の判定は確定し、判定前のベットは返却します。他のプレイヤーの収支が合うよう、ウィルの増減だけは匿名で残ります。この操作は取り消せません。控えは `/mydata export` で取れます。
mydata-button-delete = データを削除する
mydata-deleted = 🗑️ データを削除しました。

## zorome play --web

play-web-welcome =
    🎲 **Zorome へようこそ。** `/ae roll` のようにコマンド名だけを入力して Enter で選び、オプションを埋めてもう一度 Enter を押します。
    上の「Viewing as」で GM と3人のプレイヤーを切り替えられます。日本語にするには、GM で `/settings` の language を「日本語」にしてください。
