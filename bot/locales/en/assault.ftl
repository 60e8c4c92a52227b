## /help

choice-ae = Assault Engine
help-ae =
    ⚔️ **Assault Engine**
    `/ae join` seats you; so does any move. With a sheet from /char new, a target can be a name, such as Melee+10.
    `/ae roll target:46` rolls d100: at or under succeeds. Doubles are criticals or fumbles.
    After a plain failure, **reroll** a digit (1 Will, twice), buy **Success** (1 Will a point) or **accept**. **Last Will** is offered when you run short.
    `/ae bet player:@bob amount:2` stakes Will on an ally.
    `/ae odds target:43 will:6` plans your Will.
    🎬 **The GM**
    `/ae session start`: in **basic** rules anyone pays for a reroll and names the digit first; in **full**, an ally pays and picks after the d10.
    `/ae call target:40 everyone:True` calls a check.
    `/ae fix target:64` corrects a typo, and `/undo` any step.
    `/ae enemy target:35 count:3` rolls for enemies.
    `/ae combat` tops up Will and starts the turn order.
    .also = assault
    .summary =
        `/ae roll target:46` makes an Assault Engine check.

## Commands and replies

## Commands

cmd-ae = Assault Engine: checks, Will and odds
cmd-ae-roll = Roll a d100 check
    .target = This or under succeeds: a number, or your character's value, such as Melee+10
    .boost = Will to pay for Success before the roll, +1 to the target each
    .secret = Show it only to you. It then moves no Will
cmd-ae-reroll = Pay 1 Will to reroll one digit of an open check
    .digit = The digit to reroll; leave it out for the best one
    .player = Whose check, if several are open
cmd-ae-success = Pay Will to raise the target of your open check
    .amount = Will to pay; by default, enough to succeed
cmd-ae-accept = Accept your failure and close the check
    .player = Whose check (GM only); by default, yours
cmd-ae-fix = Correct the target of the latest call or check, keeping its dice
    .target = The right target, before any Success was bought
    .player = Whose call or check; by default, the latest
cmd-ae-bet = Stake Will on an ally's next check
    .player = The ally who will roll
    .amount = Your whole stake; 0 withdraws it
cmd-ae-call = Announce a check, with its odds, and open betting
    .target = A number, or a value of the roller's character, such as Speed-10
    .player = Who will roll; by default you, or everyone if you are only the GM
    .everyone = Call the whole table, each at their own value
cmd-ae-cancel = Call off an announced check, and refund its stakes
    .player = Who was to roll; by default, the latest call
cmd-ae-enemy = Roll a check with no Will involved
    .target = A number, or a value of the character that the label names
    .swap = Also show the roll with its digits swapped
    .label = Who is rolling
    .count = How many roll
cmd-ae-combat = Start combat: top up Will, and put the players in the turn order
cmd-ae-damage = Roll 2D6 plus an attack, and deal it with a click
    .attack = Melee, Ranged or a number, with any bonus, such as Melee+3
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
cmd-ae-join = Sit down, as the character that you play here
    .name = Another name, for this session only
    .will = Set your Will
cmd-ae-leave = Leave the table. Your Will is kept, should you come back
    .player = Who has left (GM only); by default, you
cmd-ae-will = Spend, give or set Will, in public
    .action = What to do
    .amount = How much
    .reason = Why, for the log
    .player = Whose Will (GM only); by default, yours
    .last_will = Change Last Will instead
    .everyone = Do it for every player (GM only)
cmd-ae-refresh = Top everyone up to their starting Will, with no turn order
cmd-ae-undo = Take back the last step, as /undo does
cmd-ae-status = Show everyone's Will, stakes and open checks
cmd-ae-log = Page through the history, or export it as CSV
    .session = An earlier session in this channel
    .export = Attach the whole history as CSV
cmd-ae-odds = The exact chances of a check under best play
    .target = A number, or your character's value
    .rules = The reroll rules; by default, this table's
    .rerolls = Rerolls available (2)
    .will = Plan for this much Will to spend on Success
    .roll = A failed roll to advise on
