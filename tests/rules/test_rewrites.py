import pytest

from bot.play.naming.cards import REWRITES as MAGIC_LINES
from rules.characters.palette import MACROS
from rules.magic.card_line import DECORATIONS, read_card_line
from rules.text import rewritten
from rules.warhammer.mentions.phrases import LEFTOVERS
from rules.warhammer.notation.phrasing import REWRITES


@pytest.mark.parametrize(
    ("rule", "rules"),
    [
        pytest.param(rule, rules, id=rule.name)
        for rules in (REWRITES, LEFTOVERS, DECORATIONS, MACROS, *MAGIC_LINES.values())
        for rule in rules
    ],
)
def test_a_rules_example_holds_alone_and_among_the_others(rule, rules):
    assert rewritten(rule.before, [rule]) == rule.after != rule.before
    assert rewritten(rule.before, rules) == rule.after


@pytest.mark.parametrize("rule", DECORATIONS, ids=lambda rule: rule.name)
def test_a_card_line_is_read_without_its_decoration(rule):
    assert read_card_line(f"4 {rule.before}").names == (rule.after,)
