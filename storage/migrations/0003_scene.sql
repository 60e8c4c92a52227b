-- The journal: a row for each command or click while a session or a turn order runs.
CREATE TABLE scene_steps (
    channel_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    interaction_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL, -- 0, with an empty step, once someone in it has been forgotten
    opens INTEGER NOT NULL, -- it began a scene
    undone INTEGER NOT NULL,
    step TEXT NOT NULL,
    reversal TEXT, -- what undoing it takes, while it can be undone
    PRIMARY KEY (channel_id, number)
) WITHOUT ROWID;
CREATE INDEX scene_steps_that_open ON scene_steps (channel_id, number) WHERE opens;
CREATE INDEX scene_steps_to_undo ON scene_steps (channel_id, number) WHERE reversal IS NOT NULL;

-- Whose data each journal holds.
CREATE TABLE scene_players (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) WITHOUT ROWID;

-- The message that shows each turn order, so that it is kept up to date after a restart too.
CREATE TABLE turn_order_posts (
    channel_id INTEGER PRIMARY KEY,
    message_id INTEGER NOT NULL,
    language TEXT NOT NULL
);

-- A running game of MTG de TRPG.
CREATE TABLE mtg_games (channel_id INTEGER PRIMARY KEY, state TEXT NOT NULL);

CREATE TABLE mtg_seats (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    deck TEXT NOT NULL, -- as it was dealt; empty until then
    PRIMARY KEY (user_id, channel_id)
);
CREATE INDEX mtg_seats_by_channel ON mtg_seats (channel_id);

-- What a player's pad shows of a cached card.
CREATE TABLE card_types (name TEXT PRIMARY KEY, cost TEXT NOT NULL, type TEXT NOT NULL) WITHOUT ROWID;

-- The characters of all the memos that its owner had kept by then, this one included.
ALTER TABLE memos ADD COLUMN upto INTEGER NOT NULL DEFAULT 0;
CREATE INDEX memos_by_age ON memos (owner_id, upto);

-- The other players whose names a memo may hold.
CREATE TABLE memo_mentions (
    key TEXT NOT NULL REFERENCES memos ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (key, user_id)
) WITHOUT ROWID;
CREATE INDEX memo_mentions_by_user ON memo_mentions (user_id);

-- What a player may do only once: roll for a call, or push or buy a failed check.
CREATE TABLE answers (
    user_id INTEGER NOT NULL,
    subject INTEGER NOT NULL, -- the interaction that made the call or the check
    channel_id INTEGER NOT NULL,
    caller INTEGER NOT NULL, -- 0 unless they answered a call themselves
    result TEXT NOT NULL,
    rolled INTEGER NOT NULL, -- the interaction that answered it
    PRIMARY KEY (user_id, subject)
) WITHOUT ROWID;
CREATE INDEX answers_by_subject ON answers (subject);
CREATE INDEX answers_by_caller ON answers (caller, channel_id);

-- A table that a channel deals as a deck.
CREATE TABLE table_draws (
    channel_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL, -- the table's owner; 0 for a server's, or a standard pack
    deck TEXT NOT NULL, -- a digest of its name
    drawn TEXT NOT NULL,
    moment INTEGER NOT NULL, -- the latest interaction
    PRIMARY KEY (channel_id, user_id, deck)
);
CREATE INDEX table_draws_by_user ON table_draws (user_id);
