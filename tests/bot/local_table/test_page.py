"""The browser table's server, with no browser."""

import json

import aiohttp
import pytest

from bot.play.completion import suggestions
from bot.play.web.rendering import html
from bot.play.web.server import open_page
from bot.presentation.text import escape
from tests.bot.player import playing


@pytest.fixture
async def site(game):
    async with open_page(game.table, game.history) as url, aiohttp.ClientSession(url) as session:
        yield session


async def ask(socket, text, **more):
    await socket.send_json(
        {"kind": "line", "player": "alice", "language": "en", "text": text} | more
    )
    return await socket.receive_json()


async def test_other_hosts_and_origins_are_refused(site):
    assert (await site.get("/")).status == (await site.get("/page.js")).status == 200
    assert (await site.get("/", headers={"Host": "rebound.example"})).status == 403
    assert (await site.get("/files/1")).status == (await site.get("/server.js")).status == 404
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.ws_connect("/socket", origin="http://127.0.0.1:1")


async def test_a_line_cannot_read_the_disk_and_its_error_is_in_its_language(site, tmp_path):
    (deck := tmp_path / "deck.txt").write_text("60 Forest")
    async with site.ws_connect("/socket") as socket:
        told = await ask(socket, f"/mtg deck import file:{deck.as_posix()}", language="ja")
    assert "添付" in told["error"] and not told["order"]


@pytest.mark.parametrize(
    ("line", "key", "said"),
    [
        ("/ae bet bbo 1", "error", "Nobody here is called bbo"),
        ("/ae rol 46", "error", "Try: /ae roll"),
        ("as bob", "notice", "You are now bob"),
        ("as expected", "notice", "only chat"),
        (":SAN-1d6", "notice", "send /roll :SAN-1d6"),
        ("/palette", "error", "Try: /char palette"),
        ("import", "error", "No player has posted"),
        ("dice 96", "notice", "fixed: 96"),
    ],
)
async def test_a_line_with_no_message_still_gets_a_word(site, line, key, said):
    async with site.ws_connect("/socket") as socket:
        assert said in (await ask(socket, line))[key]


async def test_chat_adds_no_player_and_stays_as_typed(site):
    async with site.ws_connect("/socket") as socket:
        for text in ("as expected", r'file:x "a\nb"', "fill me in"):
            told = await ask(socket, text)
            assert told["changed"][0]["text"] == text
    assert told["players"] == ["alice", "GM", "bob", "carol"]


async def test_a_removed_player_keeps_their_name_and_stays_removed(tmp_path):
    for run in range(2):
        async with (
            playing(tmp_path / "t.db") as game,
            open_page(game.table, game.history) as url,
            aiohttp.ClientSession(url) as site,
            site.ws_connect("/socket") as socket,
        ):
            if run == 0:
                await ask(socket, "hello", player="bob")
                assert (await ask(socket, "bob", player="bob", kind="remove"))["player"] == "alice"
                assert "always stays" in (await ask(socket, "alice", kind="remove"))["error"]
                continue
            told = await ask(socket, "/roll 1d6", player="bob")
            assert "removed" in told["error"] and told["players"] == ["alice", "GM", "carol"]
            assert [each["author"] for each in told["changed"]] == ["bob"]
            assert "bob" in (await ask(socket, "bob", kind="add"))["players"]


async def test_the_second_of_two_clicks_or_submits_is_no_error(site, game):
    async with site.ws_connect("/socket") as socket:
        await ask(socket, "dice 56")
        (message,) = (await ask(socket, "/ae roll 46"))["order"]
        accept = game.button("Accept")
        for _ in range(2):
            assert "error" not in await ask(socket, accept, kind="click", message=message)
        await ask(socket, "/40k odds")
        stale = await ask(socket, accept, kind="click", message=message)
        assert stale["error"] == "That button is no longer on its message."
        values = {name: value for name, (_, value) in game.table.form_fields().items()}
        for _ in range(2):
            assert "error" not in await ask(socket, "", kind="fill", values=values)


