"""Units by name. The typed profiles were written from the package's own entries."""

import pytest

from rules.errors import Refusal
from rules.warhammer.armies.casualties import started_with
from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.fielding import default_squad
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.finding import Known
from rules.warhammer.mentions.nicknames import NICKNAMES
from rules.warhammer.mentions.sides import Choice, read_party
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.odds.chances import attack_losses
from rules.warhammer.plan import plan_attack
from tests.rules.engagements import GUNS, MARINES, TANK, meet


@pytest.fixture
def party(catalogue):
    return lambda text: read_party(text, Known(catalogue))


def lost(attack, unit):
    found = attack_losses(plan_attack(attack, unit, 11), 1)
    return found.wounds_lost.mean, found.slain.mean, found.wipe


@pytest.mark.parametrize(
    ("name", "phase", "attack", "target"),
    [
        ("Necron Warriors", "shooting", "10x A1 4+ S4 AP0 D1 lethal", "10x T4 4+ W1"),
        ("20 termagants", "shooting", "20x A1 4+ S5 AP0 D1", "20x T3 5+ W1"),
        (
            "custodian guard",
            "melee",
            "4x A5 WS2+ S7 AP-2 D2 sus1 reroll wound 1s",
            "4x T6 2+ 4++ W3",
        ),
        ("dire avengers", "shooting", "5x A4 3+ S4 AP-1 D1", "4x T3 4+ 5++ W1; T3 4+ 5++ W2"),
        ("skitarii rangers", "shooting", "10x A2 4+ S4 AP0 D1", "10x T3 4+ 5++ W1"),
        ("plague marines", "melee", "5x A3 WS3+ S4 AP0 D1 lethal", "5x T6 3+ W2"),
        ("bloodletters", "melee", "10x A2 WS3+ S5 AP-2 D2", "10x T4 7+ 5++ W1"),
        ("eradicators", "shooting", "3x A1 3+ S10 AP-3 Dam D3+2", "3x T6 3+ W3"),
        (
            "kabalite warriors",
            "shooting",
            "10x A2 3+ S2 AP0 D1 anti-infantry 3+",
            "10x T3 4+ 6++ W1",
        ),
        ("paladins", "melee", "4x A4 WS2+ S6 AP-2 D2", "4x T5 2+ 4++ W3"),
        ("armiger warglaive", "melee", "A4 WS3+ S10 AP-3 Dam3", "T9 3+ 5++ W14"),
    ],
)
def test_named_odds_equal_the_typed_profiles(party, name, phase, attack, target):
    named = meet(party(name), MARINES, phase).attack
    assert lost(named, MARINES) == pytest.approx(lost(parse_attack(attack).attack, MARINES))
    assert lost(GUNS, meet(GUNS, party(name)).unit) == pytest.approx(lost(GUNS, parse_unit(target)))


def test_every_unit_gives_odds_or_a_reason_in_both_phases(catalogue):
    reasons = []
    for unit in catalogue.units:
        fielded = equipped(Party(squads=(default_squad(catalogue.sheet(unit), None),)), catalogue)
        assert meet(GUNS, fielded).unit[0].wounds, unit
        for phase in ("shooting", "melee"):
            try:
                attack = meet(fielded, TANK, phase).attack
                assert lost(attack, TANK)[0] > 0, unit
            except Refusal as refusal:
                reasons.append(refusal.code)
    assert set(reasons) <= {"wh-no-weapons", "wh-cannot-target"}
    assert len(reasons) < len(catalogue.units) / 3


def test_every_unit_is_found_by_its_label(catalogue, party):
    for unit in catalogue.units:
        found = party(catalogue.label(unit))
        assert ([squad.sheet.id for squad in found.squads], found.words) == ([unit.id], "")


@pytest.mark.parametrize(
    "text",
    [
        "10 Hellblaster Squad + Lieutenant",
        "10 hellblasters with a Lieutenant",
        "10x HELLBLASTERS+lieutenant",
        "hellblasters x10 led by a lieutenant",
        "Lieutenant and 10 hellblaster",
        "Hellblasters (10) + Lieutenant",
        "Hellblasters ×10 + Lieutenant",
        "Hellblasters 10 + Lieutenant",
        "10 Hellblasters 5+++ + Lieutenant",
    ],
)
def test_a_squad_and_its_leader_as_players_write_them(party, text):
    assert party(text).name == "10 Hellblaster Squad + Lieutenant"


def test_a_phase_is_the_phase_for_every_datasheet(catalogue, party):
    for unit in catalogue.units:
        if any(p.name for each in catalogue.sheet(unit).weapons.values() for p in each):
            for word, phase in (("in melee", "melee"), ("ranged", "shooting")):
                assert party(f"{catalogue.label(unit)} {word}").phase == phase, unit.name


def test_a_leader_is_the_one_of_that_name_who_can_lead_the_unit(party):
    assert party("deathwing knights with a chaplain").name.endswith("Chaplain in Terminator Armour")


