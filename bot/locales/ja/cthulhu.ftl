## クトゥルフ神話TRPG：正気度、プッシュ、成長

cmd-char-grow = 経験チェックの付いたクトゥルフの技能を成長判定し、シートに反映します
cmd-char-day = クトゥルフで日を改め、それまでの正気度喪失を不定の狂気に数えないようにします
choice-coc6 = クトゥルフ神話TRPG（6版）
choice-coc7 = 新クトゥルフ神話TRPG（7版）
choice-successes = 成功
choice-criticals = クリティカル
choice-extremes = クリティカルかファンブル
choice-all = 成功かファンブル
choice-coc = クトゥルフ
help-coc =
    🐙 **クトゥルフ神話TRPG**
    `/char new name:探索者 sheet:coc7` 初期値入りのシートを作成（6版は coc6）
    `/roll dice:目星` 技能判定。7版で失敗すると、プッシュと幸運消費のボタンが出ます
    `/roll dice:SANC 1/1d6` 正気度ロール（SANチェック）。喪失も狂気のアイデアロールも自動
    `/odds dice:SANC 1/1d6; SANC 1/1d10` 正気のまま終える確率
    `/roll dice:CC<=60 ボーナス1` ボーナスダイス。ペナルティダイスは ペナルティ1
    `/roll dice:CC<=60 vs 45` 対抗ロール
    `/call dice:聞き耳` 全員に判定を求める（シークレットも可）
    `/char grow` 成長判定。`/char day` で不定の狂気の1日を改めます
    .also = クトゥルフ, クトゥルフ神話
    .summary = `/char new name:探索者 sheet:coc7` クトゥルフの探索者を作る

coc-loses = { $amount ->
        [0] 正気度の喪失なし
       *[other] 正気度を **{ $amount }** 喪失
    }
coc-loss = { $how ->
        [most] ファンブルなので { $dice } の最大値：{ $total }
       *[rolled] { $dice } → { $total }
    }
coc-wits = { $edition ->
        [6] アイデア
       *[other] INT
    }
coc-shock = 🧠 一度に5以上：{ coc-wits }ロール { $roll }（目標 { $target }） · { $mad ->
        [True] 成功したので **一時的狂気**
       *[False] 失敗したので発狂しません
    }
coc-shock-unrolled = 🧠 一度に5以上失ったので{ coc-wits }ロールが必要で、成功すると一時的狂気です。シートにINTがないため、ご自身で振ってください。
coc-indefinite = ⚠️ **不定の狂気：** 今日の喪失は { $lost }、{ $dawn } の5分の1は { $fifth } です。時間が経っているなら `/char day` で日を改められます。
coc-permanent = 💀 **永久的狂気：** 正気度が0になりました。
coc-insanity = { $kind ->
        [temporary] 🧠 一時的狂気
        [unrolled] 🧠 アイデアロールが必要
        [indefinite] ⚠️ 不定の狂気
       *[permanent] 💀 永久的狂気
    }
coc-button-madness = 狂気表を振る
coc-own-madness = BCDiceの7版の表です。「狂気表」という名前の表を登録すると、そちらを使います。
coc-new-day = 🌅 **新しい一日** · { $name }
coc-new-day-means = ここにいる全員について、不定の狂気になる5分の1を数え直します。
coc-worked-out = ℹ️ HP、MP、DB、回避、母国語は、{ $name } から計算したものでも変わりません。
coc-over-most = ℹ️ SAN { $sanity } は最大値の{ $most }（99−クトゥルフ神話）を超えています。その分は自動では下げません。
coc-not-growth = ℹ️ 通常の判定として振ったので、成長するのは「失敗」のときです。シートは変えていません。チェック済みの技能は `/char grow` でまとめて成長できます。
coc-left-behind = ℹ️ その行の目標値は{ $target }のままですが、現在の{ $name }は{ $now }です。
coc-at-most = 「99−クトゥルフ神話」か、設定された最大値で止まりました。
coc-skills-added = ℹ️ 2つの技能値を合計しました。組み合わせロールではありません。
coc-needs-multiple = ℹ️ ダイスは振っていません。6版の { $name } は、倍率を付けると判定になります。

