## /help

choice-ae = Assault Engine
help-ae =
    ⚔️ **Assault Engine**
    `/ae roll target:46` rolls d100: at or under succeeds, and doubles are criticals or fumbles.
    A plain failure stays open. Its buttons **reroll** a digit (1 Will, twice at most), buy **Success** (1 Will a point) or **accept** it.
    `/ae bet player:@bob amount:2` stakes Will on an ally's next check.
    `/ae call target:46 player:@bob` announces a check and opens betting.
    `/ae will action:spend amount:1 reason:Addition` pays for anything else.
    `/ae status` shows the table; `/ae log` its history.
    `/ae odds target:46` gives your exact chances.
    {""}
    The GM runs `/ae session start`, `/ae refresh` at each combat, `/ae undo` after a slip, and `/ae session end`.
    .summary =
        `/ae roll target:46` makes an Assault Engine check.

## Commands and replies

## Commands

cmd-ae = Assault Engine: checks, Will and odds
cmd-ae-roll = Roll a d100 check
    .target = The target number: this or under succeeds
    .boost = Will to pay for Success before the roll, +1 to the target each
cmd-ae-reroll = Pay 1 Will to reroll one digit of an open check
    .digit = The digit to reroll; leave it out for the best one
    .player = Whose check, if several are open
cmd-ae-success = Pay Will to raise the target of your open check
    .amount = Will to pay; by default, enough to succeed
cmd-ae-accept = Accept your failure and close the check
cmd-ae-bet = Stake Will on an ally's next check
    .player = The ally who will roll
    .amount = Your whole stake; 0 withdraws it
cmd-ae-call = Announce a check, with its odds, and open betting
    .target = The target number
    .player = Who will roll; by default, you
cmd-ae-enemy = Roll a check with no Will involved
    .target = The target number
    .swap = Also show the roll with its digits swapped
cmd-ae-session = Start, set up and end this channel's session
cmd-ae-session-start = Start a session, or take the GM's chair in this one
    .rules = The reroll rules
    .will = Starting Will (6)
cmd-ae-session-settings = Show the session's settings, or change them as GM
    .rules = The reroll rules
    .will = Starting Will (6)
cmd-ae-session-gm = Hand over the GM's chair, or take it as a channel manager
    .player = The new GM; by default, you
cmd-ae-session-end = End the session and post its summary
cmd-ae-join = Sit down, and set your character's name and Will
    .name = Your character's name
    .will = Your character's Will
cmd-ae-will = Spend, give or set Will, in public
    .action = What to do
    .amount = How much
    .reason = Why, for the log
    .player = Whose Will (GM only); by default, yours
    .last_will = Change Last Will instead
cmd-ae-refresh = Start of combat: top everyone up to the starting Will
cmd-ae-undo = Reverse the last action (GM only)
cmd-ae-status = Show everyone's Will, stakes and open checks
cmd-ae-log = Page through the history, or export it as CSV
    .session = An earlier session in this channel
    .export = Attach the whole history as CSV
cmd-ae-odds = The exact chances of a check under best play
    .target = The target number
    .rules = The reroll rules; by default, this table's
    .rerolls = Rerolls available (2)
    .will = Will that the roller would pay for Success
    .roll = A failed roll to advise on
cmd-ae-table = Graph success against target, with the full table as CSV
    .rules = The reroll rules; by default, this table's
    .methods = Overlay the four ways of using two rerolls
option-cap = The most Will that a player can have (22)
option-last_will = Starting Last Will (10)
option-stake_limit = The most that a player can stake on a check; 0 is no limit
option-success_payout = Will won per Will staked on a success (1)
option-critical_payout = Will won per Will staked on a critical (1)
choice-tens = Tens
choice-ones = Ones
choice-basic = Basic: anyone pays, and names the digit first
choice-full = Full: an ally pays, and picks the digit after the d10
choice-spend = Spend
choice-give = Give
choice-set = Set

## Names

verdict-critical = Critical
verdict-success = Success
verdict-failure = Failure
verdict-fumble = Fumble
digit-tens = Tens
digit-ones = Ones
ruleset-basic = basic
ruleset-full = full
method-tens_only = 2: tens only
method-one_digit = 2: one digit
method-basic = 2: basic
method-full = 2: full
closing-accepted = Closed: the roller accepted it.
closing-again = Closed: the roller has rolled again.
closing-unaffordable = Closed: nobody can afford to change it.
closing-ended = Closed: the session ended.
reason-seated = seated
reason-reroll = reroll
reason-success = Success
reason-staked = staked
reason-refunded = stake refunded
reason-won = stake won
reason-lost = stake lost
reason-capped = lost at the cap
reason-spent = spent
reason-given = given
reason-set = set
reason-refreshed = topped up
reason-undone = undo
deed-roll = roll
deed-reroll = reroll
deed-choose = digit chosen
deed-success = Success bought
deed-accept = accept
deed-bet = bet
deed-call = call
deed-join = join
deed-will = Will
deed-refresh = refresh
deed-start = session start
deed-settings = settings
deed-handover = new GM
deed-end = session end
deed-undo = undo
deed-leave = left the table
ae-departed = Former player { $seat }

