"""What is said of one unit of an army reaches that unit, and no other."""

import pytest

from rules.warhammer.armies.importing import mustered, read_listing
from rules.warhammer.mentions.standing import standing
from tests.support import SHARED, needs_shared

LISTS = sorted((SHARED.parent / "warhammer" / "lists").glob("1*.txt"))


def models(party):
    return {squad.label: squad.models for squad in party.squads}


@needs_shared
@pytest.mark.parametrize("path", LISTS, ids=lambda path: path.stem)
def test_every_squad_of_a_real_list_can_be_spoken_of(path, catalogue):
    army = mustered(read_listing(path.read_text("utf-8-sig")), catalogue, "a").army
    labels = [squad.label for squad in army.squads]
    for squad in army.squads:
        name = f"{squad.label} #1" if f"{squad.label} #2" in labels else squad.label
        (place,) = (n for n, party in enumerate(army.parties) if squad in party.squads)
        whole = models(army.parties[place])

        def told(words, name=name, place=place):
            found = standing(f"{name.lower()} {words}, half range", army, catalogue)
            assert ([*found.absent, *found.told], found.rest) == ([place], "half range")
            return None if found.absent else found.parties[place]

        assert told("busy") is None
        without = standing(f"no {name.lower()}", army, catalogue)
        assert (without.absent, without.dead) == (
            ([], [squad.label]) if squad.leads else ([place], [])
        )
        others = {label: each for label, each in whole.items() if label != squad.label}
        assert (models(left) if (left := told("dead")) else {}) == others
        still, shy = told("stationary"), told("no charge")
        assert models(still) == models(shy) == whole
        assert "stationary" in still.switches
        assert shy.ruled_out == ("charged",)
        hurt = told("1 left" if squad.size > 1 else "1 wound left")
        (own,) = (each for each in hurt.squads if each.label == squad.label)
        assert (own.size, own.wounds_left) == (1, 0 if squad.size > 1 else 1)
        assert models(hurt) | {squad.label: squad.models} == whole
