"""Walks against the rules' own arithmetic, and the endless rolls against walks."""

import asyncio
import json
import re
from collections import Counter
from pathlib import Path
from subprocess import PIPE

import pytest
from icepool import Die

from bot.bcdice import host
from bot.cogs.dice.pool_methods import without_walking
from rules.dice import SystemDice
from rules.notation.scanner import read_line
from rules.open_ended.double_cross import double_cross_odds
from rules.open_ended.sword_world import sword_world_odds


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (
            "SG>=5 system:ShinobiGami",
            ["**80.56%** ✅ Success", "**2.78%** 🌟 Special", "**2.78%** 💥 Fumble"],
        ),
        ("2NC+1 system:Nechronica", ["🎯 **84.00%**", "**19.00%** 🌟 Great success"]),
        ("2D system:DoubleCross", ["Mean **11.00**"]),
        ("2D6>=13 system:SW2.5", ["🎯 **2.78%**"]),  # a double six always succeeds
        ("10D6 system:SW2.5", ["Mean **35.00**"]),
        ("10D system:DoubleCross", ["Mean **55.00**"]),
        ("10B6>=4+1 system:DoubleCross", ["Mean **3.33**"]),
        ("2D6[] system:SRS", ["**11** results"]),
        ("40D6 system:SW2.5", ["Mean **140.00**"]),
        ("k0@13>=4 system:SW2.5", ["🎯 **8.33%**"]),  # an 11 or a 12
        ("1DX>=11 system:DoubleCross", ["🎯 **10.00%**", "Fumble **10.00%**", "to **∞**"]),
        # These flag nothing, and only say how it came out.
        ("WH45 system:Warhammer4", ["🎯 **45.00%**", "**9.00%** ✅ Success (SL+1)"]),
        ("5NW>=15 system:NightWizard", ["🎯 **16.67%**"]),
        ("GS+5>=12 system:GoblinSlayer", ["🎯 **58.33%**", "**2.78%** ✅ Great success"]),
        ("R8,6>=7 system:Ryutama", ["🎯 **68.75%**"]),  # 33 of 48
        ("3d6<=12 system:GURPS", ["**0.46%** 💥 Fumble", "**0.46%** 🌟 Critical"]),
        ("8B6 system:ShadowRun5", ["1+ **96.10%** · 2+ **80.49%**", "successes 1 Glitch"]),
        ("8DM<=6 system:Emoklore", ["successes 12…16 Catastrophe", "successes -1 Fumble"]),
        ("10R>=5[1] system:Satasupe", ["🎯 **96.77%**"]),  # 30 ways succeed before 1 fumbles
        ("3WAF4+2 system:WerewolfTheApocalypse5th", ["🎯 At least"]),  # a Brutal is either
        ("1BKC1 system:BarnaKronika", ["**2** results"]),
        ("12R6 system:ShadowRun5", ["1+ **99.23%**"]),  # all but (2/3)¹²
        ("20B6@6 system:ShadowRun5", ["1+ **99.97%**"]),
        ("2AA7 system:Airgetlamh", ["1+ **91.00%**"]),  # whose 1s roll again
        ("K0@13 system:SW2.5", ["Mean **1.67**"]),  # (5×1 + 11×2 + 7×3 + 3×4) / 36
    ],
)
async def test_known_odds(game, line, shown):
    answer = await game.ok(f"/odds {line}")
    assert [text for text in shown if text not in answer.text] == [], answer.text


async def test_what_is_left_unexplored_is_stated_or_refused(game, monkeypatch):
    monkeypatch.setattr(host, "WALK_PRECISION", 0.01)
    assert "left unexplored" in (await game.ok("/odds 1U6[6]")).text
    assert "too many ways" in await game.refused("/odds 30U6[2]")


@pytest.mark.parametrize(
    ("name", "command"),
    [("Emoklore", "3DM<=6"), ("VampireTheMasquerade5th", "2VMF2+1"), ("ShinobiGami", "3SG>=7"),
     ("Nechronica", "2NC+1"), ("SwordWorld2.5", "3D6>=11"), ("ShadowRun5", "4B6@2"),
     ("Insane", "2D6>=7"), ("DiceBot", "4D6KH3"), ("DiceBot", "2D6+2D4>=12"), ("Satasupe", "D66")],
)  # fmt: skip
async def test_a_walk_by_cases_agrees_with_the_full_walk(bcdice, name, command, monkeypatch):
    monkeypatch.setattr(host, "WALK_SECONDS", 40)
    walks = [
        await bcdice.walk(bcdice.systems.by_id[name], command, by_cases=way)
        for way in (False, True)
    ]
    full, by_cases = ({(o.text, *o.flags): o.chance for o in walk.outcomes} for walk in walks)
    assert by_cases == pytest.approx(full, abs=1e-6)
    assert sum(full.values()) == pytest.approx(1, abs=1e-5)


async def test_ten_d10_by_cases(bcdice, monkeypatch):
    """In Emoklore a 1 is two successes, a face up to the target is one, and a 10 takes one off."""
    monkeypatch.setattr(host, "WALK_SECONDS", 40)
    system = bcdice.systems.by_id["Emoklore"]
    walk, exact = await bcdice.walk(system, "10DM<=6"), 10 @ Die([2, 1, 1, 1, 1, 1, 0, 0, 0, -1])
    walked = {int(re.search(r"-?\d+", each.text)[0]): each.chance for each in walk.outcomes}
    assert walked == pytest.approx({n: float(exact.probability(n)) for n in exact.outcomes()})
    assert bcdice.walked(system, "10dm<=6") is walk


