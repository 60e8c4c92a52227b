"""Playing a channel's system."""

import asyncio

import psutil
import pytest

from bot.bcdice import host
from rules.dice import SystemDice
from rules.errors import Refusal


def nodes():
    return [child for child in psutil.Process().children() if "host.js" in str(child.cmdline())]


@pytest.mark.parametrize(
    ("typed", "found"),
    [("swordworld2.5", "SwordWorld2.5"), ("ソード・ワールド2.5", "SwordWorld2.5"),
     ("そーどわーるど２．５", "SwordWorld2.5"), ("しのびがみ", "ShinobiGami"),
     ("ｼﾉﾋﾞｶﾞﾐ", "ShinobiGami"), ("double cross", "DoubleCross"), ("しんくとぅるふ", "Cthulhu7th"),
     ("Cthulhu:English", "Cthulhu:English"), ("D&D 5e", "DungeonsAndDragons5")],
)  # fmt: skip
async def test_a_system_by_any_name(bcdice, typed, found):
    assert bcdice.systems.find(typed).id == found
    assert found in [system.id for system in bcdice.systems.matching(typed[:-1])[:25]]


@pytest.mark.parametrize(
    ("system", "dice", "faces", "shown"),
    [
        ("SW2.5", "K20+5", "6 6 3 4", "🌟 **Critical** · **20** · alice"),
        ("SW2.5", "ｋ２０ ＋ ５ 斬撃", "3 4", "🎲 **10** · alice · 斬撃"),
        ("SW2.5", "K20#1", "3 3", "🎲 **5**"),
        ("SW2.5", "K20", "1 1", r"\*\* ＞ 自動的失敗"),
        ("SW2.5", "x2 K20; 1d20 adv", "3 4 3 4 2 9", "🎲 **5, 5** · **9**"),
        ("SW2.5", "K20 adv", "3 4", "“adv” was taken as a label"),
        ("SW2.5", "5B6>=4+1", "4 4 4 5 6", "成功数2"),
        ("SW2.5", "201D1", "", "🎲 **201**"),  # BCDice would say 0
        ("SW2.5", "1D10001", "10001", "🎲 **10001**"),
        ("DoubleCross", "2D", "9 10", "🎲 **19**"),
        ("DoubleCross", "2D p", "9 10", "🎲 **19**"),
        ("DoubleCross", "1DX8+5>=20", "9 7", "🌟 **Critical** · **22**"),
        ("SW2.5", "2#K20 #1", "3 3 3 3", "🎲 **5, 5**"),
        ("SW2.5", "2d6+10>=5, 1d6", "1 1 3", "自動的失敗"),
        ("SW2.5", "1d20>=5 adv", "1 7", "were not applied"),
        ("ShinobiGami", "D66", "6 1", "🎲 **16**"),
        ("Cthulhu7th", "BMR", "1 4", "健忘症"),
        ("none", "2U6[6]", "6 2 3", "8/11"),
    ],
)
async def test_the_systems_reading_wins(game, system, dice, faces, shown):
    assert shown in (await game.ok(f"/system {system}", f"dice {faces}", f'/roll "{dice}"')).text


async def test_a_verdict_is_in_the_players_language(game):
    await game.ok("/system ShinobiGami")
    assert (await game.ok("dice 1 3", "/roll SG>=5")).text.startswith(
        "❌ **Failure** · **4** · alice"
    )
    assert (await game.ok("lang ja", "dice 1 1", "/roll SG>=5")).text.startswith(
        "💥 **ファンブル**"
    )


async def test_secret_and_roll_again(game):
    assert (await game.ok("/roll SK20 system:SW2.5")).private
    again = await game.ok("dice 3 4", "click roll again")
    assert again.private and "KeyNo.20" in again.text
    assert "**5**" in (await game.ok("click reveal")).text


async def test_bare_system_shows_its_help(game):
    answer = await game.ok("/system DoubleCross", "as bob", "/system")
    assert answer.private and "DoubleCross" in answer.text and "10DX+5" in answer.text.upper()


@pytest.mark.parametrize(
    ("dice", "reason"),
    [("99999999RCT", "too large"), ("choice[1-99999999]", "at most 100"), ("201SG", "at most 200"),
     ("x100 X100 X100 c1", "cannot hold"), ("1D6/0", "divides by zero"), ("ZZZ", "did not read")],
)  # fmt: skip
async def test_refusals_leave_it_working(game, dice, reason):
    assert reason in await game.refused("/system ShinobiGami", f'/roll "{dice}"')
    assert "成功" in (await game.ok("dice 3 4", "/roll SG>=5")).text


async def test_a_fixed_die_that_does_not_fit(game):
    assert "from 1 to 6" in await game.refused("dice 7 7", "/roll K20 system:SW2.5")
    assert not game.table.dice.fixed


async def test_one_players_runaways_do_not_queue_ahead_of_anothers_roll(bcdice):
    system = bcdice.systems.find("DiceBot")

    def roll(player, command):
        return asyncio.create_task(bcdice.roll(player, system, [command], 1, SystemDice()))

    runaways = [
        roll(1, c) for c in ("choice[1-99999999]", "x100 X100 X100 c1", "x100 X100 X100 c1")
    ]
    assert (await roll(2, "C(1+1)"))[1][0].text.endswith("2")
    assert not runaways[-1].done()
    failures = await asyncio.gather(*runaways, return_exceptions=True)
    assert all(isinstance(failure, Refusal) for failure in failures)


async def test_its_dice_are_fair(bcdice):
    _, results = await bcdice.roll(1, bcdice.systems.find("DiceBot"), ["200B6"], 30, SystemDice())
    faces = ",".join(result.text.split(" ＞ ")[1] for result in results).split(",")
    assert all(800 < faces.count(face) < 1200 for face in "123456")  # 7 deviations either way


async def test_it_starts_on_first_use_and_stops_when_idle(data, monkeypatch):
    monkeypatch.setattr(host, "_IDLE_SECONDS", 0.1)
    bcdice = host.BCDice(data)
    system = bcdice.systems.find("DiceBot")
    for _ in range(2):
        assert not nodes()
        await bcdice.roll(1, system, ["1D6"], 1, SystemDice())
        (node,) = nodes()
        for _ in range(500):
            await asyncio.sleep(0.01 * node.is_running())
    await bcdice.aclose()