cmd-ae-table = Graph success against target, with the full table as CSV
    .rules = The reroll rules; by default, this table's
    .methods = Overlay the four ways of using two rerolls
    .will = Add the curve of a roller with this much Will for Success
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
closing-ruled = Closed: the GM accepted it for them.
closing-left = Closed: the roller has left the table.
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
reason-addition = Addition
reason-unspent = paid back
reason-unsettled = payout taken back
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
deed-cancel = call cancelled
deed-fix = target corrected
deed-addition = Addition
ae-departed = Former player { $seat }

## A check

ae-verdict = **{ $verdict }** · { $roll } vs { $target }
ae-target = target { $target }
ae-enemy = enemy
ae-swapped = swapped
ae-story-reroll = 🔁 { $change } · { $digit } rerolled by { $name } ({ $paid })
ae-story-pending = 🔁 { $name } rolled **{ $die }** on the d10 ({ $paid })
ae-story-success = ⬆️ { $name } raised the target from { $was } to **{ $target }** ({ $paid })
ae-story-picked = { $rules ->
        [basic] the best digit
       *[full] the digit was picked for them
    }
ae-paid = { $last ->
        [0] {""}
       *[other] { $last } from Last Will;{" "}
    }{ $left } Will left
ae-corrected = ✏️ Target corrected from { $was } to { $target }
ae-stakes-kept = left as settled, since that Will has moved on: { $names }
ae-not-the-called-check = ↩️ The call was for { $target }, so its stakes are refunded: { $stakes }
ae-superseded = ↪️ Superseded. It became: { $verdict }
ae-was-undone = ↩️ This was undone.
ae-open = { $will } Will · { $left ->
        [0] no reroll
        [1] 1 reroll
       *[other] { $left } rerolls
    } left
ae-ally-pays = an ally pays
ae-from-last-will = from Last Will
ae-advice-reroll = **{ $option }**: { $overall } by rerolls alone ({ $now } at once, { $fumble } to fumble)
ae-advice-success = **Success** is certain for { $gap } Will.
ae-choose = { $name }, choose the digit to replace.
ae-choice = { $digit } → { $roll }: { $verdict }
ae-choice-chance = then { $success }
ae-choice-barred = cannot be chosen
ae-stake = { $name } { $amount }
ae-stakes-riding = 🪙 Stakes: { $stakes }
ae-stake-won = { $name } staked { $stake } and won { $won }: now **{ $will }** Will
ae-stake-lost = { $name } lost a stake of { $stake }: now **{ $will }** Will
ae-excess-lost = ({ $excess } lost at the cap)
ae-other-checks = Other checks that this changed
ae-which = { $name }: { $roll } vs { $target }
ae-button-reroll = { $digit ->
        [tens] Reroll tens
        [ones] Reroll ones
       *[choose] Reroll
    }
ae-button-success = Success, { $gap } Will{ $last ->
        [0] {""}
       *[other] : { $last } from Last Will
    }
ae-button-early = Buy +{ $buy } now:
ae-button-damage = Damage
ae-plan-means = With { $name }'s { $will } Will, and allies able to pay for { $rerolls ->
        [0] no reroll
        [1] 1 reroll
       *[other] { $rerolls } rerolls
    }:
ae-plan = ⭐ **{ $success }** at best, for { $mean } Will on average
ae-plan-before = { $buy ->
        [0] Buy nothing before the roll.
       *[other] Buy **+{ $buy }** before the roll.
    }
ae-plan-outright = Buy **+{ $buy }** now, and succeed.
ae-plan-hopeless = Nothing that this Will buys can save it.
ae-plan-reroll = { $buy ->
        [0] Buy nothing yet, and
       *[other] Buy **+{ $buy }** now, then
    } reroll{ $digit ->
        [tens] {" "}the tens
        [ones] {" "}the ones
       *[choose] {""}
    }.