coc-odds-mean = 平均喪失 **{ $mean }**
coc-odds-sane = 正気のまま終える確率 **{ $chance }**
coc-odds-pass = 判定の成功：**{ $chance }**
coc-odds-shock = 一度に5以上の喪失：**{ $chance }**
coc-odds-temporary = 一時的狂気：**{ $chance }**
coc-odds-no-int = ℹ️ 一時的狂気の確率には、シートのINTが必要です。
coc-odds-indefinite = 不定の狂気：**{ $chance }**（{ $dawn } から1日に { $fifth } の喪失。現在 { $lost }）
coc-odds-permanent = 正気度が0になる：**{ $chance }**
coc-odds-one-day = -# すべて同じ日とします。「正気」は、どの狂気にもならないことです。

coc-button-push = プッシュ
coc-button-luck = 幸運を{ $cost }消費して成功（残り{ $left }）
coc-pushed = （プッシュ）
coc-bought = 🍀 幸運を{ $cost }消費して **成功**
coc-melee-tie = -# 近接戦闘で成功度が同じなら、回避なら回避側、応戦なら攻撃側の勝ちです。
coc-opposed = { $outcome ->
        [wins] ✅ **勝ち**
        [edges] ✅ 成功度が同じで、技能値が高いので **勝ち**
        [dodges] ✅ 成功度が同じなら回避側が優先なので **勝ち**
        [dodged] ❌ 成功度が同じなら回避側が優先なので **負け**
        [attacks] ✅ 応戦には上の成功度が必要なので **勝ち**
        [tie] ➗ **引き分け**
        [edged] ❌ 成功度が同じで、技能値が低いので **負け**
        [loses] ❌ **負け**
       *[neither] ❌ **双方失敗**
    }
coc-side = { $side ->
        [own] 自分
       *[other] 相手
    }：{ $result }
coc-opposed-odds = { $outcome }：**{ $chance }**

coc-ticked = ☑️ 前回の `/char grow` 以降に成功：{ $names }
coc-growth = 📈 **{ $name }** · 対象 { $ticked } 技能のうち { $grown } 技能が成長
coc-grew = 🔺 **{ $name } { $skill } → { $now }** · 出目 { $roll }、{ $gain } 成長
coc-no-growth = ▫️ { $name } は { $skill } のまま · 出目 { $roll }
coc-mastered = 90に達したので `:SAN+2d6`
coc-criticals = 🌟 クリティカル：{ $names }
coc-fumbles = 💥 ファンブル：{ $names }
coc-earning = クトゥルフの成長判定の条件：{ $earning }

## 拒否

coc-bad-sanity = 正気度ロールには、成功時と失敗時の喪失量だけを書きます：`SANC 1/1d6`
coc-no-sanity = 正気度ロールには、キャラクターのSAN（1～99）が必要です。`/char set name:SAN value:55/99` で登録できます。
coc-sanity-gone = 失う正気度がもう残っていません。
coc-loss-too-large = 正気度の喪失は { $limit } まで、ダイスは { $dice } 個までです。
coc-run-alone = 正気度ロールの確率はまとめて計算します。ほかのロールは別の行で尋ねてください。
coc-no-ticks = { $name } には経験チェックの付いた技能がありません。技能名で振ると記録されます。
coc-no-madness-table = ここには狂気表がありません。`/table add` で「狂気表」という名前の表を登録するか、ホストにBCDiceを入れてもらってください。
coc-needs-dex = ここでは行動順はDEX順です。シートに登録するか、`initiative` で指定してください。
coc-other-edition = その能力値は{ $edition }版の大きさです。値を直すか、`sheet:coc{ $edition }` で作ってください。
