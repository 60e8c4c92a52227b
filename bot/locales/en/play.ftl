## The local table

play-private = Only you can see this
play-unanswered = Nothing answered. Mention @Zorome, or turn plain lines on with /system chat:true
play-form = Submit it with: fill name:"value" … (fields that you leave out stay as shown)
play-greeting =
    🎲 **Zorome**: the real bot at a local table. Try these:
    {""}
    {"  "}`/ae roll 46`        an Assault Engine check; then `click reroll tens`
    {"  "}`/ae odds 46`        its exact chances
    {"  "}`/40k odds`          opens a form; `fill` submits it
    {"  "}`/mtg check red 3`   a check drawn from a Magic deck
    {"  "}`/help`              everything else
    {""}
    `as bob` changes player, `dice 56 3` fixes the next dice, `lang ja` で日本語になります.
    Tab completes, ↑ recalls, `quit` leaves.
play-open-quote = A quote is not closed.
play-given-twice = { $name } is given twice.
play-no-option = There is no option { $name }. Options: { $names }.
play-spare-word = Nowhere to put { $word }. Put quotes round several words.
play-one-player = That command takes one player. Send it once for each.
play-ten = Is that { $number } models, or { $number }th edition? Put a count before the unit's name, or write edition:{ $number }.
play-which-sides = Which of those attack? Write them as Boyz vs Nobz into Terminators.
play-no-such-stat = A figure has no { $word } of its own. Put that on a character of its name, or in a note.
play-which =
    That can be read two ways. Send the one that you mean, or put quotes round each value:
    { $first }
    { $second }
play-field-needed = Fill in “{ $name }”.
play-button-gone = That button is no longer on its message.
play-long-message = A message takes at most { $most } characters. Attach a longer text as a file.
play-nothing-posted = No player has posted a message. Post one first, as in: say "4 Forest\n4 Island"
play-no-message-command = There is no message command “{ $name }”.
play-first-stays = { $name } always stays at the table.
play-no-command = There is no command /{ $name }. Try: { $names }
play-not-a-number = { $name } takes a whole number, not { $text }.
play-not-a-choice = { $name } takes one of: { $choices }.
play-option-needed = That command needs { $name }.
play-too-long = { $name } takes at most { $most } characters.
play-out-of-range = { $name } goes from { $least } to { $most }.
play-no-file = Cannot read the file { $name }.
play-attach-it = Attach the file with 📎, or drop it on the page.
play-takes-no-file = That takes no file. Remove it, or use a command such as /mtg deck import.
play-bad-name = A player's name has 1 to 32 characters.
play-bad-dice = dice takes whole numbers, such as: dice 56 3
play-bad-line = A line starts with /, click, fill, say, import, as, dice or lang.
play-no-button = No button says “{ $label }”.
play-message-gone = That message is no longer at the table.
play-nothing-said = say takes a message, such as: say @Zorome 2d6
play-no-form = No form is open. If the table was restarted, copy what you typed and run the command again.
play-no-player = Nobody here is called { $name }. At the table: { $names }.
play-new-player = ℹ️ Nobody was called { $names }, so that is now a new player. If it was a label, write label: before it.
play-web-now-as = You are now { $name }.
play-web-next-dice = The next dice are fixed: { $faces }
play-no-answer = The bot did not answer.
play-not-sent = { $reason }
play-web-player = Playing as
play-web-add = Add a player
play-web-remove = Remove this player
play-web-removed = { $name } has been removed from the table. ＋ adds them again.
play-web-used-on = %1 used %2
play-web-too-long = That is too long to paste. Attach it as a file with 📎.
play-web-how-to-roll = That was only chat. To roll it, send /roll { $text } or turn plain lines on with /system chat:true
play-web-how-to-add = That was only chat. To play as someone new, add them with ＋.
play-web-name = Name
play-web-language = Language
play-web-log = Messages
play-web-box = Command or message
play-web-hint = Type / for commands
play-web-send = Send
play-web-attach = Attach a file
play-web-detach = Remove the file
play-web-private = { play-private }
play-web-used = %1 used /%2
play-web-welcome = This is the real bot, at a table on your own machine. Try one of these, or type a command below.
play-web-offline = The connection is lost. Your draft is kept, and this page comes back when the table does.
play-web-submit = Submit
play-web-cancel = Cancel
play-web-newer = ↓ New messages
play-web-suggestions = Suggestions
play-web-working = Working…
play-web-too-big = That file is over 10 MB.
play-web-unanswered = That was only chat. A command starts with /, as in /roll 2d6.
play-web-try-ae =
    An Assault Engine check, with rerolls
    /ae roll 46
play-web-try-roll =
    The exact odds of everyday dice
    /odds 2d6>=7
play-web-try-40k =
    A Warhammer attack, by name
    /40k odds "10 Hellblasters" "5 Terminators"
play-web-try-mtg =
    A check drawn from a Magic deck
    /mtg check red 3
play-web-try-help =
    Everything else
    /help
