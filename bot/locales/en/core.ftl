option-private = Show the answer only to you
option-secret = Show the roll only to you, until you reveal it
option-label = What the roll is for

button-cancel = Cancel
button-reveal = Reveal
button-edit = Edit
button-details = Details
button-roll-again = Roll again
cancelled = Cancelled. Nothing was changed.
revealed = Rolled in secret, and revealed by { $name }.
shortened = … The whole of it is in the attached file.
file-left-out = A file could not be attached here.
reveal-shortened = … There were too many dice to keep them all.
download-part = 📦 Part { $part } of { $parts }.
download-joining = Save every part in one folder, and open the first with 7-Zip, or join them with `cat`.
button-view = View
menu-import = Import into Zorome
import-which = 📥 What is that?
import-as-army = A Warhammer army
import-as-deck = A Magic deck
import-as-table = A random table
import-as-character = A character or palette
form-file = Or a file
form-rest = The rest, from the line shown here
button-paste-more = Paste the rest
button-paste-whole = That was all of it
secret-notice = 🔒 { $name } rolled in secret.
secret-for = { $user } may see it too.

## Refusals

secret-not-kept = That secret roll could not be stored, so it cannot be shown to anyone. Try again in a moment.
import-empty = That message has no text or file to import.
import-several-files = That message has several files. Import each with its own command, such as `/char import`.
paste-cut-short = The box is full, so that was probably cut off, in the line “{ $line }”. Nothing has been imported yet.
paste-from-that-line = Start with the whole of the line that was cut, “{ $line }”, so that nothing is lost or doubled.
paste-needs-file = The box is full, so that was probably cut off. Attach it as a file instead.
paste-nothing = Paste the text, or attach a file.
paste-text-and-file = That has both text and a file. Give just one of them.
paste-unknown = I cannot tell what that is. Give it to `/40k army import`, `/mtg deck import`, `/table add` or `/char import`.
file-not-text = That file is not text. Save it as UTF-8 text or CSV, and attach it again.
file-too-deep = That file is nested too deeply, or has a number too long, to be read.
download-failed = Discord would not hand over that file. Attach it again.
file-too-big = That file is too large: the limit is { $megabytes } MB.
download-not-sent = The file could not be attached here, so you do not have all of it. Try again in a direct message with Zorome, or in another channel.
download-too-big = That is more than Discord lets me send, even compressed, so nothing was sent. Ask the host for a copy.
too-late = That reached Zorome too late to be answered safely. Nothing was changed; try again.
reply-blocked = This server's AutoMod blocked the reply, perhaps for a word in a name or a label.{ $saved ->
        [True] {" "}Whatever it rolled or changed stands, and `/log` has it if a scene is running.
       *[False] {""}
    }
mention-not-the-role = That is my role, whose messages I cannot read. Mention the Zorome that has the app's picture, or use `/roll`.
quota-full = { $owner ->
        [server] This server's tables fill its { $limit } characters. Delete one first.
       *[user] Your characters, tables, armies and decks fill your { $limit } characters. Delete one first.
    }
already-handled = That has been done already, and was not done twice. `/ae status` shows the table.
busy = Too many calculations are waiting. Try again in a few seconds.
busy-with-yours = Your earlier calculations are still running. Try again when they have answered.
button-gone = That button no longer works here. Run its command again.
button-not-yours = That button belongs to another player.
command-outdated = That command has just been updated. Restart Discord and try again.
fixed-die-misfit = The fixed die { $face } is not on this die, which runs from { $low } to { $high }. Nothing was rolled, and the fixed dice were cleared.
form-too-late = The form could not open in time. Please try again.
needs-server-install = This keeps books for the whole table, so Zorome must be added to this server. Dice, odds and your own decks work without that.
took-too-long = That calculation took too long, and was stopped. Try a smaller one.
restarting = Zorome is restarting. Nothing was changed; try again in a moment.
unexpected-error = Something went wrong inside Zorome. Give the host this error id: `{ $id }`
fault-locked = Another program has locked Zorome's database. Nothing was changed; try again in a moment.
fault-full = The host's disk is full. Nothing was changed; tell the host, then try again.
fault-unwritable = Zorome cannot write to its database; the disk may be full. Nothing was changed; tell the host, then try again.
names-out-of-reach = The database is out of reach, so nothing saved was used: no character, name or session.
fault-down = Zorome cannot reach its database. Nothing was changed; try again in a moment. Plain rolls and odds still work.
fault-unsure = The database went down while saving, so that may or may not have been saved. When it is back, look before you repeat it.
saved-then-fault = That was saved, but the database failed before it could be shown. Do not repeat it.
fault-conflict = Someone else changed that at the same moment. Nothing was changed; try again.