async def test_a_secret_roll_outlasts_later_rolls(site, game, monkeypatch):
    monkeypatch.setattr("bot.play.history._RECENT", 2)
    monkeypatch.setattr("bot.play.history._WITH_BUTTONS", 1)
    async with site.ws_connect("/socket") as socket:
        for line in ("dice 17", "/roll 1d20 secret:true", *["/roll 1d1"] * 4):
            await ask(socket, line)
    assert "17" in (await game.ok("click reveal")).text


@pytest.mark.sqlite
async def test_history_is_bounded_in_memory_and_on_disk(site, game, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.play.history._RECENT", 3)
    monkeypatch.setattr("bot.play.history._WITH_BUTTONS", 1)
    async with site.ws_connect("/socket") as socket:
        for _ in range(6):
            told = await ask(socket, "/mtg odds")
    assert (len(told["order"]), len(told["changed"])) == (3, 1)
    assert len(game.env.backend.cdn._blobs) == 3 and not game.env.backend.transcript
    assert len(list((tmp_path / "test.db.messages").iterdir())) == 4  # and the players


async def test_a_released_buttons_file_loads_and_a_damaged_message_costs_only_itself(tmp_path):
    path = tmp_path / "t.db"
    button = {"type": 2, "style": 2, "label": "Roll again", "custom_id": "roll:en:1:1d20|"}
    old = {"id": 5, "content": "old", "timestamp": "2026-01-01T00:00:00+00:00", "flags": 0}
    old |= {"components": [{"type": 1, "components": [button]}], "interaction_metadata": None}
    (tmp_path / "t.db.buttons").write_text(json.dumps([old]))
    async with playing(path) as game:
        assert "17" in (await game.ok("as dora", "dice 17", "click roll again")).text
    (tmp_path / "t.db.messages" / "5.json").write_text("[{")
    async with playing(path) as game:
        (record,) = game.table.simulator.records(game.table.channel)
        assert "17" in record["content"] and "dora" in game.table.players


@pytest.mark.parametrize(
    ("markdown", "rendered"),
    [
        ("**50%**で\n-# *a* <@7>\nb", "<strong>50%</strong>で<br>\n<small><em>a</em> "
         "<mark>@&lt;i&gt;</mark></small><br>\nb"),
        ("~~**1**~~ `**<b>`", "<s><strong>1</strong></s> <code>**&lt;b&gt;</code>"),
        (escape("-# **a** [b](c) &amp;"), "-# **a** [b](c) &amp;amp;"),
        ("[a](javascript:b) <script>", "[a](javascript:b) &lt;script&gt;"),
    ],
)  # fmt: skip
def test_markdown_as_discord_shows_it(markdown, rendered):
    assert html(markdown, {7: "<i>"}).replace("\u200b", "") == f"<p>{rendered}</p>\n"


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("／ae ro", "/ae roll "),
        ("/mtg check 赤", "/mtg check red "),
        ("/mtg check red 3 secret:t", "/mtg check red 3 secret:true "),
        ("/ae bet a", "/ae bet alice "),
        ('/40k odds "10 hellbl', '/40k odds "10 Hellblaster Squad" '),
        ("/40k odds attack:10 hellbl", '/40k odds attack:"10 Hellblaster Squad" '),
        ('/40k odds "10 Boyz" termag', '/40k odds "10 Boyz" Termagants '),
        ("/40k odds attack:10 Boyz tar", None),
        ('/40k odds "10 Boyz"', None),
        ('/40k odds "Hellblaster Squad" + lieu', '/40k odds "Hellblaster Squad + Lieutenant" '),
        ('/40k odds attack:"10 Boyz" + warbo', '/40k odds attack:"10 Boyz + Warboss" '),
        ("/40k odds 10 Boyz 10 termag", '/40k odds 10 Boyz "10 Termagants" '),
        ("/palette", "/char palette "),
        ("/reroll", "/ae reroll "),
    ],
)
async def test_completion(game, typed, line):
    await game.bot.services.datasheets.catalogue()
    found = [each.line for each in await suggestions(game.table, typed)]
    assert found[0] == line if line else all("Boyz" in each for each in found)
