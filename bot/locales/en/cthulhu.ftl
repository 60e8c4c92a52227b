## Call of Cthulhu: sanity, second chances and growth

cmd-char-grow = Roll growth for the Call of Cthulhu skills that you have ticked, and apply it
cmd-char-day = Start a new day in Call of Cthulhu, so that sanity lost earlier no longer counts
choice-coc6 = Call of Cthulhu, 6th edition
choice-coc7 = Call of Cthulhu, 7th edition
choice-successes = A success
choice-criticals = A critical
choice-extremes = A critical or a fumble
choice-all = A success or a fumble
choice-coc = Call of Cthulhu
help-coc =
    🐙 **Call of Cthulhu**
    `/char new name:Harvey sheet:coc7` makes an investigator, with every base skill.
    `/roll dice:Spot Hidden` is then a check. A failure offers Push and Spend Luck.
    `/roll dice:SANC 1/1d6` is a sanity check: it takes the loss, and rolls INT for madness.
    `/odds dice:SANC 1/1d6; SANC 1/1d10` gives the chance of coming out sane.
    `/roll dice:CC<=60 bonus` adds a bonus die, and penalty a penalty die.
    `/roll dice:CC<=60 vs 45` is an opposed check.
    `/call dice:Listen` asks the whole table, in secret if you like.
    `/char grow` rolls growth for ticked skills, and `/char day` starts a new day for sanity.
    .also = cthulhu, call of cthulhu
    .summary = `/char new name:Harvey sheet:coc7` makes a Cthulhu investigator.

coc-loses = { $amount ->
        [0] no SAN lost
       *[other] loses **{ $amount }** SAN
    }
coc-loss = { $how ->
        [most] A fumble loses the most that { $dice } could: { $total }
       *[rolled] { $dice } → { $total }
    }
coc-wits = { $edition ->
        [6] Idea
       *[other] INT
    }
coc-shock = 🧠 5 or more at once: { coc-wits } roll { $roll } vs { $target } · { $mad ->
        [True] passed, so **temporary insanity**
       *[False] failed, so the mind shuts it out
    }
coc-shock-unrolled = 🧠 5 or more at once calls for an { coc-wits } roll, and passing it means temporary insanity. The sheet has no INT, so roll it yourself.
coc-indefinite = ⚠️ **Indefinite insanity:** { $lost } SAN lost today, and a fifth of { $dawn } is { $fifth }. If time has passed, `/char day` starts a new day.
coc-permanent = 💀 **Permanent insanity:** no SAN is left.
coc-insanity = { $kind ->
        [temporary] 🧠 temporary insanity
        [unrolled] 🧠 an INT roll is due
        [indefinite] ⚠️ indefinite insanity
       *[permanent] 💀 permanent insanity
    }
coc-button-madness = Roll madness
coc-own-madness = This is BCDice's 7th-edition table. A table of yours called “Madness” is used in its place.
coc-new-day = 🌅 **A new day** · { $name }
coc-new-day-means = For everyone here, the fifth of SAN that brings indefinite insanity is counted afresh.
coc-worked-out = ℹ️ HP, MP, DB, Dodge and Own Language stay as they were, even if they were worked out from { $name }.
coc-over-most = ℹ️ A SAN of { $sanity } is above its maximum of { $most }, which is 99 less Cthulhu Mythos. It was not lowered for that.
coc-not-growth = ℹ️ That was rolled as a plain check, so for growth it is a failure that gains. Nothing was ticked or changed. `/char grow` rolls and applies the ticked skills.
coc-left-behind = ℹ️ That line has its own target, { $target }, and { $name } is now { $now }.
coc-at-most = It stopped at 99 less Cthulhu Mythos, or at its own maximum.
coc-skills-added = ℹ️ The two skills were added up, and not each rolled against.
coc-needs-multiple = ℹ️ No dice were rolled: in 6th edition, { $name } needs a multiplier to be a check.

coc-odds-mean = Mean loss **{ $mean }**
coc-odds-sane = **{ $chance }** to come out sane
coc-odds-pass = The check succeeds: **{ $chance }**
coc-odds-shock = Losing 5 or more at once: **{ $chance }**
coc-odds-temporary = Temporary insanity: **{ $chance }**
coc-odds-no-int = ℹ️ The chance of temporary insanity needs INT on the sheet.
coc-odds-indefinite = Indefinite insanity: **{ $chance }** (at { $fifth } lost in a day from { $dawn }; { $lost } so far)
coc-odds-permanent = No SAN left: **{ $chance }**
coc-odds-one-day = -# All in one day. “Sane” is no insanity of any kind.

coc-button-push = Push
coc-button-luck = Spend { $cost } Luck, to succeed ({ $left } left)
coc-pushed = (pushed)
coc-bought = 🍀 **Success**, bought with { $cost } Luck
coc-melee-tie = -# In melee, equal levels go to a dodger, and otherwise to the attacker.
coc-opposed = { $outcome ->
        [wins] ✅ **Wins**
        [edges] ✅ **Wins** on the higher skill, at the same level of success
        [dodges] ✅ **Wins:** a dodge needs only the same level of success
        [dodged] ❌ **Loses:** a dodge needs only the same level of success
        [attacks] ✅ **Wins:** fighting back needs a higher level of success
        [tie] ➗ **Tie**
        [edged] ❌ **Loses** on the lower skill, at the same level of success
        [loses] ❌ **Loses**
       *[neither] ❌ **Both fail**
    }
coc-side = { $side ->
        [own] First
       *[other] Opponent
    }: { $result }
coc-opposed-odds = { $outcome }: **{ $chance }**

coc-ticked = ☑️ Succeeded since the last `/char grow`: { $names }
coc-growth = 📈 **{ $name }** · { $grown } of { $ticked } ticked skills grow
coc-grew = 🔺 **{ $name } { $skill } → { $now }** · rolled { $roll }, gains { $gain }
coc-no-growth = ▫️ { $name } stays at { $skill } · rolled { $roll }
coc-mastered = reaching 90 earns `:SAN+2d6`
coc-criticals = 🌟 Criticals: { $names }
coc-fumbles = 💥 Fumbles: { $names }
coc-earning = What earns a Cthulhu skill its growth roll: { $earning }

## Refusals

coc-bad-sanity = A sanity check has a loss for a success and one for a failure, and nothing more: `SANC 1/1d6`.
coc-no-sanity = A sanity check needs your character's SAN, from 1 to 99. `/char set name:SAN value:55/99` gives it.
coc-sanity-gone = No SAN is left to lose.
coc-loss-too-large = A sanity loss is at most { $limit }, on at most { $dice } dice.
coc-run-alone = The odds of sanity checks are worked out together. Ask for other rolls in a line of their own.
coc-no-ticks = { $name } has no skill ticked. A skill is ticked when you roll it by name.
coc-no-madness-table = There is no table of madness here. Add your own with `/table add`, called “Madness”; or the host can install BCDice, which has one.
coc-needs-dex = Turn order goes by DEX here. Put it on the sheet, or give it as `initiative`.
coc-other-edition = Those characteristics are on the scale of { $edition }th edition. Change them, or make the character with `sheet:coc{ $edition }`.
