## /help

choice-mtg = MTG de TRPG
help-mtg =
    🃏 **MTG de TRPG**
    `/mtg check colour:red difficulty:3` reveals two cards. The first's mana value plus the difficulty is the target; the second's plus its colour bonus is your result.
    `/mtg deck import` takes your own decklist. Until then you play the sample deck.
    `/mtg start` opens a game, with you as GM.
    `/mtg hand` deals you seven, and is your private pad.
    `/mtg board` shows the table, and `/mtg life change:-3` moves life.
    `/mtg scene` untaps and draws for everyone.
    `/mtg call colour:red` shows the GM everyone's chances, and gives the players a button.
    `/mtg odds` is your character sheet, and `/mtg chance lands:3` the odds of a draw.
    `/mtg rules` shows the colour bonuses, and /mtg compare sets rulesets or decks side by side.
    .also = magic, magic the gathering
    .summary =
        `/mtg check colour:red difficulty:3` draws a check from a Magic deck.

## Commands and replies

## Commands

cmd-mtg = MTG de TRPG: checks drawn from your Magic deck
cmd-mtg-check = Reveal two cards from your library to make a check
    .colour = The colour of the check
    .difficulty = The difficulty that the GM named
    .modifier = Added to your result
cmd-mtg-call = For the GM: see everyone's chances, and call for a check
    .colour = The colour of the check
    .difficulty = Leave it out to see the chances before you choose
cmd-mtg-undo = Put back the two cards of your last check
    .player = For the GM: whose check
cmd-mtg-shuffle = Shuffle your library in this channel, with the cards of past checks
cmd-mtg-rules = Show this channel's colour bonuses; a channel manager can change them
    .rules = Use this ruleset, clearing any house rules
    .check = House rule: the colour of the check
    .card = House rule: the colour of the card
    .bonus = House rule: the bonus
cmd-mtg-odds = Your exact chances; with no colour, the whole character sheet
    .player = Someone who has played in this channel
    .colour = The colour of the check
    .difficulty = The difficulty
    .rules = The ruleset; by default, this channel's
    .suggest = Suggest the critical cards that help most
    .modifier = Added to your result
cmd-mtg-compare = Set two rulesets, or two of your decks, side by side
    .rules = The first ruleset, or the one that both decks use
    .rules2 = The second ruleset
    .deck = The first deck, or the one that both rulesets use
    .deck2 = The second deck
    .colour = Compare only this check
cmd-mtg-deck = Your decks, which follow you from server to server
cmd-mtg-deck-import = Import a decklist from a file, or leave the file out to paste one
    .file = A decklist: text, CSV, .dek, .cod, .dck or .dec
    .name = What to call the deck
cmd-mtg-deck-show = Show a deck's colours, curve and cards
    .player = Someone who has played in this channel
    .name = The deck; by default, the active one
cmd-mtg-deck-list = List your decks
cmd-mtg-deck-use = Make a deck your active one
    .name = The deck
cmd-mtg-deck-export = Get a deck as a text file
    .name = The deck; by default, the active one
cmd-mtg-deck-delete = Delete one of your decks
    .name = The deck
cmd-mtg-deck-keys = Show or mark your active deck's critical cards, or its key cards
    .first = The first card
    .second = The second; it can be another copy of the first
    .third = The third, unless the deck has 40 cards
    .clear = Remove the marks
    .fourth = The fourth, in Commander
    .fifth = The fifth, in Commander
option-replacement = Use the article's method, which puts the first card back
choice-white = White (negotiation)
choice-blue = Blue (intellect)
choice-black = Black (dexterity)
choice-red = Red (reflexes)
choice-green = Green (body)
choice-colourless = Colourless (luck)
choice-simple = simple: +3 own, +2 ally, +1 otherwise
choice-classic = classic: the 2015 table, of which three cells survive
choice-2018 = 2018: +5 own, +3 ally, with key cards
choice-pop = pop: today's rules, with critical cards

## Names