## A check

ae-verdict = **{ $verdict }** · { $roll } vs { $target }
ae-target = target { $target }
ae-enemy = enemy
ae-swapped = swapped
ae-story-rolled = 🎲 Rolled **{ $roll }**
ae-story-reroll = 🔁 { $digit } rerolled by { $name }: { $die } → **{ $roll }** ({ $paid })
ae-story-pending = 🔁 { $name } rolled **{ $die }** on the d10 ({ $paid })
ae-story-success = ⬆️ { $name } raised the target from { $was } to **{ $target }** ({ $paid })
ae-story-picked = { $rules ->
        [basic] · the best digit
       *[full] · the digit was picked for them
    }
ae-paid = { $last ->
        [0] paid { $will }
       *[other] paid { $will ->
            [0] {""}
           *[other] { $will } and{" "}
        }{ $last } Last Will
    }; { $left } Will left
ae-open = Open, { $left ->
        [0] no reroll
        [1] 1 reroll
       *[other] { $left } rerolls
    } left · { $name }: { $will } Will
ae-ally-pays = An ally pays for a reroll, and a different ally for the second.
ae-advice-option = **{ $option }** · { $cost } Will
ae-advice-success = Success +{ $gap }
ae-advice-chances = { $success } to succeed, { $fumble } to fumble
ae-advice-overall = { $success } with best play after it
ae-advice-unaffordable = more than the roller has
ae-advice-best = (best)
ae-advice-best-reroll = (best reroll)
ae-choose = { $name }, choose the digit to replace.
ae-choice = { $digit } → { $roll }: { $verdict }
ae-choice-chance = { $success } in the end
ae-choice-barred = a failing double cannot be chosen
ae-stakes-riding = 🪙 Stakes: { $stakes }
ae-stake-won = 🪙 { $name } staked { $stake } and won { $won }: now **{ $will }** Will
ae-stake-lost = 🪙 { $name } lost a stake of { $stake }: now **{ $will }** Will
ae-excess-lost = ({ $excess } lost at the cap)
ae-other-checks = Other checks that this changed
ae-which = { $name }: { $roll } vs { $target }
ae-button-reroll = { $digit ->
        [tens] Reroll tens
        [ones] Reroll ones
       *[choose] Reroll
    }
ae-button-success = Success ({ $gap } Will)
ae-button-accept = Accept
ae-button-last-will = Spend { $amount } Last Will

## The table

ae-call = 📣 **{ $name }** is to roll against **{ $target }**
ae-call-odds =
    Chance: **{ $plain }**
    └ one reroll { $once }, two { $twice }
ae-no-stakes = Betting is open until the roll.
ae-payouts = Stakes pay { $success } to 1 on a success, { $critical } to 1 on a critical.
ae-button-stake = { $amount ->
        [0] Withdraw
       *[other] Stake { $amount }
    }
ae-button-roll = Roll
ae-bet = 🪙 { $amount ->
        [0] **{ $backer }** withdraws the stake on { $name }
       *[other] **{ $backer }** stakes **{ $amount }** on { $name }'s next check
    }
ae-seat = **{ $name }**: { $will } Will · { $last } Last Will
ae-held = held: { $stakes }
ae-held-on = { $amount } on { $name }
ae-change = { $amount } { $pool ->
       *[will] Will
        [held] held
        [last] Last Will
    }
ae-excess = { $excess } lost at the cap
ae-entry = { $name }, { $reason }: { $changes } → { $will } Will
ae-joined = 🪑 **{ $name }** is at the table
ae-will-changed = 🪙 **{ $name }** has **{ $will }** Will ({ $last } Last Will)
ae-by-gm = By the GM, { $name }.
ae-refreshed = ⚔️ Combat: Will is topped up to **{ $will }**
ae-nobody-short = Nobody was short.
ae-started = 🎬 The session is on, with **{ $name }** as GM
ae-settings = ⚙️ **Session settings**
ae-settings-rules = Rules: { $rules }
ae-settings-will = Starting Will { $will }, cap { $cap }, Last Will { $last }.
ae-settings-limit = { $limit ->
        [0] No stake limit.
       *[other] Stake limit { $limit }.
    }
ae-handed-over = 🎬 **{ $name }** is now the GM
ae-undone = ↩️ The GM undid action #{ $number }
ae-status = 📋 **The table** · GM: { $gm } · { $rules } rules
ae-gm-vacant = nobody yet
ae-nobody-seated = Nobody is seated yet. `/ae roll 46` or `/ae join` seats you.
ae-latest-checks = **Latest checks**
ae-still-open = open
ae-confirm-end = End this session? Open checks ({ $checks }) will close, and unrolled stakes ({ $stakes }) will be refunded. This cannot be undone.
ae-button-end = Confirm: end session
ae-ended = 🏁 **The session has ended**
ae-summary = **{ $name }**: { $will } Will · checks { $checks }, criticals { $criticals }, rerolls { $rerolls } · Will won { $won }, lost { $lost }

## The log

