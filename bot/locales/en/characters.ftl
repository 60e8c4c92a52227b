## /help

choice-char = Characters
help-char =
    👤 **Characters**
    `/char set name:str value:3` stores a number, and makes you a character if you have none.
    `/char set name:HP value:20/25` is a counter, and `/char set name:axe value:1d8+str` a roll.
    `/roll dice:axe+2` and `/odds dice:1d20+str>=15` take their names.
    `/roll dice::HP-1d6` changes a counter, and `/roll dice::HP-1; axe` rolls too.
    `/char palette` is a private pad: one tap rolls.
    `/char import` reads CCFOLIA, Udonarium or a chat palette.
    `/char new name:Goblin` makes another, and `/char use name:Goblin` plays it in this channel.
    .also = character, sheet, macro, macros
    .summary = `/char set name:str value:3` gives your numbers names.

## Commands and replies

cmd-char = Your characters, and their values and rolls
cmd-char-new = Make a character, and play it here
    .name = Its name
    .sheet = Fill in a game's usual entries, in one form
cmd-char-use = Choose which character you play in this channel
    .name = One of yours, or none
cmd-char-list = List your characters
cmd-char-show = Show a character's values and rolls
    .private = Show it only to you, as by default
cmd-char-set = Set a number, a counter or a roll
    .name = Such as str, HP or fireball
    .value = Such as 3, 20/25 or 8d6+str
cmd-char-unset = Remove a value or a palette line
    .name = Its name
cmd-char-edit = Edit a character in a form
cmd-char-import = Import from CCFOLIA, Udonarium or a chat palette
    .file = JSON, zip, XML or text; leave it out to paste
    .name = What to call it, or which of several to take
cmd-char-export = Get a character as CCFOLIA's JSON
cmd-char-delete = Delete a character, and get a copy of it
    .name = Its whole name
cmd-char-palette = A private pad of your rolls: one tap rolls in public
cmd-char-action = Save a move: its check, its damage or healing, and its cost
    .name = Its name. With nothing else, this opens a form
    .check = Melee+10 in Assault Engine, or a roll such as CC<=60 or 1d20+5>=14
    .damage = Dealt on a success, such as 2d6+9
    .heal = Healed on a success, such as 1d8+3
    .cost = Paid first, such as MP 3
    .character = Whose; by default, the one that you play
    .save = In place of a check: the save that halves its damage, such as DEX 14; or DEX 14 negates
cmd-char-rest = Restore counters such as HP and MP. Sanity and the like stay
    .party = Rest every player in the session or the turn order (GM only)
option-name = Which character; by default, the one that you play here

char-playing = 👤 You play **{ $name }** here
char-playing-nobody = 👤 You play no character here
char-list = 👤 **Your characters**: { $count }
char-set-not-changed = ℹ️ That replaced the number. To count it up or down, roll { $change }.
char-was = It was { $text }.
char-unset = 🗑️ Removed **{ $name }** from { $character }
char-saved = ✏️ Saved **{ $name }**
char-deleted = 🗑️ Deleted **{ $name }**
char-exported = 📦 **{ $name }**, as CCFOLIA's JSON
char-imported = 👤 Imported **{ $name }**, whom you now play here
char-also-imported = Also imported: { $names }
char-palette-replaced = This replaced that character's palette, and the old one is attached. To make a new character, give another name.
char-replaced = This replaced a character of the same name, which is attached.
char-ask-palette = ❓ That palette has no name, and would replace the palette of **{ $names }**. Replace it, or keep both as two characters?
char-ask-replace = ❓ That would replace your **{ $names }**. Replace, or keep both?
char-changed-since = That character has changed since you were asked, so nothing was replaced yet.
char-kept-both = ℹ️ Its name was taken, so both were kept. To replace a character, give its `name`.
char-button-replace = Replace
char-button-keep-both = Keep both
char-roll-changed = ℹ️ That roll has changed since the button was drawn, and was rolled as it is now.
char-form-action = An action
char-form-action-name = Name
char-form-action-check = Check
char-form-action-damage = Damage
char-form-action-heal = Or healing
char-form-action-cost = Cost
char-action-part = { $part ->
        [check] check
        [heal] heals
       *[damage] damage
    } { $dice }
