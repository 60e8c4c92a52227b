"""The heaviest legal commands, as (name, player, channel, options)."""

from tests.rig.books import connect
from tests.rig.discord import Player
from tests.rules.worst_inputs import ATTACKS, DECKLISTS, DICE, SAVED_ATTACKS, SAVED_TARGETS, TARGETS

_SLOWEST = "; ".join(f"A1000 2+ S8 AP0 Dam{n} [sus 6, crit 2+, fish hits, tl]" for n in (1, 2, 3))
_TOUGHEST = "2x T4 7+ 2+++ W300"
_WIDEST = ";".join(f"A100 2+ S{n} AP1 DamD6+{n % 5} [sus D3, lethal, dev]" for n in range(1, 31))
HEAVIEST = [
    ("40k odds", {"attack": _SLOWEST, "target": _TOUGHEST}),
    ("40k roll", {"attack": _SLOWEST.replace("Dam", "Dam2"), "target": _TOUGHEST}),
    ("odds", {"dice": "2000d66!"}),
    ("roll", {"dice": "2000d1000000", "repeat": 100, "secret": True}),
]
_WITH_A_DECK = [
    ("mtg check", {"colour": "red", "difficulty": 3}),
    ("mtg odds", {}),
    ("mtg compare", {"rules": "simple", "rules2": "2018"}),
    ("mtg deck show", {}),
    ("mtg deck export", {}),
    ("mtg deck keys", {"first": "a", "second": "b", "third": "c"}),
    ("mtg odds", {"suggest": True}),
    ("mtg chance", {"lands": 30, "scene": 99}),
    *[("mtg start", {}), ("mtg hand", {}), ("mtg draw", {"count": 20}), ("mtg board", {})],
    ("mtg mill", {"count": 20}),
    *[("mtg move", {"card": "a", "zone": "hand", "source": "library"}), ("undo", {}), ("undo", {})],
    ("undo", {}),
]


def _unknown_gear(unit):
    return "".join(f"- z{unit}q{n}\n" for n in range(70))


