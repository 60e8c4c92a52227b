## /help. A test runs every example that starts with a slash, in order.

cmd-help = Zorome の使い方（ゲームごとに1画面）
    .topic = ゲーム名、または調べたい言葉（例：振り直し）
help-found = 🔎 **{ $word }**
help-found-in-part = 一部の言葉だけが一致しました。ほかのゲームのダイスは `/system` をお試しください。
help-not-found = 🔎 「{ $word }」はヘルプにありません。ほかのゲームのダイスは `/system` をお試しください。
choice-start = はじめに

help-synonyms =
    リロール, 振り直し, 振りなおし
    シークレット, 秘匿, 秘密, 非公開
    確率, 成功率, 期待値
    削除, 消去, 消したい, 消す
    取り消し, やり直し, 訂正
    敵, エネミー, モンスター
    正気度, 狂気, 発狂, sanチェック, san
    言語, 日本語, 英語
help-start =
    🎲 **Zorome** は、ルール処理も記録も確率計算もこなすダイスボットです。
    投稿されたキャラクター・表・デッキ・アーミーは、メッセージの「アプリ」から **Zoromeに取り込む** で取り込めます。
    事前の設定はいりません。サーバーの言語や既定のルールは `/settings`、保存されている自分のデータは `/mydata export` で確認できます。
    .also = 使い方, ヘルプ, コマンド

## /settings

cmd-settings = このサーバーの言語と既定のルール（サーバーの管理者は変更もできます）
    .language = 返信の言語
    .edition = ウォーハンマー40,000 の既定の版
    .rules = 新しいセッションで使うアサルトエンジンのルール
    .odds = 判定や予告に成功率を表示します（ハラハラしたい卓はオフに）
    .growth = クトゥルフ神話TRPGで成長判定の対象になる条件
choice-auto = 各プレイヤーの言語に合わせる
choice-en = English（英語）
choice-ja = 日本語
settings = ⚙️ **このサーバーの設定**
settings-language = 言語：**{ $language }**
settings-edition = ウォーハンマー40,000：**{ $edition }**
settings-rules = アサルトエンジンの新しいセッション：**{ $rules }**ルール
settings-odds = プレイ中の成功率：**{ $shown ->
        [yes] 表示する
       *[no] 表示しない
    }**
settings-managers-only = 設定を変更できるのは、サーバーを管理できる人だけです。表示だけなら `/settings` でできます。

## /mydata

cmd-mydata = Zorome に保存されている自分のデータ
cmd-mydata-export = 自分に関するデータをすべてファイルで受け取ります
cmd-mydata-delete = 自分に関するデータをすべて削除します
mydata-exported = 📦 Zorome が保存している、あなたに関するすべてのデータです。
mydata-confirm = キャラクター、表、デッキ、プロファイル、アーミー、保存された入力を削除し、すべてのサーバーのセッションからあなたの名前とラベルを消しますか？ 自分が始めた行動順は終了します。未確定の判定は確定し、判定前のベットは返却します。他のプレイヤーの収支が合うよう、ウィルの増減だけは匿名で残ります。この操作は取り消せません。控えは `/mydata export` で取れます。
mydata-button-delete = データを削除する
mydata-deleted = 🗑️ データを削除しました。
