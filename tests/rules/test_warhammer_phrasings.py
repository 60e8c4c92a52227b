"""However its parts are ordered and punctuated, a unit is read the same or is refused."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from rules.errors import Refusal
from rules.warhammer.abilities.situations import COMMON
from rules.warhammer.armies.fielding import default_squad
from rules.warhammer.mentions.finding import Known
from rules.warhammer.mentions.sides import read_party
from rules.warhammer.mentions.terms import terms_of
from rules.warhammer.naming import key_of
from tests.rules.engagements import GUNS, MARINES, meet

UNITS = 150
WORDS = {
    "attacks": [
        "charged",
        "stationary",
        "within 9",
        "half range",
        "+1 hit",
        "lethal hits",
        "melee",
    ],
    "defends": ["in cover", "on objective", "-1 hit", "5+++", "stealth", "battle-shocked", "4++"],
}


def meaning(text, catalogue, role):
    """Returns all that the text comes to, or None if it is refused."""
    try:
        if (party := read_party(text, Known(catalogue), role)) is None:
            return None
        met = meet(party, MARINES) if role == "attacks" else meet(GUNS, party)
    except Refusal:
        return None
    models = [replace(each, name="", inert=(), keywords=()) for each in met.unit]
    return party.name, {*party.switches}, party.detachments, {*met.attack}, {*models}


def things_to_say(chance, party, catalogue, role):
    terms = [each[0] for each in terms_of(party, catalogue).values() if len(each) == 1]
    said = [chance.choice(WORDS[role])]
    for kind in ("gear", "switch", "detachment", "enhancement"):
        names = [term.name.lower() for term in terms if term.kind == kind]
        said += chance.sample(names, 1) if names and chance.random() < 0.45 else []
    return said + chance.sample(["took 1 wound", "1 dead", "one on 1 wound"], chance.random() < 0.3)


@pytest.mark.parametrize("role", WORDS)
def test_commas_order_and_joining_words_change_nothing(catalogue, role):
    chance, read, refused = random.Random(role), 0, 0
    for unit in chance.sample(catalogue.units, UNITS):
        leaders = [e for e in catalogue.units if e.faction == unit.faction and unit.id in e.leads]
        names = [
            catalogue.label(unit),
            *(each.name for each in chance.sample(leaders, bool(leaders))),
        ]
        if not meaning(head := " + ".join(names), catalogue, role):
            continue
        said = things_to_say(chance, read_party(head, Known(catalogue), role), catalogue, role)
        if not (plainest := meaning(", ".join([head, *said]), catalogue, role)):
            continue
        for joiner, comma in ((" + ", " "), (" with ", ", "), (" ", ", ")):
            text = comma.join([joiner.join(names), *chance.sample(said, len(said))]).lower()
            other = meaning(text, catalogue, role)
            assert other in (plainest, None), text
            read, refused = read + 1, refused + (other is None)
    assert read > UNITS and refused < read / 20


def test_a_word_for_wargear_is_never_a_unit_or_a_detachment(catalogue):
    sheets = list(map(catalogue.sheet, catalogue.units))
    last_words = Counter(name.lower().split()[-1] for each in sheets for name in each.weapons)
    common = [word.removesuffix("s") for word, _ in last_words.most_common(40)]
    chance, armed = random.Random(1), 0
    for unit in chance.sample(catalogue.units, UNITS):
        for word in [*chance.sample(common, 3), "shield", "flamer"]:
            joiner = chance.choice([" with ", " with 2 ", ", ", " "])
            text = f"{catalogue.label(unit)}{joiner}{word}s"
            if meaning(text, catalogue, "attacks"):
                party = read_party(text, Known(catalogue))
                assert len({each.sheet.faction for each in party.squads}) == 1, text
                assert not party.detachments, text
                armed += 1
    assert armed > UNITS / 5


def test_a_death_takes_models_and_never_only_wargear(catalogue):
    chance, read = random.Random(2), 0
    for leader in chance.sample([each for each in catalogue.units if each.leads], UNITS):
        if not (unit := catalogue.by_id.get((leader.faction, leader.leads[0]))):
            continue
        head = f"{catalogue.label(unit)} + {leader.name}"
        for word in {*unit.name.split(), *leader.name.split()}:
            with suppress(Refusal):
                texts = head, f"{head}, {word} dead"
                whole, after = (read_party(each, Known(catalogue)).squads for each in texts)
                assert sum(e.size for e in after) < sum(e.size for e in whole), texts[1]
                read += 1
    assert read > UNITS


@pytest.mark.parametrize("role", WORDS)
def test_a_denied_situation_is_the_same_as_none(catalogue, role):
    unit = "10 Boyz + Warboss, melee" if role == "attacks" else "10 Boyz + Warboss"
    denials = [f"{no} {each}" for each in COMMON for no in ("not", "isn't", "is not")]
    denials += ["didnt charge", "moved", "out of cover", "in the open", "off the objective"]
    plainest = meaning(unit, catalogue, role)
    for denial in [*denials, "full wounds", "outside half range"]:
        for text in (f"{unit}, {denial}", f"{unit} {denial}", f"{denial} {unit}"):
            assert meaning(text, catalogue, role) == plainest, text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("10 Boyz hasn't moved", "10 Boyz, stationary"),
        ("10 Boyz not moved", "10 Boyz, stationary"),
        ("10 Boyz below full strength", "10 Boyz, below strength"),
        ("10 Boyz not charged melee", "10 Boyz, melee"),
        ("4 of 20 Boyz", "20 Boyz, 4 left"),
        ("4/20 Boyz + Warboss", "20 Boyz + Warboss, 4 left"),
        ("leman russ", "Leman Russ Battle Tank (Astra Militarum)"),
    ],
)
def test_two_ways_to_say_one_thing(catalogue, typed, meant):
    expected = meaning(meant, catalogue, "attacks")
    assert expected and meaning(typed, catalogue, "attacks") == expected


def test_a_count_of_wargear_is_the_units_total_or_is_refused(catalogue):
    chance, fewer = random.Random(2), 0
    for unit in chance.sample(catalogue.units, UNITS):
        squad = default_squad(catalogue.sheet(unit))
        for name, had in squad.gear.items():
            count = chance.randint(1, had + 1)
            text = f"{catalogue.label(unit)}, {count} {name}"
            with suppress(Refusal):
                party = read_party(text, Known(catalogue))
                assert party.squads[0].gear[name] == count or party.squads[1:], text
                assert party.kept_back or count >= had, text
                fewer += count < had
    assert fewer > UNITS / 4


def test_a_list_may_name_any_enhancement_as_a_line_does(catalogue):
    for faction in {unit.faction for unit in catalogue.units}:
        for detachment in catalogue.codex(faction).detachments:
            for rule in detachment.enhancements:
                assert key_of(rule.name) in catalogue.enhancements


@pytest.mark.parametrize("role", WORDS)
def test_a_rule_that_is_denied_is_not_counted(catalogue, role):
    def counted(text):
        party = read_party(text, Known(catalogue), role)
        met = meet(party, MARINES) if role == "attacks" else meet(GUNS, party)
        return {each.held.rule.name for each in met.account.counted}

    denied = 0
    for label in map(catalogue.label, catalogue.units):
        with suppress(Refusal):
            for name in counted(label):
                assert name not in counted(f"{label}, no {name}"), label
                denied += 1
    assert denied > 20


def test_a_typed_buff_never_takes_away_what_a_rule_gave(catalogue):
    chance, weakest = random.Random(3), "reroll hit 1s, reroll wound 1s, sustained hits 1"
    for unit in chance.sample(catalogue.units, UNITS):
        texts = [f"{catalogue.label(unit)}, on objective{more}" for more in ("", f", {weakest}")]
        plainest, buffed = (meaning(each, catalogue, "attacks") for each in texts)
        before = {weapon.name: weapon for weapon in plainest[3]} if plainest and buffed else {}
        for new in (each for each in buffed[3] if each.name in before) if before else ():
            old = before[new.name]
            assert new.hit_reroll >= old.hit_reroll and new.wound_reroll >= old.wound_reroll, texts
            assert not old.sustained or new.sustained.mean >= old.sustained.mean, texts
