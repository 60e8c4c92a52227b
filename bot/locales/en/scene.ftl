## /help

choice-init = Turn order
help-init =
    ⏱️ **A fight**
    `/init add name:Goblin initiative:+2 hp:7 count:2` starts one, and you run it.
    `/init join` enters your character, with its initiative and HP.
    `/init next` passes the turn, as does the button. **Pad** has one tap for each attack.
    `/char action name:Slash damage:1d8+3` saves a move, and /roll deals it with `at`.
    `/init hp name:Goblin 1, Goblin 2 change:-1d6` deals damage by hand, and +1d6 heals.
    `/init note name:Goblin 2 text:stunned rounds:2` runs out by itself.
    `/init show hidden:True` hides enemies' HP from the players.
    `/undo` takes back the last step, `/log` shows them all, and `/init end` finishes.
    .also = initiative, combat, fight
    .summary = `/init join` starts a turn order.

## Commands and replies

cmd-init = This channel's turn order
cmd-init-join = Enter your character in the turn order
    .initiative = A number, a roll, or a bonus such as +3; by default your character's
cmd-init-add = Add enemies or other figures to the turn order
    .name = Their name. They roll from your character of that name, if you have one
    .initiative = A number, or a roll or a bonus such as +2, made for each
    .hp = A number, or a roll made for each
    .count = How many
    .hidden = Hide their HP from the players
    .sheet = The character of yours that they roll from, if its name differs
    .ac = Their Armour Class, which is hidden if their HP is
cmd-init-next = Pass the turn
cmd-init-hp = Change the HP of one figure or several
    .name = Someone in the order, or several: Wolf 1, Ogre; all Wolf; enemies; party
    .change = -5 or -1d6+2 for damage, +3 to heal, =10 to set
cmd-init-note = Put a note on someone, or clear their notes
    .name = Someone in the order
    .text = The note; leave it out to clear them
    .rounds = After how many rounds it runs out
cmd-init-remove = Take someone out of the order
    .name = Someone in the order
cmd-init-show = Bring the turn order down to here
    .private = Show it only to you; whoever runs it then sees hidden HP
    .hidden = Hide or show every enemy's HP
cmd-init-undo = Take back the last step
cmd-init-end = End the turn order
cmd-init-reroll = Roll initiative again, now or at the start of each round
    .each_round = Turn that on or off, and roll nothing now
cmd-init-gm = Hand the fight over, or take it as a channel manager
    .player = Who will run it; by default, you
cmd-undo = Take back the last step of this session or fight, whole
cmd-log = Page through this session or fight, or export it
    .export = Attach all of it as CSV
    .scene = An earlier one: 1 is the latest, 2 the one before
option-who = Roll as a figure that you run, or another character of yours
option-at = Deal the damage or healing to this figure, or to several

init-turn = ⏱️ Round { $round }: **{ $name }**
init-ready = ⏱️ **Turn order**: press Next to begin
init-ended = 🏁 The turn order has ended{ $count ->
        [0] {""}
       *[other] , in round { $count }
    }
init-joined = **{ $name }** joins, at { $initiative }
init-added = Added { $names }
init-removed = **{ $name }** left the order
init-undone = ↩️ The last step was taken back
init-ran-out = ⌛ { $name }: { $note } has run out
init-notes-cleared = notes cleared
init-for-rounds = for { $count } { $count ->
        [one] round
       *[other] rounds
    }
init-rounds-left = ({ $count })
init-button-next = Next
init-button-undo = Undo
init-button-assault = Assault Engine combat: top up Will
init-button-addition = Addition, 1 { $pool ->
        [last] Last Will
       *[will] Will
    }
