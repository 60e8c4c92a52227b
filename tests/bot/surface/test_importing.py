"""Every kind of import, from a form's file, a posted message, and a paste that was cut off."""

import pytest

ARMY = "Boyz (80 points)\nWarboss (75 points)"
DECK = "12 Bolt {R}\n4 Dragon {4}{R}{R}\n8 Mountain"
TABLE = "Weather\n1D6\n1-3 Rain\n4-6 Sun"
PALETTE = "CC<=60 Spot\n1d6 Punch"
KINDS = [
    ("/40k army import", ARMY, "155 points"),
    ("/mtg deck import", DECK, "24 cards"),
    ("/table add Weather", TABLE, "Weather"),
    ("/char import", PALETTE, "**2** can be rolled"),
]


def text_box(game):
    return next(iter(game.table.form_fields()))


@pytest.mark.parametrize(("command", "text", "said"), KINDS)
async def test_a_form_takes_a_file_or_text_and_not_both(game, tmp_path, command, text, said):
    (path := tmp_path / "list.txt").write_text(text, "utf-8")
    assert said in (await game.ok(command, f"fill file:{path}")).text
    assert "Paste the text" in await game.refused(command, "fill")
    await game(command)
    assert "both" in await game.refused(f"fill {text_box(game)}:a file:{path}")


@pytest.mark.parametrize(("command", "text", "said"), KINDS)
async def test_a_posted_message_is_imported_for_whoever_asks(game, command, text, said):
    for message in [(text,), (f"Here it is:\n```\n{text}\n```",), ("", ("a.txt", text.encode()))]:
        await game("as bob")
        await game.table.say(*message)
        answer = await game.ok(f"as {len(message[0])}", "import")
        assert said in answer.text and answer.private


async def test_it_asks_what_a_plain_list_is_and_replaces_no_table(game):
    for rows, name in (("Sword\nShield", "Table"), ("Axe\nBow", "Table 2")):
        await game.table.say(rows)
        assert len((await game.ok("import")).buttons) == 4
        assert f"**{name}**" in (await game.ok("click random table")).text


@pytest.mark.parametrize(
    ("command", "lines", "said"),
    [("/40k army import", ["Boyz (80 points)" + "\n  • 1x Choppa" * 8] * 70, "70 units"),
     ("/mtg deck import", [f"1 Card number {n} {{R}}" for n in range(400)], "400 cards"),
     ("/table add t", [f"The row that is number {n}" for n in range(320)], "320"),
     ("/char import", [f"CC<=50 The skill number {n}" for n in range(310)], "**310**")],
    ids=["army", "deck", "table", "palette"],
)  # fmt: skip
async def test_a_paste_that_is_cut_off_goes_on_from_that_line(game, command, lines, said):
    rest, parts = "\n".join(lines), 1
    await game(command)
    box = text_box(game)
    while True:
        shown = {name: value for name, (_, value) in game.table.form_fields().items()}
        answer = await game.table.submit(shown | {box: rest[:4000]})
        if len(rest) < 4000:
            break
        assert "cut off" in answer.text and "Nothing has been imported" in answer.text
        rest, parts, box = rest[rest[:4000].rstrip().rindex("\n") + 1 :], parts + 1, "text"
        assert "Start with" in await game.refused("click the rest", "fill text:elsewhere")
        await game("click the rest")
    assert parts == 3 and said in answer.text
