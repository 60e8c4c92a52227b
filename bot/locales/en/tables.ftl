## /help

choice-table = Random tables
help-table =
    📜 **Random tables**
    `/table add name:loot` opens a form; or attach text or CSV.
    Write a plain list, or dice and then rows such as *1-3 Goblins*.
    A row may hold dice, as in *2d4 wolves*, or another table, as in *[treasure]*.
    `/table draw name:cards count:5` deals a pack, or any table, as a deck.
    `/table list` shows yours and the server's.
    Give its name to *roll*, *show*, *export* or *delete*, or just to */roll*.
    A server manager can *share* one with everyone.
    .also = tables
    .summary = `/table add name:loot` keeps a random table.

## Commands and replies

cmd-table = Random tables: your own, and the server's
cmd-table-add = Add or replace a table, from a file or a form
    .name = What to call it
    .file = BCDice's format, ranges, CSV or a plain list; leave it out to paste
    .share = Give it to the server. With no file, shares your table of that name
cmd-table-roll = Roll on a table
    .name = The table
    .repeat = How many times
cmd-table-draw = Draw from a table, or a pack of cards, as a deck: nothing comes twice until it is shuffled
    .name = A table, or cards for a standard pack
    .count = How many to draw
cmd-table-shuffle = Put back all that this channel has drawn from a deck
    .name = A table, or cards for a standard pack
table-cards-left = { $left } left in { $name } · /table shuffle puts them back
table-shuffled = 🔀 **{ $who }** shuffles **{ $name }**: { $left } cards
table-a-card-a-row = -# Each row is one card, whatever its chance on the dice.
table-deck-changed = ℹ️ The table has changed since the last draw, so it was shuffled first.
table-too-few-cards = { $left ->
        [0] That deck is empty
       *[other] That deck has only { $left } left
    }, and nothing was drawn. `/table shuffle` puts the rest back.
table-only-a-deck = “{ $name }” is a standard pack, in which every card is as likely as the next. `/table draw name:cards` deals from one.
cmd-table-show = Show a table, with each row's chance
    .name = The table
    .private = Show it only to you, as by default
cmd-table-list = List your tables and the server's
cmd-table-delete = Delete a table, and get a copy of it
    .name = The table
cmd-table-export = Get a table as a file
    .name = The table

table-title = 📜 **{ $name }** · { $dice } · { $rows } rows
table-list = 📜 **Tables**: { $count }
table-servers = (the server's)
table-another-deck = -# The server's deck is a new one: cards drawn while the table was yours are not missing from it.
table-odds-of-a-roll = -# For a roll on the whole table. Cards taken by `/table draw` are not left out. Only you see the rows; `/table show` can post them.
table-shared = It belongs to this server now, and anyone here can roll it.
table-hides-servers = ℹ️ This is your own copy. The others still roll the server's **{ $name }**; `share` replaces that.
table-servers-stays = ℹ️ That was your own copy. The server's **{ $name }** is still there.
table-replaced = This replaced a table of the same name, which is attached.
table-deleted = 🗑️ Deleted **{ $name }**
table-read-as-list = ℹ️ Read as a plain list, with every line equally likely.
table-guessed = ℹ️ The dice are a guess from the numbers. To choose them, put them on a line above the rows.
table-skipped = Taken as a title or a header: { $lines }
table-wrapped = ℹ️ Joined to the row above: { $lines }
table-dates = ℹ️ A spreadsheet had made dates of these ranges, and they were put back: { $lines }
table-read-columns = ℹ️ Read as rows side by side.
table-read-weights = ℹ️ Each row is as likely as its weight says. If that column is no chance, rename it.
table-ask-replace = ❓ The server has another table called **{ $name }**. Replace it with yours?
table-button-replace = Replace
table-button-as-it-is = Roll it as it is now
table-unnamed = Table
table-nested-private = ℹ️ Its rows name tables that are still your own, and will be shown as text until you share those too: { $names }
table-form = Add a table
table-form-rows = Rows
table-form-name = Name
table-form-hint = 1d6 on the first line, then rows such as 1-3 Goblins; or just a list

## Refusals

table-which-column = The rows seem to be side by side, and { $number } could start a row at two places in “{ $line }”. Put each row on its own line.
table-bad-row = I cannot read the row “{ $line }”. Write a number or a range, and then its text: `1-3 Goblins`.
table-two-tables = “{ $line }” starts a second table. Add them one at a time.
table-needs-its-dice = The row “{ $line }” has no end. Put the dice on a line above the rows, as in `2d6`.
table-two-rolls = That has two columns of rolls. Add a table for each, with the other column taken out.
table-bad-weight = The row “{ $line }” needs a number for its weight, and some text.
table-columns = That has { $count } columns and no rolls. Add one column at a time; or to keep each line whole, put its die on the first line, as in `d20`.
table-several = That holds { $count } tables. Add one at a time.
table-unknown-format = { $kind ->
        [address] That is an address, and I open none.
        [xml] That is XML or a web page.
       *[json] That JSON is no table that I know.
    } I read Foundry's Export Data, Roll20's TableExport, CSV, and rows as text.
table-unused-numbers = What are the numbers in rows such as “{ $line }”? For chances, put `Item,Weight` on the first line. To keep them as text, put `Item,Note`.
table-which = That holds { $count } tables. Give one's name as `name`: { $names }
table-wrong-length = { $dice } needs { $needs } rows, and there are { $has }. Number the rows, or take the dice out.
table-changed = That table has changed since the button was drawn, so nothing was done.
table-gap = No row covers { $rolls } on { $dice }.
table-gone = That table is no longer among yours. `/table list` shows what there is.
table-impossible = { $dice } cannot roll all of the row { $row }.
table-managers-only = Only someone who may manage this server can share a table, or delete a shared one.
table-no-such = There is no table called “{ $name }”.
table-not-shared = That table is no longer shared with this server.
table-not-yours = That table is another player's own, so only they can roll it.
table-overlap = The rows { $first } and { $second } overlap, at { $roll }.
table-swells = That roll grew too large, and was stopped: the limit is about { $limit } tables and dice in all.
table-too-deep = “{ $name }” leads on to tables more than { $limit } deep, so the roll was stopped.
table-too-few-rows = A table needs at least two rows.
table-too-large = That table is too large: the limit is { $limit } characters.
table-too-long = The row { $row } is too long: the limit is { $limit } characters.
table-too-many = There is room for { $limit } tables. Delete one first.
table-too-many-rows = A table has at most { $limit } rows, and its dice at most 10,000 totals.
