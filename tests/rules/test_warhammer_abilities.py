"""Rules as data: how they are read, and sweeps over all of them."""

from dataclasses import replace

import pytest

from bot.datasheets.extract import extractor
from rules.errors import Refusal
from rules.warhammer.abilities.reading import BadRule, read_rule
from rules.warhammer.abilities.situations import situations_in
from rules.warhammer.abilities.trees import read_tree
from rules.warhammer.armies.equipping import equipped
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.armies.fielding import default_squad
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.dressing import switched_on
from rules.warhammer.mentions.finding import Known
from rules.warhammer.mentions.sides import read_party
from rules.warhammer.naming import plain
from tests.rules.engagements import GUNS, MARINES, TANK, meet

BLADES = tuple(replace(each, melee=True) for each in GUNS)
REROLL = {"type": "re-roll", "target": "unit", "modifier": {"roll": "hit", "subset": "ones"}}
CHARGED = {"type": "charged-this-turn"}


@pytest.fixture
def party(catalogue):
    return lambda text, role="attacks": read_party(text, Known(catalogue), role)


@pytest.fixture
def some_units(catalogue, request):
    return catalogue.units[:: 1 if request.config.getoption("--whole") else 23]


def fielded(catalogue, *units):
    squads = tuple(default_squad(catalogue.sheet(unit)) for unit in units)
    return equipped(Party(squads=squads), catalogue)


@pytest.mark.parametrize(
    "line",
    [
        "unit attacks: fly",
        "unit attacks: +1 hit if raining",
        "squad attacks: +1 hit",
        "unit attacks: 4++",
        "unit defends: FNP 5+ if with psychic",
        "unit attacks: +1 hit if with sparkles",
    ],
)
def test_a_line_is_read_whole_or_refused(line):
    with pytest.raises(BadRule):
        read_rule("Rule", line)


def test_a_tree_keeps_its_condition_and_is_off_until_it_is_named():
    rule = read_tree("Rule", {"type": "conditional", "condition": CHARGED, "effect": REROLL})
    (clause,) = rule.clauses
    assert clause.weapons == ("reroll hit 1s",) and not rule.is_checked
    assert [each.names for each in clause.conditions] == [("charged",), ("Rule",)]


@pytest.mark.parametrize(
    "odd",
    [
        {"type": "conditional", "condition": {"type": "moon-is-full"}, "effect": REROLL},
        REROLL | {"modifier": {"roll": "hit", "only_on": "Tuesdays"}},
        {"type": "dice-gated", "on_success": REROLL},
    ],
)
def test_a_tree_with_a_part_that_is_not_understood_counts_for_nothing(odd):
    rule = read_tree("Rule", {"type": "sequence", "steps": [REROLL, odd]})
    assert [(each.is_beyond, each.weapons) for each in rule.clauses] == [(True, ())]


def test_every_check_is_of_the_tree_that_the_package_has_now():
    found = extractor()
    assert len(list(found.sheets())) > 900 and found.rules.stale == []


@pytest.mark.parametrize(
    ("text", "role", "situation"),
    [
        ("on the charge", "attacks", "charged"),
        ("target on an objective", "attacks", "enemy on objective"),
        ("in cover", "attacks", "enemy in cover"),
        ("was charged", "defends", "enemy charged"),
        ('within 9"', "defends", "within 9"),
        ("対象が半壊", "attacks", "enemy below half"),
    ],
)
def test_a_situation_is_of_the_side_that_it_can_be_true_of(text, role, situation):
    assert situations_in(text, role) == ("", {situation: text})


def test_nothing_unchecked_or_once_a_battle_counts_unasked(catalogue, some_units):
    for unit in some_units:
        own = fielded(catalogue, unit)
        accounts = [meet(GUNS, own).account, *(each.account for each in attacks(own))]
        for counted in (each for account in accounts for each in account.counted):
            rule = counted.held.rule
            assert rule.is_checked and not rule.cost, (unit, rule.name)
            assert not (rule.is_once and rule.needs_naming), (unit, rule.name)


def attacks(party, target=TANK):
    found = []
    for phase in ("shooting", "melee"):
        try:
            found.append(meet(party, target, phase))
        except Refusal:
            continue
    return found


def answers(party, role):
    if role == "attacks":
        return [*attacks(party, TANK), *attacks(party, MARINES)]
    return [meet(GUNS, party), meet(BLADES, party)]


def offered(found):
    return {each.name for answer in found for each in answer.account.switches}


