import pytest

from rules.errors import Refusal
from rules.tables.reading import read_table


def added(name, rows, share=False):
    return f"/table add {name} share:{share}", f'fill rows:"{rows}"'


@pytest.mark.parametrize(
    "source",
    [
        "Weather\n1D4\n1:rain\n2:rain\n3:雪\n4:sun",
        "1D4\n1:rain\n2:rain\n3:雪\n4:sun",
        "1d4\n1-2 rain\n3 雪\n4 sun",
        "１Ｄ４\n１～２：rain\n３：雪\n４：sun",
        "Roll,Result\r\n1-2,rain\r\n3,雪\r\n4,sun\r\n,\r\n".encode("utf-8-sig"),
        "Result,Roll\nrain,1-2\n雪,3\nsun,4",
        "From;To;Result\n1;2;rain\n3;3;雪\n4;4;sun",
        "| d4 | Result |\n|---|---|\n| 1–2 | rain |\n| 3 | 雪 |\n| 4 | sun |",
        "rain\nrain\n\n雪\nsun\n".encode("utf-16"),
    ],
)
def test_every_format_gives_the_same_table(source):
    table = read_table(source, "weather").table
    faces = [row.text for row in table.rows for _ in range(row.low, row.high + 1)]
    assert table.dice.lower() in ("d4", "1d4") and faces == ["rain", "rain", "雪", "sun"]


def test_a_list_of_quantities_is_not_numbered():
    rows = read_table("3 goblins\n2 wolves\n10 rats", "foes").table.rows
    assert [row.text for row in rows] == ["3 goblins", "2 wolves", "10 rats"]


def test_prices_are_not_rolls_and_ranges_need_their_text():
    assert read_table("Item,Price\nSword,10\nShield,25\nRope,1", "shop").table.dice == "1d3"
    with pytest.raises(Refusal, match="table-bad-row"):
        read_table("Roll,Result\n1-3,\n4-5,\n6,", "a")


def test_a_thousand_rows_fit_and_far_more_do_not():
    assert len(read_table("\n".join(f"row {n}" for n in range(1000)), "a").table.rows) == 1000
    with pytest.raises(Refusal):
        read_table("\n".join(f"row {n}" for n in range(2001)), "a")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (r"1d6\n1-2 a\n4-6 b", "No row covers 3"),
        (r"1d6\n1-3 a\n3-6 b", "1-3 and 3-6 overlap"),
        (r"2d6\n1-6 a\n7-12 b", "1-6"),
    ],
)
async def test_a_fault_is_named_and_the_text_is_kept(game, rows, cause):
    assert cause in await game.refused(*added("bad", rows))
    assert rows.split(r"\n")[1] in (await game("click edit")).text
    await game.refused("/table roll bad")


async def test_show_gives_each_rows_chance(game):
    text = (await game.ok(*added("t", r"2d6\n2-6 low\n7 seven\n8+ high"), "/table show t")).text
    assert "41.67% low" in text and "16.67% seven" in text


async def test_rows_hold_dice_and_other_tables_and_outlive_a_restart(game):
    await game.ok(*added("loot", r"sword\n2d6 gold"), *added("room", r"empty\na chest of [loot]"))
    await game.restart()
    for line in ("/table roll room", "/roll room"):
        assert "a chest of 9 gold" in (await game.ok("dice 2 2 4 5", line)).text


async def test_a_table_that_never_ends_is_stopped(game):
    assert "stopped" in await game.refused(*added("x", r"[x] [x]\n[x] a"), "/roll x")


async def test_only_a_manager_shares_or_deletes_the_servers(game):
    await game.ok(*added("mine", r"a\nb"), *added("ours", r"a\nb", share=True))
    assert "**b**" in (await game.ok("as bob", "dice 2", "/table roll ours")).text
    for line in ("/table roll mine", "/table delete ours", "/table add x share:true"):
        await game.refused(line)


async def test_an_export_reads_back(game):
    answer = await game.ok(*added("t", r"2d6\n2-6 a, b\n7-12 c"), "/table export t")
    table = read_table(answer.files[0][1], "t").table
    assert table.dice == "2d6" and list(map(tuple, table.rows)) == [(2, 6, "a, b"), (7, 12, "c")]


async def test_an_unknown_name_suggests_the_nearest(game):
    assert "treasure" in await game.refused(*added("treasure", r"a\nb"), "/table roll tresure")
