-- Interactions that have made their change.
CREATE TABLE handled (interaction_id INTEGER PRIMARY KEY);

-- guild_id 0 is the global command list.
CREATE TABLE command_syncs (
    application_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (application_id, guild_id)
) WITHOUT ROWID;

CREATE TABLE server_settings (guild_id INTEGER PRIMARY KEY, settings TEXT NOT NULL);

-- What a button needs and its 100-character id cannot hold.
CREATE TABLE memos (
    key TEXT PRIMARY KEY,
    owner_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX memos_by_owner ON memos (owner_id);

CREATE TABLE ae_sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: posted buttons carry it
    channel_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (channel_id, number)
);
CREATE UNIQUE INDEX ae_one_live_session ON ae_sessions (channel_id) WHERE NOT ended;

CREATE TABLE ae_seats (
    session_id INTEGER NOT NULL REFERENCES ae_sessions,
    number INTEGER NOT NULL,
    user_id INTEGER,
    details TEXT NOT NULL,
    will INTEGER NOT NULL DEFAULT 0 CHECK (will >= 0),
    held INTEGER NOT NULL DEFAULT 0 CHECK (held >= 0),
    last_will INTEGER NOT NULL DEFAULT 0 CHECK (last_will >= 0),
    PRIMARY KEY (session_id, number)
) WITHOUT ROWID;
CREATE UNIQUE INDEX ae_seats_by_user ON ae_seats (user_id, session_id);

CREATE TABLE ae_actions (
    session_id INTEGER NOT NULL REFERENCES ae_sessions,
    number INTEGER NOT NULL,
    interaction_id INTEGER NOT NULL,
    dice TEXT NOT NULL,
    deed TEXT NOT NULL,
    actor INTEGER NOT NULL,
    subject INTEGER,
    target INTEGER,
    roll INTEGER,
    verdict TEXT,
    note TEXT NOT NULL,
    undoes INTEGER,
    PRIMARY KEY (session_id, number)
) WITHOUT ROWID;

CREATE TABLE ae_ledger (
    session_id INTEGER NOT NULL,
    action INTEGER NOT NULL,
    line INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    reason TEXT NOT NULL,
    will INTEGER NOT NULL,
    held INTEGER NOT NULL,
    last_will INTEGER NOT NULL,
    balance INTEGER NOT NULL CHECK (balance >= 0),
    excess INTEGER NOT NULL,
    PRIMARY KEY (session_id, action, line),
    FOREIGN KEY (session_id, action) REFERENCES ae_actions,
    FOREIGN KEY (session_id, seat) REFERENCES ae_seats
) WITHOUT ROWID;

-- The only writer of a balance, so a balance always equals its ledger.
CREATE TRIGGER ae_ledger_moves_will AFTER INSERT ON ae_ledger BEGIN
    UPDATE ae_seats
    SET will = will + NEW.will, held = held + NEW.held, last_will = last_will + NEW.last_will
    WHERE session_id = NEW.session_id AND number = NEW.seat;
END;

-- The session as it was before each recent action.
CREATE TABLE ae_undo (
    session_id INTEGER NOT NULL REFERENCES ae_sessions,
    slot INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    session TEXT NOT NULL,
    PRIMARY KEY (session_id, slot)
);

CREATE TABLE mtg_decks (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    active INTEGER NOT NULL,
    name TEXT NOT NULL,
    deck TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);
CREATE UNIQUE INDEX mtg_one_active_deck ON mtg_decks (user_id) WHERE active;

CREATE TABLE mtg_libraries (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    library TEXT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) WITHOUT ROWID;

CREATE TABLE mtg_tables (channel_id INTEGER PRIMARY KEY, rules TEXT NOT NULL);

CREATE TABLE wh_profiles (
    user_id INTEGER NOT NULL,
    side TEXT NOT NULL CHECK (side IN ('attack', 'target')),
    name TEXT NOT NULL,
    profile TEXT NOT NULL,
    PRIMARY KEY (user_id, side, name)
);

-- The card cache. Decks keep their own facts, so it can be emptied at any time.
CREATE TABLE cards (
    name TEXT PRIMARY KEY,
    mana_value INTEGER NOT NULL,
    colours TEXT NOT NULL,
    land_colours TEXT NOT NULL,
    japanese TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE card_names (
    key TEXT PRIMARY KEY,
    rank INTEGER NOT NULL,
    name TEXT NOT NULL REFERENCES cards
) WITHOUT ROWID;

CREATE TABLE card_printings (
    set_code TEXT NOT NULL,
    number TEXT NOT NULL,
    name TEXT NOT NULL REFERENCES cards,
    PRIMARY KEY (set_code, number)
) WITHOUT ROWID;