ae-log = 📜 **History** · actions { $first }–{ $last } of { $total }
ae-log-choice = Session { $number }, { $date }{ $state ->
        [live] {" "}(running)
       *[ended] {""}
    }
ae-log-columns = No.,Time (UTC),By,Action,For,Target,Dice,Roll,Verdict,Note,Player,Reason,Will,Held,Last Will,Lost at the cap,Balance
ae-button-older = ◀ Older
ae-button-newer = Newer ▶
ae-button-export = Export CSV

## Odds

ae-odds = 🎯 **{ $success }** at target { $target }, { $rerolls ->
        [0] with no reroll
        [1] with one reroll
       *[other] with two rerolls
    }
ae-odds-from = from a { $roll }
ae-odds-row = { $rerolls ->
        [0] No reroll
        [1] 1 reroll
       *[other] 2 rerolls
    }: **{ $success }**
    └ critical { $critical }, fumble { $fumble }
ae-odds-stake = 🪙 Each Will staked returns **{ $gain }** on average.
ae-odds-method = Best play, { $rules } rules. { $will ->
        [0] {""}
       *[other] The roller pays up to { $will } Will for Success when that wins outright.{" "}
    }Chances of success include criticals.
ae-table = 📈 **Chance of success** by target · { $rules } rules
ae-table-key = Targets down, rerolls across:
ae-table-title = Chance of success under best play
ae-table-axis = Target
ae-table-rerolls = { $rerolls ->
        [0] No reroll
        [1] 1 reroll
       *[other] 2 rerolls
    }
ae-table-alt = Line chart of success against targets 0 to 99. At target 50: { $series }.

## Refusals

ae-ally-only = Under the full rules you cannot reroll your own check. An ally must pay.
ae-other-ally = You paid for the first reroll. Under the full rules a different ally must pay for the second.
ae-bet-after-roll = { $name } has already rolled, so betting is closed. You can stake on their next check once this one closes.
ae-bet-on-self = You cannot bet on your own check. Stake on an ally: `/ae bet player amount`.
ae-bet-over-limit = The stake limit at this table is { $limit }.
ae-bet-too-much = You cannot stake { $amount }: you have only { $most } Will to stake.
ae-bet-unchanged = { $amount ->
        [0] You have no stake on { $name } to withdraw.
       *[other] You have already staked { $amount } on { $name }. Nothing more was taken.
    }
ae-bots-do-not-play = A bot cannot sit at the table. Choose a player.
ae-call-over = That call has been rolled or replaced, so betting on it is closed. `/ae status` shows what is open.
ae-cannot-afford = That costs { $cost }, and you have only { $will } Will and { $last } Last Will.
ae-cap-under-stakes = { $name } has { $held } Will staked, which is more than that cap. Settle the stakes first.
ae-check-closed = { $name }'s check is closed: { $roll }, { $verdict }. Only an open failure can be changed, never a success or a double.
ae-choice-pending = { $name } has rolled a d10 for this check, and must choose its digit first.
ae-failing-double = { $roll } would be a failing double, which cannot be chosen. Take the other digit.
ae-gm-only = Only the GM, { $name }, can do that.
ae-last-will-range = { $name } has { $last } Last Will, and it must stay between 0 and { $most }.
ae-name-taken = Someone at this table is already called { $name }. Choose another name.
ae-offer-stale = Things have moved on since that offer, so nothing was changed. Run the command again.
ae-no-gm = Only the GM can do that, and this session has none yet. `/ae session start` makes you the GM.
ae-no-open-check = There is no open check here. Roll one: `/ae roll 46`.
ae-no-rerolls-left = That check has been rerolled twice, which is the limit.
ae-no-session = There is no session in this channel. `/ae roll 46` or `/ae session start` opens one.
ae-no-such-session = This channel's sessions are numbered 1 to { $latest }.
ae-not-your-check = That check is { $name }'s. Only they can accept it or pay for Success.
ae-not-your-roll = This roll is { $name }'s. You can stake on it instead.
ae-nothing-to-undo = There is nothing left to undo.
ae-over-cap = { $will } Will is over this table's cap of { $cap }{ $held ->
        [0] {""}
       *[other] , counting the { $held } that is staked
    }.
ae-player-has-no-check = { $name } has no check to reroll.
ae-player-short = { $name } has only { $will } Will. Last Will is spent only on a player's own word.
ae-session-over = That button belongs to a session that is not running here.
ae-short-of-will = That costs { $cost }, and you have { $will } Will. Spend { $short } of your { $last } Last Will?
ae-stale = That check is over or was undone, so nothing was changed. `/ae status` shows what is open.
ae-stale-now = The check changed before your click, so nothing was charged. It now stands like this:
ae-start-over-cap = Starting Will ({ $will }) cannot be more than the cap ({ $cap }).
ae-table-full = This session has { $limit } seats, all taken. End it with `/ae session end`, or play in a thread.
ae-which-check = { $count ->
        [1] Your own check is closed, and cannot be rerolled. Do you want to pay for this one?
       *[other] Several checks are open. Which one do you want to reroll?
    }
ae-zero-amount = The amount must be at least 1, as in `/ae will spend 1`.
