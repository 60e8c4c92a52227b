## /help

choice-dice = Dice
help-dice =
    🎲 **Dice**
    `/roll dice:2d6+3>=8 climb` sums, compares and labels.
    `/roll dice:1d20+5 adv; 1d8 [fire] + 3` is two rolls, with advantage and a tag.
    `/roll dice:x6 4d6kh3` repeats, keeping the highest 3.
    `/roll dice:5d10 t7 f1` counts successes, as does 5b6>=4.
    `/roll dice:3d6ro<3!` rerolls 1s and 2s once; sixes explode.
    `/roll dice:crit(2d6+4)` doubles the dice; half(8d6) and reroll(2d6>=9) work too.
    `/roll dice:1d20+7>=16 damage:2d6+4` is a D&D attack, with its critical; /odds gives its mean.
    `/roll dice:S2D6` is secret, until you reveal it.
    `/roll dice:CCB<=60` is Call of Cthulhu 6th, and CC<=60 hard is 7th.
    `/roll dice:choice[heads,tails]` picks one, as a coin flip does, and 4dF rolls Fate or Fudge dice.
    `/system` shows or chooses a BCDice game system, and allows rolls in chat.
    `/odds dice:1d20+5>=17 adv` gives the exact odds of any of these.
    .also = roll
    .summary =
        `/roll dice:2d6+3` rolls anything.
        `/odds dice:2d6+3>=8` gives its exact chance.

## Commands and replies

cmd-roll = Roll dice, such as 2d6+3, 1d20+5 adv, CCB<=60, or a command of this channel's system
    .dice = The dice; words after them become the label
    .repeat = How many times to roll
    .to = Roll in secret, and let this person see it too
    .damage = Rolled if the check succeeds, such as 2d6+4. A natural 20 doubles its dice
    .save = The save that halves this damage for each target, such as DEX 14; or DEX 14 negates
cmd-odds = The exact odds of any dice, with a chart
    .save = The save that halves this damage, such as DEX 14; or DEX 14 negates
    .dice = The dice, such as 4d6kh3, 2d6+3>=8 or CC<=60
    .damage = The damage that follows a hit, such as 2d6+4. Separate several with ;
    .at = The figure whose AC the attack must reach, or those that save
cmd-call = Ask the table for a roll. Each player rolls once, from their own sheet
    .dice = A skill or dice, such as Listen, SANC 1/1d6 or dex save>=14
    .secret = Only you and each roller see their result
cmd-system = Show this channel's game system and its commands; a channel manager can change it
    .name = A BCDice system, by id or name; none clears it
    .chat = Whether dice typed as plain messages are rolled here
option-system = A game system for this once, in place of the channel's; or none

button-roll-this = Roll { $dice }
button-odds-of = Odds of { $dice }
dice-figure = 🎲 **{ $figure }**
dice-kept = **{ $figure }**
dice-dropped = ~~{ $figure }~~
dice-marked = { $icon } { $text }
dice-rerolled = 🔁 Rerolled after a failure: { $first }
dice-successes = 🎲 **{ $total }** { $count ->
        [one] success
       *[other] successes
    }
dice-natural = { $face ->
        [20] 🌟 natural 20
       *[1] 💥 natural 1
    }