def test_a_leaders_plain_buff_is_counted_and_the_rest_is_listed(party):
    attack, _, account = meet(party("hellblasters + lieutenant"))
    assert all(weapon.lethal for weapon in attack)
    assert [each.held.rule.name for each in account.counted] == ["Tactical Precision"]
    assert "Oath of Moment" in [each.held.rule.name for each in account.missed]


def test_the_best_profile_depends_on_the_target(party):
    def chosen(target):
        return meet(party("armiger warglaive"), parse_unit(target), "melee").account.chosen[0]

    assert chosen("20x T3 5+ W1").endswith("Sweep") and chosen("T10 3+ W12").endswith("Strike")


def test_pistols_and_other_guns_are_not_fired_together(party):
    attack = meet(party("hellblasters")).attack
    assert [(weapon.count, weapon.name[:18].lower()) for weapon in attack] == [
        (5, "plasma incinerator")
    ]


RUSS = "Leman Russ Battle Tank (Astra Militarum) with"


@pytest.mark.parametrize(
    ("text", "gained", "put_down"),
    [
        ("5 terminators, 1 assault cannon", {"assault cannon": 1}, ["storm bolter"]),
        (f"{RUSS} 2 heavy bolters", {"heavy bolter": 2}, []),
        (f"{RUSS} heavy bolter", {"heavy bolter": 1}, ["lascannon"]),
        (f"{RUSS} lascannon, 2 multi-meltas", {"multi-melta": 2}, []),
        ("wraithlord with 2 bright lances", {"bright lance": 2}, []),
        ("10 intercessors with 2 grenade launchers", {"grenade launcher": 1}, []),
        ("5 intercessors with power fist", {"power fist": 1}, ["knives and fists"]),
        ("3 crisis fireknife with 6 plasma rifles", {"plasma rifle": 3}, ["missile pod"]),
        ("necron warriors with reapers", {"gauss reaper": 10}, ["gauss flayer"]),
    ],
)
def test_wargear_is_swapped_by_name_and_count(party, text, gained, put_down):
    (squad,) = (found := party(text)).squads
    extra = squad.gear - default_squad(squad.sheet, squad.size).gear
    assert {name.lower(): count for name, count in extra.items()} == gained
    assert ([name.lower() for name in found.put_down], found.words) == (put_down, "")


def test_a_count_that_belongs_to_nothing_is_refused(party):
    with pytest.raises(Refusal, match="wh-stray-count"):
        party("5 hellblasters [lethal] x2")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("10 helblasters [cover]", "10 Hellblaster Squad"),
        ("hellblasters + leutenant", "5 Hellblaster Squad + Lieutenant"),
        ("redemtor", "Redemptor Dreadnought"),
        ("5 termies in cover", "5 Terminator Squad"),
        ("assault termies", "5 Terminator Assault Squad"),
        ("kharn + 10 zerkers", "10 Khorne Berzerkers + Khârn the Betrayer"),
        ("5 wardens + blade champ", "5 Custodian Wardens + Blade Champion"),
        ("5 dwk, armour of contempt", "5 Deathwing Knights"),
        ("forgefiend, dark pacts", "Forgefiend"),
        ("russ", "Leman Russ Battle Tank"),
        ("meq", "5 Intercessor Squad"),
    ],
)
def test_one_candidate_is_taken_and_that_is_said(catalogue, text, name):
    found = read_party(text, Known(catalogue), "defends")
    assert found.name == name and found.taken


def test_a_name_does_not_swallow_the_start_of_its_wargear(party):
    found = party("5 terminators assault cannon")
    assert (found.name, found.words) == ("5 Terminator Squad", "")


def offered(party, text):
    with pytest.raises(Choice) as raised:
        party(text)
    return [each.text for each in raised.value.meanings[text]]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("chaos rhino T10", "Chaos Rhino (Death Guard) T10"),
        ("20 gaunts", "20 Hormagaunts"),
        ("chaos terminators", "Chaos Terminator Squad"),
    ],
)
def test_a_shared_name_offers_choices(party, text, meaning):
    assert meaning in offered(party, text)


def test_whole_words_rank_so_a_knight_is_no_rhino(party):
    assert all("Rhino" not in each for each in offered(party, "imperial knight"))


@pytest.mark.parametrize("nickname", NICKNAMES)
def test_every_nickname_names_something_and_each_meaning_reads(party, nickname):
    try:
        assert party(nickname).words == ""
    except Choice as choice:
        assert all(party(each.text).words == "" for each in choice.meanings[nickname])


def test_a_loss_never_makes_a_remnant_a_whole_unit(catalogue, party):
    for unit in catalogue.units:
        sheet = catalogue.sheet(unit)
        whole = sheet.sizes[1]
        if whole < 4 or any(whole - 2 <= size < whole for size, _ in sheet.points):
            continue
        for said in ("", ", took 1 wound", ", 1 dead", f", {whole - 2} left"):
            (squad,) = party(f"{whole - 1} {catalogue.label(unit)}{said}").squads
            assert started_with(squad) == whole, (unit, said)