@pytest.mark.parametrize("pool", [(6, 2, 3), (3, 1, 2), (5, 3, 4)])
async def test_our_vampire_agrees_with_bcdices(bcdice, pool, monkeypatch):
    monkeypatch.setattr(host, "WALK_SECONDS", 40)
    size, hunger, difficulty = pool
    system = bcdice.systems.by_id["VampireTheMasquerade5th"]
    walk = await bcdice.walk(system, f"{difficulty}VMF{size - hunger}+{hunger}")
    rows = read_line(f"vtm{size}h{hunger}>={difficulty}").parts[0].command.odds().rows
    ours = {row.values["grade"]: row.values["chance"] for row in rows}
    for grade, name in (("messy", "Messy"), ("bestial", "Bestial"), ("critical", "Critical Win")):
        assert ours[grade] == pytest.approx(sum(o.chance for o in walk.outcomes if name in o.text))


async def test_a_systems_own_total_is_never_given_the_odds_of_plain_dice(game, monkeypatch):
    monkeypatch.setattr(host, "WALK_SECONDS", 0.5)
    assert "too many ways" in await game.refused("/odds 25D10>=20 system:CthulhuTech")


async def test_a_verdict_in_words_agrees_with_the_flags_of_bcdices_cases(bcdice_cases):
    flagged = [case for case in bcdice_cases if case.get("success") or case.get("failure")]
    script = f"""
        const {{ said }} = require({json.dumps(str(Path(host.__file__).with_name("results.js")))});
        const texts = JSON.parse(require("fs").readFileSync(0));
        console.log(JSON.stringify(texts.map((text) => said(text)?.flags[0] ?? null)));
    """
    node = await asyncio.create_subprocess_exec("node", "-e", script, stdin=PIPE, stdout=PIPE)
    answer, _ = await node.communicate(json.dumps([case["output"] for case in flagged]).encode())
    read = [(case, flag) for case, flag in zip(flagged, json.loads(answer), strict=True) if flag]
    # Ninja Slayer's arrival is worded as his success, and flagged as the players' failure.
    assert {case["game_system"] for case, flag in read if not case.get(flag)} == {"NinjaSlayer2"}
    assert len(read) > 2500


async def test_a_grade_keeps_its_games_own_name(game):
    await game("dice 2 3 7")
    text = (await game.ok("/roll 3DM<=6 system:Emoklore")).text
    assert "Double" in text
    assert "Critical" not in text


async def test_a_tables_text_is_printed_once(game):
    await game("dice 7 3")
    assert (await game.ok("/roll BMR system:Cthulhu7th")).text.count("パニックになって") == 1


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


@pytest.mark.parametrize("command", ["2R>=7", "2R>=14[1]", "2r>=3[,3,9]", "2R>=10[2,2,8S]"])
async def test_satasupe(bcdice, command, monkeypatch):
    monkeypatch.setattr(host, "WALK_SECONDS", 40)
    system = bcdice.systems.by_id["Satasupe"]
    _, (result,) = await bcdice.roll(1, system, [command], 1, SystemDice())
    found = []
    for walk in (
        without_walking(system.id, command, result.text),
        await bcdice.walk(system, command, by_cases=False),
    ):
        found.append(chances := Counter())
        for text, flags, chance in walk.outcomes:
            chances.update({flag: chance for flag in flags if flag != "failure"})
            chances[text if "success" not in flags else "won"] += chance
    assert found[0] == pytest.approx(found[1], abs=1e-6)


@pytest.mark.parametrize(
    ("name", "command"),
    [("ShadowRun5", "3R6"), ("ShadowRun4", "3R6"), ("ShadowRun4", "2R6>=4"),
     ("ShadowRun", "2R6>=5"), ("DiceBot", "2R10[9]>=6"), ("ShadowRun", "2U6>=8"),
     ("ShadowRun", "2U6-1>=5"), ("DiceBot", "1U6[5]+2>=13")],
)  # fmt: skip
async def test_dice_that_roll_again(bcdice, name, command, monkeypatch):
    monkeypatch.setattr(host, "WALK_PRECISION", 0.003)
    monkeypatch.setattr(host, "WALK_SECONDS", 40)
    system = bcdice.systems.by_id[name]
    _, (result,) = await bcdice.roll(1, system, [command], 1, SystemDice())
    exact = {
        each.text: each.chance for each in without_walking(name, command, result.text).outcomes
    }
    walk = await bcdice.walk(system, command)
    walked = {each.text: each.chance for each in walk.outcomes}
    assert walk.unexplored < 0.01
    for text in {*exact, *walked}:
        assert -1e-9 <= exact[text] - walked.get(text, 0) <= walk.unexplored + 1e-9, text


def test_the_largest_pool_that_rolls_again_loses_nothing():
    outcomes = without_walking("DiceBot", "", "(40R10[4]>=2)").outcomes
    assert sum(each.chance for each in outcomes) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize("command", ["40D6", "200D6", "10D100"])
async def test_a_walk_with_all_the_time_it_wants_stays_within_memory(bcdice, command, monkeypatch):
    monkeypatch.setattr(host, "WALK_SECONDS", 120)
    walk = await bcdice.walk(bcdice.systems.by_id["SwordWorld2.5"], command)
    assert walk.unexplored == 1  # each sequence is too rare to follow
