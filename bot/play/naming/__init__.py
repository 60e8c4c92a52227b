"""Words that say which option they are for, though they are given with no name."""

from bot.play.naming import cards, names, numbers, switches
from bot.play.scanning import Word
from bot.play.sense import Judge


def with_names(judge: Judge, words: list[Word]) -> list[Word]:
    for rule in (*cards.RULES, *switches.RULES, *numbers.RULES, *names.RULES):
        words = rule(judge, words)
    return words