@pytest.mark.slow
@pytest.mark.parametrize("role", ["attacks", "defends"])
def test_every_switch_reads_back_from_its_words_and_is_then_accounted_for(
    catalogue, party, some_units, role
):
    faults = []
    for place, unit in enumerate(some_units):
        detachments = catalogue.codex(unit.faction).detachments
        text = f"{catalogue.label(unit)}, {detachments[place % len(detachments)].name}"
        before = answers(plainly := party(text, role), role)
        for name in offered(before):
            clicked = equipped(switched_on(plainly, name, name), catalogue)
            typed = party(f"{text}, {name}", role)
            after = answers(clicked, role)
            # A word of the notation is read as that, and wargear or an enhancement is taken up.
            is_alike = [a[:2] for a in answers(typed, role)] == [a[:2] for a in after]
            if not (is_alike or typed.words or typed.squads != plainly.squads):
                faults.append(f"{text}, {name}: is misread")
            is_a_first_step = any(each.account.missed for each in after)
            if all(name in each.account.idle for each in after) and not is_a_first_step:
                faults.append(f"{text}, {name}: does nothing")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_every_detachment_and_enhancement_is_known_by_its_name(catalogue, party):
    for faction in dict.fromkeys(unit.faction for unit in catalogue.units):
        unit = next(u for u in catalogue.units if u.faction == faction and u.is_character)
        label = catalogue.label(unit)
        for each in catalogue.codex(faction).detachments:
            found = party(f"{label}, {each.name}")
            assert (found.detachments, found.words) == ((each.name,), ""), each.name
            for rule in (rule for rule in each.enhancements if rule.clauses):
                found = party(f"{label}, {each.name}, {rule.name}")
                extras = list(map(plain, found.squads[0].extras))
                assert (extras, found.words) == ([plain(rule.name)], ""), (label, rule.name)


def test_a_leaders_rule_for_itself_never_reaches_its_bodyguard(catalogue):
    tried = 0
    for leader in (unit for unit in catalogue.units if unit.leads):
        body = catalogue.by_id.get((leader.faction, leader.leads[0]))
        own = catalogue.codex(leader.faction).units[leader.id].rules
        selfish = [r for r in own if r.clauses and all(c.reach == "model" for c in r.clauses)]
        if body and selfish:
            led = fielded(catalogue, body, leader).but(switches=tuple(r.name for r in selfish))
            led = led.but(switches=tuple(Fielded(led, "attacks").stated))  # and what they imply
            without = led.but(
                rules=tuple(h for h in led.rules if h.rule not in selfish or not h.squad)
            )
            theirs = {plain(name) for name in led.squads[1].sheet.weapons}
            for first, second in zip(attacks(led), attacks(without), strict=True):
                ours = [
                    [w for w in each.attack if plain(w.name.split(" - ")[0]) not in theirs]
                    for each in (first, second)
                ]
                assert ours[0] == ours[1], leader
                tried += 1
    assert tried > 100


def test_a_choice_takes_the_better_option_for_the_target(party):
    def chosen(target):
        counted = meet(party("custodian guard"), target, "melee").account.counted
        return next((each.option, each.was_chosen) for each in counted if each.option)

    # S7 wounds a marine on 3+, so an extra hit is worth more; it wounds a tank on 5+.
    assert (chosen(MARINES), chosen(TANK)) == (("Dacatarai", True), ("Rendax", True))


@pytest.mark.parametrize(("left", "is_damaged"), [(9, True), (10, False)])
def test_the_damaged_bracket(party, left, is_damaged):
    attack = meet(party(f"knight paladin, {left} wounds left"), TANK, "melee").attack
    assert (attack[0].hit_modifiers == (-1,)) == is_damaged


@pytest.mark.parametrize(
    ("text", "wounds"),
    [
        ("5 terminators, one on 2 wounds", [(1, 2), (4, 3)]),
        ("5 terminators, 7 wounds left", [(1, 1), (2, 3)]),
        ("5 terminators, 1体は残り2", [(1, 2), (4, 3)]),
        ("land raider 6w left", [(1, 6)]),
    ],
)
def test_wounds_left(party, text, wounds):
    assert [(m.count, m.wounds) for m in meet(GUNS, party(text, "defends")).unit] == wounds


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("5 terminators, 2 wounds left", "wh-whose-wounds"),
        ("5 terminators, 16 wounds left", "wh-too-many-left"),
        ("5 terminators, one on 4 wounds", "wh-too-many-left"),
        ("land raider, 0 wounds left", "wh-no-wounds-left"),
    ],
)
def test_wounds_that_cannot_be_left(party, text, code):
    with pytest.raises(Refusal, match=code):
        meet(GUNS, party(text, "defends"))


def test_no_rule_asks_for_an_ability_that_it_has_just_given(catalogue):
    """As `already Heavy` would be true of every gun, once the same rule had made it Heavy."""
    for faction in {unit.faction for unit in catalogue.units}:
        codex = catalogue.codex(faction)
        rules = [rule for each in codex.detachments for rule in (*each.rules, *each.enhancements)]
        for rule in rules + [rule for each in codex.units.values() for rule in each.rules]:
            asks = {
                clause: {n for each in clause.conditions if each.test == "with" for n in each.names}
                for clause in rule.clauses
            }
            given = [words for each in rule.clauses if not asks[each] for words in each.weapons]
            asked = tuple(set().union(*asks.values()))
            assert not [words for words in given if words.startswith(asked)], rule.name
