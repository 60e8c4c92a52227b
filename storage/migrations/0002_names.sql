-- From this format on, an ae_undo row holds only what changed, and a long memo is compressed.

CREATE TABLE channel_settings (channel_id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
