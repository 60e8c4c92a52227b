## Games with a dice form of their own

choice-dnd = D&D
help-dnd =
    🐉 **D&D and the d20**
    `/char new name:Aria sheet:d20` makes a character, whose skills then roll by name.
    `/roll dice:1d20+5 adv` has advantage, and dis gives disadvantage.
    `/roll dice:x6 4d6dl1` rolls stats, and drops the lowest die of each.
    `/roll dice:1d20+7>=16 damage:2d6+4` is an attack, with its critical.
    `/init add name:Goblin hp:7 ac:15` adds an enemy. A roll's **at** attacks it, and **save** asks it for a saving throw.
    `/odds dice:1d20+7; 1d20+2 damage:2d6+4; 2d6+14` compares attacks against each AC.
    .also = d20, 5e, dnd5e, dungeons and dragons, dungeons & dragons
    .summary = `/roll dice:1d20+7>=16 damage:2d6+4` is a D&D attack.

choice-games = Other games
help-games =
    🎲 **Other games**, with no system to choose
    { game-blades }
    { game-savage }
    { game-vampire }
    { game-pathfinder }
    { game-daggerheart }
    { game-genesys }
    `3d{"{"}0,0,1,2{"}"}` has its own faces, 8d10t7ds10 counts tens double, and 8d6s is sorted.
    .also = systems, bcdice, pf2e, v5, swade, bitd
    .summary = `/roll dice:fitd3` is one of six more games.
system-built-in = 🎮 **{ $name }** is built in, and needs no system
system-also-built-in = These need no system: { $names }. `/help topic:games` has their rolls.
dice-needs = **{ $total }** (needs ≥ { $target })
dice-odds-need-target = Its odds need a difficulty, as in `{ $example }`.
dice-bonus-after-difficulty = In “{ $text }”, the modifier could be for the roll or for the difficulty. Put the roll's before it, as in `pf+7-5 DC 18`.
dice-several-bonuses = “{ $text }” looks like the bonuses of several attacks. Give each its own roll, as in `pf+9; pf+4`.
dice-bad-added = A roll can add up to { $limit } dice, of up to { $sides } sides, as in `dh+2+1d6>=14`.
grade-critical-success = Critical success
grade-critical-failure = Critical failure

game-blades = Blades in the Dark: `/roll dice:fitd3` is three dice, and fitd0 the lower of two.
    .name = Blades in the Dark
    .also = Forged in the Dark, FitD, BitD
blades-dice = { $size ->
        [0] No dice, so the lower of two: { $faces }
       *[other] { $size }d6 { $faces }
    }
blades-any-success = That is the chance of at least a partial success.

game-savage = Savage Worlds: `/roll dice:sw8+1` is a d8 and the wild die, against 4; or add >=6.
    .name = Savage Worlds
    .also = SWADE
savage-raises = { $raises ->
        [one] **1 raise**
       *[other] **{ $raises } raises**
    }
savage-dice = { $dice }: trait die { $trait }{ $wild ->
        [0] {""}
       *[other] , wild die { $wild }
    }
savage-added = { $dice }, { $added }
savage-at-least = At least { savage-raises }: **{ $chance }**

game-vampire = Vampire 5th: `/roll dice:vtm6h2>=3` is six dice, two of them Hunger, at difficulty 3.
    .name = Vampire: The Masquerade 5th
    .also = V5, VtM5, VampireTheMasquerade5th
grade-messy = Messy critical
grade-bestial = Bestial failure
vampire-dice = { $own }{ $hunger ->
        [0] {""}
       *[other] {" "}· Hunger { $hungry }
    }
vampire-margin = **{ $count }** { $count ->
        [one] success
       *[other] successes
    } (needs { $difficulty })
vampire-if-it-wins = { $grade }, if it wins
vampire-if-it-fails = { $grade }, if it fails
vampire-at-least = { $count } or more successes: **{ $chance }**
vampire-bad-pool = A pool has from 1 to { $limit } dice, and Hunger up to 5, as in `vtm6h2>=3`.

game-pathfinder = Pathfinder 2e: `/roll dice:pf+7>=18` has the four degrees of success.
    .name = Pathfinder 2e
    .also = PF2e, Pathfinder2e, Starfinder 2e
pathfinder-two = Is that 2 the edition, or a bonus? Write `pf+2>=18` or `pf+0>=18`.
pathfinder-dice = d20 { $faces } { $bonus } = { $total }

game-daggerheart = Daggerheart: `/roll dice:dh+2>=14` rolls Hope and Fear; adv or dis adds or takes a d6.
    .name = Daggerheart
    .also = Duality dice
daggerheart-dice = Hope { $hope } + Fear { $fear }{ $edge ->
        [0] {""}
       *[other] {" "}{ $extra } (d6)
    } { $bonus } = { $total }
daggerheart-with = { $hope ->
        [True] with **Hope**
       *[False] with **Fear**
    }
daggerheart-odds = { $icon } { $grade } { daggerheart-with } **{ $chance }**

game-genesys = Genesys and Star Wars: `/roll dice:gen 2g1y2p` goes by colour: y, g, b, r, p, and k for black.
    .name = Genesys
    .also = Star Wars FFG, Edge of the Empire, narrative dice
genesys-count = **{ $count }** { $symbol ->
        [s] { $count ->
            [one] success
           *[other] successes
        }
        [f] { $count ->
            [one] failure
           *[other] failures
        }
        [a] advantage
        [t] threat
        [T] Triumph
       *[D] Despair
    }
genesys-dice = { $faces }
    -# s success, f failure, a advantage, t threat, T Triumph, D Despair
genesys-odds = { $icon } { $grade }{ $symbol ->
        [a] {" "}with advantage
        [t] {" "}with threat
       *[none] {" "}alone
    } **{ $chance }**
genesys-special = { $symbol ->
        [T] 🌟 A Triumph
       *[D] 💥 A Despair
    }, or more: **{ $chance }**
genesys-purple-or-private = Is that last `p` a purple die, or a private roll? Write `1p` or `secret`.
genesys-bad-pool = Give up to 24 dice by colour, as in `gen 2g1y2p` or `gen ggypp`: y proficiency, g ability, b boost, r challenge, p difficulty, k setback.