dice-untagged = untagged
dice-chosen-from = Picked from { $count }: { $items }
dice-plain-damage = ℹ️ The damage is as written, with nothing added for a critical, a raise or more successes.
dice-only-a-label = -# “{ $text }” is only a label
dice-taken-as-label = ℹ️ “{ $text }” was taken as a label, and did not change the roll.
dice-instead = {" "}For the other reading: { $dice }
dice-none-rolled = ℹ️ This is only a number: no dice were rolled.
dice-multiplied = ℹ️ { $text } multiplied, and did not repeat the roll.
dice-secret-not-sent = ℹ️ Only you can see this. The `to` option of /roll shows a secret roll to one other player.
dice-first-changed = ℹ️ That changed only the first roll of “{ $name }”.
dice-split-at-space = ℹ️ Because of the space, the { $count } was not taken as the number of dice in { $dice }.
dice-ask-in-private = I cannot roll that. `/roll` says why, where only you can see it.
dice-more-in-private = `/roll` says more, where only you can see it.
dice-added-to-target = ℹ️ { $text } changed the target, and not the roll.
dice-subtracted = ℹ️ “{ $text }” was subtracted.
dice-added = ℹ️ “{ $text }” was added to the dice.
dice-divided = ℹ️ { $text } was worked out as a division.
dice-no-d20 = ℹ️ No d20 was rolled.
dice-reached-only = ℹ️ { $text } applied only to the { $term } before it.
dice-not-on-option = ℹ️ { $text } went on the total, and did not change { $term }.
dice-taken-as-option = ℹ️ { $text } was taken as part of the system's command. For a label, write `# ` and then the words.
dice-two-d20s = ℹ️ More than one d20 was added up: a saved roll brings its own.
char-took-name = ℹ️ That was “{ $name }”.
char-seen-in-order = ℹ️ The turn order is public, and shows your HP and MP as they now are.
dice-name-not-yours = This button rolls “{ $text }” with your own character, tables and game system, and they lack something that it needs.
dice-last-changed = ℹ️ That changed only “{ $name }”, and not the checks before it.
dice-target-multiplied = ℹ️ The target was multiplied, to { $target }. It may have been a percentage already.
char-own-counter = ℹ️ That changed { $name }, whom you are playing. `/init hp` changes another's HP.
dice-not-the-table = ℹ️ Only the dice were rolled. `/table roll` rolls the table “{ $name }”.
dice-dropped-not-added = ℹ️ { $text } dropped that many of the lowest dice.
dice-first-repeated = ℹ️ Only the first roll of “{ $name }” was repeated. The `repeat` option repeats them all.
dice-kept-not-bounded = ℹ️ `{ $word }` kept that many of the { $word ->
        [min] lowest
       *[max] highest
    } dice, and did not set a limit on each die.
dice-added-once = ℹ️ { $text } changed the total once, and not each die.
dice-only-ones = ℹ️ { $text } rerolled only ones.
dice-minus-a-minus = ℹ️ That name is already negative, so subtracting it added its dice.
dice-divided-not-losses = ℹ️ { $text } was divided. Separate rolls have `;` between them. A sanity check is `SANC 1/1d6`.
dice-nearest = The nearest that works: { $dice }
dice-needs-system = If that is a game system's own command, choose the system with `/system`.
dice-odds-of-each = ℹ️ These are the odds of each single roll.
dice-odds-with-rerolls = With two rerolls: **{ $chance }**
dice-odds-effect = Mean { $kind ->
        [heal] healing
       *[damage] damage
    } on a success: **{ $mean }** · { $dice }
dice-odds-hosted-effect = On a success: { $odds }
dice-odds-per-use = Each use, with no reroll: **{ $mean }** on average
dice-odds-highest = ℹ️ These dice have no total, so this is the highest of them. Add a comparison, such as `>=4`, to count them.
dice-odds-once = With no reroll: **{ $chance }**
dice-odds-of-change = ℹ️ This is the change to { $name }, which was not made.
dice-odds-grade = { $icon } { $grade } **{ $chance }**
dice-odds-item = **{ $chance }** { $item }
dice-odds-each-item = For each of the { $count } items.
dice-odds-plain = ℹ️ There are too many ways for BCDice to try them all. These are the odds of plain dice, without any special rule of the system.
dice-results = 🎯 **{ $count }** { $count ->
        [one] result
       *[other] results
    } · { $dice }
dice-more-results = … and { $count } more, in the CSV.
dice-successes-reached = Successes: { $chances }
dice-unexplored = ℹ️ **{ $chance }** was left unexplored, so each chance may be up to that much higher.
dice-by-cases = -# Rolls that the system treats alike were counted together.
dice-fumble-is-zero = A fumble counts as 0.

grade-critical = Critical
grade-special = Special
grade-extreme = Extreme success
grade-hard = Hard success
grade-regular = Regular success
grade-success = Success
grade-partial = Partial success
grade-failure = Failure
grade-malfunction = Malfunction
grade-fumble = Fumble
grade-fumbled-malfunction = Fumble and malfunction
coc-edition = Call of Cthulhu, { $edition }th edition
coc-against = { $roll } vs { $target }
coc-automatic = automatic at { $target }, with no roll
coc-one-skill = { $target }: { $icon } { $grade }
coc-malfunction = malfunction on { $number }+
coc-extra-dice = { $count } { $kind ->
        [bonus] bonus
       *[penalty] penalty
    } { $count ->
        [one] die
       *[other] dice
    }: { $totals }

chat-state = { $on ->
        [True] 💬 Dice typed as plain messages are rolled here.
       *[False] 💬 Plain messages are not rolled here.
    }
