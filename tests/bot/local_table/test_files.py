"""Uploads in forms, attachments on messages, and message commands."""

import json
import subprocess
import sys
from contextlib import aclosing

import aiohttp
import pytest

from bot.play.completion import suggestions
from bot.play.errors import LineError
from bot.play.web.server import open_page
from storage.engines import open_database
from storage.repositories.cards import Cards
from tests.bot.local_table.stand_in import add_stand_ins
from tests.bot.local_table.test_page import ask
from tests.scryfall import card
from tests.support import ROOT


@pytest.fixture
async def game(open_game, tmp_path, monkeypatch):
    (tmp_path / "my deck.txt").write_bytes(b"60 Forest")
    monkeypatch.chdir(tmp_path)
    await add_stand_ins(game := await open_game())
    return game


async def test_an_upload_is_filled_by_name_and_may_be_left_empty(game):
    assert (await game("/upload", "fill")).text == "got Aki []"
    assert (await game("/upload", "fill Kai")).text == "got Kai []"
    answer = await game("/upload", "fill file:my deck.txt name:Old Tombs")
    assert answer.text == "got Old Tombs [('my deck.txt', 9)]"
    await game("/upload")
    with pytest.raises(LineError, match="Fill in “Name”"):
        await game('fill name:""')
    assert (await game.table.submit({"sheet": "", "name": "a"})).text == "got a []"


async def test_import_reads_the_newest_message_from_a_player(game):
    answer = await game("say old", r'say "4 Forest\n4 Island"', "/roll 1d6", "as bob", "import")
    assert answer.text == r"read '4 Forest\n4 Island' []" and answer.private
    answer = await game('say "mine" file:"my deck.txt"', "import")
    assert answer.text == """read '"mine"' [('my deck.txt', 9)]"""


async def test_a_message_command_is_no_slash_command(game):
    assert "Import into Zorome" not in game.table.simulator.commands()
    assert [each.line for each in await suggestions(game.table, "imp")] == ["import"]


async def test_the_page_imports_a_long_paste_and_reads_no_path(game):
    async with (
        open_page(game.table, game.history) as url,
        aiohttp.ClientSession(url) as site,
        site.ws_connect("/socket") as socket,
    ):
        posted, answer = (await ask(socket, "// Lands" + "\n1 Forest" * 3000))["changed"]
        assert posted["files"][0]["name"] == "message.txt" and "27008" in answer["html"]
        await ask(socket, "/upload")
        for line in ('fill file:"my deck.txt"', 'say file:"my deck.txt"'):
            assert "📎" in (await ask(socket, line))["error"]
        told = await ask(socket, "", kind="fill", values={"name": "a", "sheet": "my deck.txt"})
        assert "📎" in told["error"]


async def test_cards_are_imported_into_the_database_that_is_named(tmp_path):
    (cards := tmp_path / "cards.json").write_text(json.dumps([card("Bolt")]))
    verb = ["cards", "import", cards, "--db", tmp_path / "table.db"]
    subprocess.run([sys.executable, "-m", "bot", *verb], cwd=ROOT, check=True)  # noqa: ASYNC221
    database = await open_database(tmp_path / "table.db")
    async with aclosing(database), database.read() as transaction:
        assert await Cards(transaction).count() == (1, 0)
