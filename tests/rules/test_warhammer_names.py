"""Units by name. The typed profiles were written from the package's own entries."""

import pytest
from rules.warhammer.armies.mentions import Choice, Known, read_party
from rules.warhammer.armies.profiling import as_attack, as_target

from rules.errors import Refusal
from rules.warhammer.armies.fielding import default_squad
from rules.warhammer.armies.sheets import Party
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.odds.chances import attack_losses
from rules.warhammer.plan import plan_attack

MARINES = parse_unit("10x T4 3+ W2 [infantry]")
TANK = parse_unit("T10 3+ W12 [vehicle]")
GUNS = parse_attack("12x A2 3+ S5 AP-2 Dam2").attack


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
        ("custodian guard", "melee", "4x A5 WS2+ S7 AP-2 D2", "4x T6 2+ 4++ W3"),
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
        ("paladins", "melee", "3x A4 WS2+ S6 AP-2 D2", "3x T5 2+ 4++ W3"),
        ("armiger warglaive", "melee", "A4 WS3+ S10 AP-3 Dam3", "T9 3+ 5++ W14"),
    ],
)
def test_named_odds_equal_the_typed_profiles(party, name, phase, attack, target):
    named = as_attack(party(name), phase, MARINES, 11)[0]
    assert lost(named, MARINES) == pytest.approx(lost(parse_attack(attack).attack, MARINES))
    assert lost(GUNS, as_target(party(name))[0]) == pytest.approx(lost(GUNS, parse_unit(target)))


def test_every_unit_gives_odds_or_a_reason_in_both_phases(catalogue):
    reasons = []
    for unit in catalogue.units:
        fielded = Party(squads=(default_squad(catalogue.sheet(unit), None),))
        assert as_target(fielded)[0][0].wounds, unit
        for phase in ("shooting", "melee"):
            try:
                attack = as_attack(fielded, phase, TANK, 11)[0]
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


def test_a_leader_is_the_one_of_that_name_who_can_lead_the_unit(party):
    assert party("deathwing knights with a chaplain").name.endswith("Chaplain in Terminator Armour")


def test_a_leaders_plain_buff_is_counted_and_the_rest_is_listed(party):
    attack, account = as_attack(party("hellblasters + lieutenant"), "shooting", MARINES, 11)
    assert all(weapon.lethal for weapon in attack)
    assert [each.name for each in account.counted] == ["Tactical Precision"]
    assert "Oath of Moment" in [each.name for each in account.not_counted]


def test_the_best_profile_depends_on_the_target(party):
    def chosen(target):
        return as_attack(party("armiger warglaive"), "melee", parse_unit(target), 11)[1].chosen[0]

    assert chosen("20x T3 5+ W1").endswith("Sweep") and chosen("T10 3+ W12").endswith("Strike")


def test_pistols_and_other_guns_are_not_fired_together(party):
    attack = as_attack(party("hellblasters"), "shooting", MARINES, 11)[0]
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
    ("text", "code", "offered"),
    [
        ("10 helblasters [cover]", "wh-near-unit", "10 Hellblaster Squad [cover]"),
        ("chaos rhino T10", "wh-which-unit", "Chaos Rhino (Death Guard) T10"),
        ("hellblasters + leutenant", "wh-near-unit", "hellblasters + Lieutenant"),
    ],
)
def test_a_typo_or_a_shared_name_offers_choices(party, text, code, offered):
    with pytest.raises(Choice) as raised:
        party(text)
    assert raised.value.code == code and offered in dict(raised.value.choices).values()
