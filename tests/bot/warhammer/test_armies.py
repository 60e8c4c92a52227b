import csv
import io
import subprocess
from unittest.mock import Mock

import pytest

from bot.cogs.warhammer.completion import unit_choices
from bot.datasheets.cache import Datasheets, load
from tests.rules.test_army_lists import APP, zipped

NECRONS = "Necron Warriors (90 points)\n• 10x Necron Warrior\n• 10x Gauss flayer"


@pytest.fixture
def imported(game, tmp_path):
    async def run(text, name):
        (path := tmp_path / "list.txt").write_bytes(
            text.encode() if isinstance(text, str) else text
        )
        return await game(f'/40k army import "{path.as_posix()}" "{name}"')

    return run


async def test_a_named_matchup_shows_its_stats_abilities_date_and_credit(game):
    # 10 × (1/6 lethal + 1/3 × 2/3) × 2/3 unsaved
    text = (await game.ok('/40k odds "10 necron warriors" "20 termagants"')).text
    assert "**2.59** mean damage" in text and "T3 5+" in text and "11th" in text
    assert "Not counted" in text and "40kdc-data" in text and "Data of 20" in text


async def test_the_edition_is_the_datas_unless_somebody_chose(game):
    command = "/40k odds hellblasters termagants"
    assert "10th" in (await game.ok(f"{command} edition:10")).text
    assert "10th" in (await game.ok("/settings edition:10", command)).text


async def test_a_saved_name_wins(game):
    await game.ok('/40k save hellblasters "A6 torrent S8 AP0 D1"')
    assert "**5.00** mean" in (await game.ok('/40k odds hellblasters "T4 7+"')).text


async def test_a_typo_is_taken_and_an_ability_is_a_click_away(game):
    answer = await game.ok('/40k odds "10 helblasters" termagants')
    assert "10 Hellblaster Squad" in answer.text
    assert "reroll hits" in (await game.ok("click oath")).text.lower()


async def test_a_unit_without_guns_fights_and_cannot_shoot(game):
    assert "(melee)" in (await game.ok("/40k odds genestealers termagants")).text
    assert "has no" in await game.refused("/40k odds genestealers termagants phase:shooting")


async def test_a_datasheet(game):
    text = (await game.ok("/40k unit termagants")).text
    assert "T3 5+ W1" in text and "Fleshborer" in text and "10–20 models" in text


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("hellbl", "Hellblaster Squad"),
        ("10 necron warr", "10 Necron Warriors"),
        ("10 hellblasters + lieu", "10 hellblasters + Lieutenant"),
        ("10 hellblasters with a lieu", "10 hellblasters with a Lieutenant"),
        ("5 term", "5 Terminator Squad #2"),
    ],
)
def test_completion(catalogue, typed, first):
    assert next(unit_choices(typed, catalogue, ["Terminator Squad #2"])) == first


async def test_an_armys_unit_has_its_wargear_and_leader(game, imported):
    assert "2 units · 225 points" in (await imported(APP, "dawn")).text
    assert "Assault cannon" in (await game.ok("/40k odds terminators termagants")).text.replace(
        "Cannon", "cannon"
    )
    assert "does not let" in (await game.ok("/40k army attach lieutenant terminators")).text
    assert "Squad + Lieutenant" in (await game.ok("/40k odds terminators termagants")).text
    theirs = (await game.ok("as bob", "/40k odds terminators termagants")).text
    assert "cannon" not in theirs.lower() and "Lieutenant" not in theirs


async def test_a_failed_import_changes_nothing_and_delete_shows_what_went(game, imported):
    await imported(APP, "dawn")
    before = (await game.ok("/40k army show dawn")).text
    for bad in ("Nobody (10 points)", zipped("<roster"), b"\x89PNG\r\n\x1a\n\0\0"):
        assert (await imported(bad, "dawn")).text.startswith("⚠️")
    assert (await game.ok("/40k army show dawn")).text == before
    assert "Terminator Squad" in (await game.ok("/40k army delete dawn")).text
    assert "no army yet" in (await game.ok("/40k army list")).text