ae-plan-last-will = With Last Will too: { $success }
ae-button-accept = Accept
ae-button-last-will = Spend { $amount } Last Will

## The table

ae-call = 📣 **{ $name }** is to roll against **{ $target }**
ae-call-all = 📣 **Everyone** is to roll against **{ $target }**
ae-call-odds = **{ $plain }**{ $rerolls ->
        [0] , and nobody can pay for a reroll
        [1] , or { $rerolled } with a reroll
       *[other] , or { $rerolled } with rerolls
    }
ae-call-by-rerolls = No reroll { $plain } · one { $once } · two { $twice }
ae-call-in-the-end = { $success } with rerolls
ae-call-lacking = No such value yet: { $names }. `/char set` adds it.
ae-call-anyone = Press Roll to sit down and roll.
ae-has-rolled = ☑️ { $name } has rolled
ae-and-more = … and { $count } more, under Details.
ae-call-rolled = 🎲 Its player has rolled, and betting is closed.
ae-call-cancelled = 🚫 Cancelled, and any stakes refunded.
ae-call-replaced = This call no longer stands.
ae-call-corrected = ✏️ The call is corrected.
ae-confirm-end-fight = Its fight will end too.
ae-fight-ended = 🏁 Its fight has ended too.
ae-cancelled = 🚫 The call for **{ $name }** is cancelled
ae-everyone = everyone
ae-back-whom = Stake on an ally
ae-back = Stake on { $name }
ae-back-how-much = 🪙 How much on **{ $name }**, against { $target }?
ae-no-stakes = Betting is open until the roll.
ae-payouts = Stakes pay { $success } to 1 on a success, { $critical } to 1 on a critical.
ae-button-stake = { $amount ->
        [0] Withdraw
       *[other] Stake { $amount }
    }
ae-button-roll = Roll
ae-button-early-roll = Buy +{ $buy } and roll:
ae-button-cancel = Cancel
ae-button-everyone = Everyone
ae-button-myself = Me, as a player
ae-bet = 🪙 { $amount ->
        [0] **{ $backer }** withdraws the stake on { $name }
       *[other] **{ $backer }** stakes **{ $amount }** on { $name }'s next check
    }
ae-seat = **{ $name }**: { $will } Will · { $last } Last Will
ae-held = held: { $stakes }
ae-held-on = { $amount } on { $name }
ae-change = { $pool ->
       *[will] { $amount } Will
        [held] { $amount } staked
        [last] { $amount } Last Will
    }
ae-excess = { $excess } lost at the cap
ae-entry = { $name }, { $reason }: { $changes }
ae-now = { $will } Will
ae-joined = 🪑 **{ $name }** is at the table
ae-name-for-tonight = -# This name lasts for the session. `/char new` makes a character that lasts.
ae-left = 🚪 **{ $name }** has left the table, with { $will } Will
ae-will-changed = 🪙 **{ $name }** has **{ $will }** Will ({ $last } Last Will)
ae-will-of-all = 🪙 **Everyone**{ $change ->
        [give] {" "}gains { $amount }
        [spend] {" "}spends { $amount }
       *[set] {" "}now has { $amount }
    } { $pool ->
        [last_will] Last Will
       *[will] Will
    }
ae-gm-now-plays = -# This seats the GM as a player too. `/ae leave` makes them only the GM again.
ae-by-gm = By the GM, { $name }.
ae-refreshed = ⚔️ **Combat**: Will is topped up
ae-no-initiative = No Initiative on the sheet, so last for now: { $names }. `/init join` takes a number.
ae-add-enemies = `/init add` brings in the enemies.
ae-button-new-combat = Start a new combat
ae-addition = ⚡ **{ $name }** acts again with Addition: { $will } Will and { $last } Last Will left
ae-damage = damage
ae-dice-added = ℹ️ The attack's 2D6 was added. /roll rolls only what you write.
ae-dice-not-added = ℹ️ That 2D6 was taken as the attack's own. For 2D6 more, start with 2D6+ as well.
ae-started = 🎬 The session is on, with **{ $name }** as GM
ae-session-kept = A session was already running, so **its Will and stakes were kept**. For a fresh one, `/ae session end` first.
ae-settings = ⚙️ **Session settings**
ae-settings-rules = Rules: { $rules }
ae-settings-will = Starting Will { $will }, cap { $cap }, Last Will { $last }, unless a character has its own.
ae-own-limits = starts with { $will }, cap { $cap }
ae-settings-limit = { $limit ->
        [0] No stake limit.
       *[other] Stake limit { $limit }.
    }