char-action-cost = costs { $costs }
char-action-is-assault = Its check has no dice, so it is an Assault Engine check against that.
char-action-how = { $line } makes it, and `at` aims it. In a fight, the pad has a tap for each target.
char-will-at-table = 🪙 At this table: **{ $will }** Will and { $last } Last Will. The sheet says only what a session starts with.
char-rest-left = left alone: { $names }
char-rest-no-most = ℹ️ left alone, having no maximum such as 18/18: { $names }
char-rest-fresh = rested
char-rest-kept = This fills HP and MP. Each player's own /char rest fills their other counters.
char-rest-no-party = No character is seated or in a turn order here, so there is no party to rest.
char-rest-whom = You run this, and play no character in it. `/char rest party:True` rests the players.
char-cannot-pay = That costs { $cost } { $name }, with only { $has } left, so nothing was rolled or paid.
char-is-an-action = { $name } is an action. `/char action` changes it, and `/char unset` removes it.
char-action-alone = { $name } is an action, and takes a line to itself, once. Only d20 attacks can be repeated, or compared in `/odds`. To hit several, list them in `at`.
char-action-which-roll = Is “{ $bonus }” for the check or for the effect? Put `to hit`, or `damage` or `heal`, after each bonus, as in -5 to hit +10 damage.
char-action-which-half = Is it the check that is halved, or the effect? Write “{ $name }/2 to hit” or “{ $name }/2 damage”.
char-action-amount-in-label = “{ $label }” would change nothing. Write it as a bonus, with `damage` after it, as in -2 damage.
char-check-differs = ℹ️ The check called { $name } has its own target, { $target }, which has not changed. `/char edit` has its line.
char-figure-differs = ℹ️ Enemies in the fight keep their own numbers. `/init hp` changes their HP.
char-action-one-roll = “{ $text }” is not one public roll. Give the check, the damage and the cost each in its own place.
char-action-needs-dice = The check “{ $text }” has no dice. Write them, as in `CC<=60` or `1d20+5>=14`; or `AE60` for Assault Engine.
char-action-bad-cost = “{ $text }” is not a cost. Give up to four of the character's counters, each with an amount, as in `MP 3`. It has: { $names }
char-action-name-taken = The character already has an entry called { $name }. Choose another name, such as “{ $name } attack”, or remove that with `/char unset`.
char-action-both = An action has damage or healing, not both.
char-action-empty = An action needs a check, damage or healing.
char-too-many-actions = A character has at most { $limit } actions.
char-made-for = It was made for the system { $system }.
char-rollable = 🎲 **{ $count }** can be rolled now. Try `/char palette`.
char-need-system = ℹ️ { $count } are a game system's own, and roll where `/system` is that game: { $lines }
char-broken = ⚠️ { $count } use a value that is missing or loops: { $names }
char-only-figures = ℹ️ Its figures and skills were read, but not its weapons, items or notes. `/char action` saves a weapon.
char-one-sheet-at-a-time = That holds several sheets. Import one at a time.
char-unreadable = ⚠️ { $count } cannot be read as a roll: { $lines }
button-use-system = Use { $name } here
char-other-lines = Headings and speech, kept but not rolled: { $count }
char-which-to-import = 👥 That holds { $count } characters. Which will you import?
char-button-all = All of them
char-pad = 🎛️ **{ $name }**: tap to roll{ $pages ->
        [1] {""}
       *[other] {" "}({ $page }/{ $pages })
    }
char-near = Did you mean { $names }?
char-how-to-set = `/char set` adds a number (`str 3`), a counter (`HP 20/25`) or a roll (`fireball 8d6+str`).
char-assault-next = `/ae roll { $skill }` rolls it, and `/char palette` has a button for each skill.
char-game-next = { $game ->
        [d20] A skill's name, such as `Stealth`, is now a check in `/roll`. A blank skill or save follows its ability.
       *[other] A skill's name, such as `Listen`, is now a check in `/roll`, and `SANC 1/1d6` takes its own loss.
    }
char-stopped-at-most = It stopped at its maximum.
char-loss-then-gain = ℹ️ What follows the + was added back. To lose all of it, use brackets: `:HP-(1d6+2)`.
char-loss-then-loss = ℹ️ The last number was lost too. To take it off the dice, use brackets: `:HP-(1d6-1)`.
char-also-fits = ℹ️ That was “{ $name }”, and the name also fits “{ $other }”.
char-word-in-name = ℹ️ “{ $word }” is part of the name “{ $name }”, and did not change the roll.
char-not-changed = ℹ️ { $name } was not changed. To change it, start with a colon: { $change }
char-form-edit = Edit a character
char-form-import = Import a character
char-form-assault = Assault Engine character
char-form-figures = The sheet's figures; any may stay blank
char-form-sheet-text = Or paste the sheet's text export
char-form-name = Name
char-form-values = Values, one to a line
char-form-palette = Chat palette
char-form-text = CCFOLIA's JSON, or a chat palette
char-form-hint = Paste it here, or attach it below

