"""Help, settings, privacy, user installs, and a player's own data."""

import json
import re

import pytest

from storage.copying import tables

ODDS = ["/odds 2d6", "/ae odds 46", "/ae table", "/40k table", "/mtg odds", "/mtg compare"]
ODDS += [f'/40k {name} "A1 3+ S4 AP0 D1" light-infantry' for name in ("odds", "compare")]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("topic", ["start", "dice", "ae", "40k", "mtg", "char", "init", "dnd"])
async def test_every_example_in_help_works(game, language, topic):
    page = await game.ok(f"lang {language}", f"/help {topic}")
    examples = re.findall(r"`(/[^`]+)`", page.text)
    assert page.private and len(examples) >= 6 and len(page.text) < 1100
    for example in examples:
        await game.ok(example)


@pytest.mark.parametrize("topic", ["dice", "ae", "40k", "mtg", "char", "init", "table", "dnd"])
async def test_a_topic_opens_with_five_commands_to_click(game, topic):
    first = (await game.ok(f"/help {topic}")).text.splitlines()[1]
    ids = {name: str(c["id"]) for (name, _), c in game.env.backend.commands[None].items()}
    found = re.findall(r"</([\w ]+):(\d+)>", first)
    assert len(found) == 5 and all(ids[name.split()[0]] == own for name, own in found)
    assert {name for name, _ in found} <= game.table.simulator.commands().keys()


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("reroll", "/ae reroll"),
        ("how do I import an army?", "/40k army import"),
        ("振り直し", "/ae reroll"),
        ("advantage", "1d20+5 adv"),
        ("Random tables", "/table list"),
        ("delete my data", "/mydata delete"),
        ("データ削除", "/mydata delete"),
        ("リロール", "/ae reroll"),
        ("秘匿", "S2D6"),
        ("hidden roll", "S2D6"),
        ("disadvantage", "1d20+5 adv"),
        ("不利", "1d20+5 有利"),
        ("sword world", "/system"),
        ("データを消したい", "/mydata delete"),
        ("death save", "Nothing has all"),
        ("penalty die", "CC<=60 bonus"),
        ("英語にしたい", "/settings"),
        ("drop lowest", "4d6dl1"),
        ("heal", "/init hp"),
        ("回復", "/init hp"),
        ("flip a coin", "choice[heads,tails]"),
        ("コイン", "choice[表,裏]"),
        ("zzz", "Nothing in my help"),
    ],
)
async def test_help_answers_a_word(game, typed, found):
    assert found in (await game.ok(f"/help {typed}")).text


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("Warhammer", "40k"),
        ("マジック", "mtg"),
        ("D&D", "dnd"),
        ("dnd 5e", "dnd"),
        ("キャラ作成", "char"),
        ("character sheets", "char"),
        ("キャラクターシート", "char"),
    ],
)
async def test_a_topic_opens_by_what_players_call_it(game, typed, topic):
    assert (await game.ok(f"/help {typed}")).text == (await game.ok(f"/help {topic}")).text


async def test_where_the_bot_is_absent_all_are_visitors_whoever_installed_it(game):
    with game.amending(lambda payload: payload.update(authorizing_integration_owners={"1": "5"})):
        assert "added to this server" in await game.refused("/ae roll 46")


async def test_help_turns_its_pages(game):
    assert "/mtg board" in (await game.ok("/help", "click mtg")).text


async def test_settings_are_for_managers_and_apply_to_everyone(game):
    assert "manage this server" in await game.refused("as bob", "/settings ja")
    assert "日本語" in (await game.ok("as alice", "/settings ja 11 full")).text
    await game.restart()
    assert "82.70%" in (await game.ok("as bob", "/ae odds 46")).text
    assert "フルルール" in (await game.ok("/ae join", "/ae status")).text
    melta = await game.ok(
        '/40k odds "A1 S9 AP-4 Dam4 [Torrent, Melta 2, half range]" "T4 6+ half damage"'
    )
    assert "**2.50**" in melta.text and "11版" in melta.text
    assert "11th edition" in (await game.ok("as alice", "/settings auto")).text


@pytest.mark.parametrize("line", ODDS)
async def test_every_odds_command_can_be_private(game, line):
    assert not (await game.ok(line)).private
    assert (await game.ok(f"{line} private:true")).private


