## /help. A test runs every example that starts with a slash, in order.

cmd-help = How to use Zorome, a screen for each game
    .topic = The game or subject
choice-start = Overview
choice-dice = Dice
choice-ae = Assault Engine
choice-40k = Warhammer 40,000
choice-mtg = MTG de TRPG

help-start =
    🎲 **Zorome** knows the rules, keeps the books and tells you your exact odds.
    `/roll dice:2d6+3` rolls anything.
    `/odds dice:2d6+3>=8` gives its exact chance.
    `/ae roll target:46` makes an Assault Engine check.
    `/40k odds` works out a Warhammer attack.
    `/mtg check colour:red difficulty:3` draws a check from a Magic deck.
    {""}
    Nothing needs setting up. `/settings` shows this server's language and defaults. `/mydata export` gives you all that is stored about you.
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
help-40k =
    🛡️ **Warhammer 40,000**
    `/40k odds` opens a form; paste datasheet rows into it.
    `/40k odds attack:10x A2 3+ S4 AP-1 D1 [Lethal Hits] target:5x T4 3+ W2 [cover]` answers at once.
    Put ; between weapons. Add words like *half range*, *reroll hits*, *+1 wound* or *crit 5+*. For a target, 4++ is an invulnerable save and 5+++ Feel No Pain.
    `/40k save name:bolters attack:10x A2 3+ S4 AP-1 D1` keeps it.
    `/40k roll attack:bolters target:medium-infantry` rolls it.
    `/40k compare attack:bolters target:heavy-infantry` ranks the buffs.
    `/40k table` is the card to memorise.
help-mtg =
    🃏 **MTG de TRPG**
    `/mtg check colour:red difficulty:3` reveals two cards. The first's mana value plus the difficulty is the target; the second's plus its colour bonus is your result.
    `/mtg deck import` takes your own decklist, pasted or as a file. Until then you play the sample deck.
    `/mtg odds` is your character sheet.
    `/mtg shuffle` puts the cards you have seen back.
    `/mtg rules` shows this channel's colour bonuses.
    `/mtg compare rules:simple rules2:2018` sets two rulesets, or two decks, side by side.

## /settings

cmd-settings = Show this server's language and defaults; a server manager can change them
    .language = The language of replies
    .edition = The default Warhammer 40,000 edition
    .rules = The Assault Engine rules for new sessions
choice-auto = Each player's own
choice-en = English
choice-ja = 日本語 (Japanese)
settings = ⚙️ **This server's settings**
settings-language = Language: **{ $language }**
settings-edition = Warhammer 40,000: **{ $edition }**
settings-rules = New Assault Engine sessions: **{ $rules }** rules
settings-managers-only = Only someone who may manage this server can change its settings. `/settings` alone shows them.

## /mydata

cmd-mydata = What Zorome stores about you
cmd-mydata-export = Get everything that is stored about you, as a file
cmd-mydata-delete = Delete everything that is stored about you
mydata-exported = 📦 This is everything that Zorome stores about you.
mydata-confirm = Delete your decks, profiles and saved text, and take your name and labels out of every session, on all servers? Your open checks close and unrolled stakes are refunded. Ledger entries stay, with no name, so that other players' books add up. This cannot be undone; `/mydata export` makes a copy.
mydata-button-delete = Confirm: delete my data
mydata-deleted = 🗑️ Your data has been deleted.

## zorome play --web

play-web-welcome =
    🎲 **Welcome to Zorome.** To enter a command, type its name, such as `/ae roll`, and press Enter to pick it. Then fill in its options, and press Enter again. Try `/help` first.
    “Viewing as”, at the top, switches between the GM and three players.
