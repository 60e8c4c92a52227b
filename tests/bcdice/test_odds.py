"""Walks against the rules' own arithmetic, and the endless rolls against walks."""

import asyncio
from collections import Counter

import pytest

from bot.bcdice import host
from rules.dice import SystemDice
from rules.open_ended.double_cross import double_cross_odds
from rules.open_ended.sword_world import sword_world_odds


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("SG>=5 system:ShinobiGami", ["**80.56%** 成功", "**13.89%** 失敗", "Fumble **2.78%**"]),
        ("2NC+1 system:Nechronica", ["**16.00%** 失敗", "**65.00%** 成功", "**19.00%** 大成功"]),
        ("2D system:DoubleCross", ["Mean **11.00**"]),
        ("2D6>=13 system:SW2.5", ["🎯 **2.78%**"]),  # a double six always succeeds
        ("10D6 system:SW2.5", ["Mean **35.00**", "plain dice"]),
        ("10D system:DoubleCross", ["Mean **55.00**"]),
        ("10B6>=4+1 system:DoubleCross", ["Mean **3.33**"]),
        ("1DX>=11 system:DoubleCross", ["🎯 **10.00%**", "Fumble **10.00%**", "to **∞**"]),
        ("K0@13 system:SW2.5", ["Mean **1.67**"]),  # (5×1 + 11×2 + 7×3 + 3×4) / 36
    ],
)
async def test_known_odds(game, line, shown):
    answer = await game.ok(f"/odds {line}")
    assert [text for text in shown if text not in answer.text] == [], answer.text


async def test_what_is_left_unexplored_is_stated_or_refused(game, monkeypatch):
    monkeypatch.setattr(host, "WALK_PRECISION", 0.01)
    assert "left unexplored" in (await game.ok("/odds 1R6>=6")).text
    assert "too many ways" in await game.refused("/odds 9DM<=6 system:Emoklore")


async def test_rolls_go_on_during_a_walk(bcdice):
    system = bcdice.systems.find("SW2.5")
    walk = asyncio.create_task(bcdice.walk(system, "2D6@7"))
    for _ in range(20):
        assert (await bcdice.roll(2, system, ["K20"], 1, SystemDice()))[1]
    assert not walk.done()
    walk.cancel()


async def assert_within_the_walk(bcdice, system, command, found):
    """Each exact chance is at least what the walk found, by no more than it left unexplored."""
    walk = await bcdice.walk(system, command)
    exact = Counter(dict(zip(found.total.values.tolist(), found.total.chances, strict=True)))
    exact |= Counter(critical=found.critical, fumble=found.fumble, success=found.success or 0)
    walked = Counter()
    for text, flags, chance in walk.outcomes:
        walked.update({flag: chance for flag in flags if flag != "failure"})
        if found.success is None:
            walked[0 if "fumble" in flags else int(text)] += chance
    assert walk.unexplored < 0.1
    for key in walked if found.success is not None else {*exact, *walked}:
        assert -1e-9 <= exact[key] - walked[key] <= walk.unexplored + 1e-9, key
    assert found.total.chances.sum() == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    "command",
    ["K20+5@13", "K30-9@12", "K20@11", "HK20+3", "K20+8H+2", "OHK10@12", "K20@12$+1", "K20@13$-2",
     "K10@12$9", "K20@13#1", "K20@12#-1", "K95@12r5", "K20gf", "K10@11sf5", "K10@12tf6",
     "K20@12$~+2"],
)  # fmt: skip
async def test_sword_world(bcdice, command, monkeypatch):
    monkeypatch.setattr(host, "WALK_PRECISION", 0.03)
    system = bcdice.systems.find("SW2.5")
    found = sword_world_odds(await bcdice.rating(system, command))
    await assert_within_the_walk(bcdice, system, command, found)


@pytest.mark.parametrize("command", ["1DX7", "2DX", "1DX-3@9", "2DX11+4", "2DX+2>=14", "1DX2"])
async def test_double_cross(bcdice, command, monkeypatch):
    monkeypatch.setattr(host, "WALK_PRECISION", 0.03)
    system = bcdice.systems.find("DoubleCross")
    _, (result,) = await bcdice.roll(1, system, [command], 1, SystemDice())
    if command == "1DX2":  # no walk gets far, but the mean is 9 criticals and then a 1
        assert double_cross_odds(result.text).total.mean == pytest.approx(90 + 0.9)
    else:
        await assert_within_the_walk(bcdice, system, command, double_cross_odds(result.text))
