"""Words that turn a switch on."""

from bot.play.naming.spare import is_free, is_last_spare
from bot.play.options import BOOLEAN
from bot.play.scanning import Word, joined, runs
from bot.play.sense import Judge, Kind, Sense
from rules.characters.assault import pool_of_will
from rules.text import name_key

_HIDING = ("secret", "private", "hidden")
_SWITCHES = {
    "全員": ("everyone",),
} | dict.fromkeys((*_HIDING, "シークレット", "非公開"), _HIDING)


def _switch_before_names(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Dragon 15 hidden sheet:Wyrm`."""
    end = next((place for place, word in enumerate(words) if word.name), 0)
    placed = _last_word_as_switch(judge, words[:end])
    is_given = placed and placed[-1].name in [word.name for word in words[end:]]
    return words if is_given else [*placed, *words[end:]]


def _last_word_as_switch(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Dragon 15 200 hidden`, unless it ends a name such as `dark secret`."""
    if "dice" in judge.options or not words or words[-1].is_quoted:
        return words
    run = runs(words)[-1]
    if not (is_last_spare(judge, words) or (run[0].name and len(run) > 1)):
        return words
    last = name_key(words[-1].text)
    names = [last, *_SWITCHES.get(last, ())]
    if not (name := next((each for each in names if is_free(judge, words, each, BOOLEAN)), "")):
        return words
    option = judge.options[run[0].name or next(iter(judge.options))]
    kind, value = judge.kind(option), run if run[0].name else words
    if kind is Kind.NAME and min(judge.fit(option, value).senses) is Sense.SURE:
        return words
    if kind is Kind.NEW_NAME and run[0].name:
        return words
    before = words[:-1]
    if before and is_free(judge, before, name_key(before[-1].text), BOOLEAN):
        before = _last_word_as_switch(judge, before)  # as in `/mtg scene boss keep`
    return [*before, Word("true", name)]


def _everyone(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/ae call 40 everyone dodge`, where a player would stand."""
    if is_free(judge, words, "everyone", BOOLEAN):
        for place, word in enumerate(words[1:], 1):
            is_loose = not (word.is_quoted or any(each.name for each in words[1 : place + 1]))
            if is_loose and name_key(word.text).lstrip("@") in ("everyone", "all", "全員"):
                after = words[place + 1 :]
                if after and not after[0].name and is_free(judge, words, "label"):
                    after[0] = after[0]._replace(name="label")
                return [*words[:place], *after, Word("true", "everyone")]
    return words


def _last_will(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/ae will spend 2 Last Will`, where it is no reason."""
    for place in range(len(words)) if is_free(judge, words, "last_will", BOOLEAN) else ():
        for end in (place + 1, place + 2):
            is_loose = not any(word.name or word.is_quoted for word in words[:end])
            if is_loose and pool_of_will(joined(words[place:end])) == "Last Will":
                return [*words[:place], *words[end:], Word("true", "last_will")]
    return words


RULES = (_switch_before_names, _last_word_as_switch, _everyone, _last_will)
