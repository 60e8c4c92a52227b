"""Players, figures and units, found among a line's words."""

import re

from bot.play.errors import LineError
from bot.play.naming.spare import is_free
from bot.play.options import USER
from bot.play.scanning import Word, joined
from bot.play.sense import Judge, Sense
from rules.text import name_key

_AGAINST = ("vs", "vs.", "into", "against", "at", "対", "→", "->")
_BETWEEN = {
    "40k army rename": ("to", "→", "->"),
    "40k army attach": ("to", "→", "->"),
    "mtg compare": ("vs", "vs."),
}
_EDITIONS = (("10", ""), ("11", ""))
_LONGEST_FIGURE = 4  # words


def _one_player(judge: Judge, words: list[Word]) -> list[Word]:
    """Refuses `/ae will give 1 alice and bob`, whose second name would be the reason."""
    if (
        words
        and is_free(judge, words, "player", USER)
        and not any(word.is_quoted for word in words)
    ):
        player = "@?(?:" + "|".join(map(re.escape, judge.known.players)) + ")"
        several = rf"\d {player}(?: ?[,、&と] ?| and | ){player}(?!\w)"
        if re.search(several, name_key(joined(words))):
            raise LineError("play-one-player")
    return words


def _figure_last(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/ae roll Melee Goblin 2`, where 2 is no boost, and `/ae roll Melee at Goblin 2`."""
    if judge.command not in ("ae roll", "ae enemy", "ae damage"):
        return words
    end = next((place for place, word in enumerate(words) if word.name), len(words))
    for start in range(max(1, end - _LONGEST_FIGURE), end):
        text = joined(words[start:end])
        if name_key(text) in judge.known.suggested("init remove", "name", text):
            is_aimed = words[start - 1].text.lower() in _AGAINST and start > 1
            name = "at" if is_aimed or "label" not in judge.options else "label"
            is_alone = start == 1 or is_aimed or name == "at" or words[end - 1].text.isdecimal()
            if is_alone and is_free(judge, words, name):
                before = words[: start - 1 if is_aimed else start]
                return [*before, Word(text, name, is_quoted=True), *words[end:]]
    return words


def _to_last(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/roll 1d20 to bob`."""
    if judge.command != "roll" or len(words) != 1 or not is_free(judge, words, "to"):
        return words
    said = re.fullmatch(r"(.+) to @?(.+)", words[0].text, re.I)
    if said and name_key(said[2]) in judge.known.players:
        return [words[0]._replace(text=said[1]), Word(said[2], "to", is_quoted=True)]
    return words


def _who_last(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/roll bite who Goblin` and `/roll bite as Goblin`."""
    if not (words and is_free(judge, words, "who")):
        return words
    end = next((place for place, word in enumerate(words[1:], 1) if word.name), len(words))
    if not (said := re.fullmatch(r"(.+) (?:who|as) (.+)", joined(words[:end]), re.I)):
        return words
    if name_key(said[2]) in judge.known.suggested(judge.command, "who", said[2]):
        who = Word(said[2], "who", is_quoted=True)
        return [Word(said[1], words[0].name, is_quoted=True), who, *words[end:]]
    return words


def _compared(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/40k compare Boyz vs Nobz into 5 Terminators`."""
    if (
        judge.command != "40k compare"
        or not words
        or words[0].name
        or any(w.is_quoted for w in words)
    ):
        return words
    end = next((place for place, word in enumerate(words) if word.name), len(words))
    text = joined(words[:end])
    sides = re.split(r" (?:into|against|→|->) ", text, flags=re.I)
    if len(sides) == 1 and is_free(judge, words, "target"):
        if len(re.findall(r"(?:^|(?<=[a-z] ))\d+ [a-z]{3}", text, re.I)) > 2:
            raise LineError("play-which-sides")
        return words
    named = [
        Word(each, f"{side}{number if number > 1 else ''}", is_quoted=True)
        for side, units in zip(("attack", "target"), sides, strict=False)
        for number, each in enumerate(re.split(r"(?i) (?:vs\.?|or|and(?= \d)) ", units), 1)
    ]
    is_several = len(named) > len(sides) <= 2
    if is_several and all(is_free(judge, words, word.name) for word in named):
        return [*named, *words[end:]]
    return words


def _player_first(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/ae will give 2 bob well played`, where the reason would come first."""
    names = list(judge.options)
    if not is_free(judge, words, "player", USER) or "reason" not in names[: names.index("player")]:
        return words
    for place, word in enumerate(words[1:], 1):
        is_player = word.text.startswith("@") or name_key(word.text) in judge.known.players
        if is_player and not (word.name or word.is_quoted) and words[place - 1].text.isdecimal():
            return [*words[:place], word._replace(name="player"), *words[place + 1 :]]
    return words


def _whose_life(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/mtg life bob -3`."""
    if judge.command != "mtg life" or not words[1:] or not is_free(judge, words, "player"):
        return words
    is_player = not words[0].name and name_key(words[0].text.lstrip("@")) in judge.known.players
    return [*words[1:], words[0]._replace(name="player")] if is_player else words


def _sides_apart(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/40k odds 10 Boyz into 5 Terminators`."""
    if is_free(judge, words, "against"):
        for place, word in enumerate(words[:-1]):
            if word.text.lower() in _AGAINST and not (word.is_quoted or words[place + 1].name):
                return [
                    *words[:place],
                    words[place + 1]._replace(name="against"),
                    *words[place + 2 :],
                ]
    has_sides = list(judge.options)[:2] == ["attack", "target"]
    between = _AGAINST if has_sides else _BETWEEN.get(judge.command, ())
    places = [n for n, word in enumerate(words[1:-1], 1) if word.text.lower() in between]
    if has_sides:  # beside `into`, the others are a distance or a defence
        places = [n for n in places if words[n].text.lower() == "into"] or places
    if len(places) > 1 and has_sides:
        places = [n for n in places if words[n].text.lower() != "at"]
    if len(places) > 1 and not has_sides:  # as in `rename Mine to Road to Glory`
        places = [n for n in places if _is_whole_name(judge, words[:n])][-1:]
    if len(places) != 1 or any(word.name for word in words[1 : places[0] + 2]):
        return words
    (left, right, *_), before, (second, *after) = (
        judge.options,
        words[: places[0]],
        words[places[0] + 1 :],
    )
    if before[0].name not in ("", left) or any(word.name in (left, right) for word in after):
        return words
    if not has_sides and _is_whole_name(judge, words[: places[0] + 2]):
        return words
    return [Word(joined(before), left, is_quoted=True), second._replace(name=right), *after]


def _ten_models(judge: Judge, words: list[Word]) -> list[Word]:
    """Asks about `… into Terminators 10`, where 10 is an edition too."""
    if len(words) > 1 and is_free(judge, words, "edition") and words[-1][:2] in _EDITIONS:
        unit = words[-2]
        if unit.text.lower() in ("at", "on", "within", "to", "took"):
            return [*words[:-2], unit._replace(text=f"{unit.text} {words[-1].text}")]
        if not unit.is_quoted and judge.known.suggested("40k unit", "name", unit.text):
            raise LineError("play-ten", number=words[-1].text)
    return words


def _is_whole_name(judge: Judge, words: list[Word]) -> bool:
    """Says whether the first option may go on through these words, as `Back to Basics` does."""
    return min(judge.fit(next(iter(judge.options.values())), words).senses) >= Sense.LIKELY


RULES = (
    _one_player,
    _who_last,
    _to_last,
    _figure_last,
    _player_first,
    _whose_life,
    _compared,
    _sides_apart,
    _ten_models,
)
