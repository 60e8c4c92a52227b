"""Reads a typed line into a command and its options, as Discord's client would."""

import re
from collections.abc import Callable
from typing import Any

from bot.play.errors import AmbiguousLineError, LineError
from bot.play.naming import with_names
from bot.play.options import ATTACHMENT, convert, is_text
from bot.play.placing import grade, is_sendable, place, values_of, word_each, written
from bot.play.scanning import Word, joined, runs, scan
from bot.play.sense import Judge, Kind, Known, Sense
from rules.names import nearest
from rules.text import normalise

_PLAIN_WORD = r"""(?![a-zA-Z]{2,}[:：]|["'“])\S++"""
_DICE = re.compile(rf"(?:dice[:：]\s*)?({_PLAIN_WORD}(?:\s+{_PLAIN_WORD})+)")
_SUM = re.compile(
    rf"(?:target[:：]\s*)?({_PLAIN_WORD}(?:(?:(?<=[-+*/＋－])\s+|\s+(?=[-+*/＋－][\s\d]))\S++)+)"
)
_BY_PLACE = re.compile(
    r"^\S+\s+(?:(?:\S+\s+)?(?:true|false|yes|no)(?:\s+\d+)?|[^\W\d]+\s+[01]\s+\d+)$", re.I
)
_LONGEST_CHOICE = 20  # in words

Commands = dict[str, dict[str, Any]]


def split_options(
    text: str, names: list[str], by_name_only: tuple[str, ...] = ()
) -> dict[str, str]:
    """Reads a form's fields. A named value runs to the next name; other words take one each."""
    given: dict[str, str] = {}
    loose: list[Word] = []
    for run in runs(scan(text, [*names, *by_name_only])):
        length = 1 if run[0].is_quoted else len(run)
        if run[0].name:
            given[run[0].name] = joined(run[:length])
        loose += run[length:] if run[0].name else run
    free = [name for name in names if name not in given]
    if len(loose) > len(free):
        raise LineError("play-spare-word", word=loose[len(free)].text)
    return given | {name: word.text for name, word in zip(free, loose, strict=False)}


def command_in(line: str, commands: Commands) -> tuple[str | None, str]:
    """Returns the name of the line's command, if it has one, and the rest of the line."""
    for count in (1, 2, 3):
        parts = line[1:].split(maxsplit=count)
        if (name := normalise(" ".join(parts[:count])).lower()) in commands:
            return name, "".join(parts[count:])
    return None, ""


def _no_command(line: str, commands: Commands) -> LineError:
    typed = normalise(line[1:]).lower().split()[:2]
    near = [f"/{known}" for known in commands if known.split()[:1] == typed[:1]]
    near = nearest(f"/{' '.join(typed)}", sorted(near, reverse=True), at_least=80) or near
    near = near or [f"/{known}" for known in commands if typed and typed[0] in known.split()]
    hint = ", ".join(near or sorted({f"/{known.split()[0]}" for known in commands}))
    return LineError("play-no-command", name=" ".join(typed), names=hint)


def read_command(
    line: str, commands: Commands, player: Callable[[str], Any], known: Known | None = None
) -> tuple[str, dict[str, Any]]:
    name, rest = command_in(line, commands)
    if name is None:
        raise _no_command(line, commands)
    judge = Judge(name, commands[name].get("options", []), known or Known())

    def converted(given: dict[str, str]) -> dict[str, Any]:
        return {key: convert(judge.options[key], text, player) for key, text in given.items()}

    try:
        return name, converted(_read_options(judge, rest))
    except AmbiguousLineError:
        raise
    except LineError:
        before, pasted = _split_as_pasted(rest, list(judge.options))
        if not pasted or (not all(pasted.values()) and before):
            raise
    words = _words(judge, before)
    if any(word.name for word in words):
        raise LineError("play-spare-word", word=before)
    return name, converted(place(judge, pasted, words))


def _words(judge: Judge, text: str) -> list[Word]:
    """Scans the text. Dice, or a sum for a target, at its start are one word."""
    found, name = None, ""
    if "dice" in judge.options:
        found, name = _DICE.match(text), "dice"
        if found and _BY_PLACE.search(found[1]):
            found = None
    elif "target" in judge.options and judge.kind(judge.options["target"]) is Kind.TARGET:
        found, name = _SUM.match(text), "target"
    if not found:
        return scan(text, judge.options)
    is_named = found.start(1) > 0
    first = Word(found[1], name if is_named else "", is_quoted=name == "dice")
    return [first, *scan(text[found.end() :], [key for key in judge.options if key != name])]


