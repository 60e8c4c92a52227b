PRAGMA application_id = 1517253231;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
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
INSERT INTO "ae_actions" VALUES(1,1,1588292887169204224,'','start',0,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "ae_actions" VALUES(1,2,1588292887244701696,'','will',0,0,NULL,NULL,NULL,'an ended session',NULL);
INSERT INTO "ae_actions" VALUES(1,3,1588292887336976384,'','end',0,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "ae_actions" VALUES(2,1,1588292887404085248,'','start',0,NULL,NULL,NULL,NULL,'rules=full critical_payout=2',NULL);
INSERT INTO "ae_actions" VALUES(2,2,1588292887475388416,'','join',1,1,NULL,NULL,NULL,'',NULL);
INSERT INTO "ae_actions" VALUES(2,3,1588292887534108672,'','bet',1,2,NULL,NULL,NULL,'',NULL);
INSERT INTO "ae_actions" VALUES(2,4,1588292887609606144,'','bet',1,3,NULL,NULL,NULL,'',NULL);
INSERT INTO "ae_actions" VALUES(2,5,1588292887680909312,'87','roll',2,2,47,87,'failure','the wall',NULL);
INSERT INTO "ae_actions" VALUES(2,6,1588292887760601088,'2','reroll',1,2,47,87,'failure','the wall',NULL);
INSERT INTO "ae_actions" VALUES(2,7,1588292887903207424,'','call',0,3,30,NULL,NULL,'leap',NULL);
INSERT INTO "ae_actions" VALUES(2,8,1588292887987093504,'','will',0,3,NULL,NULL,NULL,'bonus',NULL);
CREATE TABLE ae_checks (
    session_id INTEGER NOT NULL REFERENCES ae_sessions,
    roller INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (session_id, roller)
) WITHOUT ROWID;
INSERT INTO "ae_checks" VALUES(2,2,'{"id":5,"revision":6,"roller":2,"rules":"full","success_payout":1,"critical_payout":2,"label":"the wall","first_roll":87,"roll":87,"target":47,"steps":[{"payer":2,"cost":1,"last_will":0,"balance":5,"target":47,"roll":null,"die":null,"digit":null,"picked_by_bot":false},{"payer":1,"cost":1,"last_will":0,"balance":5,"target":47,"roll":87,"die":2,"digit":null,"picked_by_bot":false}],"stakes":[{"backer":1,"roller":2,"amount":2}],"closing":null,"payouts":[],"attack":"","attacker":"","call":null,"refunded":[],"mistyped":null,"set_aside":[],"kept":[],"effect":null,"figure":""}');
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
INSERT INTO "ae_ledger" VALUES(1,2,0,0,'seated',6,0,10,6,0);
INSERT INTO "ae_ledger" VALUES(1,2,1,0,'spent',-1,0,0,5,0);
INSERT INTO "ae_ledger" VALUES(2,2,0,1,'seated',6,0,10,6,0);
INSERT INTO "ae_ledger" VALUES(2,2,1,1,'set',3,0,0,9,0);
INSERT INTO "ae_ledger" VALUES(2,3,0,2,'seated',6,0,10,6,0);
INSERT INTO "ae_ledger" VALUES(2,3,1,1,'staked',-2,2,0,7,0);
INSERT INTO "ae_ledger" VALUES(2,4,0,3,'seated',6,0,10,6,0);
INSERT INTO "ae_ledger" VALUES(2,4,1,1,'staked',-1,1,0,6,0);
INSERT INTO "ae_ledger" VALUES(2,5,0,2,'success',-1,0,0,5,0);
INSERT INTO "ae_ledger" VALUES(2,6,0,1,'reroll',-1,0,0,5,0);
INSERT INTO "ae_ledger" VALUES(2,8,0,3,'given',3,0,0,9,0);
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
INSERT INTO "ae_seats" VALUES(1,0,143612851295716183,'{"name":"alice","has_character":false,"playing":true,"has_left":false,"starting_will":null,"cap":null,"checks":0,"criticals":0,"rerolls":0,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"alice","in_character":false,"former_names":[]}',5,0,10);
INSERT INTO "ae_seats" VALUES(2,0,143612851295716183,'{"name":"alice","has_character":false,"playing":false,"has_left":false,"starting_will":null,"cap":null,"checks":0,"criticals":0,"rerolls":0,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"alice","in_character":true,"former_names":[]}',0,0,0);
INSERT INTO "ae_seats" VALUES(2,1,129292748004255746,'{"name":"魔女","has_character":true,"playing":true,"has_left":false,"starting_will":null,"cap":null,"checks":0,"criticals":0,"rerolls":1,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"bob","in_character":true,"former_names":[]}',5,3,10);
INSERT INTO "ae_seats" VALUES(2,2,81259130614663319,'{"name":"carol","has_character":false,"playing":true,"has_left":false,"starting_will":null,"cap":null,"checks":1,"criticals":0,"rerolls":0,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"carol","in_character":true,"former_names":[]}',5,0,10);
INSERT INTO "ae_seats" VALUES(2,3,140566301584539595,'{"name":"dave","has_character":false,"playing":true,"has_left":false,"starting_will":null,"cap":null,"checks":0,"criticals":0,"rerolls":0,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"dave","in_character":true,"former_names":[]}',9,0,10);
CREATE TABLE ae_sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: posted buttons carry it
    channel_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    state TEXT NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    UNIQUE (channel_id, number)
);
INSERT INTO "ae_sessions" VALUES(1,112959322156560548,1,3,1,'{"gm":0,"settings":{"rules":"basic","starting_will":6,"cap":22,"last_will":10,"stake_limit":0,"success_payout":1,"critical_payout":1},"stakes":[],"calls":[],"table_call":null}',2106095271500107139);
INSERT INTO "ae_sessions" VALUES(2,112959322156560548,2,8,0,'{"gm":0,"settings":{"rules":"full","starting_will":6,"cap":22,"last_will":10,"stake_limit":0,"success_payout":1,"critical_payout":2},"stakes":[{"backer":1,"roller":3,"amount":1}],"calls":[{"id":7,"roller":3,"target":30,"label":"leap","caller":0,"attack":"","attacker":""}],"table_call":null}',1074739479063919933);
CREATE TABLE ae_undo (
    session_id INTEGER NOT NULL REFERENCES ae_sessions,
    slot INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    session TEXT NOT NULL,
    PRIMARY KEY (session_id, slot)
);
INSERT INTO "ae_undo" VALUES(2,0,1,'{"revision":1,"seats":[0]}');
INSERT INTO "ae_undo" VALUES(2,1,2,'{"revision":2,"seats":[0,{"number":1,"user":129292748004255746,"name":"魔女","has_character":true,"playing":true,"has_left":false,"starting_will":null,"cap":null,"will":9,"held":0,"last_will":10,"checks":0,"criticals":0,"rerolls":0,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"bob","in_character":true,"former_names":[]}],"stakes":[]}');
INSERT INTO "ae_undo" VALUES(2,2,3,'{"revision":3,"seats":[0,{"number":1,"user":129292748004255746,"name":"魔女","has_character":true,"playing":true,"has_left":false,"starting_will":null,"cap":null,"will":7,"held":2,"last_will":10,"checks":0,"criticals":0,"rerolls":0,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"bob","in_character":true,"former_names":[]},2],"stakes":[{"backer":1,"roller":2,"amount":2}]}');
INSERT INTO "ae_undo" VALUES(2,3,4,'{"revision":4,"seats":[0,1,{"number":2,"user":81259130614663319,"name":"carol","has_character":false,"playing":true,"has_left":false,"starting_will":null,"cap":null,"will":6,"held":0,"last_will":10,"checks":0,"criticals":0,"rerolls":0,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"carol","in_character":true,"former_names":[]},3],"stakes":[{"backer":1,"roller":2,"amount":2},{"backer":1,"roller":3,"amount":1}],"checks":[]}');
INSERT INTO "ae_undo" VALUES(2,4,5,'{"revision":5,"seats":[0,{"number":1,"user":129292748004255746,"name":"魔女","has_character":true,"playing":true,"has_left":false,"starting_will":null,"cap":null,"will":6,"held":3,"last_will":10,"checks":0,"criticals":0,"rerolls":0,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"bob","in_character":true,"former_names":[]},2,3],"checks":[{"id":5,"revision":5,"roller":2,"rules":"full","success_payout":1,"critical_payout":2,"label":"the wall","first_roll":87,"roll":87,"target":47,"steps":[{"payer":2,"cost":1,"last_will":0,"balance":5,"target":47,"roll":null,"die":null,"digit":null,"picked_by_bot":false}],"stakes":[{"backer":1,"roller":2,"amount":2}],"closing":null,"payouts":[],"attack":"","attacker":"","call":null,"refunded":[],"mistyped":null,"set_aside":[],"kept":[],"effect":null,"figure":""}]}');
INSERT INTO "ae_undo" VALUES(2,5,6,'{"revision":6,"calls":[]}');
INSERT INTO "ae_undo" VALUES(2,6,7,'{"revision":7,"seats":[0,1,2,{"number":3,"user":140566301584539595,"name":"dave","has_character":false,"playing":true,"has_left":false,"starting_will":null,"cap":null,"will":6,"held":0,"last_will":10,"checks":0,"criticals":0,"rerolls":0,"won":0,"lost":0,"luck":{"checks":0,"successes":0,"throws":0,"wins":0,"expected":0,"best":null,"worst":null},"addition":[],"own_name":"dave","in_character":true,"former_names":[]}]}');
CREATE TABLE answers (
    user_id INTEGER NOT NULL,
    subject INTEGER NOT NULL, -- the interaction that made the call or the check
    channel_id INTEGER NOT NULL,
    caller INTEGER NOT NULL, -- 0 unless they answered a call themselves
    result TEXT NOT NULL,
    rolled INTEGER NOT NULL, -- the interaction that answered it
    PRIMARY KEY (user_id, subject)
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
CREATE TABLE card_types (name TEXT PRIMARY KEY, cost TEXT NOT NULL, type TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE cards (
    name TEXT PRIMARY KEY,
    mana_value INTEGER NOT NULL,
    colours TEXT NOT NULL,
    land_colours TEXT NOT NULL,
    japanese TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE channel_settings (channel_id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
CREATE TABLE character_channels (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) WITHOUT ROWID;
INSERT INTO "character_channels" VALUES(143612851295716183,112959322156560548,'alice');
CREATE TABLE characters (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    used INTEGER NOT NULL, -- the interaction that last chose it
    digest TEXT NOT NULL, -- of the sheet, so that a roll can tell whether its copy is current
    sheet TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);
INSERT INTO "characters" VALUES(143612851295716183,'alice','alice',1588292888045813760,'0f563223acee37aaed4d01429b9d0fc2','{"name":"alice","values":{"axe":"1d8+2"},"counters":{"HP":{"value":20,"most":25,"may_pass":false}},"palette":[],"carried":{},"actions":{},"game":null,"marks":{},"dawn":null}');
CREATE TABLE command_syncs (
    application_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (application_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "command_syncs" VALUES(1456074443980800000,0,'e289e64924a0f489377d5370ca2ceb92fa921fc4e42e2c7272d3a04acb14b9b2');
CREATE TABLE handled (interaction_id INTEGER PRIMARY KEY);
INSERT INTO "handled" VALUES(1588292887102095360);
INSERT INTO "handled" VALUES(1588292887169204224);
INSERT INTO "handled" VALUES(1588292887244701696);
INSERT INTO "handled" VALUES(1588292887336976384);
INSERT INTO "handled" VALUES(1588292887404085248);
INSERT INTO "handled" VALUES(1588292887475388416);
INSERT INTO "handled" VALUES(1588292887534108672);
INSERT INTO "handled" VALUES(1588292887609606144);
INSERT INTO "handled" VALUES(1588292887680909312);
INSERT INTO "handled" VALUES(1588292887760601088);
INSERT INTO "handled" VALUES(1588292887903207424);
INSERT INTO "handled" VALUES(1588292887987093504);
INSERT INTO "handled" VALUES(1588292888045813760);
INSERT INTO "handled" VALUES(1588292888100339712);
INSERT INTO "handled" VALUES(1588292888159059968);
INSERT INTO "handled" VALUES(1588292888230363136);
INSERT INTO "handled" VALUES(1588292888343609344);
INSERT INTO "handled" VALUES(1588292888419106816);
INSERT INTO "handled" VALUES(1588292888469438464);
INSERT INTO "handled" VALUES(1588292896824492032);
INSERT INTO "handled" VALUES(1588292896933543936);
INSERT INTO "handled" VALUES(1588292896988069888);
INSERT INTO "handled" VALUES(1588292897155842048);
INSERT INTO "handled" VALUES(1588292897290059776);
INSERT INTO "handled" VALUES(1588292897336197120);
INSERT INTO "handled" VALUES(1588292897369751552);
CREATE TABLE memo_mentions (
    key TEXT NOT NULL REFERENCES memos ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (key, user_id)
) WITHOUT ROWID;
CREATE TABLE memos (
    key TEXT PRIMARY KEY,
    owner_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    body TEXT NOT NULL
, upto INTEGER NOT NULL DEFAULT 0);
INSERT INTO "memos" VALUES('9baf4637014603eaae9fbbee',143612851295716183,112959322156560548,'{"mode":"odds","attack":{"text":"10x A2 BS3+ S4 AP-1 Dam1 [Lethal Hits]","parts":["10x A2 BS3+ S4 AP-1 Dam1 [Lethal Hits]"]},"target":{"text":"5x \"guns\" T4 3+ W2","parts":["5x \"guns\" T4 3+ W2"]},"edition":11,"saved":{"attack":{},"target":{}}}',346);
INSERT INTO "memos" VALUES('a3f82a531a4f6d265eea2a22',143612851295716183,112959322156560548,'{"army":[143612851295716183,1588292896933543936,"Orks",false],"edition":11}',521);
INSERT INTO "memos" VALUES('210d3c3fdb1e16a51c00b96a',143612851295716183,112959322156560548,'["🎲 **17** · alice", "1d20 [17] = 17"]',659);
CREATE TABLE mtg_decks (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    active INTEGER NOT NULL,
    name TEXT NOT NULL,
    deck TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);
INSERT INTO "mtg_decks" VALUES(143612851295716183,'burn',1,'Burn','{"name":"Burn","entries":[[["Bolt",1,"R","",""],4,2],[["Dragon",6,"R","","竜"],4,1],[["Mountain",0,"","R","山"],2,0]],"sideboard":[],"commanders":[]}');
CREATE TABLE mtg_games (channel_id INTEGER PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE mtg_libraries (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    library TEXT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) WITHOUT ROWID;
INSERT INTO "mtg_libraries" VALUES(143612851295716183,112959322156560548,2,'{"revision":2,"fingerprint":"c2fb76ab6875476a","seen":[4,5],"hidden":[],"player":"alice","call":0,"answer":[],"answers":[],"forgotten":0,"is_private":false,"checks":[1588292897369751552],"undone_secrets":[],"zones":null}');
CREATE TABLE mtg_seats (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    deck TEXT NOT NULL, -- as it was dealt; empty until then
    PRIMARY KEY (user_id, channel_id)
);
CREATE TABLE mtg_tables (channel_id INTEGER PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "mtg_tables" VALUES(112959322156560548,'{"rules":"2018","house":{"red":{"colourless":2}}}');
CREATE TABLE own_tables (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);
INSERT INTO "own_tables" VALUES(143612851295716183,'loot','loot','{"name":"loot","dice":"1d2","rows":[[1,1,"sword"],[2,2,"2d6 gold"]]}');
CREATE TABLE scene_players (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) WITHOUT ROWID;
INSERT INTO "scene_players" VALUES(81259130614663319,112959322156560548);
INSERT INTO "scene_players" VALUES(129292748004255746,112959322156560548);
INSERT INTO "scene_players" VALUES(140566301584539595,112959322156560548);
INSERT INTO "scene_players" VALUES(143612851295716183,112959322156560548);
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
INSERT INTO "scene_steps" VALUES(112959322156560548,1,1588292887169204224,143612851295716183,1,0,'{"person":"alice","events":[{"kind":"move","name":"alice","user":143612851295716183,"code":"start"}]}',NULL);
INSERT INTO "scene_steps" VALUES(112959322156560548,2,1588292887244701696,143612851295716183,0,0,'{"person":"alice","events":[{"kind":"move","name":"alice","user":143612851295716183,"label":"an ended session","code":"will"},{"kind":"will","name":"alice","user":143612851295716183,"label":"will","code":"spent","amount":-1,"before":6,"after":5}]}',NULL);
INSERT INTO "scene_steps" VALUES(112959322156560548,3,1588292887336976384,143612851295716183,0,0,'{"person":"alice","events":[{"kind":"move","name":"alice","user":143612851295716183,"code":"end"}]}',NULL);
INSERT INTO "scene_steps" VALUES(112959322156560548,4,1588292887404085248,143612851295716183,1,0,'{"person":"alice","events":[{"kind":"move","name":"alice","user":143612851295716183,"label":"rules=full critical_payout=2","code":"start"}]}',NULL);
INSERT INTO "scene_steps" VALUES(112959322156560548,5,1588292887475388416,129292748004255746,0,0,'{"person":"bob","events":[{"kind":"move","name":"魔女","user":129292748004255746,"code":"join"},{"kind":"will","name":"魔女","user":129292748004255746,"label":"will","code":"set","amount":3,"before":6,"after":9}]}','{"session":[2,1]}');
INSERT INTO "scene_steps" VALUES(112959322156560548,6,1588292887534108672,129292748004255746,0,0,'{"person":"bob","events":[{"kind":"move","name":"carol","user":81259130614663319,"code":"bet"},{"kind":"will","name":"魔女","user":129292748004255746,"label":"will","code":"staked","amount":-2,"before":9,"after":7}]}','{"session":[2,2]}');
INSERT INTO "scene_steps" VALUES(112959322156560548,7,1588292887609606144,129292748004255746,0,0,'{"person":"bob","events":[{"kind":"move","name":"dave","user":140566301584539595,"code":"bet"},{"kind":"will","name":"魔女","user":129292748004255746,"label":"will","code":"staked","amount":-1,"before":7,"after":6}]}','{"session":[2,3]}');
INSERT INTO "scene_steps" VALUES(112959322156560548,8,1588292887680909312,81259130614663319,0,0,'{"person":"carol","events":[{"kind":"move","name":"carol","user":81259130614663319,"label":"the wall","code":"roll","dice":"AE47","succeeded":false,"before":87,"after":47},{"kind":"will","name":"carol","user":81259130614663319,"label":"will","code":"success","amount":-1,"before":6,"after":5}]}','{"session":[2,4],"is_chance":true}');
INSERT INTO "scene_steps" VALUES(112959322156560548,9,1588292887760601088,129292748004255746,0,0,'{"person":"bob","events":[{"kind":"move","name":"carol","user":81259130614663319,"label":"the wall","code":"reroll","before":87,"after":47},{"kind":"will","name":"魔女","user":129292748004255746,"label":"will","code":"reroll","amount":-1,"before":6,"after":5}]}','{"session":[2,5],"is_chance":true}');
INSERT INTO "scene_steps" VALUES(112959322156560548,10,1588292887903207424,143612851295716183,0,0,'{"person":"alice","events":[{"kind":"move","name":"dave","user":140566301584539595,"label":"leap","code":"call","after":30}]}','{"session":[2,6]}');
INSERT INTO "scene_steps" VALUES(112959322156560548,11,1588292887987093504,143612851295716183,0,0,'{"person":"alice","events":[{"kind":"move","name":"dave","user":140566301584539595,"label":"bonus","code":"will"},{"kind":"will","name":"dave","user":140566301584539595,"label":"will","code":"given","amount":3,"before":6,"after":9}]}','{"session":[2,7]}');
INSERT INTO "scene_steps" VALUES(112959322156560548,12,1588292888230363136,143612851295716183,0,0,'{"person":"alice","events":[{"kind":"joined","name":"alice","user":143612851295716183,"amount":12}]}','{"order":{"id":1588292888230363136,"starter":0,"ended":true}}');
INSERT INTO "scene_steps" VALUES(112959322156560548,13,1588292888343609344,143612851295716183,0,0,'{"person":"alice","events":[{"kind":"added","name":"Goblin 1","amount":9},{"kind":"added","name":"Goblin 2","amount":9}]}','{"order":{"id":1588292888230363136,"starter":143612851295716183,"starter_name":"alice","revision":1,"fighters":[{"id":1,"name":"alice","initiative":12,"user":143612851295716183,"character":"alice"}],"last_id":1}}');
INSERT INTO "scene_steps" VALUES(112959322156560548,14,1588292888419106816,143612851295716183,0,0,'{"person":"alice","events":[{"kind":"turn","name":"alice","user":143612851295716183,"amount":1}]}','{"order":{"id":1588292888230363136,"starter":143612851295716183,"starter_name":"alice","revision":2,"fighters":[{"id":1,"name":"alice","initiative":12,"user":143612851295716183,"character":"alice"},{"id":2,"name":"Goblin 1","initiative":9,"hp":7,"most":7,"maker":143612851295716183},{"id":3,"name":"Goblin 2","initiative":9,"hp":7,"most":7,"maker":143612851295716183}],"last_id":3}}');
INSERT INTO "scene_steps" VALUES(112959322156560548,15,1588292897369751552,143612851295716183,0,0,'{"person":"alice","events":[{"kind":"roll","name":"alice","user":143612851295716183,"result":"❌ **Failure** · result 11 vs target 7 · 🔴 Red check (reflexes)","succeeded":false,"chance":0.6111111111111112}]}','{"libraries":[[143612851295716183,{"revision":1,"fingerprint":"c2fb76ab6875476a","player":"alice","is_private":true},{"revision":2,"fingerprint":"c2fb76ab6875476a","seen":[4,5],"player":"alice","checks":[1588292897369751552]}]],"is_chance":true}');
CREATE TABLE server_settings (guild_id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
INSERT INTO "server_settings" VALUES(141941756940842787,'{"language":"auto","edition":11,"is_edition_chosen":true,"rules":"basic","odds":true,"growth":"successes"}');
CREATE TABLE server_tables (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guild_id, key)
);
CREATE TABLE table_draws (
    channel_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL, -- the table's owner; 0 for a server's, or a standard pack
    deck TEXT NOT NULL, -- a digest of its name
    drawn TEXT NOT NULL,
    moment INTEGER NOT NULL, -- the latest interaction
    PRIMARY KEY (channel_id, user_id, deck)
);
CREATE TABLE turn_order_players (
    channel_id INTEGER NOT NULL REFERENCES turn_orders,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (channel_id, user_id)
) WITHOUT ROWID;
INSERT INTO "turn_order_players" VALUES(112959322156560548,143612851295716183);
CREATE TABLE turn_order_posts (
    channel_id INTEGER PRIMARY KEY,
    message_id INTEGER NOT NULL,
    language TEXT NOT NULL
);
INSERT INTO "turn_order_posts" VALUES(112959322156560548,1588292888444272640,'en');
CREATE TABLE turn_orders (channel_id INTEGER PRIMARY KEY, state TEXT NOT NULL);
INSERT INTO "turn_orders" VALUES(112959322156560548,'{"id":1588292888230363136,"starter":143612851295716183,"starter_name":"alice","revision":3,"turns":1,"round":1,"current":1,"ended":false,"fighters":[{"id":1,"name":"alice","initiative":12,"user":143612851295716183,"character":"alice","hp":null,"most":0,"hidden":false,"notes":[],"maker":0,"counters":{},"roll":"","game":null},{"id":2,"name":"Goblin 1","initiative":9,"user":null,"character":"","hp":7,"most":7,"hidden":false,"notes":[],"maker":143612851295716183,"counters":{},"roll":"","game":null},{"id":3,"name":"Goblin 2","initiative":9,"user":null,"character":"","hp":7,"most":7,"hidden":false,"notes":[],"maker":143612851295716183,"counters":{},"roll":"","game":null}],"last_id":3,"earlier":null,"wound":null,"assault":0,"hits":[],"blows":[],"rerolls":false,"waiting":null}');
CREATE TABLE wh_armies (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    used INTEGER NOT NULL, -- the interaction that last saved it
    labels TEXT NOT NULL, -- of its units, so that completion need not read the army
    army TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);
INSERT INTO "wh_armies" VALUES(143612851295716183,'orks','Orks',1588292896933543936,'["Boyz", "Warboss"]','{"name":"Orks","squads":[{"sheet":{"name":"Boyz","faction":"Orks","id":"boyz","date":"2026-08-20","keywords":["infantry","battleline"],"models":[{"name":"Nob","count":1,"stats":"T5 5+ W3","gear":["Kustom Choppa","Kombi-skorcha"],"most":2},{"name":"Boy","count":9,"stats":"T5 5+ W1","gear":["Choppa","Shoota","Slugga"],"most":18}],"weapons":{"Big Shoota":[{"text":"A 3 BS5+ S 4 AP0 Dam 1","is_melee":false}],"Burna":[{"text":"A 3  S 4 AP0 Dam 1 [torrent]","is_melee":false}],"Kombi-rokkit":[{"name":"Busta","text":"A 1 BS5+ S 10 AP-2 Dam 3","is_melee":false},{"name":"Shoota","text":"A 2 BS5+ S 4 AP0 Dam 1","is_melee":false}],"Kombi-skorcha":[{"text":"A 3  S 5 AP0 Dam 1 [torrent]","is_melee":false}],"Kustom Shoota":[{"text":"A 4 BS5+ S 4 AP0 Dam 1","is_melee":false}],"Rokkit Launcha":[{"text":"A 2 BS5+ S 10 AP-2 Dam 3","is_melee":false}],"Shoota":[{"text":"A 2 BS5+ S 4 AP0 Dam 1","is_melee":false}],"Slugga":[{"text":"A 1 BS5+ S 4 AP0 Dam 1 [close quarters]","is_melee":false,"against":[["lethal hits",["monster","vehicle"],false]]}],"Big Choppa":[{"text":"A 4 WS3+ S 7 AP-1 Dam 2","is_melee":true}],"Choppa":[{"text":"A 3 WS3+ S 5 AP-1 Dam 1","is_melee":true}],"Kustom Choppa":[{"text":"A 3 WS3+ S 5 AP-2 Dam 2","is_melee":true}],"Power Klaw":[{"text":"A 3 WS4+ S 10 AP-2 Dam 2","is_melee":true}]},"swaps":[{"gone":["Kustom Choppa","Kombi-skorcha"],"new":["Power Klaw","Kustom Shoota"],"model":"Nob"},{"gone":["Kustom Choppa","Kombi-skorcha"],"new":["Power Klaw","Kombi-rokkit"],"model":"Nob"},{"gone":["Kustom Choppa","Kombi-skorcha"],"new":["Big Choppa"],"model":"Nob"},{"gone":["Kombi-skorcha"],"new":["Kombi-rokkit"],"model":"Nob"},{"gone":["Kombi-skorcha"],"new":["Kustom Shoota"],"model":"Nob"},{"gone":["Kustom Choppa"],"new":["Power Klaw"],"model":"Nob"},{"gone":["Shoota"],"new":["Rokkit Launcha"],"model":"Boy","for_every":10},{"gone":["Shoota"],"new":["Burna"],"model":"Boy","for_every":10},{"gone":["Shoota"],"new":["Big Shoota"],"model":"Boy","for_every":10},{"gone":["Kustom Choppa","Kombi-skorcha"],"new":["Big Choppa"],"model":"Nob"},{"gone":["Kustom Choppa"],"new":["Power Klaw"],"model":"Nob"},{"gone":["Kombi-skorcha"],"new":["Kombi-rokkit"],"model":"Nob"},{"gone":["Kombi-skorcha"],"new":["Kustom Shoota"],"model":"Nob"},{"gone":["Shoota"],"new":["Big Shoota"],"model":"Boy","most":2,"for_every":10},{"gone":["Shoota"],"new":["Rokkit Launcha"],"model":"Boy","most":2,"for_every":10},{"gone":["Shoota"],"new":["Burna"],"model":"Boy","most":2,"for_every":10}],"points":[[10,75],[20,160]]},"models":[{"name":"Nob","count":1,"stats":"T5 5+ W3","gear":["Kombi-skorcha","Kustom Choppa"]},{"name":"Boy","count":9,"stats":"T5 5+ W1","gear":["Choppa","Shoota","Slugga"]}],"points":80,"label":"Boyz"},{"sheet":{"name":"Warboss","faction":"Orks","id":"warboss","date":"2026-06-20","keywords":["infantry","character"],"models":[{"name":"Warboss","count":1,"stats":"T5 4+ 5++, W6","gear":["Kustom Choppa","Kustom shoota"],"most":1}],"weapons":{"Power klaw":[{"text":"A 4 WS3+ S 10 AP-2 Dam 2","is_melee":true}],"Kustom Choppa":[{"text":"A 6 WS2+ S 8 AP-2 Dam 2 [cleave 1]","is_melee":true}],"Kustom shoota":[{"text":"A 4 BS5+ S 4 AP0 Dam 1 [rapid fire 2]","is_melee":false}],"Kombi-rokkit":[{"text":"A 1 BS5+ S 10 AP-2 Dam 3","is_melee":false}],"Kombi-skorcha":[{"name":"Shoota","text":"A 2 BS5+ S 4 AP0 Dam 1 [rapid fire 1]","is_melee":false},{"name":"Skorcha","text":"A 3  S 5 AP0 Dam 1 [blast, torrent]","is_melee":false}]},"leads":["boyz","breaka-boyz","nobz"],"swaps":[{"gone":["Kustom shoota"],"new":["Kombi-rokkit"]},{"gone":["Kustom shoota"],"new":["Kombi-skorcha"]},{"gone":["Kustom Choppa"],"new":["Power klaw"]}],"points":[[1,100]]},"models":[{"name":"Warboss","count":1,"stats":"T5 4+ 5++, W6","gear":["Kustom Choppa","Kustom shoota"]}],"points":75,"label":"Warboss","leads":"Boyz"}]}');
CREATE TABLE wh_profiles (
    user_id INTEGER NOT NULL,
    side TEXT NOT NULL CHECK (side IN ('attack', 'target')),
    name TEXT NOT NULL,
    profile TEXT NOT NULL,
    PRIMARY KEY (user_id, side, name)
);
INSERT INTO "wh_profiles" VALUES(143612851295716183,'attack','guns','10x A2 BS3+ S4 AP-1 Dam1 [Lethal Hits]');
INSERT INTO "wh_profiles" VALUES(143612851295716183,'target','guns','5x T4 3+ W2');
CREATE TABLE wh_shared_armies (
    channel_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    shared_by TEXT NOT NULL,
    PRIMARY KEY (channel_id, user_id, key)
) WITHOUT ROWID;
INSERT INTO "wh_shared_armies" VALUES(112959322156560548,143612851295716183,'orks','alice');
CREATE INDEX memos_by_owner ON memos (owner_id);
CREATE UNIQUE INDEX ae_one_live_session ON ae_sessions (channel_id) WHERE NOT ended;
CREATE UNIQUE INDEX ae_seats_by_user ON ae_seats (user_id, session_id);
CREATE TRIGGER ae_ledger_moves_will AFTER INSERT ON ae_ledger BEGIN
    UPDATE ae_seats
    SET will = will + NEW.will, held = held + NEW.held, last_will = last_will + NEW.last_will
    WHERE session_id = NEW.session_id AND number = NEW.seat;
END;
CREATE UNIQUE INDEX mtg_one_active_deck ON mtg_decks (user_id) WHERE active;
CREATE INDEX characters_by_use ON characters (user_id, used, key);
CREATE INDEX turn_orders_by_player ON turn_order_players (user_id);
CREATE INDEX wh_shared_armies_by_user ON wh_shared_armies (user_id);
CREATE INDEX mtg_libraries_by_channel ON mtg_libraries (channel_id, revision);
CREATE INDEX scene_steps_that_open ON scene_steps (channel_id, number) WHERE opens;
CREATE INDEX scene_steps_to_undo ON scene_steps (channel_id, number) WHERE reversal IS NOT NULL;
CREATE INDEX mtg_seats_by_channel ON mtg_seats (channel_id);
CREATE INDEX memos_by_age ON memos (owner_id, upto);
CREATE INDEX memo_mentions_by_user ON memo_mentions (user_id);
CREATE INDEX answers_by_subject ON answers (subject);
CREATE INDEX answers_by_caller ON answers (caller, channel_id);
CREATE INDEX table_draws_by_user ON table_draws (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ae_sessions',2);
COMMIT;