colour-white = white
colour-blue = blue
colour-black = black
colour-red = red
colour-green = green
colour-colourless = colourless
mtg-check-white = White check (negotiation)
mtg-check-blue = Blue check (intellect)
mtg-check-black = Black check (dexterity)
mtg-check-red = Red check (reflexes)
mtg-check-green = Green check (body)
mtg-check-colourless = Colourless check (luck)
mtg-axis-white = White
mtg-axis-blue = Blue
mtg-axis-black = Black
mtg-axis-red = Red
mtg-axis-green = Green
ruleset-simple = simple
ruleset-classic = classic
ruleset-2018 = 2018
ruleset-pop = pop
mtg-plain-check-white = White check
mtg-plain-check-blue = Blue check
mtg-plain-check-black = Black check
mtg-plain-check-red = Red check
mtg-plain-check-green = Green check
mtg-plain-check-colourless = Colourless check
mtg-table-name = { $rules } rules{ $house ->
        [yes] {" "}with house rules
       *[no] {""}
    }
mtg-sample-name = the sample deck
mtg-using-sample = Using the sample deck, Hunting Pack. Bring your own with /mtg deck import.

## Checks

mtg-verdict = { $won ->
        [True] ✅ **Success**
       *[False] ❌ **Failure**
    } · result { $result } vs target { $target }
mtg-check = { $check }, difficulty { $difficulty }
mtg-card = **{ $name }** ({ $colours })
mtg-target = Target **{ $target }** = { $value } mana { $difficulty } difficulty
mtg-result = Result **{ $result }** = { $value } mana { $bonus } { $colour } bonus
mtg-key-card = 🔑 { $which ->
        [first] A key card came first, so the check fails whatever the sums.
        [second] A key card came second, so the check succeeds whatever the sums.
       *[both] Two key cards cancel, so the sums decide.
    }
mtg-chance-was = The chance was **{ $chance }**. Cards still unseen: { $unseen }.
mtg-public-chance-was = From what the table knows, the chance was **{ $chance }**. Cards that it has not seen: { $unseen }.
mtg-reshuffled = 🔀 The library was shuffled first.
mtg-modifier = { $value } modifier
mtg-with-modifier = , modifier { $value }
mtg-undone = ↩️ **{ $name }** puts back { $cards }: { $unseen } cards unseen by the table
mtg-secret-cards = the cards of a secret check
mtg-called = 📣 **{ $name }** calls: { $check }
mtg-button-reveal = Reveal
mtg-call-key = The chance (%) at each difficulty, for those who have a deck here:
mtg-call-choose = Call it at…
mtg-call-newcomer = A fresh sample deck
mtg-call-no-cell = { $name }: the table lacks a cell that this deck needs.
mtg-shuffled = 🔀 **{ $name }** shuffles { $deck }: { $cards } cards unseen
mtg-rules = 📖 This channel plays **{ $table }**
mtg-rules-key = The check down, and the second card's colour across: W white, U blue, B black, R red, G green, C colourless.
mtg-rules-notes = { $marks ->
        [key] A card of several colours takes one at random. Basic land types count as colours. Key cards apply.
        [critical] A card of several colours takes one at random. Basic land types count as colours. Critical cards count as mana value 20.
       *[none] A card of several colours takes its highest bonus. Lands are colourless.
    } The colourless check has no bonus unless a house rule gives one.
mtg-rules-gaps = A ? is a cell that no source preserves. Supply one like this: `/mtg rules check:red card:red bonus:3`.
mtg-cell = { $card } cards { $bonus } in the { $check } check
mtg-house-rules = **House rules:** { $cells }
mtg-house-cleared = Cleared these house rules: { $cells }

## Odds

