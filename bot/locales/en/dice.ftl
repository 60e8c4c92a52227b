## /help

choice-dice = Dice
help-dice =
    🎲 **Dice**
    `/roll dice:2d6+3 damage` sums with + - × / and brackets; words after are the label.
    `/roll dice:4d6kh3 repeat:6` keeps the highest 3. Also kl, dh and dl.
    `/roll dice:2D6+3>=8` says whether it succeeds.
    `/roll dice:5b6>=4` counts successes.
    `/roll dice:3d6ro<3!` rerolls 1s and 2s once; sixes explode.
    `/roll dice:d66 secret:True` is shown only to you. Also d% and dF.
    `/roll dice:56AE46` is BCDice's reroll, as are AE46 and AES46. No Will moves.
    `/odds dice:2d20kh1+5>=17` gives the exact odds of any of these.
    .summary =
        `/roll dice:2d6+3` rolls anything.
        `/odds dice:2d6+3>=8` gives its exact chance.

## Commands and replies

cmd-roll = Roll dice, such as 2d6+3, 4d6kh3, 2D6>=8 or AE46
    .dice = The dice; words after them become the label
    .repeat = How many times to roll
cmd-odds = The exact odds of any dice, with a chart
    .dice = The dice, such as 4d6kh3 or 2d6+3>=8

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

dice-example = These work: `2d6+3`, `4d6kh3`, `1d100<=46 Spot hidden`, `AE46`. `secret` and `repeat` are options of the command.
dice-bad-keep = “{ $text }” must leave between 1 and { $dice } of those dice, as in `4d6kh3`.
dice-bad-sides = A die has from 1 to { $limit } sides, as in `1d100`.
dice-count-needs-test = Each pool that counts successes needs its own comparison, and cannot keep or drop dice. Write it like `5b6>=4` or `2b6>=4+3b8>=4`.
dice-division-by-zero = That divides by zero, or could. Use a divisor that cannot be 0, as in `3d6/2`.
dice-endless = A one-sided die would explode for ever. Try `1d6!`.
dice-odds-too-heavy = That is too large to work out exactly: the limit is { $limit } possible totals, and fewer when keeping dice. `/roll` can still roll it; for odds, use fewer dice or sides.
dice-repeated-modifier = “{ $text }” repeats a modifier. Dice take one each of `ro`, `!` and keep or drop, as in `4d6ro1!kh3`.
dice-too-big = That could come to more than { $limit }, which is too large a number.
dice-too-deep = That is nested too deeply: the limit is { $limit } levels of brackets.
dice-too-long = That is too long: the limit is { $limit } characters.
dice-too-many = A roll has from 1 to { $limit } dice. For more, use `repeat`.
dice-unexpected = I cannot read the dice from “{ $text }” on. { dice-example }
dice-unfinished = The dice stop short: a number or a closing bracket is missing. { dice-example }
