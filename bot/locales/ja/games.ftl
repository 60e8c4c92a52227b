## 専用の書式があるゲーム

choice-dnd = D&D
help-dnd =
    🐉 **D&D と d20**
    `/char new name:アリア sheet:d20` シートを作成。技能名で振れます
    `/roll dice:1d20+5 有利` 有利。不利も同じように書けます
    `/roll dice:x6 4d6dl1` 能力値を決める（最も低いダイスを除く）
    `/roll dice:1d20+7>=16 damage:2d6+4` 攻撃（クリティカル込み）
    `/init add name:ゴブリン hp:7 ac:15` 敵を追加。ロールの **at** で攻撃し、**save** でセーヴを求めます
    `/odds dice:1d20+7; 1d20+2 damage:2d6+4; 2d6+14` 攻撃を AC ごとに比較
    .also = ダンジョンズ&ドラゴンズ, ダンジョンズ・アンド・ドラゴンズ
    .summary = `/roll dice:1d20+7>=16 damage:2d6+4` D&D の攻撃

choice-games = その他のゲーム
help-games =
    🎲 **その他のゲーム**（システムの選択は不要です）
    { game-blades }
    { game-savage }
    { game-vampire }
    { game-pathfinder }
    { game-daggerheart }
    { game-genesys }
    `3d{"{"}0,0,1,2{"}"}` 独自の面のダイス。8d10t7ds10 は10を2成功に、8d6s は並べ替え
    .also = システム
    .summary = `/roll dice:fitd3` ほか6つのゲーム
system-built-in = 🎮 **{ $name }** は組み込みなので、システムの選択は不要です
system-also-built-in = 次のゲームはシステムの選択が不要です：{ $names }。書式は `/help topic:games` にあります。
dice-needs = **{ $total }**（目標 ≥ { $target }）
dice-odds-need-target = 確率には難易度が必要です。例：`{ $example }`
dice-bonus-after-difficulty = 「{ $text }」の修正値は、ロールのものとも難易度のものとも取れます。ロールの修正は `pf+7-5 DC 18` のように前に書いてください。
dice-several-bonuses = 「{ $text }」は複数回の攻撃の修正値のようです。`pf+9; pf+4` のように1つずつ書いてください。
dice-bad-added = 追加できるダイスは { $limit } 個、{ $sides } 面までです。例：`dh+2+1d6>=14`
grade-critical-success = 大成功
grade-critical-failure = 大失敗

game-blades = ブレイズ・イン・ザ・ダーク：`/roll dice:fitd3` はダイス3個、fitd0 は2個の低いほう
    .name = ブレイズ・イン・ザ・ダーク
    .also = ブレイズインザダーク
blades-dice = { $size ->
        [0] ダイス0個なので2個の低いほう：{ $faces }
       *[other] { $size }d6 { $faces }
    }
blades-any-success = 部分的成功以上になる確率です。

game-savage = サヴェッジ・ワールド：`/roll dice:sw8+1` はd8とワイルドダイスで目標4。>=6 で変更
    .name = サヴェッジ・ワールド
    .also = サベージワールド
savage-raises = **レイズ{ $raises }**
savage-dice = { $dice }：特性ダイス { $trait }{ $wild ->
        [0] {""}
       *[other] 、ワイルドダイス { $wild }
    }
savage-added = { $dice }、{ $added }
savage-at-least = { savage-raises } 以上：**{ $chance }**

game-vampire = ヴァンパイア第5版：`/roll dice:vtm6h2>=3` は6個（うち飢え2個）で難易度3
    .name = ヴァンパイア：ザ・マスカレード第5版
    .also = マスカレード
grade-messy = メッシー・クリティカル
grade-bestial = 獣性の失敗
vampire-dice = { $own }{ $hunger ->
        [0] {""}
       *[other] {" "}· 飢え { $hungry }
    }
vampire-margin = 成功数 **{ $count }**（難易度 { $difficulty }）
vampire-if-it-wins = 成功なら{ $grade }
vampire-if-it-fails = 失敗なら{ $grade }
vampire-at-least = 成功数 { $count } 以上：**{ $chance }**
vampire-bad-pool = ダイスは1～{ $limit }個、飢えは5までです。例：`vtm6h2>=3`

game-pathfinder = パスファインダー第2版：`/roll dice:pf+7>=18` で4段階の成功度
    .name = パスファインダー第2版
    .also = パスファインダー2e
pathfinder-two = その 2 は版ですか、修正値ですか？ `pf+2>=18` か `pf+0>=18` と書いてください。
pathfinder-dice = d20 { $faces } { $bonus } = { $total }

game-daggerheart = ダガーハート：`/roll dice:dh+2>=14` で希望と恐怖。adv や dis でd6を加減
    .name = ダガーハート
    .also = デュアリティ
daggerheart-dice = 希望 { $hope } + 恐怖 { $fear }{ $edge ->
        [0] {""}
       *[other] {" "}{ $extra } (d6)
    } { $bonus } = { $total }
daggerheart-with = { $hope ->
        [True] **希望**
       *[False] **恐怖**
    }
daggerheart-odds = { $icon } { $grade }・{ daggerheart-with } **{ $chance }**

game-genesys = ジェネシス、スター・ウォーズ：`/roll dice:gen 2g1y2p` のように色（y、g、b、r、p、黒は k）で指定
    .name = ジェネシス
    .also = スター・ウォーズ スターウォーズ
genesys-count = { $symbol ->
        [s] 成功
        [f] 失敗
        [a] 有利
        [t] 脅威
        [T] 勝利
       *[D] 絶望
    } **{ $count }**
genesys-dice = { $faces }
    -# s 成功、f 失敗、a 有利、t 脅威、T 勝利、D 絶望
genesys-odds = { $icon } { $grade }{ $symbol ->
        [a] と有利
        [t] と脅威
       *[none] のみ
    } **{ $chance }**
genesys-special = { $symbol ->
        [T] 🌟 勝利
       *[D] 💥 絶望
    }が1つ以上：**{ $chance }**
genesys-purple-or-private = 最後の `p` は紫のダイスですか、シークレットですか？ `1p` か `secret` と書いてください。
genesys-bad-pool = ダイスは24個まで、`gen 2g1y2p` や `gen ggypp` のように色で指定します：y 熟練、g 能力、b 補助、r 挑戦、p 難易度、k 妨害
