## /help

choice-init = Turn order
help-init =
    ⏱️ **Turn order**
    `/init add name:Goblin initiative:1d20+2 hp:7 count:2` starts one, and you run it.
    `/init join` enters your character, with its initiative and HP.
    `/init next` passes the turn, as does the button.
    `/init hp name:Goblin 1 change:-1d6` deals damage.
    `/init note name:Goblin 2 text:stunned rounds:2` runs out by itself.
    `/init show hidden:True` hides enemies' HP from the players.
    `/init undo` takes back the last step, and `/init end` finishes.
    .summary = `/init join` starts a turn order.

## Commands and replies

cmd-init = This channel's turn order
cmd-init-join = Enter your character in the turn order
    .initiative = A number or a roll; by default your character's, or else 1d20
cmd-init-add = Add enemies or other figures to the turn order
    .name = Their name. A character of yours by that name gives the defaults
    .initiative = A number, or a roll made for each; by default 1d20
    .hp = A number, or a roll made for each
    .count = How many
    .hidden = Hide their HP from the players
cmd-init-next = Pass the turn
cmd-init-hp = Change someone's HP
    .name = Someone in the order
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

init-turn = ⏱️ Round { $round }: **{ $name }**
init-ready = ⏱️ **Turn order**: press Next to begin
init-ended = 🏁 The turn order has ended, in round { $count }
init-joined = **{ $name }** joins, at { $initiative }
init-added = Added { $names }
init-removed = **{ $name }** has left the order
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

## Refusals

init-empty = Nobody is in the order. Use `/init join` or `/init add`.
init-full = A turn order holds at most { $limit }.
init-hit-already = That roll has already been dealt to { $name }, or is too old. `/init hp` changes HP by hand.
init-not-rolled = Assault Engine does not roll initiative. Give the sheet's figure as `initiative`.
init-name-taken = Someone else is already in the order as “{ $name }”.
init-none = There is no turn order here. `/init join` or `/init add` starts one.
init-nothing-to-undo = There is nothing to undo: only the last step can be.
init-runner-only = That is for whoever runs this order. Players can end their own turn, and change their own character.
init-stale = The order has moved on since that button was drawn, so nothing was changed. `/init show` brings it here.
init-too-many-notes = Each has at most { $limit } notes. `/init note` with no text clears them.
init-which = “{ $name }” is not one of the order, or is several. Choose from: { $names }
init-sets-maximum = That would divide. Give the new HP alone, such as `=15`.
init-two-amounts = Is “{ $text }” several hits, or one less armour? Write `-5+3` for both hits, or `-5-3` for the difference.
init-taken-off = ℹ️ What follows the second - was taken off the damage, leaving { $total }. For several hits, write `-5+5`.
init-which-way = Is “{ $amount }” damage or healing? Start with - for damage, + to heal, or = to set.
