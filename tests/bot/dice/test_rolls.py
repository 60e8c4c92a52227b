import re

import pytest


async def test_every_die_is_shown_and_dropped_ones_are_struck_out(game):
    answer = await game.ok("dice 1 5 2 6", '/roll "4d6kh3+1 dex"')
    assert answer.text == "🎲 **14** · alice · dex\n4d6kh3 [~~1~~, 5, 2, 6] + 1 = 14"


@pytest.mark.parametrize(
    ("dice", "faces", "shown"),
    [
        ("２Ｄ６＋３＞＝８", "2 3", "✅ **Success** · **8** (needs ≥ 8)"),
        ("1d100<=39", "40", "❌ **Failure** · **40**"),
        ("3b6>=4", "4 1 6", "[**4**, 1, **6**] = 2"),
        ("2d6ro<3!", "1 3 6 2", "[~~1~~→6!+2, 3] = 11"),
        ("AE46", "44", "🌟 **Critical** · 44 vs 46"),
        ('"AE46 +10"', "55", "🌟 **Critical** · 55 vs 56"),
        ('"56 AE46"', "3", "36 vs 46"),
        ("aes46", "63", "63 vs 46\n✅ **Success** · 36 vs 46 · swapped"),
        ("56AE46", "3", "36 vs 46 · 3 as the tens\n❌ **Failure** · 53 vs 46 · 3 as the ones"),
    ],
)
async def test_forms(game, dice, faces, shown):
    assert shown in (await game.ok(f"dice {faces}", f"/roll {dice}")).text
    assert await game.session() is None


@pytest.mark.parametrize("label", ["+3 a|b", "長いラベル" * 19])
async def test_roll_again_is_a_new_roll_for_whoever_clicks(game, label):
    await game.ok(f'/roll 1d6 "{label}" repeat:2')
    await game.restart()
    answer = await game.ok("as bob", "dice 3 4", "click roll again")
    assert answer.text.startswith("🎲 **3, 4** · `1d6` ×2 · bob") and label[:4] in answer.text


async def test_a_secret_roll_is_revealed_by_its_roller_alone(game):
    assert (await game.ok("/roll 1d20 secret:true", "dice 17", "click roll again")).private
    address = game.button("Reveal")
    await game("as bob")
    assert "another player" in (await game.click_as_drawn(address)).text
    await game("as alice")
    revealed = await game.click_as_drawn(address)
    assert "**17**" in revealed.text and not revealed.private


@pytest.mark.parametrize(("dice", "repeat"), [(500, 20), (2000, 100)])
async def test_a_huge_roll_keeps_its_totals_and_attaches_every_die(game, dice, repeat):
    answer = await game.ok(f"/roll {dice}d100 repeat:{repeat}")
    rolls = re.findall(r"\[(.+)\] = (\d+)", answer.files[0][1].decode())
    assert [len(faces.split(",")) for faces, _ in rolls] == [dice] * repeat
    assert all(sum(map(int, faces.split(","))) == int(total) for faces, total in rolls)
    assert ", ".join(total for _, total in rolls) in answer.text


async def test_a_refusal_is_private_and_shows_what_works(game):
    assert "`2d6+3`" in await game.refused("/roll banana")


async def test_odds(open_game):
    game = await open_game(charts=True)
    answer = await game.ok("/odds 2D6+3>=8")
    assert (
        answer.text.startswith("🎯 **83.33%**")
        and "Mean **10.00**, range **5** to **15**" in answer.text
    )
    assert answer.files[0][1].startswith(b"\x89PNG")
    assert "at most 16 times" in (await game.ok("/odds 1d6!")).text
    assert len((await game.ok("/odds 100d6")).files[1][1].splitlines()) == 502
    assert "47.00%" in (await game.ok("/odds AE46")).text
    assert "Mean **7.00**" in (await game.ok("/odds 7")).text


@pytest.mark.parametrize(
    ("dice", "faces", "mark"),
    [("1d20+5", "20", "natural 20"), ("1d20+1d4 dis", "20 1 3", "natural 1"),
     ("1d20 adv", "1 7", None), ("2d20", "20 20", None), ("1d20+1d20", "20 3", None)],
)  # fmt: skip
async def test_a_lone_d20_marks_its_20_and_its_1(game, dice, faces, mark):
    text = (await game.ok(f"dice {faces}", f'/roll "{dice}"')).text
    assert re.findall(r"natural \d+", text) == [mark] * bool(mark)


async def test_a_doubtful_label_is_owned_up_to_in_odds_too(game):
    for command in ("roll", "odds"):
        assert "“adv” was taken as a label" in (await game.ok(f'/{command} "2d6 adv"')).text


@pytest.mark.parametrize("secret", [False, True])
async def test_the_nearest_form_is_one_click_away(game, secret):
    assert "`2d6+1`" in await game.refused(f"/roll 2w6+1 secret:{secret}")
    answer = await game.ok("dice 3 4", "click roll 2d6+1")
    assert "**8**" in answer.text and answer.private == secret


async def test_cthulhu_names_its_edition_and_a_channel_chooses_it_with_no_node(game):
    seventh = (await game.ok("dice 12", "/roll CC<=60")).text
    assert "Extreme success" in seventh and "7th edition" in seventh
    assert "manage this channel" in await game.refused("as bob", "/system Cthulhu")
    await game.ok("as alice", "/system くとぅるふしんわTRPG")
    await game.restart()
    sixth = (await game.ok("lang ja", "dice 12", "/roll CC<=60")).text
    assert "スペシャル" in sixth and "第6版" in sixth
    assert "第7版" in (await game.ok("/roll CC<=60 system:none")).text
    assert "第7版" in (await game.ok("/system none", "/roll CC<=60")).text


async def test_a_thread_follows_its_parent_until_it_chooses(game):
    table = game.table
    await game.ok("/system Cthulhu")
    table.channel = table.simulator.thread(table.channel, "aside", table.actor)
    assert "6th" in (await game.ok("/roll CC<=60")).text
    assert "7th" in (await game.ok("/system coc7", "/roll CC<=60")).text
    assert "follows its parent" in (await game.ok("/system none")).text


@pytest.mark.parametrize("line", ["/system SwordWorld2.5", "/roll 3U6[5]"])
async def test_without_bcdice_it_says_how_to_get_it(game, line):
    assert "zorome systems install" in await game.refused(line)
