"""Figures, actions and who runs them. Every total is worked out by hand."""

import re

from tests.bot.scene.party import FIGHT


async def pools(game):
    """Each figure's HP, and any MP and Will, as the order shows them."""
    text = re.sub(r"[*~]", "", (await game.ok("/init show private:true")).text)
    rows = re.findall(r"`-?\d+` (.+?) · (HP .*)", text)
    return {name: [int(n) for n in re.findall(r"[Pl] (-?\d+)", rest)] for name, rest in rows}


async def test_three_rounds_take_one_command_or_tap_for_each_attack(game):
    await game.ok(*FIGHT)
    turns = [
        ("bob", "58 2 3", "/roll dice:Flame at:Wolf 1"),  # 14
        ("carol", "12 1 1", "/ae roll Melee at:Wolf 1"),  # 7, and it falls
        ("dave", "99", "/roll Flame at Ogre"),  # a fumble still pays
        ("erin", "34 6 6", "/roll Melee at:Ogre"),  # 17
        ("GM", "21 4 4", "click Melee → Aki"),  # Wolf 2: 11
        ("GM", "65 1 2", "/ae roll Melee at:Bell"),  # the Ogre: 13
        ("bob", "5", "/roll Mend at:Bell"),  # 9
        ("carol", "10 3 3", "/roll Flame at:Wolf 2"),  # 15, and it falls
        ("dave", "45 5 1", "/roll Flame at:Ogre"),  # 15
        ("erin", "6", "/roll Mend at:Aki"),  # 10
        ("GM", "85", "click Melee → Cid"),  # a miss
        ("bob", "20 1 1", "/ae roll Melee at:Ogre"),  # 7
        ("carol", "20 1 2", "/ae roll Melee at:Ogre"),  # 8
        ("dave", "20 1 1", "/roll Flame at:Ogre"),  # 11
    ]
    for player, dice, line in turns:
        answer = await game.ok(f"as {player}", f"dice {dice}", line)
        assert not answer.private
        passed = await game.ok("as GM", "/init next")
    assert "Round 3: **Dia**" in passed.text
    assert await pools(game) == {
        "Aki": [29, 4, 5],
        "Bell": [26, 6, 6],
        "Cid": [30, 0, 6],
        "Dia": [30, 7, 5],
        "Wolf 1": [-6],
        "Wolf 2": [0],
        "Ogre": [2],
    }


async def test_an_action_is_about_four_lines(game):
    answer = await game.ok(*FIGHT, "as bob", "dice 58 2 3", "/roll dice:Flame at:Ogre")
    assert len(answer.text.splitlines()) == 4


async def test_the_effect_follows_when_a_reroll_wins(game):
    await game.ok(*FIGHT, "as bob", "dice 87", "/roll Flame at:Ogre")
    assert (await pools(game))["Ogre"] == [60]
    await game.ok("as carol", "dice 2 4 5", "click reroll tens")
    assert [(await pools(game))[name] for name in ("Ogre", "Aki")] == [[42], [30, 6, 6]]


async def test_a_hit_that_becomes_a_miss_gives_its_damage_back(game):
    await game.ok(*FIGHT, "as bob", "dice 48", "/ae roll Melee", "dice 3 3", "click damage")
    await game.ok("click Hit Ogre")
    assert (await pools(game))["Ogre"] == [49]
    await game.ok("as GM", "/ae fix 40")
    assert (await pools(game))["Ogre"] == [60]
    assert "become a miss" in await game.refused("as bob", "click Hit Wolf 1")
    await game.ok("as GM", "/ae fix 48")
    assert (await pools(game))["Ogre"] == [49]


async def test_a_call_is_corrected_for_those_who_have_rolled_and_those_who_have_not(game):
    await game.ok(*FIGHT, "/ae call 64 everyone:true", "as bob", "dice 55", "click roll")
    await game.ok("as GM", "/ae fix 46", "as carol", "dice 47", "click roll")
    checks = (await game.session()).checks
    assert [(each.roll, each.target) for each in checks] == [(55, 46), (47, 46)]


