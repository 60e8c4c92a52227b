"""An import is right or refused: the same thing in many layouts, and what is no such thing."""

import json
import random

import pytest

from rules.characters.counting import Delta, with_changes
from rules.characters.importing import read_characters
from rules.characters.sheet import Sheet
from rules.characters.surveying import survey
from rules.errors import Refusal
from rules.magic.decklist import read_decklist
from rules.tables.reading import read_table
from rules.warhammer.armies.importing import mustered, read_listing

MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
WORDS = [
    "a",
    "rusty",
    "key",
    "that",
    "fits",
    "the",
    "old",
    "mill",
    "door",
    "under",
    "three",
    "cold",
    "stones",
]


def random_rows(seed):
    """Rows as (low, high, text), over a d12."""
    pick = random.Random(seed)
    lows = [1, *sorted(pick.sample(range(2, 13), pick.choice([3, 5])))]
    texts = [" ".join(pick.choices(WORDS, k=8)).capitalize() for _ in lows]
    return [(a, b - 1, text) for a, b, text in zip(lows, [*lows[1:], 13], texts, strict=True)]


def span(low, high, dash="-"):
    return str(low) if low == high else f"{low}{dash}{high}"


def as_date(low, high):
    return str(low) if low == high else f"{high:02}-{MONTHS[low - 1]}"


def wrapped(text):
    words = text.split()
    return " ".join(words[:5]) + "\n" + " ".join(words[5:])


def columns(rows, between):
    half = len(rows) // 2
    pairs = zip(rows[:half], rows[half:], strict=True)
    return "\n".join(between.join(f"{span(a, b)}{between}{t}" for a, b, t in two) for two in pairs)


def lines(rows, shape):
    return "\n".join(shape(*row) for row in rows)


