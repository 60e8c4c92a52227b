"""How the name of a saved thing is resolved, and the limit on how many there are."""

import pytest

from bot.common.saved import SavedKind
from bot.interactions.errors import Offer
from bot.presentation.i18n import words
from rules.errors import Refusal

KIND = SavedKind("char-no-such", "char-too-many", 4)
LONG = "Sir Reginald of the Ox Marches"
NAMES = {"ann": "Ann", "annabel": "Annabel", "bruno": "Bruno", LONG.lower(): LONG}


@pytest.mark.parametrize(("typed", "key"), [("ＡＮＮ", "ann"), ("anna", "annabel"), ("b", "bruno")])
def test_a_whole_name_wins_and_then_a_start_that_only_one_has(typed, key):
    assert KIND.resolve(typed, NAMES, words("en"), by_start=True) == key


@pytest.mark.parametrize(
    ("typed", "by_start", "lines"),
    [
        ("an", True, ["Did you mean Ann, Annabel?"]),
        ("brun", False, ["Did you mean Bruno?"]),
        ("ox", True, [f"Did you mean {LONG}, Bruno?"]),  # "ox" half matches its last letter
        ("zzz", True, []),
    ],
)
def test_any_other_is_refused_with_the_nearest(typed, by_start, lines):
    with pytest.raises(Offer) as caught:
        KIND.resolve(typed, NAMES, words("en"), by_start=by_start)
    assert (caught.value.refusal.code, caught.value.lines) == ("char-no-such", lines)


def test_only_a_new_name_needs_room():
    KIND.require_room(NAMES, "BRUNO")
    KIND.require_room(["ann"], "a", "b", "c", "C")
    with pytest.raises(Refusal):
        KIND.require_room(NAMES, "Cleo")


@pytest.mark.parametrize(
    ("saving", "command"),
    [
        (["/char new goblins"], "/char delete"),
        (["/table add goblins", r'fill "a\nb"'], "/table delete"),
        (["/mtg deck import name:goblins", 'fill "9 Forest"'], "/mtg deck delete"),
        (["/40k army import", 'fill "Boyz (80 points)" goblins'], "/40k army delete"),
        (['/40k save goblins target:"T3 6+ W1"'], "/40k delete"),
    ],
)
async def test_nothing_is_deleted_by_the_start_of_its_name(game, saving, command):
    await game.ok(*saving)
    assert "Did you mean goblins?" in await game.refused(f"{command} gob")
    await game.ok(f"{command} GOBLINS")


async def test_anothers_button_suggests_none_of_the_owners_armies(game):
    for name in ("goblins", "goblins-secret", "goblins-other"):
        await game.ok("/40k army import", f'fill "Boyz (80 points)" {name}')
    await game.ok("/40k matrix goblins", "/40k army delete goblins", "as bob")
    reason = await game.refused("click destroy")
    assert "deleted" in reason and "secret" not in reason