def worst_moves(by=7, channel=7777):
    moves = [*HEAVIEST, ("odds", {"dice": "1d5000"}), ("roll", {"dice": "1d1!" * 120})]
    moves += [(name, {"dice": text}) for text in DICE.values() for name in ("roll", "odds")]
    moves += [("roll", {"dice": text, "repeat": 100}) for text in ("AES46", "1d6", "8d2!")]
    moves += [("roll", {"dice": text}) for text in ("x5 CC100<=50;" * 20, "x100 choice99[1-99]")]
    moves += [("odds", {"dice": text}) for text in ("CC100<=50", "200d20dh50dl50", "2w6+" * 29)]
    pools = "vtm30h5>=9", "gen 12y12r", "sw12+4d20>=50", "pf+4d20>=40 fortune", "dh+4d20>=50 adv"
    moves += [("odds", {"dice": f"{text};" * 4 + text}) for text in pools]
    moves += [("roll", {"dice": "x100 gen 12y12r"}), ("table draw", {"name": "cards", "count": 20})]
    moves += [("odds", {"dice": "d20+500d6;" * 4 + "d20", "damage": "900d100"})]
    moves += [("roll", {"dice": "x100 d20+99>=2", "damage": "1000d6"}), ("call", {"dice": "d6"})]
    moves += [("odds", {"dice": "1000d100", "save": "DEX 14"}), ("call", {"dice": "a or " * 39})]
    moves += [("ae odds", {"target": 3, "rules": "full", "will": 9, "roll": 98}), ("ae table", {})]
    moves += [("ae odds", {"target": 0, "rules": "full", "will": 999}), ("ae table", {"will": 999})]
    for side, saved in (("attack", SAVED_ATTACKS), ("target", SAVED_TARGETS)):
        moves += [("40k save", {"name": name, side: saved[name]}) for name in list(saved)[:30]]
    for attack in (*ATTACKS.values(), _WIDEST):
        matchup = {"attack": attack, "target": "10x T4 3+ W3 5+++"}
        moves += [(f"40k {name}", matchup) for name in ("odds", "roll", "compare")]
        moves.append(("40k compare", matchup | {f"attack{n}": attack for n in (2, 3, 4)}))
    moves += [("40k odds", {"attack": "gun 1", "target": text}) for text in TARGETS.values()]
    moves.append(("40k list", {}))
    army = b"Boyz (80 points)\nWarboss (75 points)\n" * 50
    unknown = "".join(f"Boyz (80 points)\n{_unknown_gear(n)}" for n in range(100)).encode()
    moves.append(("40k army import", {"file": unknown, "name": "unknown"}))
    moves += [("40k army import", {"file": army, "name": "(" * 40}), ("40k matrix", {})]
    moves += [("40k odds", {"attack": f"Boyz ({'(' * 40}){', Waaagh!' * 60}", "target": "Boyz"})]
    crowded = "10 hellblasters + lt + captain + apothecary, gladius" + ", oath, charged" * 20
    moves += [("40k odds", {"attack": "; ".join([crowded[:120]] * 7), "target": crowded})]
    moves += [("40k odds", {"attack": "knight" + " + lord" * 60, "target": "rhino, a" + " b" * 90})]
    moves += [("40k matrix", {"situation": "waaagh, war horde, " * 20})]
    moves += [("40k kill", {"target": "meq", "situation": "no hazardous," * n}) for n in (30, 400)]
    moves += [("40k kill", {"target": text}) for text in ("20 boyz + warboss", "99x T4 4+ W4")]
    moves += [("40k army rename", {"name": "(" * 40, "new_name": "a"})]
    moves += [("import", {"file": data}) for data in (army, b"a\n" * 2_000_000, b"1 a\n" * 9000)]
    for text in DECKLISTS.values():
        moves.append(("mtg deck import", {"file": text.encode(), "name": "worst"}))
        moves += _WITH_A_DECK * (text.count("{") >= 2000)
    moves.append(("mydata export", {}))
    return [(name, by, channel, options) for name, options in moves]


def _labels(first, count):
    return "".join(f"【{chr(first + n)}】" for n in range(count))


def worst_names(by=6, channel=6666):
    """The fullest character, table and turn order."""
    palette = "\n".join(f"CCB<={{a}}+{n} 【{'技*' * 35}{n}】" for n in range(990))
    rows = "\n".join(f"{n}:{'*_' * 65} 2d6" for n in range(1, 2001))
    moves = [
        ("char import", {"file": f"//a=1\n//b={'{a}+' * 200}1\n{palette}".encode()}),
        ("char set", {"name": "HP", "value": "20/25"}),
        *((f"char {name}", {}) for name in ("show", "palette", "export", "edit", "list")),
        *(("roll", {"dice": text}) for text in ("d6" + "+a" * 240, "d6" + "+z" * 240, ":HP-b")),
        *((name, {"dice": "技*" * 30}) for name in ("roll", "odds")),
        *(
            ("roll", {"dice": text})
            for text in (":HP-1;:a+1;" * 10, "d6 crit;" * 20, "d6 " + ",x" * 240)
        ),
        *(
            ("roll", {"dice": text})
            for text in ("half(" * 9 + "b" + ")" * 9, "a+" * 58 + "nothing")
        ),
        ("table add", {"name": "long", "file": f"1d2000\n{rows}".encode()}),
        ("table add", {"name": "wide", "file": f"{'[long] ' * 45}\n{'99d6 ' * 99}".encode()}),
        *((f"table {name}", {"name": "long"}) for name in ("roll", "show", "export")),
        ("table roll", {"name": "wide"}),
        ("table roll", {"name": "long", "repeat": 20}),
        ("table add", {"name": "none", "file": f"{'0d6 ' * 495}\n{'0d6 ' * 494}".encode()}),
        ("table roll", {"name": "none", "repeat": 20}),
        ("init join", {}),
        ("init add", {"name": "*" * 40, "initiative": "199d6", "hp": "199d6+b", "count": 19}),
        ("init next", {}),
        *[("init add", {"name": "_" * 40, "initiative": "199d6", "hp": "9" * 9, "count": 20})] * 2,
        ("char action", {"name": "z", "check": "d6+b>0", "damage": "199d6+b", "cost": "HP 1," * 4}),
        *((name, {"dice": "z", "who": "me"}) for name in ("odds", "roll")),
        ("roll", {"dice": "z", "at": "enemies"}),
        ("init hp", {"name": "enemies", "change": "+199d6"}),
        ("init note", {"name": "enemies", "text": "*" * 40, "rounds": 1}),
        ("init reroll", {}),
        ("char rest", {"party": True}),
        *[("undo", {})] * 4,
        ("log", {}),
        ("log", {"export": True}),
    ]
    own = [f"CC<={n} {_labels(0x4E00 + 20 * n, 20)}" for n in range(990)]
    shared = [f"1d20+{n} {_labels(97, 26)}" for n in range(990)]
    for lines in (own, shared):
        moves += [
            ("char import", {"file": "\n".join(lines).encode(), "name": lines[0][:2]}),
            ("char set", {"name": "HP", "value": "999/999"}),
            *[("roll", {"dice": text}) for text in (":HP-1;" * 10, "d6 a b c d e f g h;" * 17)] * 3,
        ]
    return [(name, by, channel, options) for name, options in moves]


