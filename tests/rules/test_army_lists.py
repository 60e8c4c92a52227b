import io
import json
import zipfile
from collections import Counter

import pytest

from rules.errors import Refusal
from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.importing import MAX_FILE_BYTES, mustered, read_listing
from tests.rules.engagements import meet
from tests.support import SHARED, needs_shared

LISTS = SHARED.parent / "warhammer"
APP = """Dawn Patrol (1000 points)

Space Marines
Incursion (1000 points)

CHARACTERS

Lieutenant (55 points)
  • 1x Bolt pistol
    1x Power fist

OTHER DATASHEETS

Terminator Squad (170 points)
  • 1x Terminator Sergeant
    • 1x Power fist
      1x Storm bolter
  • 4x Terminator
    • 1x Assault cannon
      4x Power fist
      3x Storm bolter
"""
COMPACT = """+ FACTION KEYWORD: Imperium - Adeptus Astartes

Char1: 1x Lieutenant (55 pts): Bolt pistol, Power fist
5x Terminator Squad (170 pts)
• 1x Terminator Sergeant: Power fist, Storm bolter
• 4x Terminator
    3 with Power fist, Storm bolter
    1 with Assault cannon, Power fist
"""


def cells(**values):
    rows = (f'<characteristic name="{k}">{v}</characteristic>' for k, v in values.items())
    return f"<characteristics>{''.join(rows)}</characteristics>"


ROSTER = f"""<?xml version="1.0" encoding="UTF-8"?>
<roster name="Own" gameSystemName="Warhammer 40,000 10th Edition"><forces><force><selections>
<selection name="Tin Men" type="unit"><costs><cost name="pts" value="90"/></costs>
<profiles><profile name="Tin Man" typeName="Unit">{cells(T=7, SV="3+", W=4)}</profile></profiles>
<selections><selection name="Tin Man" type="model" number="3"><selections>
<selection name="Oil can" type="upgrade" number="3"><profiles><profile name="Oil can">
{cells(Range='12"', A=2, BS="4+", S=9, AP=-1, D=2, Keywords="Lethal Hits")}
</profile></profiles></selection></selections></selection></selections></selection>
</selections></force></forces></roster>"""


def zipped(text):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("list.ros", text)
    return data.getvalue()


def contents(army):
    return [
        (
            squad.label,
            squad.size,
            squad.points,
            Counter(name.lower() for each in squad.models for name in each.gear * each.count),
        )
        for squad in army.squads
    ]


@pytest.mark.parametrize(
    "source",
    [
        APP,
        COMPACT,
        APP.encode("utf-16"),
        APP.replace("\n", "\r\n").encode("utf-8-sig"),
        APP.replace("\n", "\n\n"),
        APP.replace("  ", "\xa0\xa0"),
        "\n".join(line.strip() for line in APP.splitlines()),
        f"```\n{APP}```",
    ],
)
def test_a_list_however_it_was_saved(catalogue, source):
    army, notes = mustered(read_listing(source), catalogue, "a")
    assert not notes and contents(army) == [
        ("Lieutenant", 1, 55, {"bolt pistol": 1, "power fist": 1}),
        ("Terminator Squad", 5, 170, {"power fist": 5, "storm bolter": 4, "assault cannon": 1}),
    ]


@pytest.mark.parametrize(
    ("gear", "flayers", "reapers", "notes"),
    [
        ("10 with Close combat weapon, Gauss reaper", 0, 10, []),
        (
            "4 with Close combat weapon, Gauss reaper, 6 with Close combat weapon, Gauss flayer",
            6,
            4,
            [],
        ),
        ("Gauss reaper", 9, 1, ["default"]),
    ],
)
def test_wargear_on_the_units_own_line(catalogue, gear, flayers, reapers, notes):
    found = mustered(read_listing(f"10x Necron Warriors (90 pts): {gear}"), catalogue, "a")
    ((_, size, _, carried),) = contents(found.army)
    assert (size, carried["gauss flayer"], carried["gauss reaper"]) == (10, flayers, reapers)
    assert [note.kind for note in found.notes] == notes


def test_what_is_not_known_is_noted_and_the_rest_kept(catalogue):
    text = APP.replace("Assault cannon", "Zap ray") + "\nHellblaster Crew (110 points)"
    army, notes = mustered(read_listing(text), catalogue, "a")
    assert [squad.label for squad in army.squads] == ["Lieutenant", "Terminator Squad"]
    assert [(note.kind, note.unit) for note in notes] == [
        ("gear", "Terminator Squad"),
        ("unit", "Hellblaster Crew"),
    ]
    assert "Hellblaster Squad" in notes[1].near


@pytest.mark.parametrize("source", [ROSTER, zipped(ROSTER)])
def test_a_roster_brings_its_own_profiles(catalogue, source):
    (party,) = mustered(read_listing(source), catalogue, "a").army.parties
    party = equipped(party, catalogue)
    (gun,), (model,), _ = meet(party, party, "shooting", 10)
    assert (model.count, model.toughness, model.wounds, party.points) == (3, 7, 4, 90)
    assert (gun.count, gun.skill, gun.lethal, party.squads[0].sheet.edition) == (3, 4, True, 10)


@pytest.mark.parametrize(
    "source",
    [
        b"",
        b"PK\x03\x04 cut short",
        zipped(" " * (MAX_FILE_BYTES + 1)),
        '<!DOCTYPE a [<!ENTITY b "c">]><roster>&b;</roster>',
        "<a>" * 5000 + "</a>" * 5000,
        '{"roster":' * 5000 + "1" + "}" * 5000,
        '{"roster": []}',
        "Boyz (80 points)\n" * 101,
        "Boyz (80 points)\n" + "• 1x Boy\n" * 201,
        "just some words",
    ],
    ids=lambda source: repr(source[:8]),
)
def test_what_is_no_list_is_refused(catalogue, source):
    with pytest.raises(Refusal):
        mustered(read_listing(source), catalogue, "a")


@needs_shared
def test_real_lists_have_their_units_and_points_and_every_unit_resolves(catalogue):
    for row in json.loads((LISTS / "lists.json").read_text("utf-8")):
        listing = read_listing((LISTS / "lists" / row["file"]).read_bytes())
        expected = [(name.replace("’", "'"), points) for name, points in row["units"]]
        assert [(each.name, each.points) for each in listing.entries] == expected, row["file"]
        if row["file"].startswith("11e") or row["file"].endswith("rosz"):
            assert len(mustered(listing, catalogue, "a").army.squads) == len(expected), row["file"]