ae-handed-over = 🎬 **{ $name }** is now the GM
ae-status = 📋 **The table** · GM: { $gm } · { $rules } rules
ae-gm-vacant = nobody yet
ae-nobody-seated = Nobody is seated yet. `/ae roll 46` or `/ae join` seats you.
ae-still-open = open
ae-confirm-end = End this session? Open checks ({ $checks }) will close, and unrolled stakes ({ $stakes }) will be refunded. This cannot be undone.
ae-button-end = Confirm: end session
ae-ended = 🏁 **The session has ended**
ae-summary = **{ $name }**: { $will } Will · checks { $checks }, criticals { $criticals }, rerolls { $rerolls } · Will won { $won }, lost { $lost }
ae-luck = { $mood ->
        [good] 🍀 Lucky
        [bad] 🌧️ Unlucky
       *[even] ⚖️ Even
    }: { $successes } of { $checks } succeeded. By the dice alone: { $wins } of { $throws } throws, against { $expected } expected
ae-best-moment = Best, a { $percent }% chance: { $what }
ae-worst-moment = Worst, a { $percent }% chance: { $what }

## The log

ae-log = 📜 **History** · actions { $first }–{ $last } of { $total }
ae-log-choice = { $date }{ $state ->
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
ae-odds-with-will = { $will } Will for Success
ae-odds-mean-will = It costs **{ $mean }** Will on average, rerolls included.
ae-odds-outright = Buying only when that wins outright: { $success }
ae-odds-by-will = What each Will buys:
ae-odds-row = { $rerolls ->
        [0] No reroll
        [1] 1 reroll
       *[other] 2 rerolls
    }: **{ $success }** · 🌟 { $critical } · 💥 { $fumble }
ae-odds-stake = 🪙 Each Will staked returns **{ $gain }** on average.
ae-odds-method = Best play, { $rules } rules. Success includes criticals 🌟; 💥 is a fumble.
ae-table = 📈 **Chance of success** by target · { $rules } rules
ae-table-key = Targets down, rerolls across:
ae-table-key-planned = Targets down, rerolls across. W{ $will } is two rerolls and { $will } Will for Success:
ae-table-planned = 2, and { $will } Will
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
ae-addition-used = Addition is once a turn, and you have used it.
ae-already-rolled = You have already rolled for this call.
ae-bad-target = “{ $text }” is not a target. Give a number up to 999, a value of your character, or a sum such as `35+10` or `Melee-10`.
ae-other-ally = You paid for the first reroll. Under the full rules a different ally must pay for the second.
ae-bet-after-roll = { $name } has already rolled, so betting is closed. You can stake on their next check once this one closes.
ae-bet-on-self = You cannot bet on your own check. Stake on an ally with `/ae bet`.
ae-bet-over-limit = The stake limit at this table is { $limit }.
ae-bet-too-much = You cannot stake { $amount }: you have only { $most } Will to stake.
ae-bet-unchanged = { $amount ->
        [0] You have no stake on { $name } to withdraw.
       *[other] You have already staked { $amount } on { $name }. Nothing more was taken.
    }
ae-bots-do-not-play = A bot cannot sit at the table. Choose a player.
ae-own-call-first = You have a call of your own waiting, at { $target }. Roll that one first, and then this.
ae-call-over = That call has been rolled, cancelled or replaced, so betting on it is closed. `/ae status` shows what is open.
ae-call-unchanged = The call was already for that.
ae-will-is-public = Will is kept in the open, so a secret roll cannot move it.
ae-no-will-here = A secret check or an enemy's moves no Will, so it takes no `boost`.
ae-fix-not-kept = The latest check was an enemy's or a typed one, which cannot be corrected. For a player's earlier check, name the `player`.
ae-fix-keeps-damage = ℹ️ If it still hits, its damage stays as it was rolled. `/undo` takes that back.
ae-enemy-has-no-sheet = “{ $label }” names no figure or character of yours, so whose { $target } is it? Give its name, or a number.
ae-combat-under-way = A combat is under way, in round { $round }, so no Will was topped up. A latecomer uses `/init join`.
ae-fix-own-only = That check is { $name }'s. With no GM, only they can correct it.
ae-fix-unchanged = { $name }'s latest check was already against { $target }.
ae-cannot-afford = That costs { $cost }, and you have only { $will } Will and { $last } Last Will.
ae-cap-under-stakes = { $name } has { $held } Will staked, which is more than that cap. Settle the stakes first.
ae-check-closed = { $name }'s check is closed: { $roll }, { $verdict }. Only an open failure can be changed, never a success or a double.
ae-choice-pending = { $name } has rolled a d10 for this check, and must choose its digit first.
ae-failing-double = { $roll } would be a failing double, which cannot be chosen. Take the other digit.
ae-gm-only = Only the GM, { $name }, can do that.
ae-last-will-range = { $name } has { $last } Last Will, and it must stay between 0 and { $most }.
ae-name-taken = Someone at this table is already called { $name }. Choose another name.
ae-name-needs-character = “{ $name }” needs a character that has that value. Give a number, or make one with `/char new` and its Assault Engine sheet.
ae-no-call = No check has been called. `/ae undo` takes back one that was rolled.
ae-no-such-value = { $character } has no value called “{ $name }”. Give a number, or add it with `/char set`.
ae-not-seated = { $name } is not seated at this table.
ae-offer-stale = Things have moved on since that offer, so nothing was changed. Run the command again.
ae-no-gm = Only the GM can do that, and this session has none yet. `/ae session start` makes you the GM.
ae-no-open-check = There is no open check here. Roll one: `/ae roll 46`.
ae-no-rerolls-left = That check has been rerolled twice, which is the limit.
ae-no-session = There is no session in this channel. `/ae roll 46` or `/ae session start` opens one.
ae-no-such-session = This channel's sessions are numbered 1 to { $latest }.
ae-not-your-check = That check is { $name }'s. Only they can accept it or pay for Success. A GM can accept for them by naming them.
ae-not-your-turn = It is { $name }'s turn, and only they can pay for Addition.
ae-nothing-to-fix = Nobody has rolled yet, so there is nothing to correct.
ae-not-your-roll = This roll is { $name }'s. You can stake on it instead.
ae-over-cap = { $will } Will is over this table's cap of { $cap }{ $held ->
        [0] {""}
       *[other] , counting the { $held } that is staked
    }.
ae-player-has-no-check = { $name } has no check here.
ae-player-has-no-call = No check has been called for { $name }.
ae-player-or-everyone = Give `player` or `everyone`, not both.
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
ae-which-skill = Is that { $name } with a label, or { $other }? Write { $other } whole, or choose another label.
ae-bonus-is-the-checks = A bonus here changes the chance to hit. For the damage, roll the check, and then give the bonus to /ae damage.
ae-call-is-public = A call is for the table to see and stake on. For a hidden check, give /ae roll its `secret` option.
ae-which-attack = { $count ->
        [0] Your character has no Melee attack or Ranged attack. Give the weapon's attack, as in `/ae damage 8`.
       *[other] Which attack?
    }
ae-whose-will = You are the GM, and named no `player`. Whose Will is this?
ae-zero-amount = The amount must be at least 1, as in `/ae will spend 1`.