def _own_length(judge: Judge, run: list[Word]) -> int:
    """Counts the words after a name that can be its value."""
    option = judge.options[run[0].name]
    if run[0].is_quoted and not (run[1:] and judge.goes_on(option, run[0], run[1])):
        return 1
    if is_text(option):
        return len(run)
    lengths = range(min(len(run), _LONGEST_CHOICE), 1, -1)
    return next((length for length in lengths if judge.accepts(option, run[:length])), 1)


def _divide(
    judge: Judge, words: list[Word], *, runs_on: bool
) -> tuple[dict[str, list[Word]], list[Word]]:
    """Returns the named values, and the words that are left to go by place."""
    named: dict[str, list[Word]] = {}
    loose: list[Word] = []
    for run in runs(words):
        if not (name := run[0].name):
            loose += run
            continue
        length = _own_length(judge, run)
        if not runs_on and is_text(judge.options[name]) and not run[0].is_quoted:
            length = 1
        named[name] = run[:length]
        if rest := run[length:]:
            loose += [rest[0]._replace(gap=""), *rest[1:]]
    return named, loose


def _texts(named: dict[str, list[Word]]) -> dict[str, str]:
    return {name: joined(words) for name, words in named.items()}


def _makes_sense(judge: Judge, name: str, words: list[Word]) -> bool:
    option = judge.options[name]
    is_free = judge.kind(option) in (None, Kind.LABEL, Kind.NEW_NAME, Kind.ROLL)
    return is_free or min(judge.fit(option, words).senses) >= Sense.LIKELY


def _read_options(judge: Judge, text: str) -> dict[str, str]:
    """A named value runs to the next name, unless its words make sense only one to an option."""
    words = with_names(judge, _words(judge, text))
    for word in words:
        if word.name and not (word.text or word.is_quoted or is_text(judge.options[word.name])):
            raise LineError("play-option-needed", name=word.name)
    named, loose = _divide(judge, words, runs_on=True)
    short, spare = _divide(judge, words, runs_on=False)
    if named == short:
        return place(judge, _texts(named), loose)

    free = [option for name, option in judge.options.items() if name not in named]
    long = [name for name in named if named[name] != short[name]]
    is_tied = any(judge.goes_on(judge.options[name], *named[name][:2]) for name in long)
    if len(loose) < sum(bool(option.get("required")) for option in free):
        # A required option is among those words. The first option's name changes nothing.
        if long == [words[0].name] == list(judge.options)[:1]:
            del short[long[0]]
            spare = [words[0], spare[0]._replace(gap=words[1].gap), *spare[1:]]
            return place(judge, _texts(short), spare)
        if not is_tied:
            return place(judge, _texts(short), spare)
    whole = place(judge, _texts(named), loose)
    plain = word_each(free, spare)
    if is_tied or plain is None or not is_sendable(judge, plain):
        return whole
    apart, taken_back = _texts(short) | values_of(plain), plain[len(loose) :]
    if not judge.known.is_page and any(option["type"] == ATTACHMENT for option, _ in taken_back):
        return apart
    if any(option["name"] == "situation" for option, _ in taken_back):
        return whole  # a unit's own words would be said of others
    if not all(_makes_sense(judge, name, named[name]) for name in long):
        is_sound = all(_makes_sense(judge, option["name"], part) for option, part in plain)
        return apart if is_sound else whole
    # `name:Goblin 12` may be a name, or a name and its number.
    is_new = judge.kind(judge.options[long[0]]) is Kind.NEW_NAME
    if is_new and len(named) == 1 and min(grade(judge, taken_back).senses) is Sense.SURE:
        raise AmbiguousLineError(written(judge, whole), written(judge, apart))
    return whole


def _split_as_pasted(text: str, names: list[str]) -> tuple[str, dict[str, str]]:
    """Splits at names alone, as Discord does, so that a value may hold any quote or colon.

    Returns the text before the first name, and the values, if there are any.
    """
    before, *parts = re.split(r"(?:^|\s)([a-z][a-z_\d]+):", text)
    given = dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
    is_whole = 2 * len(given) == len(parts) and given.keys() <= set(names)
    # The quotes round a whole value may have an inch mark inside them.
    given = {name: re.sub(r'^"(.*)"$', r"\1", value) for name, value in given.items()}
    return before, given if is_whole and not any(v.startswith('"') for v in given.values()) else {}