async def crowded_table(discord, channel=8888):
    """Two hundred seats, each with an open check and a stake."""
    for player in range(1000, 1200):
        await discord.ask(discord.command("ae roll", player, channel, target=0, label="*" * 100))
        await discord.ask(discord.command("ae call", player, channel, target=50, label="_" * 100))
        await discord.ask(discord.command("ae bet", player, channel, player=Player(1000), amount=1))
    moves = [
        ("ae session start", {"rules": "full"}),
        ("ae status", {}),
        ("ae roll", {"target": 0}),
        ("ae undo", {}),
        ("ae reroll", {}),
        ("ae session settings", {"will": 20}),
        ("ae refresh", {}),
        ("ae call", {"target": "1+1*" * 24 + "1", "everyone": True}),
        ("ae will", {"action": "give", "amount": 9, "everyone": True}),
        ("ae fix", {"target": "99"}),
        ("ae combat", {}),
        ("ae undo", {}),
        ("ae session end", {}),
        ("ae log", {}),
        ("ae log", {"export": True}),
        ("log", {"export": True}),
    ]
    return [(name, 1000, channel, options) for name, options in moves]


async def long_history(bot, by=9, channel=9999, actions=50_000):
    await bot.discord.ask(bot.discord.command("ae join", by, channel))
    with connect(bot.database) as database:
        database.executescript(f"""
            BEGIN;
            CREATE TEMP TABLE past AS
            WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {actions})
            SELECT id, i FROM n CROSS JOIN ae_sessions WHERE channel_id = {channel};
            INSERT INTO ae_actions (session_id, number, interaction_id, dice, deed, actor, note)
            SELECT id, i, i << 30, '', 'will', 0, hex(randomblob(8)) FROM past;
            INSERT INTO ae_ledger SELECT id, i, 0, 0, 'set', 0, 0, 0, 6, 0 FROM past;
            UPDATE ae_sessions SET revision = {actions}, stamp = 0 WHERE channel_id = {channel};
            INSERT INTO scene_steps
            SELECT {channel}, i, i << 30, {by}, 0, 0, json_object('person', 'a', 'events',
                json_array(json_object('kind', 'roll', 'dice', (i % 40 + 1) || 'd6',
                    'amount', 7))), NULL
            FROM past;
            COMMIT;
        """)
    exports = [(name, by, channel, {"export": True}) for name in ("ae log", "log")]
    return [("mydata export", by, channel, {}), *exports]