mtg-fresh = Fresh shuffle
mtg-unseen = The { $cards } cards still unseen
mtg-with-replacement = This is the article's method, with the first card put back. Play draws two different cards.
mtg-by-difficulty = Difficulty · { $columns }
mtg-difficulty = Difficulty
mtg-sheet = 🎯 **Character sheet**
mtg-sheet-at = { $cards }, at difficulty { $difficulties }:
mtg-sheet-key = Difficulty down; across, W white, U blue, B black, R red, G green.
mtg-sheet-title = { $cards }: success (%)
mtg-sheet-alt = Heat map of the chance of each check at difficulties 0 to 8. At difficulty 3: { $samples }.
mtg-checks-missing = Left out, for want of cells in the table: { $checks }. See `/mtg rules`.
mtg-compare = ⚖️ A: **{ $first }** against B: **{ $second }**
mtg-classic-lacks-cells = `classic` has no surviving cell for some of this deck's cards, so this compares `simple` with `2018`.
mtg-widest = They differ most at this check. Give `colour` for another.
mtg-compare-key = Difficulty down; the last column is the change in percentage points.
mtg-compare-title = { $check }: chance of success
mtg-compare-alt = Line chart. { $title }. At difficulty 3: { $samples }.
mtg-alike = They cannot be told apart at these checks: **{ $checks }**.
mtg-never-alike = They can be told apart at every check compared.
mtg-spread = { $side }: results { $low }–{ $high }, mean { $mean }, standard deviation { $deviation }

## Decks

mtg-form = Import a deck
mtg-form-list = Decklist
mtg-form-name = Name
mtg-form-hint = 4 Lightning Bolt
mtg-default-name = My deck
mtg-imported = 🃏 Imported **{ $name }**: **{ $cards }** cards. It is now your active deck.
mtg-replaced = It replaces your deck of the same name, which is attached.
mtg-deck = 🃏 **{ $name }**: { $cards } cards
mtg-deck-line = { $copies } **{ $name }** · { $value }, { $colours }
mtg-curve = Cards by mana value:
mtg-section = { $section } ({ $cards })
mtg-sections-left-out = Sections left out: { $sections }
mtg-lines-left-out = Lines left out as not cards ({ $count }): { $lines }
mtg-nothing-left-out = Nothing was left out.
mtg-credit = Card look-ups use Scryfall, which does not endorse Zorome.
mtg-decks = 🃏 **Your decks**: { $count }
mtg-active = (active)
mtg-using = 🃏 { $player } now plays **{ $name }**: { $cards } cards
mtg-exported = `deck.txt` carries every card's facts, and imports again with no look-up. `deck-plain.txt` is for other programs.
mtg-deleted = 🗑️ Deleted **{ $name }**; a copy is attached. You are playing { $active }.
mtg-keys = 🔑 Critical (key) cards: { $cards }
mtg-no-keys = No critical (key) cards are marked. Name { $count } with `/mtg deck keys`, or see `/mtg odds suggest:True`.
mtg-keys-need-2018 = They count only under the pop or 2018 rules: in a game from /mtg start, or after `/mtg rules pop`.
mtg-button-correct = Edit the list to correct it
mtg-button-other = Read it as { $cards } cards instead
mtg-button-without = Go on without: { $cards } cards
mtg-button-near = { $count ->
        [1] Use { $name }
       *[other] Use the first match for each
    }
mtg-near-taken = Taken from near matches: { $lines }
mtg-went-without = Not found, and left out ({ $count }): { $lines }
mtg-other-reading = This is the other reading of the list that gave { $cards } cards.
mtg-doubt = { $kind ->
        [subtotal] { $line } says { $stated }, but I count { $counted } there.
        [split] I added up both costs of { $counted } ({ $line }), as for a split card. For an adventure, or a card with two faces, give only the front cost.
        [blank] I took the last { $counted } cards, after a blank line, for a sideboard.
        [kept] I kept the last { $counted } cards, though after a blank line they may be a sideboard.
        [second-deck] { $line } comes twice, and I added the two parts together.
        [section] I do not know some of its sections, and left them out.
        [no-counts] It has no column of counts that I know, so each row is one card.
        [title] I took { $line } for a title.
        [commander] I took only { $line } for the commander, and the lines after it for the deck.
       *[size] { $counted } cards is an unusual size. Check it against your list.
    }
