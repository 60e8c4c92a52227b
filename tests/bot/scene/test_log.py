import csv
import json

from tests.bot.scene.party import FIGHT

BLOW = ["as bob", "dice 58 2 3", "/roll Flame at:Ogre"]


async def exported(game, line):
    ((_, data),) = (await game.ok(line)).files
    return data.decode("utf-8-sig")


async def test_the_export_holds_each_roll_damage_counter_and_turn(game):
    await game.ok(*FIGHT, *BLOW, "dice 3", "/roll 1d6", "/char edit", "fill name:Zed")
    rows = list(csv.DictReader((await exported(game, "/log export:true")).splitlines()))
    counts = [(r["Who"], r["Counter"], r["Amount"], r["Now"]) for r in rows if r["Counter"]]
    assert counts == [("Aki", "MP", "-3", "6"), ("Ogre", "HP", "-14", "46")]
    assert [r["Dice"] for r in rows if r["Dice"]] == ["AE60", "2d6+9", "1d6"]
    assert any("Round 1: Aki" in r["What happened"] for r in rows)


async def test_nothing_secret_or_outside_a_scene_is_logged(game):
    await game.ok("dice 71", "/roll 1d100")
    assert "only while" in await game.refused("/log")
    await game.ok("/init add Ogre 5 987 hidden", "/init hp Ogre -4", "dice 72", "/roll S1d100")
    await game.ok("/init end", "dice 73", "/roll 1d100")
    rows = csv.DictReader((await exported(game, "/log export:true")).splitlines())
    text = str([list(row.values())[1:] for row in rows])
    assert "takes 4 damage" in text and not any(n in text for n in ("71", "72", "73", "98"))


async def test_luck_sets_first_throws_against_their_odds(game):
    await game.ok("/init join 3", "dice 10 90 20", "/roll x3 1d100<=25", "dice 6 5", "/roll 2d6")
    text = (await game.ok("/log", "click luck")).text
    assert (
        "2 of 3 checks succeeded, against 0.75" in text and "11 in all" in text and "7.00" in text
    )


async def test_the_log_pages_back_to_its_start(game):
    await game.ok("/init add First 1", *["/init next"] * 20)
    assert "is added" not in (await game.ok("/log")).text
    assert "**First** is added" in (await game.ok("click older")).text


async def test_mydata_covers_the_log_and_the_figures_that_a_gm_added(game):
    await game.ok(*FIGHT, *BLOW)
    own = json.loads(await exported(game, "/mydata export"))
    assert "Flame" in json.dumps(own["scene_steps"], ensure_ascii=False)
    await game.ok("/mydata delete", "click delete", "as GM")
    assert "Aki" not in await exported(game, "/log export:true")
    assert "Wolf 2" in await exported(game, "/mydata export")
    await game.ok("/mydata delete", "click delete", "as carol")
    assert "Wolf" not in (await game("/init show")).text
    assert "Wolf" not in await exported(game, "/log export:true")