LAYOUTS = {
    "Foundry": lambda rows: json.dumps(
        {
            "formula": "1d12",
            "results": [{"range": [a, b], "text": f"<p>{t}</p>"} for a, b, t in rows],
        }
    ),
    "Foundry 13": lambda rows: json.dumps(
        {"results": [{"range": [a, b], "name": "", "description": t} for a, b, t in rows]}
    ),
    "Roll20": lambda rows: (
        "!import-table --T --show\n"
        + lines(rows, lambda a, b, t: f"!import-table-item --T --{t} --{b - a + 1} --")
    ),
    "betterR20": lambda rows: json.dumps(
        {"table": [{"items": [{"row": t, "weight": str(b - a + 1)} for a, b, t in rows]}]}
    ),
    "weights": lambda rows: "Loot\nItem;Weight\n" + lines(rows, lambda a, b, t: f"{t};{b - a + 1}"),
    "wrapped": lambda rows: (
        "d12 Find\n" + lines(rows, lambda a, b, t: f"{span(a, b)} {wrapped(t)}")
    ),
    "own lines": lambda rows: lines(rows, lambda a, b, t: f"{span(a, b, '–')}\n\n{t}\n"),
    "a PDF's dashes": lambda rows: lines(rows, lambda a, b, t: f"{span(a, b, chr(0xAD))} {t}"),
    "two columns": lambda rows: "d12 Find\n" + columns(rows, " "),
    "four cells": lambda rows: columns(rows, ","),
    "dates": lambda rows: "Roll,Result\n" + lines(rows, lambda a, b, t: f"{as_date(a, b)},{t}"),
    "Japanese dates": lambda rows: lines(
        rows, lambda a, b, t: f"{a if a == b else f'{a}月{b}日'},{t}"
    ),
    "a page": lambda rows: (
        "# Finds\n\nSome prose.\n\n| d12 | Find |\n|---|---|\n"
        + lines(rows, lambda a, b, t: f"| {span(a, b)} | {t} |")
        + "\n\nMore prose."
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_each_row_its_chance(layout):
    for seed in range(40):
        rows = random_rows(seed)
        table = read_table(LAYOUTS[layout](rows), "T").table
        assert [row.text for row in table.rows] == [text for *_, text in rows], seed
        assert table.chances() == pytest.approx([(b - a + 1) / 12 for a, b, _ in rows]), seed


@pytest.mark.parametrize(
    ("source", "dice"),
    [
        ("Encounters (2d4)\n2-4 a\n5-8 b", "2d4"),
        ("Encounters (1d4+1d4)\n2-4 a\n5-8 b", "1d4+1d4"),
        ("Encounters (d20)\n1-10 a\n11-15 b\n16+ c", "d20"),
        ("遭遇表（2D6）\n4以下：a\n5～9：b\n10以上：c", "2D6"),
        ("Reaction (2d6)\n6- a\n7-9 b\n10 or higher c", "2d6"),
        ("d10\n1\\-4 a\n5, 6 b\n7-9 c\n0 d", "d10"),
        ("Dagger (1d4)\nRope\nTorch", "1d3"),
        ("1. a\n1. b\n1. c", "1d3"),
        ("2d2\na\nb\nc", "2d2"),
        ("1d4 goblins\nwolves\nrats\nbats\nnothing", "1d5"),
        ("1 Lose 4 gold\n2 Lose 5 gold\n3 Lose 6 gold", "1d3"),
    ],
)
def test_a_tables_own_dice_are_told_from_a_rows(source, dice):
    assert read_table(source, "T").table.dice == dice


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("Tin,3\nIron,2\nGold,9", "table-unused-numbers"),
        ("Item,Weight\nTin,3\nIron,heavy", "table-bad-weight"),
        ("Encounters (d20)\n1-10 a\n11-18 b", "table-gap"),
        ("1-10 a\n11-15 b\n16+ c", "table-needs-its-dice"),
        ("Day,Night,Who\n1-3,1-2,a\n4-6,3-6,b", "table-two-rolls"),
        ("d6 Door\nOpen\nShut", "table-wrong-length"),
        ('{"table": [{"name": "a", "items": []}, {"name": "b", "items": []}]}', "table-which"),
        ("|d2|a|\n|-|-|\n|1|x|\n|2|y|\n\nand\n\n|d2|b|\n|-|-|\n|1|x|\n|2|y|", "table-several"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(source, code):
    with pytest.raises(Refusal, match=code):
        read_table(source, "T")


NO_SUCH_THING = [
    json.dumps({"name": "Ash", "type": "character", "system": {"hp": 3}, "items": []}, indent=1),
    json.dumps({"data": {"name": "Ash", "baseHitPoints": 9, "stats": [{"value": 3}]}}, indent=1),
    json.dumps([{"name": f"a{n}", "count": n} for n in range(20)], indent=1),
    json.dumps({"kind": "character", "data": {"name": "Ash"}}),
    "<html>\n<body>\n<p>2d6 gold</p>\n<p>4 Forest</p>\n</body>\n</html>",
    "https://example.com/characters/123",
    "example.com/decks/1d6\n",
]


@pytest.mark.parametrize("source", NO_SUCH_THING)
def test_no_last_resort_takes_markup_or_an_address(source, catalogue):
    readers = [
        lambda: read_table(source, "T"),
        lambda: read_characters(source, "C"),
        lambda: read_decklist(source),
        lambda: mustered(read_listing(source), catalogue, "A"),
    ]
    for reader in readers:
        with pytest.raises(Refusal):
            reader()


@pytest.mark.parametrize(
    "source",
    [
        "STR 16\nDEX 14\nHP: 12/12",
        "1d4\n1:rain\n2:snow\n3:sun\n4:fog",
        "4 Forest\n4x Island",
        "Boyz (80 points)\n10x Boy\nM36 Boss (65 points)",
        "Dear GM,\nsee you at 8.",
    ],
)
def test_other_text_is_no_palette(source):
    with pytest.raises(Refusal):
        read_characters(source, "C")


def character(source):
    return read_characters(source, "C").characters[0]


def test_emoji_headings_are_not_rolls():
    found = survey(character("1️⃣ 技能\n:crossed_swords: Attacks 2\n:d20: Saves\n2. Magic\n2d6 axe"))
    assert (found.rollable, found.need_a_system, found.other) == (1, [], 4)


VAMPIRE_BLOOD = """キャラクター名：例

■能力値■
HP：9
SAN：24/78

　　　　 STR　 CON　 POW　 DEX　 APP　 SIZ　 INT　 EDU　 HP　 MP
作成時　　11　　 6　　15　　13　　 9　　12　　17　　19　　 9　　15
成長等　　 1
=合計=　　12　　 6　　15　　13　　 9　　12　　17　　19　　 9　　15

■技能■
●《目星》　　81％　　　《製作()》　　5％　　　《》　　　　　％
■所持品■
《目星》10％
"""


def test_a_sixth_edition_sheet_has_its_totals_and_what_follows_from_them():
    sheet = Sheet(character(VAMPIRE_BLOOD))
    rolls = {name: sheet.roll_named(name).text for name in ("目星", "製作", "アイデア", "幸運")}
    assert list(rolls.values()) == ["CCB<=81", "CCB<=5", "CCB<=85", "CCB<=75"]
    assert sheet.character.values["STR"] == "12" and str(sheet.character.counters["SAN"]) == "24/78"


@pytest.mark.parametrize(
    ("name", "value", "after"),
    [("HP", 8, 10), ("MP", 8, 10), ("気力", 10, 10), ("SAN", 10, 15), ("侵食率", 8, 13)],
)
def test_only_a_pool_stops_at_an_imported_maximum(name, value, after):
    made = character(json.dumps({"status": [{"label": name, "value": value, "max": 10}]}))
    assert with_changes(made, [Delta(name, 5)])[0].counters[name].value == after


def test_two_values_of_one_name_are_both_kept():
    params = [{"label": "命中", "value": each} for each in "37"]
    assert character(json.dumps({"params": params})).values == {"命中": "3", "命中 2": "7"}


def test_no_control_character_enters_a_name():
    controls = "".join(map(chr, [*range(9), *range(14, 28), 127, 0x9F, 0x202E]))
    sheet = {"name": f"A{controls}sh", "params": [{"label": f"s{controls}tr", "value": "\\b"}]}
    made = character(json.dumps(sheet))
    assert (made.name, made.values) == ("Ash", {"str": "\\b"})


def test_a_change_of_hp_shares_the_palettes_index():
    made = character(json.dumps({"status": [{"label": "HP", "value": 9}], "commands": "2d6 axe"}))
    before = Sheet(made)
    after = Sheet(with_changes(made, [Delta("HP", -1)] * 3)[0])
    assert (
        after.roll_named("axe") is before.roll_named("axe") and after.value_named("HP").text == "6"
    )


SERAPHIM = [
    "Seraphim Squad (85 points)\n  • 5x Seraphim\n    • 5x 2 Bolt Pistols\n    • 5x Close combat weapon",
    "Seraphim Squad (85 points)\n  • 5x Seraphim\n    • 10x Bolt pistol\n    • 5x Close combat weapon",
    "Seraphim Squad (85 points)\n  • 5x Seraphim\n    • 5x Close combat weapon and 2 Bolt Pistols",
    "Seraphim Squad (85 points)\n  • 5x Seraphim\n    • 5x Bolt pistol x2\n    • 5x Close combat weapon",
    "**Seraphim Squad - 85pts**\n  • 5x Seraphim\n    • 5x Two Bolt Pistols\n    • 5x Close combat weapon",
    "Seraphim Squad [85pts]\n. 5x Seraphim: 10x Bolt Pistol, 5x Close combat weapon",
    "5x Seraphim Squad (85 pts): 5 with 2x Bolt pistol, Close combat weapon",
    "Seraphim Squad [85 pts]:\n• 5x Seraphim: 2 Bolt Pistols, Close combat weapon",
]


@pytest.mark.parametrize("layout", SERAPHIM)
@pytest.mark.parametrize(
    "title", ["", "Wings (85 points)\n", "Seraphim Squad (85 points)\nIncursion (1000 points)\n"]
)
def test_an_army_is_the_same_in_every_layout(layout, title, catalogue):
    army, notes = mustered(read_listing(title + layout), catalogue, "A")
    (squad,) = army.squads
    assert (squad.size, squad.gear["Bolt pistol"], squad.gear.total(), notes) == (5, 10, 15, [])


def test_a_dear_first_unit_is_no_title(catalogue):
    listing = read_listing("Knight Castellan (450 points)\nArmiger Warglaive (140 points)")
    assert len(mustered(listing, catalogue, "A").army.squads) == 2


def test_a_list_at_other_prices_is_called_older(catalogue):
    listing = read_listing("Boyz (1 points)\nWarboss (2 points)\nTrukk (9 points)")
    assert [note.kind for note in mustered(listing, catalogue, "A").notes].count("points") == 1


@pytest.mark.parametrize(
    "source",
    [
        "Sacrifice\n10x Plains (m21) 260 [Sacrifice]\n30x Forest (m21) 272 [Land]",
        "10x Plains [Commander Support]\n30x Forest [Sideboard Plan]\n1x Opt [Sideboard]",
        "Sacrifice\n10x Plains\n\nMy mana\n30x Forest",
        "Maybeboard\n1x Opt\n\nBuffs\n10x Plains [Buffs,Sideboard]\n\nLand\n30x Forest [Land]",
    ],
)
def test_a_players_own_category_is_no_card(source):
    assert [line.copies for line in read_decklist(source).main] == [10, 30]