mtg-near = Did you mean: { $names }?
mtg-own-facts = A line can carry its own cost, and then needs no look-up: `4 Lightning Bolt {"{"}R{"}"}`, or for a land, `4 Caves of Koilos {"{"}mv=0{"}"}`. Put `//` before a line that is not a card.
mtg-form-holds-part = The list is too long for the form, so it holds only these lines. The rest is kept.
outage-off = Scryfall look-ups are off on this bot, so only cached cards are known.
outage-down = Scryfall is down or cannot be reached, so these could not be looked up. Try again later.
outage-limited = Scryfall asked us to slow down, so these could not be looked up. Try again in 30 seconds.
outage-unfinished = There were too many names to look up at once. Submit the list again to continue.

## Refusals

mtg-bad-csv = That CSV file is broken near line { $line }. Export it again, or paste the list.
mtg-bad-xml = That XML file is broken near line { $line }. Export it again, or paste the list.
mtg-key-count = This deck takes { $count } critical cards, or 3 key cards under the 2018 rules, not { $given }. Name one card more than once to mark several copies.
mtg-not-in-deck = “{ $name }” is not in your active deck, sideboard apart. `/mtg deck show` lists its cards.
mtg-not-text = That is a binary file, not a text decklist. Export the deck as text, with lines like `4 Lightning Bolt`.
mtg-not-a-list = { $kind ->
        [address] That is an address, and I open none.
       *[json] That is JSON, and no decklist.
    } Export the deck as text, with lines like `4 Lightning Bolt`.
mtg-sample-is-fixed = The sample deck is built in, and cannot be deleted.
mtg-too-few-cards = A deck needs at least two cards, and this main deck has { $cards }{ $elsewhere ->
        [0] {""}
       *[other] , with { $elsewhere } in other sections
    }. Write lines like `4 Lightning Bolt`.
mtg-too-few-copies = Your deck has only { $copies } of { $name }.
mtg-too-many-cards = That list is too long: the limit is { $limit } cards.
mtg-too-many-decks = You have { $limit } decks, which is the limit. Free one with `/mtg deck delete`.
mtg-unresolved = { $count ->
        [1] One line was
       *[other] { $count } lines were
    } not found, so nothing was imported. Your decks are as they were.
mtg-xml-entities = That XML file declares a DTD or entities, which no decklist needs, so it was not read. Export it again.
mtg-cell-incomplete = A house rule needs all three of `check`, `card` and `bonus`, as in `/mtg rules check:red card:black bonus:3`.
mtg-modifier-needs-a-colour = `modifier` goes with one check, as in `/mtg odds colour:red difficulty:3 modifier:2`.
mtg-compare-one-thing = Compare two rulesets (`rules`, `rules2`) or two decks (`deck`, `deck2`), but not both at once.
mtg-managers-only = Only someone who may manage this channel can change its table. `/mtg rules` alone shows it.
mtg-missing-cell = The { $rules } table has no surviving cell for { $card } cards in the { $check } check. A GM who may manage the channel can supply it: `/mtg rules check:{ $check } card:{ $card } bonus:2`.
mtg-no-such-deck = You have no deck called “{ $name }”. `/mtg deck list` shows yours.
mtg-already-revealed = You have answered that call. `/mtg undo` puts your cards back.
mtg-answered-earlier = You have answered that call.
mtg-call-too-old = That call is too old to answer. Ask for a new one.
mtg-deck-changed = Your deck “{ $name }” has changed or gone since that button was drawn, so nothing was saved. Import the list again.
mtg-other-deck = That deck has been changed or put away since those odds were shown.
mtg-has-not-played = They have not played or shown their deck in this channel, so it is private.
mtg-nothing-to-undo = No check has been made with that library since it was shuffled.
mtg-only-their-active-deck = Only another player's active deck can be shown. Leave out `name`.
mtg-nothing-to-compare = There is no check that the table has every cell for on both sides. See `/mtg rules`.