## Refusals

char-bad-change = To change a counter, write `:HP-1d6`, `:HP+3` or `:HP=5`. A change cannot be repeated.
char-bad-json = That JSON breaks off at line { $line }, column { $column }. A form takes only 4,000 characters, so attach a longer one as a file.
char-bad-line = “{ $line }” needs a name and a value, as in `str = 3`.
char-bad-name = “{ $name }” would be read as dice or arithmetic. Choose another name.
char-bad-xml = That XML is broken at line { $line }. Save it from Udonarium again.
char-exists = You already have a character called “{ $name }”.
char-form-outdated = That character changed while the form was open, so nothing was saved. What you typed is attached; `/char edit` opens it afresh.
char-gone = That character has been deleted or renamed since, so nothing was changed. `/char list` shows yours.
char-roll-gone = Your character has no such roll now.
char-loop = Those values go round in a loop: { $names }.
char-needs-name = That needs a name.
char-needs-a-number = “{ $name }” takes one number, not “{ $text }”.
char-not-assault-text = That is not the text of an Assault Engine sheet from charasheet.vampire-blood.net. Paste the text itself, not its address, or fill in the figures.
char-no-such = You have no character called “{ $name }”.
char-none = You have no character here. `/char set` or `/char import` makes one.
char-two-skills = Is that { $first } or { $second }? Roll one, or both with a comma between them.
char-not-a-figure = { $name } should be a number, and “{ $text }” is not one. Give it a line of its own, as in `{ $name } = 12`.
char-not-a-counter = “{ $name }” is { $text }, which has no one number to count up or down. Change a value in it, or use `/char set`.
char-not-an-amount = “{ $text }” must come to one total, such as `12` or `1d20+2`. It cannot be secret or repeated, and any label goes after all of the arithmetic.
char-not-ccfolia = That JSON is not a CCFOLIA character. Use a sheet site's CCFOLIA export.
char-address = That is an address, and I open none. On that site, choose the CCFOLIA export, and paste what it gives.
char-not-a-palette = That is no chat palette, and I cannot use lines such as “{ $line }”. Import a CCFOLIA export, or write your numbers in `/char edit` as `str = 3`. Nothing was changed.
char-nothing-read = I found no number or roll in that, so nothing was changed. A sheet site's CCFOLIA export works best.
char-other-site = That is { $site }'s JSON, which I cannot read, so nothing was changed. Import a CCFOLIA export or a chat palette, or use `/char new`.
char-not-udonarium = That is not a Udonarium character or room.
char-nothing-to-import = No line of that is a roll or a value. A palette line looks like `CCB<=70 Spot hidden`.
char-nothing-to-roll = { $name } has no rolls yet. Add one with `/char set` or `/char edit`.
char-room-too-big = That holds { $count } characters, too many to offer. Import it again with a `name`, such as: { $names }
char-swells = “{ $name }” grows too large as its values are filled in: the limit is { $limit } characters, and 10 levels.
char-too-big-to-edit = That character is too large for a form. Use `/char set`, or export it and import it again.
char-too-long = “{ $text }” is too long: the limit is { $limit } characters.
char-too-many = You can keep { $limit } characters. Delete one first.
char-too-many-entries = A character has at most { $limit } values and palette lines.
char-twice = “{ $name }” is given twice.
char-unknown = Your character has nothing called “{ $name }”.
char-no-skill = Your character has no skill called “{ $name }”. `/char set` adds it, with a value such as { $example }.
char-which = { $count } rolls answer to “{ $name }”: { $names }
char-sets-maximum = That would divide. To set a value and its maximum, use `{ $command }`.
char-dash = In “{ $text }”, the dash could subtract or start a label. Leave out its spaces to subtract, or use `#` for a label.
char-loss-was-gain = ℹ️ The loss came to less than 0, so it was gained.
char-two-losses = That looks like one loss for a success and another for a failure. `SANC 1/1d6` rolls the check, and takes the loss that applies.
char-set-is-not-a-change = “{ $name }” is { $old }, and that would replace it. To count it up or down, use `/roll { $change }`; or give its whole new target or value, with no sign.
char-target-below-zero = That would take the target of “{ $name }” from { $target } to below 0, so nothing was changed.
char-used-after-change = That line uses “{ $name }” after changing it, so nothing was done. Send the change first, and then the rest.
