"""How the local table reads lines and completes them."""

from contextlib import suppress

import pytest
from prompt_toolkit.document import Document

from bot.play.errors import LineError
from bot.play.lines import split_options
from bot.play.terminal import TableCompleter


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("46 climb", {"target": "46", "label": "climb"}),
        ('label:"the wall" 46', {"target": "46", "label": "the wall"}),
        ("target: 46 label：Yeva's", {"target": "46", "label": "Yeva's"}),
        ("46 'two words'", {"target": "46", "label": "two words"}),
        (r'46 "18\" gun\nnext"', {"target": "46", "label": '18" gun\nnext'}),
        ("""46 'gun 18" D3'""", {"target": "46", "label": 'gun 18" D3'}),
        ("46 12:30", {"target": "46", "label": "12:30"}),
        (r"46 C:\decks\new.txt", {"target": "46", "label": r"C:\decks\new.txt"}),
    ],
)
def test_options_by_place_or_by_name(text, expected):
    assert split_options(text, ["target", "label"]) == expected


@pytest.mark.parametrize(
    "line",
    ["/ae success many", "/ae success -1",
     "/ae roll 46 lable:x", '/ae roll 46 "open', "/ae", "/",
     "/ae undo now", "/mtg check purple 1", "hello", "dice x", "lang fr", "as", "click"],
)  # fmt: skip
async def test_a_line_that_discord_would_not_send(game, line):
    with pytest.raises(LineError):
        await game(line)


async def test_full_width_numbers_and_japanese_choices_are_read(game):
    assert "38.39%" in (await game.ok("/mtg odds 赤 ３")).text


async def test_an_inch_mark_inside_quotes(game):
    answer = await game.ok('/40k odds attack:"Frag cannon 18" D3 4+ 7 -1 2" target:"T4 3+"')
    assert "A D3 BS4+ S7 AP-1 Dam2" in answer.text


async def test_a_fixed_die_that_does_not_fit_changes_nothing(game):
    assert "from 0 to 99" in await game.refused("dice 100", "/ae roll 46")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("/ae rer", "/ae reroll"), ("/ae reroll t", "tens"), ("/ae roll 46 la", "label:"),
     ("/ae odds 46 rules:f", "rules:full"), ("click acc", "click Accept")],
)  # fmt: skip
async def test_completion(game, typed, offered):
    await game("dice 56", "/ae roll 46")
    completions = TableCompleter(game.table).get_completions_async(Document(typed), None)
    assert any([each.text.rstrip().endswith(offered) async for each in completions])


@pytest.mark.parametrize(
    ("text", "working", "private"),
    [("1d1 [fire] + 3", "= 4", False), ("1d1 + 1", "= 2", False),
     ("dice:x2 1d1 secret:true", "×2", True),
     ("1d1 luck true 2", "×2 · alice · luck", True), ('1d1 + 1 "a + 2"', "alice · a + 2", False)],
)  # fmt: skip
async def test_dice_need_no_quotes(game, text, working, private):
    answer = await game.ok(f"/roll {text}")
    assert working in answer.text and answer.private == private


async def test_every_command_alone_is_answered_or_asks_for_more(game):
    for name in game.table.simulator.commands():
        with suppress(LineError):
            assert "error id" not in (await game(f"/{name}")).text
