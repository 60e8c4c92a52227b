-- From this format on, an ae_undo row holds only what changed, and a long memo is compressed.

CREATE TABLE channel_settings (channel_id INTEGER PRIMARY KEY, settings TEXT NOT NULL);

CREATE TABLE characters (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    used INTEGER NOT NULL, -- the interaction that last chose it
    digest TEXT NOT NULL, -- of the sheet, so that a roll can tell whether its copy is current
    sheet TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);
CREATE INDEX characters_by_use ON characters (user_id, used, key);

-- An empty key is a player who plays no character there.
CREATE TABLE character_channels (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) WITHOUT ROWID;

CREATE TABLE own_tables (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);

CREATE TABLE server_tables (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guild_id, key)
);

CREATE TABLE turn_orders (channel_id INTEGER PRIMARY KEY, state TEXT NOT NULL);

-- Whose data each order holds.
CREATE TABLE turn_order_players (
    channel_id INTEGER NOT NULL REFERENCES turn_orders,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (channel_id, user_id)
) WITHOUT ROWID;
CREATE INDEX turn_orders_by_player ON turn_order_players (user_id);

-- Each roller's latest check has a row, so that a roll rewrites only its own.
CREATE TABLE ae_checks (
    session_id INTEGER NOT NULL REFERENCES ae_sessions,
    roller INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (session_id, roller)
) WITHOUT ROWID;
INSERT INTO ae_checks
SELECT ae_sessions.id, json_extract(value, '$.roller'), value
FROM ae_sessions, json_each(state, '$.checks');
UPDATE ae_sessions SET state = json_remove(state, '$.checks');

-- Random at each save, so that a process can tell whether its copy is current.
ALTER TABLE ae_sessions ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;

CREATE TABLE wh_armies (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    used INTEGER NOT NULL, -- the interaction that last saved it
    labels TEXT NOT NULL, -- of its units, so that completion need not read the army
    army TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);

CREATE TABLE wh_shared_armies (
    channel_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    shared_by TEXT NOT NULL,
    PRIMARY KEY (channel_id, user_id, key)
) WITHOUT ROWID;
CREATE INDEX wh_shared_armies_by_user ON wh_shared_armies (user_id);

CREATE INDEX mtg_libraries_by_channel ON mtg_libraries (channel_id, revision);