init-button-hit = Hit { $name }
init-button-heal = Heal { $name }
init-button-pad = Pad
init-will = Will { $will }
init-falls = 💀 falls
init-pad = 🎛️ **{ $name }**: one tap rolls in public
init-runs-it = 🎬 **{ $name }** runs this fight
init-borrowed = ℹ️ { $names } came from the character that you play, since none has this name.
init-nothing-dealt = ▫️ No HP changed.
init-only-a-label = ℹ️ No HP changed. To deal a roll, give { $at }.
init-enters-full = ℹ️ Its sheet is below its maximum, and it enters at full HP. `hp` gives another.
init-whose-names = ℹ️ { $names } came from { $whose ->
        [played] the character that you play
       *[other] { $name }
    }.
init-no-verdict = ℹ️ The check has no target number, so nothing was dealt. If it hits, use a button.
init-each-takes-all = ℹ️ The rolls were added up, and each target got that whole total.
init-no-verdicts = ℹ️ The checks have no target number, so nothing was dealt. The GM can deal those that hit with `/init hp`.
init-hidden-change = { $way ->
        [up] 🔺 **{ $counter }** up by { $amount }
        [down] 🔻 **{ $counter }** down by { $amount }
       *[set] ✏️ **{ $counter }** was set
    }
undo-done = ↩️ Took back **{ $name }**'s step
undo-moved-since = ℹ️ Changed since that step, so put back no further than it was before: { $names }
undo-button-that = Undo that
log-begins = Public rolls are logged from here: /log
log-scope = Only public rolls and changes are logged, and only while a session, a game or a turn order runs.
log-title = 📜 **Log** · { $date }{ $state ->
        [live] {" "}· running
        [ended] {" "}· ended
       *[file] {""}
    }
log-columns = Time (UTC),By,Who,What happened,Dice,Counter,Amount,Now,Undone
log-yes = yes
log-was-undone = ↩️ (undone)
log-more = … and { $count } more, in the export
log-removed-step = -# Removed at a player's request
log-pool = { $pool ->
        [last] Last Will
       *[will] Will
    }
happening-damage = 💥 **{ $amount }** damage
happening-healing = 💚 **{ $amount }** healing
log-hidden-hp = { $way ->
        [up] 🔺 **{ $name }** is healed for { $amount }
       *[down] 🔻 **{ $name }** takes { $amount } damage
    }
log-hidden-count = { $way ->
        [up] 🔺 **{ $name }** gains { $amount } { $counter }
       *[down] 🔻 **{ $name }** spends { $amount } { $counter }
    }
log-hidden-set = ✏️ **{ $name }** { $counter } ?
happening-turn = ⏱️ Round { $amount }: **{ $name }**
happening-joined = **{ $name }** joins, at { $amount }
happening-added = **{ $name }** is added, at { $amount }
happening-removed = **{ $name }** left the order
happening-fell = 💀 **{ $name }** falls
happening-noted = 📝 **{ $name }**: { $label }
happening-expired = ⌛ { $name }: { $label } has run out
happening-rerolled = 🎲 Initiative is rolled again
happening-rerolling = 🎲 { $label ->
        [never] Initiative now stays as it is
       *[always] Initiative is now rolled again each round
    }
happening-hid = Enemies' HP is hidden
happening-showed = Enemies' HP is shown
happening-rested = 🏕️ **A rest**
happening-chair = 🎬 **{ $name }** runs this fight
happening-ended = 🏁 The turn order ended
happening-shuffled = 🔀 **{ $name }** shuffled
happening-cards = ↩️ **{ $name }** put two cards back
happening-undone = ↩️ A step was taken back
log-button-luck = Luck
log-luck = 🍀 **Luck**
log-luck-checks = { $wins } of { $checks } checks succeeded, against { $expected } expected
log-luck-sums = { $total } in all on { $sums } other rolls, against { $expected } expected
log-luck-method = First throws only. Steps that were undone and a system's own commands are left out.
log-no-luck = Nobody has made a roll that can be counted.

## Refusals