async def test_a_stored_army_needs_no_datasheet(game, imported, monkeypatch):
    await imported(NECRONS, "crypt")
    monkeypatch.setattr((await game.bot.services.datasheets.catalogue()), "sheet", None)
    assert "Gauss" in (await game.ok("/40k army show")).text
    assert "Necron Warriors" in (await game.ok("/40k matrix")).text


async def test_the_matrix_against_a_shared_army_opens_a_cell_and_turns_round(game, imported):
    await imported(NECRONS, "crypt")
    await game.ok("/40k army share", "as bob")
    await imported("Termagants (60 points)", "swarm")
    answer = await game.ok("/40k matrix against:crypt phase:shooting")
    sheet = dict(answer.files)["matrix.csv"].decode("utf-8-sig")
    # 10 × 1/2 × 2/3 × 1/2 of ten models worth 90 points, for 60 spent
    _, row = csv.reader(io.StringIO(sheet))
    assert (float(row[5]), float(row[8])) == (pytest.approx(5 / 3), 25)
    assert "**1.67** slain" in (await game.ok("click Termagants →")).text
    assert "**crypt · alice** into **swarm**" in (await game.ok("click threatens")).text
    await game.ok("as alice", "/40k army share stop:true", "as bob")
    await game.refused("/40k matrix against:crypt")


def test_a_damaged_cache_is_rebuilt_and_a_sound_one_is_used(
    catalogue, datasheets_folder, tmp_path, monkeypatch
):
    (sound,) = datasheets_folder.iterdir()
    (tmp_path / sound.name).write_bytes(sound.read_bytes()[:-9])
    (tmp_path / "wh40kdc-0.gz").touch()
    assert load(tmp_path).units == catalogue.units
    monkeypatch.setattr(subprocess, "run", None)
    assert load(tmp_path).units == catalogue.units and len(list(tmp_path.iterdir())) == 1


async def test_a_failed_extraction_is_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.datasheets.cache.load", Mock(side_effect=[OSError, "loaded"]))
    datasheets = Datasheets(tmp_path)
    with pytest.raises(OSError):
        await datasheets.catalogue()
    assert await datasheets.catalogue() == "loaded"


async def test_shields_go_one_to_a_model_and_a_mark_is_no_model(game, imported):
    listed = """Bulls (200 points)
Astra Militarum
Bullgryn Squad (100 points)
  • Mark of Chaos: Khorne
  • 1x Bullgryn Bone 'ead
    • 1x Bullgryn maul
      1x Slabshield
  • 2x Bullgryn
    • 1x Brute shield
      2x Bullgryn maul
      1x Slabshield
"""
    await imported(listed, "bulls")
    text = (await game.ok("/40k odds ravager into bullgryn")).text
    assert "3 Bullgryn Squad" in text and "4++ 6+++ W3" in text and "4++ 6+++ W4" not in text


async def test_a_bare_number_after_a_name_picks_one_of_several_units(game, imported):
    await imported(f"{NECRONS}\n\n{NECRONS}", "two")
    for typed, is_second in (("2", True), ("2 stationary", True), ("2 dead", False), ("x2", False)):
        text = (await game.ok(f"/40k odds attack:warriors {typed} target:meq")).text
        assert ("#2**" in text.replace("\\", "")) == is_second, text
    await game.refused("/40k odds attack:warriors #2 dead target:meq")  # its number is no count


async def test_speaking_of_one_leader_keeps_the_other(game, imported):
    await imported(f"{NECRONS}\n\nOverlord (85 points)\n\nPlasmancer (55 points)", "crons")
    await game.ok(*(f"/40k army attach {each} to warriors" for each in ("overlord", "plasmancer")))
    text = (await game.ok("/40k odds meq into warriors, plasmancer on 1 wound")).text
    assert "Plasmancer on 1 wound" in text and "+ Overlord" in text
    text = (await game.ok("/40k odds meq into warriors + royal warden")).text
    assert "Overlord" not in text and "not those in its list" in text


async def test_a_plan_owns_up_to_words_that_it_could_not_use(game, imported):
    await imported(NECRONS, "crons")
    text = (await game.ok("/40k kill target:10 termagants below half chance:1")).text
    assert "takes no models or wounds" in text
