import io
import json
import zipfile
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[4] / "shared" / "characters"
HERO = ["/char new Hero", "/char set str 3", "/char set HP 20/25", "/char set axe 1d8+str"]
CCFOLIA = {
    "kind": "character",
    "data": {
        "name": "探索者",
        "initiative": 12,
        "memo": "kept",
        "status": [{"label": "SAN", "value": 55, "max": 99}],
        "params": [{"label": "STR", "value": "11"}],
        "commands": "CCB<={STR}*5 【STR×5】\nCCB<=60 【目星】\n1d100<={SAN} 【正気度ロール】",
    },
}


def udonarium(name):
    return f"""<character><data name="character"><data name="common">
        <data name="name">{name}</data></data><data name="detail"><data name="リソース">
        <data type="numberResource" currentValue="7" name="HP">9</data></data>
        <data name="能力"><data name="器用度">4</data></data></data></data>
        <chat-palette>2d6+{{器用度}} 命中</chat-palette></character>"""


def zipped(text):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("data.xml", text)
    return buffer.getvalue()


@pytest.fixture
def imported(tmp_path):
    def line(content, name="file.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return f'/char import file:"{(tmp_path / name).as_posix()}"'

    return line


async def exported(game):
    return json.loads((await game.ok("/char export")).files[0][1])


@pytest.mark.parametrize(
    ("dice", "total"),
    [("axe", 8), ("AXE+2", 10), ("1d8+str", 8), ("1d8+{str}*2", 11), ("ａｘｅ", 8)],
)
async def test_names_are_rolled(game, dice, total):
    answer = await game.ok(*HERO, "dice 5", f"/roll {dice}")
    assert f"**{total}**" in answer.text and "Hero" in answer.text


async def test_odds_take_names(game):
    # 1d8+3 reaches 10 on a 7 or an 8.
    assert "25.00%" in (await game.ok(*HERO, "/odds axe>=10")).text


@pytest.mark.parametrize("name", ["1d8+str", "axe", "1d8 + str ", "1d8+{str}"])
@pytest.mark.parametrize(
    ("test", "chance"),
    [(">=10", 25), (">10", 12.5), ("<=10", 87.5), ("<10", 75), ("=10", 12.5), ("<>10", 87.5),
     ("+-1>=10", 12.5), ("≧10", 25)],
)  # fmt: skip
async def test_a_name_never_swallows_the_sign_after_it(game, name, test, chance):
    assert f"{chance:.2f}%" in (await game.ok(*HERO, f'/odds "{name}{test}"')).text


async def test_a_name_of_several_words_can_be_added_to_a_roll(game):
    await game.ok(*HERO, '/char set "Sneak Attack" 2d6')
    assert "**11**" in (await game.ok("dice 5 1 2", '/roll "axe+Sneak Attack"')).text


async def test_a_checks_target_can_be_set_and_used(game, imported):
    await game.ok(imported(json.dumps(CCFOLIA)), "/char set 目星 75%")
    assert "whole new target" in await game.refused("/char set 目星 +5")
    assert "75.00%" in (await game.ok("/odds 1d100<={目星}")).text
    await game.ok(imported("//DEX=65\n1d100<=65 DEX"), "/char set DEX 70")
    assert "70.00%" in (await game.ok("/odds DEX")).text


@pytest.mark.parametrize(
    ("extra", "chance"),
    [("bonus", "75.00"), ("ボーナス2", "87.50"), ("p1", "25.00"), ("ペナルティダイス", "25.00")],
)
async def test_a_named_check_takes_bonus_and_penalty_dice(game, extra, chance):
    # Each tens die passes half of the time.
    assert f"{chance}%" in (await game.ok("/char set 目星 CC<=50", f'/odds "目星 {extra}"')).text


@pytest.mark.parametrize("loss", ["1/1d6", "0/1", "1d3/1d10"])
async def test_a_pair_of_sanity_losses_is_not_a_division(game, loss):
    assert "success" in await game.refused("/char set SAN 50/99", f"/roll :SAN-{loss}")


async def test_a_value_can_be_set_with_no_character(game):
    assert "**7**" in (await game.ok("/char set str 3", "dice 4", "/roll 1d6+str")).text


async def test_counters_change_and_outlive_a_restart(game):
    assert "20 → 16/25" in (await game.ok(*HERO, "dice 4", "/roll :HP-1d6")).text
    await game.restart()
    assert "16 → 25/25" in (await game.ok("/roll :HP+99")).text


async def test_each_player_has_their_own_and_can_switch(game):
    await game.ok(*HERO, "/char new Ogre", "/char set str 9")
    assert "**10**" in (await game.ok("dice 1", "/roll 1d6+str")).text
    assert "**4**" in (await game.ok("/char use hero", "dice 1", "/roll 1d6+str")).text
    await game.refused("as bob", "/roll axe")


async def test_an_unknown_name_suggests_the_nearest(game):
    await game.ok(*HERO, "/char set fireball 8d6")
    answer = await game("/roll firebal")
    assert answer.private and "fireball" in answer.text + "".join(answer.buttons)


@pytest.mark.parametrize(
    "palette",
    [
        "//a={b}\n//b={a}\n1d6+{a} 【x】",
        "".join(f"//v{n}={f'{{v{n + 1}}}+' * 20}1\n" for n in range(8)) + "//v8=1\n1d6+{v0} 【x】",
    ],
    ids=["loop", "swelling"],
)
async def test_values_that_loop_or_swell_are_refused(game, imported, palette):
    await game(imported(palette))
    await game.refused("/roll x")


@pytest.mark.parametrize("before", ["", "// exported on Friday\n"])
async def test_a_palette_line_is_found_by_its_label(game, imported, before):
    await game.ok(imported(before + json.dumps(CCFOLIA)))
    for dice, target in [("目星", 60), ("目星+10", 70), ("CCB<={STR}*5", 55), ("正気度ロール", 55)]:
        text = (await game.ok("dice 58", f"/roll {dice}")).text
        assert str(target) in text and ("Success" in text) == (target >= 58) and "探索者" in text


async def test_one_tap_on_the_pad_rolls_in_public(game):
    assert (await game.ok(*HERO, "/char palette")).private
    answer = await game.ok("dice 5", "click axe")
    assert "**8**" in answer.text and not answer.private


async def test_an_export_imports_back_whole(game, imported):
    await game.ok(imported(json.dumps(CCFOLIA)), "/char set axe 1d8+STR")
    first = await exported(game)
    assert first["data"]["memo"] == "kept" and first["data"]["status"] == CCFOLIA["data"]["status"]
    await game.ok("as bob", imported(json.dumps(first)))
    assert await exported(game) == first
    assert "**16**" in (await game.ok("dice 5", "/roll axe")).text


async def test_importing_again_updates_and_hands_back_the_old_one(game, imported):
    await game.ok(imported(json.dumps(CCFOLIA)), "/roll :SAN-5")
    answer = await game.ok(imported(json.dumps(CCFOLIA)), "click replace")
    assert json.loads(answer.files[0][1])["data"]["status"][0]["value"] == 50
    assert "55/99" in (await game.ok("/char show")).text


@pytest.mark.parametrize("pack", [str, zipped])
async def test_udonarium(game, imported, pack):
    await game.ok(imported(pack(udonarium("戦士"))))
    assert "7/9" in (await game.ok("/char show")).text
    assert "**7**" in (await game.ok("dice 1 2", "/roll 命中")).text


async def test_a_room_offers_a_choice(game, imported):
    await game(imported(zipped(f"<room>{udonarium('戦士')}{udonarium('魔女')}</room>")))
    assert "魔女" in (await game.ok("click 魔女", "dice 1 2", "/roll 命中")).text


@pytest.mark.parametrize(
    "content",
    [
        zipped("<room>" + " " * 30_000_000 + "</room>"),
        '<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + udonarium("&b;"),
        json.dumps(CCFOLIA)[:-20],
        zipped(udonarium("cut"))[:-30],
        "",
    ],
    ids=["zip that swells", "entities", "cut JSON", "cut zip", "empty"],
)
async def test_a_failed_import_changes_nothing(game, imported, content):
    await game.ok(*HERO)
    before = await exported(game)
    await game.refused(imported(content))
    assert await exported(game) == before


async def test_completion_offers_own_entries_and_recent_rolls(game):
    async def offered(typed):
        found = await game.table.actor.autocomplete(game.table.channel, "roll", "dice", typed)
        return [choice["value"] for choice in found]

    await game.ok(*HERO, "/roll 1d6+3")
    assert (await offered("ax"))[0] == "axe"
    assert await offered("") == ["axe", "1d6+3"]
    assert (await offered("1d6"))[0] == "1d6"
    assert "1d20+str" in await offered("1d20+s")
    await game("as bob")
    assert await offered("") == []


@pytest.mark.skipif(not SHARED.exists(), reason="needs other people's exports")
@pytest.mark.parametrize("pattern", ["ccfolia-*", "palette-*", "udonarium-*"])
async def test_real_exports_import_and_round_trip(game, imported, pattern):
    for path in sorted(SHARED.glob(pattern)):
        answer = await game.ok(f"as {path.stem}", imported(path.read_bytes(), path.name))
        if "Imported" not in answer.text:  # a file of several sheets asks which
            await game.ok("click all")
        first = await exported(game)
        await game.ok(f"as other-{path.stem}", imported(json.dumps(first)))
        assert first["data"]["commands"] and await exported(game) == first
