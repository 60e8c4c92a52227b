"""A button asks its own question again, of the units and armies that it was made from."""

import pytest

ORKS = 'fill text:"Boyz (80 points)\\nWarboss (75 points)"'
NECRONS = 'fill text:"Immortals (70 points)\\n• 5x Immortal\\n  ◦ 5x Tesla carbine"'


def headline(answer):
    return answer.text.splitlines()[0]


async def test_edit_shows_the_names_and_chooses_weapons_afresh(game):
    into_tank = await game.ok('/40k odds "5 Devastator Squad, 4 missile launchers" "T10 3+ W12"')
    assert "krak" in into_tank.text.lower()
    form = await game.ok("click edit")
    assert "5 Devastator Squad, 4 missile launchers" in form.text
    edited = await game.ok('fill target:"20x T3 5+ W1"')
    typed = await game.ok('/40k odds "5 Devastator Squad, 4 missile launchers" "20x T3 5+ W1"')
    assert "frag" in edited.text.lower() and edited.text == typed.text


async def test_details_and_roll_it_keep_the_title_and_what_was_counted(game):
    await game.ok('/40k odds "10 Hellblasters + Lieutenant" "5 Deathwing Knights"')
    for label in ("details", "roll it", "roll again"):
        text = (await game.ok(f"click {label}")).text
        assert "**10 Hellblaster Squad + Lieutenant**" in text and "Counted" in text, label


async def test_a_strangers_edit_keeps_the_owners_unit_and_finds_no_other(game):
    await game.ok(
        "/40k army import", NECRONS.replace('carbine"', 'carbine\\nOverlord (85 points)" name:x')
    )
    await game.ok("/40k odds Immortals Termagants", "as bob", "click edit")
    assert "Tesla" in (await game.ok('fill attack:"Immortals, +1 hit"')).text
    await game.ok("click edit")
    assert "(melee, x)" not in (await game("fill attack:Overlord")).text.lower()


@pytest.mark.parametrize("label", ["roll it", "details", "melee instead", "destroy", "Boyz →"])
@pytest.mark.parametrize(
    ("lines", "said"),
    [(["/40k army delete Orks"], "deleted"), (["/40k army rename Orks Goffs"], "renamed"),
     (["/40k army attach warboss boyz"], "has changed"),
     (["/40k army import", f"{NECRONS} name:Orks"], "has changed")],
)  # fmt: skip
async def test_a_button_says_what_became_of_its_army(game, label, lines, said):
    await game.ok(
        "/40k army import", f"{ORKS} name:Orks", "/40k matrix", "/40k odds Boyz Termagants"
    )
    assert said in await game.refused(*lines, "as bob", f"click {label}")


async def test_a_button_says_that_an_army_is_no_longer_shared(game):
    await game.ok("as bob", "/40k army import", f"{NECRONS} name:Tombs", "/40k army share")
    await game.ok("as alice", "/40k army import", ORKS, "/40k matrix against:Tombs")
    assert "Tesla" in (await game.ok("click threatens", "click Immortals →")).text
    await game.ok("as bob", "/40k army share stop:true", "as alice")
    assert "no longer shared" in await game.refused("click roll it")
    assert "no longer shared" in await game.refused("click destroy")


async def test_a_second_untitled_army_is_private_until_it_is_asked_to_replace(game):
    await game.ok("/40k army import", ORKS, "/40k army share", "/40k army import")
    assert "**My army 2**" in headline(await game.ok(NECRONS))
    listed = (await game.ok("/40k army list")).text.splitlines()
    assert listed[1:] == ["**My army 2** · 1 units", "**My army** · 2 units · 👥 shared here"]
    assert "shared wherever" in (await game.ok("click replace")).text
    assert "Immortals" in (await game.ok("as bob", '/40k army show "My army"')).text


async def test_stop_stops_the_one_that_is_shared(game):
    await game.ok("/40k army import", f"{ORKS} name:a", "/40k army share")
    await game.ok("/40k army import", f"{NECRONS} name:secret")
    assert "Give the `name`" in await game.refused("/40k army share secret true")
    assert "**a** is no longer" in (await game.ok("/40k army share stop:true")).text
    assert "no army here" in await game.refused("/40k army share stop:true")


async def test_a_renamed_army_stays_shared_and_takes_no_others_name(game):
    await game.ok("/40k army import", f"{NECRONS} name:b", "/40k army import", f"{ORKS} name:a")
    await game.ok("/40k army share", "/40k army rename a Goffs")
    assert "already have" in await game.refused("/40k army rename goffs B")
    assert "Boyz" in (await game.ok("as bob", "/40k army show Goffs")).text