chat-is-off = The host has not let Zorome read plain messages (`ZOROME_CHAT=all`). `/roll` works as ever.
system-current = 🎮 This channel plays **{ $name }**
system-none = 🎮 This channel has no game system, and rolls everyday dice
system-choose = The `name` option of `/system` chooses one of { $count }.
system-inherited = This thread follows its parent channel.
system-see-help = `/roll` and `/odds` now take its commands, and `/system` lists them.
system-help-coc = `CC<=60` is a check, `CBR(60,40)` tests two skills, and `RES(12-10)` is a resistance roll. In 6th edition, `CCB<=60` has criticals and fumbles at 5%. In 7th, `CC1<=60` adds a bonus die and `CC<=60h` is a hard check.
system-help-ae = `AE46` is a check, `AES46` also swaps the digits, and `56AE46` is a reroll. `/ae` keeps Will too.
system-plain-dice = ℹ️ { $name } does not read that form, so its own rules, such as criticals and fumbles, were not applied.
system-near = Did you mean { $names }?
system-did-not-read = { $name } did not read it either. `/system` lists its commands.

dice-verdict = { $won ->
        [True] ✅ **Success**
       *[False] ❌ **Failure**
    } · **{ $total }** (needs { $test })
dice-wins = { $wins } of { $rolls } succeed
dice-reading = { $reading ->
       *[plain] {""}
        [swapped] swapped
        [tens] { $die } as the tens
        [ones] { $die } as the ones
    }
dice-mean = 🎯 Mean **{ $mean }** · { $dice }
dice-chance = 🎯 **{ $chance }** · { $dice }
dice-chance-at-least = 🎯 At least **{ $chance }** · { $dice }
dice-spread = Mean **{ $mean }**, range **{ $low }** to **{ $high }**
dice-range = Range: **{ $low }** to **{ $high }**
dice-likely = Likely: **{ $low }** to **{ $high }** (at least 8 times in 10)
dice-cut-off = ℹ️ Cut-off: each die of { $dice } explodes at most { $times } times, here and in `/roll`.
dice-columns = Total · exactly · at least
dice-shorthand-odds = The chance that a reading succeeds, with no further reroll. `/ae odds` counts rerolls.
dice-axis = Total{ $width ->
        [1] {""}
       *[other] {" "}({ $width } to a bar)
    }
dice-passes = Succeeds
dice-alt = Bar chart of the chance of each total of { $dice }: mean { $mean }, from { $low } to { $high }.

## Refusals

dice-bad-keep = “{ $text }” must leave between 1 and { $dice } of those dice, as in `4d6kh3`.
dice-bad-sides = A die has from 1 to { $limit } sides, as in `1d100`.
dice-division-by-zero = That divides by zero, or could. Use a divisor that cannot be 0, as in `3d6/2`.
dice-odds-too-heavy = That is too large to work out exactly: the limit is { $limit } possible totals, and fewer when keeping dice. `/roll` can still roll it; for odds, use fewer dice or sides.
dice-too-big = That could come to more than { $limit }, which is too large a number.
dice-too-deep = That is nested too deeply: the limit is { $limit } levels of brackets.
dice-too-long = That is too long: the limit is { $limit } characters.
dice-too-many = A roll has from 1 to { $limit } dice. For more, use `repeat`.
dice-example = These work: `2d6+3`, `4d6kh3`, `1d20+5 adv`, `1d100<=46 Spot hidden`, `CCB<=60`.
dice-bad-choice = A choice needs a list, with at least as many items as it picks: `choice[tea,milk]`, `choice2[A-D]`.
dice-bad-cthulhu = I cannot read that check at “{ $text }”. These work: `CCB<=60`, `CC1<=60h`, `RES(12-10)`, `CBR(60,40)`.
dice-bad-repeat = A line makes from 1 to { $limit } rolls, counting repeats.
dice-cannot-wrap = { $word ->
        [crit] `crit(…)` doubles damage dice, as in `crit(2d6+4)`, and that has none.
        [half] `half(…)` halves a total or a check's target, as in `half(8d6)`, and cannot halve that.
       *[reroll] `reroll(…)` rolls one of Zorome's own checks again if it fails, so it needs a target, as in `reroll(2d6>=9)`.
    }
