"""What was written against a release keeps working, and what it stored opens whole."""

import json
from contextlib import asynccontextmanager

import pytest

from storage.copying import copy
from storage.sqlite.migrate import migrations
from tests.bot.player import playing
from tests.released.record import HERE, broken, surface
from tests.rig.books import connect

FORMATS = range(1, len(migrations()) + 1)


async def test_no_command_option_button_flag_or_setting_has_gone(tmp_path):
    recorded = set((HERE / "surface.txt").read_text("utf-8").splitlines())
    async with playing(tmp_path / "z.db") as game:
        today = set(surface(game))
    assert broken(recorded, today) == set(), "this breaks a release"
    assert today - recorded == set(), "record the additions: python -m tests.released.record"


def load_format(version, path):
    with connect(path) as database:
        database.executescript((HERE / f"format_{version}.sql").read_text("utf-8"))
    return path


@asynccontextmanager
async def opened(version, folder, location):
    """On PostgreSQL, after `zorome copy`."""
    path = load_format(version, folder / "test.db")
    if location != path:
        await copy(path, location, lambda *_: None)
    async with playing(location) as game:
        yield game


@pytest.mark.parametrize("version", FORMATS)
async def test_old_data_opens_whole(version, tmp_path, location):
    async with opened(version, tmp_path, location) as game:
        status = (await game.ok("/ae status")).text
        assert "GM: alice · full rules" in status and "87 vs 47 · open" in status
        assert "**魔女**: 5 Will · 10 Last Will · held: 1 on dave, 2 on carol" in status
        assert "an ended session" in (await game.ok("/ae log session:1")).text
        assert "11th edition" in (await game.ok("/settings")).text
        assert "10x A2 BS3+ S4 AP-1 Dam1 [Lethal Hits]" in (await game.ok("/40k list")).text
        assert "(key) cards: Bolt · Bolt · Dragon" in (await game.ok("/mtg deck show")).text
        assert "8 cards still unseen" in (await game.ok("/mtg odds red 1")).text
        assert "colourless cards +2 in the red check" in (await game.ok("/mtg rules")).text
        # From format 3 on there is one undo, so the later steps go first.
        await game.ok(*["/ae undo"] * (1 if version < 3 else 5))
        assert await game.will() == {"魔女": 5, "carol": 5, "dave": 6}


@pytest.mark.parametrize("version", FORMATS)
async def test_old_buttons_work(version, tmp_path, location):
    buttons = json.loads((HERE / f"format_{version}.buttons.json").read_text("utf-8"))
    async with opened(version, tmp_path, location) as game:
        for player, label, text in [
            ("alice", "Reveal", "**17**"),
            ("alice", "Roll again", "1d20"),
            ("bob", "Roll it", "of 5 slain"),
            ("bob", "Edit", "5x"),
            ("bob", "Export CSV", "History"),
            ("bob", "Tens → 27: Success", "魔女 staked 2 and won 2"),
            ("carol", "Stake 3", "魔女 1, carol 3"),
            ("dave", "Roll", "vs 30 · dave · leap"),
        ]:
            await game(f"as {player}")
            assert text in (await game.click_as_drawn(buttons[label])).text


async def test_old_matrix_buttons_open_that_army_and_no_newer_one(tmp_path, location):
    buttons = json.loads((HERE / "format_2.buttons.json").read_text("utf-8"))
    async with opened(2, tmp_path, location) as game:
        await game("as bob")
        assert "Orks" in (await game.click_as_drawn(buttons["Chance to destroy"])).text
        await game("as alice", "/40k army delete Orks", "/40k army import")
        await game('fill "Trukk (70 points)" "Orks in secret"', "as bob")
        assert "deleted" in (await game.click_as_drawn(buttons["Chance to destroy"])).text


async def test_an_army_stored_in_format_2_gains_its_rules(tmp_path, location):
    async with opened(2, tmp_path, location) as game:
        text = (await game.ok("/40k odds attack:Boyz (Orks), waaagh, in melee target:meq")).text
        assert "(melee, Orks" in text and "Waaagh! (army rule) `+1" in text


async def test_a_fight_stored_in_format_2_goes_on(tmp_path, location):
    buttons = json.loads((HERE / "format_2.buttons.json").read_text("utf-8"))
    async with opened(2, tmp_path, location) as game:
        assert "Round 1: **Goblin 1**" in (await game.click_as_drawn(buttons["Next"])).text
        await game.ok("dice 3", "/roll axe damage who:alice at:Goblin 2", "/init hp alice -4")
        text = (await game.ok("/init show")).text
        assert "Goblin 2 · HP 2/7" in text and "HP 16/25" in text
        assert "HP 7 → 2" in (await game.ok("/log")).text
        text = (await game.ok("/undo", "/undo", "/undo")).text
        assert "Round 1: **alice**" in text and "Goblin 2 · HP 7/7" in text and "HP 20/25" in text


@pytest.mark.sqlite
async def test_a_new_database_has_the_newest_dumps_schema(tmp_path, database):
    """So a released migration cannot be edited: a change needs a new one."""
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with connect(tmp_path / "test.db") as fresh, connect(":memory:") as dumped:
        dumped.executescript((HERE / f"format_{FORMATS[-1]}.sql").read_text("utf-8"))
        assert fresh.execute(schema).fetchall() == dumped.execute(schema).fetchall()
