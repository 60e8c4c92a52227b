"""The four headline commands, in a new server with no set-up."""

import pytest


async def test_a_failure_stays_open_and_a_reroll_costs_one_will(game):
    failure = await game.ok("dice 56", "/ae roll 46")
    assert failure.text.startswith("❌ **Failure** · 56 vs 46") and not failure.private
    # Tens: 50% at once, and 40% get a second 50%. Ones: six in ten get 50%, and three 40%.
    assert failure.buttons[:2] == ["Reroll tens 70%", "Reroll ones 42%"]
    assert "Accept" in failure.buttons
    success = await game.ok("dice 3", "/ae reroll tens")
    assert success.text.startswith("✅ **Success** · 36 vs 46") and not success.buttons
    assert "**alice**: 5 Will" in (await game.ok("/ae status")).text


@pytest.mark.parametrize(
    ("roll", "target", "verdict"),
    [(46, 46, "Success"), (0, 0, "Critical"), (44, 46, "Critical"), (55, 46, "Fumble"),
     (99, 150, "Critical")],
)  # fmt: skip
async def test_anything_but_a_plain_failure_is_final(game, roll, target, verdict):
    answer = await game.ok(f"dice {roll}", f"/ae roll {target}")
    assert f"**{verdict}** · {roll:02} vs {min(target, 99)}" in answer.text
    assert not answer.buttons


async def test_will_the_check_and_its_buttons_survive_a_restart(game):
    await game.ok("dice 56 8", "/ae roll 46", "/ae reroll tens")
    await game.restart()
    answer = await game.ok("dice 1", "click reroll tens")
    assert "**Success** · 16 vs 46" in answer.text
    assert await game.will() == {"alice": 4}


async def test_the_40k_form_holds_the_articles_example_and_outlives_a_restart(game):
    form = await game.ok("/40k odds")
    assert form.is_form and "A32 WS2+ S7 AP-2 Dam2" in form.text and "T9 2+ 4++" in form.text
    await game.restart()
    answer = await game.ok("fill")
    assert answer.text.startswith("🎯 **20.74** mean damage") and not answer.private
    assert "32 × 7/6 × 5/9 × 1/2 × 2 = 20.74" in answer.text
    stages = (await game.ok("click details")).text
    assert "Hits (2+): **37.33**" in stages and "(4+): **10.37**" in stages


async def test_a_magic_check_uses_the_sample_deck_and_says_so(game):
    # The 25th card of the list is Thornbow Archer, and the last is Joraga Invocation.
    answer = await game.ok("dice 25 59", "/mtg check red 3")
    assert answer.text.startswith("✅ **Success** · result 8 vs target 4")
    assert "Thornbow Archer" in answer.text and "6 mana + 2 green bonus" in answer.text
    assert "sample deck" in answer.text and "38.39%" in answer.text


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_headline_odds(game, language):
    assert "**81.64%**" in (await game.ok(f"lang {language}", "/ae odds 46")).text.splitlines()[0]
    assert "**38.39%**" in (await game.ok("/mtg odds red 3")).text.splitlines()[0]


async def test_a_message_keeps_its_language_and_a_refusal_takes_the_readers(game):
    failure = await game.ok("lang ja", "dice 56", "/ae roll 46")
    assert failure.text.startswith("❌ **失敗** · 出目56／目標値46")
    assert "Only they can accept" in await game.refused("as bob", "click 確定")
    assert "bob が十の位をリロール" in (await game.ok("dice 3", "click 十の位")).text


async def test_a_thread_has_its_own_session(game):
    await game.ok("dice 56 3", "/ae roll 46", "/ae reroll tens")
    table = game.table
    table.channel = table.simulator.thread(table.channel, "side quest", table.actor)
    await game.ok("dice 12", "/ae roll 46")
    assert await game.will() == {"alice": 6}


async def test_commands_work_in_a_dm(game):
    user = game.table.actor.user
    game.table.dice.fixed.extend([56, 3])
    rolled = await user.slash("ae roll", target="46")
    clicked = await user.click(rolled.response, label="Reroll tens 70%")
    assert "**Success** · 36" in clicked.response.content
    assert "2018" in (await user.slash("mtg rules", rules="2018")).response.content
    assert "result" in (await user.slash("mtg check", colour="red", difficulty=3)).response.content
    odds = await user.slash("40k odds", attack="A32 2+ S7 AP-2 D2", target="T9 2+ 4++")
    assert "8.89" in odds.response.content
