"""The edit form, merged into a character that changed while it was open."""

import pytest

from rules.characters.character import Character, Counter
from rules.characters.editing import Edit, edited, value_lines
from rules.errors import Refusal

OPENED = Character(
    name="Aki",
    counters={"HP": Counter(value=20, most=25)},
    values={"str": "3", "dex": "1"},
    palette=("CC<=60 Spot", "CC<=40 Listen", "1d6 Knife"),
)
NOW = Character(
    name="Aki",
    counters={"HP": Counter(value=5, most=25)},
    values={"str": "4", "luck": "7"},
    palette=("CC<=65 Spot", "CC<=40 Listen", "2d6 Bow"),
)
VALUES, PALETTE = "HP = 20/25\nstr = 3\ndex = 1", "\n".join(OPENED.palette)


def test_a_form_that_comes_back_as_shown_changes_nothing():
    assert "\n".join(value_lines(OPENED)) == VALUES
    assert edited(NOW, OPENED, Edit("Aki", VALUES, PALETTE)) == NOW


@pytest.mark.parametrize(("typed", "saved"), [("20/30", "5/30"), ("12/25", "12/25")])
def test_each_half_of_a_counter_is_merged(typed, saved):
    after = edited(NOW, OPENED, Edit("Aki", VALUES.replace("20/25", typed), PALETTE))
    assert str(after.counters["HP"]) == saved


def test_lines_that_were_changed_added_or_removed_are_saved():
    after = edited(NOW, OPENED, Edit("Mio", "dex = 2\nwis = 9\nstr = 3", PALETTE + "\n//con=8"))
    assert (after.name, after.counters) == ("Mio", {})
    assert after.values == {"dex": "2", "wis": "9", "str": "4", "luck": "7", "con": "8"}


def test_a_palette_is_merged_line_by_line():
    after = edited(NOW, OPENED, Edit("Aki", VALUES, "CC<=45 Listen\nCC<=60 Spot\n1d6 Knife"))
    assert after.palette == ("CC<=45 Listen", "CC<=65 Spot", "2d6 Bow")


def test_an_entry_that_the_form_cannot_spell_is_kept():
    odd = Character(name="Aki", values={"a = b": "１\n2", "ratio": "1/2"})
    assert edited(odd, odd, Edit("Aki", "\n".join(value_lines(odd)), "")) == odd


def test_a_name_cannot_be_given_twice():
    with pytest.raises(Refusal) as refused:
        edited(NOW, OPENED, Edit("Aki", VALUES + "\nSTR = 9", PALETTE))
    assert refused.value.code == "char-twice"