dice-count-needs-test = A `B` pool lists its dice, as in `5b6`, or counts them, as in `5b6>=4`. To keep dice and then count, write `5d6kh3t4`.
dice-endless = “{ $text }” would go on for ever on those dice.
dice-lone-f = “{ $text }” takes failures away from successes, so it needs a target first, as in `5d10 t7 f1`.
dice-lone-ds = “{ $text }” counts a success double, so it needs a target first, and a face that the dice have: `8d10 t7 ds10`.
dice-bad-faces = “{ $text }” must list two or more whole numbers, as in `3d{"{"}0,0,1,2{"}"}`. To pick among words, use `choice[hit,miss]`.
dice-nested-repeat = A repeat cannot hold another. Multiply them, as in `x6 2d6`.
dice-no-such-face = “{ $text }” names no face of those dice.
dice-not-constant = { $text } is rolled where only arithmetic can go. Roll it first, and then use the number.
dice-repeated-modifier = “{ $text }” repeats a modifier. Dice take one of each kind, as in `4d6ro1!kh3`.
dice-too-many-items = A choice has at most { $limit } items.
dice-too-many-rolls = That is too many separate rolls: the limit is { $limit }.
dice-too-many-throws = That would take more than { $limit } dice, counting rerolls and explosions.
dice-unexpected = I cannot read the dice from “{ $text }” on.
dice-unfinished = The dice stop short: a number or a closing bracket is missing.
bcdice-cut-short = This system reads only “{ $read }”, and would drop “{ $rest }”, so nothing was rolled. Roll that part by itself after a `;`, or see `/system` for its commands.
bcdice-failed = BCDice could not carry out that command, and nothing was rolled. `/system` lists the commands.
bcdice-missing = BCDice's other systems and rarer pools are not installed here. The host can add them with `zorome systems install`.
bcdice-runaway = That command is too large for BCDice, and was stopped. Try a smaller one.
bcdice-too-many = BCDice rolls at most { $limit } dice at a time.
bcdice-too-many-ways = Those dice can fall in too many ways to work out exactly. `/roll` can still roll them; for odds, use fewer dice, or dice that roll again less often.
system-gone = { $name } needs BCDice, which is no longer installed here. Ask the host, or clear it with `/system name:none`.
system-managers-only = Only someone who may manage this channel can change it. `/roll` takes a `system` for one roll.
system-unknown = No one system is called “{ $name }”.
system-rolled-nothing = The system rolled nothing, so no counter was changed. It said: { $text }
system-not-a-limit = ℹ️ Here { $text } is the lowest face that rolls again, and not a limit.
system-rating-has-no-target = Only `/odds` takes a target after a power table. Roll { $dice }, and compare its total.
system-mistyped = { $name } says that the condition in “{ $text }” is wrong. `/system` lists its commands.
system-sum-in-brackets = To add those numbers first, write { $dice }.
system-only-lists = For “{ $text }” the system only lists the dice, so there is no result to give the odds of.
system-no-odds = The system rolls nothing for that. It says: { $text }
system-needs-sides = Only Zorome's own notation reads that line, so { $text } needs its sides written out, as in `2D10`.

## Calls

call-posted = 📣 **{ $name }** calls for { $dice }
call-is-secret = 🔒 Only the caller and the roller see each result.
call-button-roll = Roll
call-button-gm = GM
call-results = 📣 Results of { $dice }
call-roll-for = Roll for…
call-everyone = Everyone who is left
call-who-can = -# You can roll for anyone who is in your turn order, or has answered one of your calls here.
call-rolled-for = 📣 Rolled by the GM · { $dice }
call-lacking = ℹ️ Not rolled, since their sheets cannot make that roll: { $names }
call-answered = That can be rolled only once, and it has been.
call-too-old = That was over { $days } days ago, and can no longer be answered.
call-not-yours = That button is for the one who made the call. Yours is Roll.
call-not-kept = The call could not be saved. Please try again.
call-nobody-left = Nobody of those is still to roll.
call-no-dice = On your sheet “{ $text }” is only a number, so nothing was rolled. { $sixth ->
        [True] A 6th-edition characteristic needs its multiplier, as in `POW*5`.
       *[False] Ask the caller for its dice.
    }
call-theirs-to-choose = Each player chooses their own skill. To roll for them, call for one.
call-no-sheet = “{ $text }” is rolled from your sheet, and you play no character here. Use `/char new` or `/char import`, and press the button again.
call-is-damage = In a call each player rolls for themselves, as in `/call dice:dex save DC 14`. To deal damage with a save, use `/roll dice:8d6 save:DEX 14`, and name its targets in `at`.
call-only-checks = You can roll only a check from another's sheet. They can still press Roll themselves.
