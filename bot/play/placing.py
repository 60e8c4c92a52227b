"""Shares words that are given by place among a command's options.

Every split is graded word by word. One that is at least as good for each word, and better for
some, beats another. If two are left unbeaten, the table asks.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from bot.play.errors import AmbiguousLineError, LineError
from bot.play.options import ATTACHMENT, BOOLEAN, INTEGER, LINKING_WORDS, USER, Option, converts
from bot.play.scanning import Word, joined, quoted
from bot.play.sense import Judge, Kind, Sense
from rules.text import name_key

_MOST_WORDS, _MOST_SPLITS = 60, 3000

Split = list[tuple[Option, list[Word]]]


class Reading(NamedTuple):
    split: Split
    senses: list[Sense]
    has_guess: bool

    def beats(self, other: "Reading") -> bool:
        pairs = zip(self.senses, other.senses, strict=True)
        return self.senses != other.senses and all(own >= theirs for own, theirs in pairs)


def values_of(split: Split) -> dict[str, str]:
    return {option["name"]: joined(words) for option, words in split}


def written(judge: Judge, values: dict[str, str]) -> str:
    """Writes a line that can be read only one way."""
    named = (f"{name}:{quoted(values[name])}" for name in judge.options if name in values)
    return " ".join([f"/{judge.command}", *named])


def word_each(free: list[Option], words: list[Word]) -> Split | None:
    """Returns the split that gives each word to the next option, if there are enough options."""
    if len(words) > len(free):
        return None
    return [(option, [word]) for option, word in zip(free, words, strict=False)]


def is_sendable(judge: Judge, split: Split) -> bool:
    return all(judge.accepts(option, words) for option, words in split)


def _lengths(judge: Judge, option: Option, words: list[Word]) -> Iterator[int]:
    """Yields how many of the first words the option could take."""
    for length in range(1, len(words) + 1):
        taken, rest = words[:length], words[length:]
        if rest and judge.goes_on(option, taken[-1], rest[0]):
            continue
        if judge.accepts(option, taken):
            yield length
        if rest and (taken[-1].is_quoted or rest[0].is_quoted or not rest[0].gap):
            return


def _splits(judge: Judge, free: list[Option], words: list[Word], may_skip: bool) -> list[Split]:
    @cache
    def onward(first_option: int, first_word: int) -> list[Split]:
        rest = words[first_word:]
        if not rest:
            return [[]]
        if first_option == len(free):
            return []
        option, *later = free[first_option:]
        splits = (
            [(option, rest[:length]), *split]
            for length in _lengths(judge, option, rest)
            for split in onward(first_option + 1, first_word + length)
        )
        # A switch or a player may be left out before a label, and a file when it is attached.
        before_label = may_skip and any(judge.kind(each) is Kind.LABEL for each in later)
        is_optional = option["type"] in (BOOLEAN, USER) and not option.get("required")
        is_attached = option["type"] == ATTACHMENT and judge.known.has_file
        without = []
        if is_attached or (is_optional and before_label):
            without = onward(first_option + 1, first_word)
        return list(islice(chain(splits, without), _MOST_SPLITS))

    return onward(0, 0) if len(words) <= _MOST_WORDS else []


def grade(judge: Judge, split: Split) -> Reading:
    senses: list[Sense] = []
    has_guess, label_length = False, 0
    is_plain = all(len(words) == 1 for _, words in split)
    for place, (option, words) in enumerate(split):
        own, is_guess = judge.fit(option, words)
        text, kind = name_key(joined(words)), option["type"]
        is_bit = kind == BOOLEAN and text in ("0", "1") and place == len(split) - 1
        is_stranger = kind == USER and is_guess
        is_loose_truth = kind == BOOLEAN and text not in ("true", "false") and not is_plain
        may_be_size = option["name"] == "edition" and text.isdecimal() and not is_plain
        # What follows a label with no quotes may be its last word.
        if (label_length and is_bit) or (label_length > 1 and is_stranger):
            own = [Sense.NONE]
        elif (label_length > 1 and kind == INTEGER) or is_loose_truth or may_be_size:
            own, is_guess = [Sense.FREE], True
        senses += own
        has_guess |= is_guess
        is_open_label = judge.kind(option) is Kind.LABEL and not words[0].is_quoted
        label_length = len(words) if is_open_label else 0
    return Reading(split, senses, has_guess)


def _unbeaten(readings: list[Reading]) -> list[Reading]:
    best: list[Reading] = []
    for reading in sorted(readings, key=lambda each: -sum(each.senses)):
        if not any(each.beats(reading) for each in best):
            best.append(reading)
    return best


def _plain_stands(plain: Reading, rivals: list[Reading]) -> bool:
    """Says whether a word to each option is meant, as it is unless a rival is convincing."""
    if plain.has_guess or any(min(each.senses) >= Sense.LIKELY for each in rivals):
        return False
    return min(plain.senses) >= Sense.FREE or all(each.senses == plain.senses for each in rivals)


def _without_links(free: list[Option], words: list[Word]) -> list[Word]:
    """Drops the `to` of `Forest to hand`, where a choice that must be given follows it."""
    needed = (option for option in free if option.get("required"))
    choices = {str(choice["value"]) for option in needed for choice in option.get("choices", [])}
    following = [*(word.text.casefold() for word in words[1:]), ""]
    return [
        word
        for word, after in zip(words, following, strict=False)
        if word.is_quoted or word.text.casefold() not in LINKING_WORDS or after not in choices
    ]


def place(judge: Judge, given: dict[str, str], words: list[Word]) -> dict[str, str]:
    """Returns `given`, with the words shared among the other options."""
    free = [option for name, option in judge.options.items() if name not in given]
    words = _without_links(free, words)
    plain = word_each(free, words)
    may_skip = plain is None or not is_sendable(judge, plain)
    splits = _splits(judge, free, words, may_skip)
    is_too_many = len(splits) == _MOST_SPLITS
    needed = {option["name"] for option in free if option.get("required")}
    splits = [split for split in splits if needed <= values_of(split).keys()] or splits
    if not splits or is_too_many:
        if plain is None:
            raise LineError("play-spare-word", word=words[len(free)].text)
        return given | values_of(plain)
    if len(splits) == 1 and (plain is None or not may_skip):
        return given | values_of(splits[0])

    best = _unbeaten([grade(judge, split) for split in splits])
    for reading in best:
        rivals = [each for each in best if each is not reading]
        if reading.split == plain and _plain_stands(reading, rivals):
            return given | values_of(plain)
    if plain and may_skip and min(best[0].senses) is Sense.NONE and _has_one_slip(judge, plain):
        return given | values_of(plain)  # whose refusal names the word at fault
    if len(best) > 1:
        first, second = (written(judge, given | values_of(each.split)) for each in best[:2])
        raise AmbiguousLineError(first, second)
    return given | values_of(best[0].split)


def _has_one_slip(judge: Judge, plain: Split) -> bool:
    """Says whether every word is plainly right for its option, apart from those it cannot take."""
    taken = [(option, words) for option, words in plain if judge.accepts(option, words)]
    is_refused = not all(converts(option, joined(words)) for option, words in plain)
    return is_refused and all(judge.fit(o, words).senses == [Sense.SURE] for o, words in taken)