async def test_a_private_form_gives_a_private_answer_and_roll(game):
    assert (await game.ok("/40k odds private:true", "fill")).private
    assert (await game.ok("click roll it")).private


async def test_as_a_user_installed_app_in_a_server_that_the_bot_is_not_in(game):
    def visiting(payload):
        owner = payload["member"]["user"]["id"]
        payload.update(guild_id="777", authorizing_integration_owners={"1": owner})
        payload["channel"]["guild_id"] = "777"

    with game.amending(visiting):
        for line in (*ODDS, "/roll 2d6", "click roll again", "/40k save mine target:T4/3+"):
            await game.ok(line)
        assert "**9** cards" in (await game.ok("/mtg deck import", 'fill "9 Forest"')).text
        await game.ok("/mtg check green 1")
        assert "added to this server" in await game.refused("/ae roll 46")
    schema = game.env.backend.commands[None]
    assert [name for (name, _), c in schema.items() if 1 not in c["integration_types"]] == [
        "settings"
    ]


async def leave_traces(game):
    await game.ok(
        "as zelda", "/ae session start", "/ae join Marker-Name", "/ae will spend 1 marker-why"
    )
    await game.ok("/ae call 46 bob marker-call", "click stake 2", "as bob", "dice 87", "click roll")
    await game.ok("as carol", "/ae bet zelda 3", "as zelda", "dice 87", "/ae roll 46 marker-roll")
    await game.ok("/ae bet carol 1", "/mtg deck import", 'fill "9 Marker {G}" marker-deck')
    await game.ok("/mtg check red 1", '/40k save marker-unit target:"T4 3+"')
    await game.ok("/roll 1d6 marker-secret secret:true")
    await game.ok("/char new marker-hero", "/char set marker-value 3", "/init join 4")
    await game.ok("/table add marker-table", r'fill rows:"marker-row\nb"')
    await game.ok("/init note marker-hero marker-note")
    await game.ok("/40k army import", 'fill "Boyz (80 points)" marker-army', "/40k army share")


async def test_export_holds_everything_about_the_player_and_nobody_else(game):
    await leave_traces(game)
    answer = await game.ok("/mydata export")
    text = answer.files[0][1].decode()
    for marker in ("Name", "why", "call", "roll", "deck", "unit", "secret"):
        assert f"arker-{marker}" in text
    for marker in ("hero", "value", "table", "row", "note", "army"):
        assert f"arker-{marker}" in text
    (session,) = json.loads(text)["assault_sessions"]
    assert sum(e["will"] for action in session["history"] for e in action["ledger"]) == 2
    assert answer.private and "bob" not in text


async def test_delete_confirms_removes_every_trace_and_leaves_the_books_adding_up(game, tmp_path):
    await leave_traces(game)
    await game.ok("/mydata delete", "click cancel")
    assert "Marker-Name" in await game.will()
    await game.ok("/mydata delete", "click delete my data")
    rows = game.database.glance().rows
    dump = str([[*row] for table in tables() for row in await rows(f"SELECT * FROM {table}")])
    drift = await rows(
        "SELECT will - (SELECT sum(will) FROM ae_ledger WHERE seat = number) FROM ae_seats"
    )
    assert not re.search(rf"marker|zelda|{game.table.actor.id}", dump, re.I)
    assert {each for (each,) in drift} == {0} and await game.will() == {"bob": 6, "carol": 6}
    assert b"arker-" not in b"".join(path.read_bytes() for path in tmp_path.glob("test.db*"))
    assert (
        "Former player 1 staked 2 and won 2"
        in (await game.ok("as bob", "dice 1", "/ae reroll tens")).text
    )
    await game.ok("/ae log", "as zelda", "/ae join")
    assert (await game.will())["zelda"] == 6


async def test_deleting_ones_data_leaves_anothers_check_open(game):
    await game.ok(
        "/ae session start full", "dice 48", "/ae roll 46", "as bob", "dice 9", "/ae reroll"
    )
    await game.ok("/mydata delete", "click delete my data")
    assert "**Success** · 49 vs 49" in (await game.ok("as alice", "/ae success")).text


async def test_a_session_with_nobody_else_in_it_goes_altogether(game):
    await game.ok("dice 56", "/ae roll 46", "/mydata delete", "click delete my data")
    assert "no session" in await game.refused("/ae log")
    assert "not running here" in await game.refused("/ae join", "click reroll tens")
