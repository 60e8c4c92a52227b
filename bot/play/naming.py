"""Words that say which option they are for, though they are given with no name."""

import re

from bot.play.options import BOOLEAN, INTEGER, USER
from bot.play.scanning import Word, runs
from bot.play.sense import Judge, Kind, Sense
from rules.text import name_key

_SWITCHES = {"全員": "everyone", "シークレット": "secret"}
_AGAINST = ("vs", "vs.", "into", "against", "→", "->")


def with_names(judge: Judge, words: list[Word]) -> list[Word]:
    for rule in (_last_word_as_switch, _signed_as_modifier, _player_first, _sides_apart):
        words = rule(judge, words)
    return words


def _is_free(judge: Judge, words: list[Word], name: str, kind: int | None = None) -> bool:
    option = judge.options.get(name)
    return bool(option and kind in (None, option["type"]) and all(w.name != name for w in words))


def _is_last_spare(judge: Judge, words: list[Word]) -> bool:
    """Says whether the last word is loose, and no required option needs it."""
    if not words or words[-1].is_quoted or runs(words)[-1][0].name:
        return False
    needed = [name for name, option in judge.options.items() if option.get("required")]
    return len(runs(words)) > len(needed)


def _last_word_as_switch(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Dragon 15 200 hidden`, unless it ends a name such as `dark secret`."""
    if "dice" in judge.options or not words or words[-1].is_quoted:
        return words
    run = runs(words)[-1]
    if not (_is_last_spare(judge, words) or (run[0].name and len(run) > 1)):
        return words
    name = _SWITCHES.get(words[-1].text, name_key(words[-1].text))
    if not _is_free(judge, words, name, BOOLEAN):
        return words
    option = judge.options[run[0].name or next(iter(judge.options))]
    kind, value = judge.kind(option), run if run[0].name else words
    if kind is Kind.NAME and min(judge.fit(option, value).senses) is Sense.SURE:
        return words
    if kind is Kind.NEW_NAME and run[0].name:
        return words
    return [*words[:-1], Word("true", name)]


def _signed_as_modifier(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/mtg check red 3 climb +2`."""
    is_signed = _is_last_spare(judge, words) and re.fullmatch(r"[-+]\d+", name_key(words[-1].text))
    if is_signed and _is_free(judge, words, "modifier", INTEGER):
        return [*words[:-1], words[-1]._replace(name="modifier")]
    for place, word in enumerate(words[1:], 1):  # or straight after the difficulty
        is_signed = not (word.name or word.is_quoted) and re.fullmatch(
            r"[-+]\d+", name_key(word.text)
        )
        if (
            is_signed
            and words[place - 1].text.isdecimal()
            and _is_free(judge, words, "modifier", INTEGER)
        ):
            return [*words[:place], word._replace(name="modifier"), *words[place + 1 :]]
    return words


def _player_first(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/ae will give 2 bob well played`, where the reason would come first."""
    names = list(judge.options)
    if not _is_free(judge, words, "player", USER) or "reason" not in names[: names.index("player")]:
        return words
    for place, word in enumerate(words[1:], 1):
        is_player = word.text.startswith("@") or name_key(word.text) in judge.known.players
        if is_player and not (word.name or word.is_quoted) and words[place - 1].text.isdecimal():
            return [*words[:place], word._replace(name="player"), *words[place + 1 :]]
    return words


def _sides_apart(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/40k odds 10 Boyz into 5 Terminators`."""
    if _is_free(judge, words, "against"):
        for place, word in enumerate(words[:-1]):
            if word.text.lower() in _AGAINST and not (word.is_quoted or words[place + 1].name):
                return [
                    *words[:place],
                    words[place + 1]._replace(name="against"),
                    *words[place + 2 :],
                ]
    places = [n for n, word in enumerate(words[1:-1], 1) if word.text.lower() in _AGAINST]
    has_sides = list(judge.options)[:2] == ["attack", "target"] and _is_free(judge, words, "target")
    if not has_sides or len(places) != 1 or any(word.name for word in words[1 : places[0] + 2]):
        return words
    (first, *attack), (second, *target) = words[: places[0]], words[places[0] + 1 :]
    if first.name not in ("", "attack") or any(word.name == "attack" for word in target):
        return words
    return [first._replace(name="attack"), *attack, second._replace(name="target"), *target]
