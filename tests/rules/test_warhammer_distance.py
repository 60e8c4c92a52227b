"""A distance decides which guns fire, and which of them are at half range."""

import pytest

from rules.errors import Refusal
from rules.warhammer.armies.arming import has_weapons, lacks_ranges
from rules.warhammer.mentions.finding import Known
from rules.warhammer.mentions.sides import read_party
from tests.rules.engagements import MARINES, TANK, meet


@pytest.fixture
def party(catalogue):
    return lambda text: read_party(text, Known(catalogue))


@pytest.mark.parametrize(
    ("said", "is_half"),
    [
        ("within 12", True),
        ('at 12"', True),
        ("距離9mv", True),
        ("12mv以内", True),
        ("at 13", False),
    ],
)
def test_a_gun_of_24_inches_is_at_half_range_up_to_12(party, said, is_half):
    (flayer,) = meet(party(f"Necron Warriors, {said}"), MARINES, "shooting").attack
    assert flayer.half_range == is_half


@pytest.mark.parametrize(
    ("phase", "said", "code"),
    [("shooting", "at 25", "wh-all-out-of-range"), ("melee", "at 13", "wh-too-far-to-charge")],
)
def test_what_cannot_reach_is_refused(party, phase, said, code):
    assert meet(party("Necron Warriors, within 25"), MARINES, phase).attack
    with pytest.raises(Refusal, match=code):
        meet(party(f"Necron Warriors, {said}"), MARINES, phase)


def test_every_gun_in_the_data_has_a_range_and_is_at_half_of_it_from_an_inch(catalogue, party):
    for unit in catalogue.units:
        near = party(f"{catalogue.label(unit)}, at 1")
        profiles = [p for each in near.squads[0].sheet.weapons.values() for p in each]
        assert all(p.is_melee or p.reach for p in profiles), unit
        assert not lacks_ranges(near)
        if has_weapons(near, "shooting"):
            met = meet(near, TANK, "shooting")
            assert all(each.half_range for each in met.attack), unit
