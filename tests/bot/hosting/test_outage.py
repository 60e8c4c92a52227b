"""What players see while the database is out of reach."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from storage.database import ReadOnly
from storage.errors import Fault, StorageError

NOTE = "nothing saved was used"


def down(*_):
    raise StorageError(Fault.DOWN, "connection refused")


@contextmanager
def outage(game, ways=("read", "write")):
    blind = ReadOnly()
    blind.rows = down
    with patch.multiple(game.database, glance=lambda *_: blind, **dict.fromkeys(ways, down)):
        yield


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["dice 3 4", "/roll 2d6+1"], "8"),
        (["/odds 2d6>=7"], "58.33%"),
        (["/ae odds 46"], "81.64%"),
        (['/40k odds "6x A1 4+ S4 AP0 D1" "10x T4 7+ W1"'], "1.50"),
        (['/40k odds "5 Intercessors" Boyz'], "Boyz"),
        (['/40k roll "6x A1 4+ S4 AP0 D1" medium-infantry'], "slain"),
    ],
)
async def test_plain_rolls_and_odds_go_on(game, lines, text):
    with outage(game):
        assert text in (await game.ok(*lines)).text


async def test_a_name_that_cannot_be_looked_up_is_not_just_called_unknown(game):
    await game.ok("/char set axe 1d8+2")
    with outage(game):
        assert NOTE in (await game("/roll axe")).text
        assert NOTE in (await game.ok("/roll 1d6")).text
    assert NOTE not in (await game.ok("/roll axe")).text


@pytest.mark.parametrize(
    "line", ["/ae roll 46", "/ae status", "/mtg check red 3", "/char set HP 9", "/40k list"]
)
async def test_stateful_commands_say_so(game, line):
    with outage(game):
        answer = await game(line)
    assert answer.private and "cannot reach its database. Nothing was changed" in answer.text


async def test_a_change_is_not_made_for_a_character_that_could_not_be_read(game):
    with outage(game, ways=()):
        assert "Nothing was changed" in (await game("/ae roll 46")).text
    assert await game.session() is None