async def test_one_roll_hits_several(game):
    await game.ok(*FIGHT, "dice 4", "/init hp all Wolf -1d6")
    await game.ok("as bob", "dice 5 1 1", "/roll dice:Flame at:Wolf 2, Ogre")
    found = await pools(game)
    assert [found[name] for name in ("Wolf 1", "Wolf 2", "Ogre")] == [[11], [0], [49]]


async def test_a_cost_that_cannot_be_paid_rolls_and_takes_nothing(game):
    await game.ok(*FIGHT, "as bob", "/ae will set 0")
    assert "Will" in await game.refused("/roll Mend at:Bell")
    assert (await pools(game))["Aki"] == [30, 9, 0]


async def test_the_odds_of_an_action_give_its_chance_and_its_mean(game):
    await game.ok("/char action name:Axe check:1d20+5>=15 damage:2d6+3")
    text = (await game.ok("/odds Axe")).text
    assert "55.00%" in text and "10.00" in text


async def test_the_gm_rests_the_party_and_sanity_stays(game):
    await game.ok(*FIGHT, "as bob", "/char set SAN 40/60", "/roll :HP-9; :MP-4; :Will-1")
    await game.refused("/char rest party:true")
    assert "SAN" not in (await game.ok("as GM", "/char rest party:true")).text
    assert (await pools(game))["Aki"] == [30, 9, 5]
    assert "40/60" in (await game.ok("as bob", "/char show")).text


async def test_a_refusal_names_who_runs_it_and_a_manager_can_take_over(game):
    await game.ok("as bob", "/init add Dragon 9 137 hidden", "as carol")
    for line in ("/init gm", "/ae session start", "/init hp Dragon =0", "/roll 1d6 who:Dragon"):
        assert "bob" in await game.refused(line)
    assert "137" in (await game.ok("as alice", "/init gm", "/init show private:true")).text
    assert "137" not in (await game.ok("as bob", "/init show private:true")).text


async def test_only_its_author_or_the_gm_changes_a_note(game):
    await game.ok(*FIGHT, "as bob", "/init note Ogre prone", "as carol")
    await game.refused("/init note Ogre")
    assert "prone" not in (await game.ok("as GM", "/init note Ogre")).text


async def test_a_latecomer_is_seated_and_the_sessions_end_ends_the_fight(game):
    await game.ok(*FIGHT, "as fay", "/init join 3")
    assert (await game.will())["fay"] == 6
    await game.ok("as GM", "/ae session end", "click end session")
    assert "no turn order" in await game.refused("/init next")


async def test_after_a_restart_the_posted_order_is_updated_and_then_retired(game):
    await game.ok(*FIGHT)
    await game.restart()
    await game.ok("as bob", "/roll :HP-7")
    ((message, _),) = [each for each in game.table.clickable() if each[1]["label"] == "Next"]
    assert "HP 23/30" in message.embeds[0].description
    await game.restart()
    await game.ok("/init show")
    assert len([each for _, each in game.table.clickable() if each["label"] == "Next"]) == 1


async def test_initiative_is_rolled_again_each_round(game):
    await game.ok("dice 15", "/init add Rat +1", "dice 5", "/init add Bat +2")
    await game.ok("/init reroll each_round:true", "/init next", "/init next")
    assert "Round 2: **Bat**" in (await game.ok("dice 3 9", "/init next")).text


async def test_a_pad_that_is_stale_or_anothers_rolls_nothing(game):
    await game.ok(*FIGHT, "as bob", "click pad")
    tap = game.button("Flame → Ogre")
    await game("as carol")
    assert "another player's" in (await game.click_as_drawn(tap)).text
    await game.ok("as bob", "/char action name:Flame check:Melee damage:1")
    assert "has changed" in (await game.click_as_drawn(tap)).text