init-empty = Nobody is in the order. Use `/init join` or `/init add`.
init-full = A turn order holds at most { $limit }.
init-hit-already = That roll has already been dealt to { $name }, or is too old. `/init hp` changes HP by hand.
init-not-rolled = This game does not roll initiative. Give the sheet's figure as `initiative`.
init-name-taken = Someone else is already in the order as “{ $name }”.
init-none = There is no turn order here. `/init join` or `/init add` starts one.
init-not-yours-to-damage = Only the GM, { $runner }, or its own player can damage { $name }. Leave that one out.
init-runner-only = Only the GM, { $name }, can do that. A channel manager can take over with `/init gm`.
init-stale = The order has moved on since that button was drawn, so nothing was changed. `/init show` brings it here.
init-too-many-notes = Each has at most { $limit } notes. `/init note` with no text clears them.
init-which = “{ $name }” could be several. Choose from: { $names }
init-sets-maximum = That would divide. Give the new HP alone, such as `=15`.
init-two-amounts = Is “{ $text }” several hits, or one less armour? Write `-5+3` for both hits, or `-5-3` for the difference.
init-taken-off = ℹ️ What follows the second - was taken off the damage, leaving { $total }. For several hits, write `-5+5`.
init-which-way = Is “{ $amount }” damage or healing? Start with - for damage, + to heal, or = to set.
init-which-dice = I do not know what this system rolls for initiative. Write the dice, as in 2d6{ $bonus }.
init-no-runner = Only the GM can do that, and there is none yet. `/init gm` or `/ae session start` makes you the GM.
init-not-your-figure = { $name } is another player's, so only they can roll as it.
init-no-such-actor = “{ $name }” is neither a figure that you run nor a character of yours.
init-no-figure = { $runs ->
        [True] It is no enemy's turn. /char palette opens the pad of any, by its name.
       *[False] You have no figure in this fight. `/init join` enters you.
    }
init-not-your-note = “{ $note }” is another player's note. Only they or the GM can change it.
init-not-its-own = { $name } is on the sheet that { $figure } was made from, and is not its own to change. Give the roll a bonus.
init-no-targets = There is no turn order here, and so nobody to deal it to. `/init join` starts one.
init-secret-target = The table would see the HP change, so a secret roll takes no target. Roll it without one.
init-has-fallen = { $name } has fallen, so nothing was done. `/init hp` still changes its HP.
init-nothing-to-deal = That has no one total of damage or healing to deal. Give an attack its `damage`, as in `damage:1d8+4`, or save both with `/char action`.
init-damage-or-healing = Is that damage or healing for { $name }? Put `damage` or `heal` after the dice.
init-only-hp = This changes only HP, and the label says “{ $counter }”. Whoever plays the figure can change another counter, as in `/roll dice::MP-3`. For temporary HP, give `/init hp` a change such as `+5 temp`.
init-unclear-roll = That line can be read two ways, so nothing was dealt. Roll it without `at` to see how, or write it as in `half(8d6)`.
init-would-show = That would show the table { $name }'s hidden numbers. Give the amount, or roll it in secret.
init-whose-hp = That would use your own sheet's number, and not { $name }'s. Give the amount.
init-own-armour = ℹ️ “{ $name }” is { $whose }'s own, and not the target's.
init-whose-counter = Whose number is that? Give `who`: { $names }
init-who-or-at = Is { $name } rolling, or the target? Give `who`, and `at` for a target.
init-unknown = Nobody in the order is called “{ $name }”. Choose from: { $names }
init-roll-is-void = That roll was undone, or its check has become a miss, so nothing was dealt.
init-nothing-rolled = Every initiative here was given as a number, so there is nothing to roll.
init-pad-gone = That figure is no longer in a fight here, so nothing was rolled.
init-pad-changed = That roll has changed or gone since the pad was drawn. Open the pad again.
undo-past-a-redeal = { $name } started again with another deck. Neither that nor any step before it can be undone.
undo-nothing = There is nothing left to undo.
undo-no-scene = Steps can be undone only in a session, a game or a turn order, and none is running here.
undo-not-the-last = Something else has happened since that button was drawn, so nothing was undone. The last step is this:
log-empty = Nothing is logged here. The log records only while a session, a game or a turn order runs.
log-no-such-scene = Give a number from 1, the latest, to { $count }.
