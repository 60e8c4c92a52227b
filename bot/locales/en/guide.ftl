## /help. A test runs every example that starts with a slash, in order.

cmd-help = How to use Zorome, a screen for each game
    .topic = A game, or any word, such as reroll
help-found = 🔎 **{ $word }**
help-found-in-part = Nothing has all those words; these have some. For another game's dice, try `/system`.
help-not-found = 🔎 Nothing in my help says “{ $word }”. For another game's dice, try `/system`.
choice-start = Overview

# Each line is one thing by several names, any of which finds the others. Keep the languages in step.
help-synonyms =
    reroll, re-roll
    secret, hidden, whisper
    odds, chance, probability, probabilities
    delete, remove, erase
    undo, mistake, oops
    enemy, enemies, monster, npc
    sanity, madness, insanity
    language, japanese, english
help-start =
    🎲 **Zorome** knows the rules, keeps the books and tells you your exact odds.
    To import a posted character, table, deck or army, choose **Import into Zorome** under that message's Apps.
    Nothing needs setting up. `/settings` shows this server's language and defaults. `/mydata export` gives you all that is stored about you.
    .also = help, commands

## /settings

cmd-settings = Show this server's language and defaults; a server manager can change them
    .language = The language of replies
    .edition = The default Warhammer 40,000 edition
    .rules = The Assault Engine rules for new sessions
    .odds = Show the odds on checks and calls; turn it off for suspense
    .growth = What earns a Call of Cthulhu skill its growth roll
choice-auto = Each player's own
choice-en = English
choice-ja = 日本語 (Japanese)
settings = ⚙️ **This server's settings**
settings-language = Language: **{ $language }**
settings-edition = Warhammer 40,000: **{ $edition }**
settings-rules = New Assault Engine sessions: **{ $rules }** rules
settings-odds = Odds during play: **{ $shown ->
        [yes] shown
       *[no] hidden
    }**
settings-managers-only = Only someone who may manage this server can change its settings. `/settings` alone shows them.

## /mydata

cmd-mydata = What Zorome stores about you
cmd-mydata-export = Get everything that is stored about you, as a file
cmd-mydata-delete = Delete all the data that is stored about you
mydata-exported = 📦 This is everything that Zorome stores about you.
mydata-confirm = Delete your characters, tables, decks, profiles, armies and saved text, and take your name and labels out of every session, on all servers? Turn orders that you started end. Your open checks close and unrolled stakes are refunded. Ledger entries stay, with no name, so that other players' books add up. This cannot be undone; `/mydata export` makes a copy.
mydata-button-delete = Confirm: delete my data
mydata-deleted = 🗑️ Your data has been deleted.
