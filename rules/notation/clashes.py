"""Notation that we read one way, and that another bot or game reads another."""

import re
from collections.abc import Iterator

from rules.notation.form import Notation, Phrase
from rules.notation.labels import Doubt
from rules.notation.signs import FLAGS

TWO_LOSSES = re.compile(r"[\dd+]+ ?/ ?\d*d\d+(?:\+\d+)?", FLAGS)  # as Call of Cthulhu's `1/1d6`
VALUE_AND_MOST = re.compile(r"\d+ ?/ ?(?:\d\d+|[3-9])(?![\dd])", FLAGS)  # as a counter is shown

SUSPECT = re.compile(
    r"[x×/:]|[-+] ?[\dd]+ ?\*| d\d|[>=] ?\d+-|min\d|ro<2|--|\+\+|>=? ?\d+ ?[-+]", FLAGS
)
_TRAILING_TIMES = re.compile(r"( ?)[x×] ?(\d{1,2})$", FLAGS)
_LEADING_TIMES = re.compile(r"(\d{1,2}) ?[x×] ?(?=\(*\d*d\d)", FLAGS)
_BOUND = re.compile(r"(?<=\d)(mi|ma)[nx](?=\d)", FLAGS)
_BELOW_TWO = re.compile(r"ro<2(?!\d)", FLAGS)  # which on Roll20 takes in the 2
_EACH_DIE = re.compile(r"(\d*)d\d+( ?(--|\+\+) ?(\d++))(?!d)", FLAGS)
_AFTER_TARGET = re.compile(r"(>=? ?\d+)( [-+]\S.*| ?[-+] ?(?:\d*d\d|[^\d (]).*)$", FLAGS)
# As in `CC<=60/30/12` or `2d6>=10/13`, which a sheet prints as several targets.
_SEVERAL_TARGETS = re.compile(
    r"(?:[<>=] ?|^d100|^1d100|^)\d*+ ?/ ?(?!10+\b)(?:[6-9]|\d\d)\d*", FLAGS
)
# A division is usually the last thing, and by a small number. `1d20+9/+4` is two attacks.
_ODD_DIVISION = re.compile(
    r"(?:(?<=[-+])|(?<=[-+] ))\d+ ?[/÷] ?[-+]?\d+|[^/]*/ ?(?:[-+]|\d*d\d|[^/]*/).*", FLAGS
)
_LAST_TERM = re.compile(
    r"\w ?[-+] ?(\d+|\d*d\d+|[^\W\d][\w ]{0,40}?(?= ?/))( ?[*×/÷] ?\d+)(?!\d|.*[)<>=])"
)
# Sword World puts a bonus on the total, unless the total has had one before the option.
_AFTER_OPTION = re.compile(r"[-+][^$]*(\$[-+]?\d+)( ?[-+].+)")
_LOWERED_CRITICAL = re.compile(r"(@\d+)( ?-.+)")
_NUMBERED = re.compile(r" (#\d+)$")
_RANGE = re.compile(r" ?(?:>=?|(?<![<!])=) ?(\d+)-(\d+)$")  # as in `1d6>=5-6`
_SPACED_DROP = re.compile(r"(?<=\d) d(?:4|6|8|1[02])\b", FLAGS)
_DASH = re.compile(r" - ((?![dD]\d)[^\W\d][^-+*/]*|\d+)$")
_COUNT = re.compile(r"(?<![a-z\d])(\d+) $", FLAGS)
_LOSS_THEN_GAIN = re.compile(r":[^-+=]+[-ー][^()+]+\+")
_DICE_LOST_THEN_LESS = re.compile(r":[^-+=]+[-ー] ?\d*d\d+ ?[-ー] ?\d+$", FLAGS)


def split_dice(before: str, roll: str) -> Doubt | None:
    """Doubts the space in `3 d8` or `1d8 + 2 d6`, and offers the line so far without it."""
    if (count := _COUNT.search(before)) and re.match(r"d\d", roll, FLAGS):
        note = Phrase("dice-split-at-space", count=count[1], dice=Notation(roll))
        return Doubt(note, before.rstrip() + roll)
    return None


def odd_division(roll: str) -> Doubt | None:
    """Doubts a slash that may stand between figures, or that divides less than the whole."""
    if "/" not in roll and "÷" not in roll:
        return None
    match = _SEVERAL_TARGETS.search(roll)
    if not match and re.match(r"s?\d*d\d", roll, FLAGS) and not TWO_LOSSES.fullmatch(roll):
        match = None if "(" in roll or "//" in roll else _ODD_DIVISION.search(roll)
    return Doubt(Phrase("dice-divided", text=Notation(match[0].lstrip("<>= ")))) if match else None


def partly_changed(roll: str, *, is_foreign: bool) -> Doubt | None:
    """Doubts the end of `k10+7/2`, which reaches only the 7; or of `k20$+1+2`, only the 1."""
    match = _LAST_TERM.search(roll) or (_AFTER_OPTION.search(roll) if is_foreign else None)
    if not match or re.fullmatch(r":[^-+]*", roll[: match.start() + 1]):  # a change's only term
        return None
    if not (is_foreign or re.match(r":|.*d\d", roll, FLAGS) or re.search("[/÷]", match[2])):
        return None  # as in `CCB<=DEX*5+3*2`
    return Doubt(
        Phrase("dice-reached-only", text=Notation(match[2].strip()), term=Notation(match[1]))
    )


def odd_option(roll: str) -> Doubt | None:
    """Doubts the end of a system's command: `k20@10-1`, or a `#1` that may number its target."""
    if match := _LOWERED_CRITICAL.search(roll):
        text, term = Notation(match[2].strip()), Notation(match[1])
        return Doubt(Phrase("dice-not-on-option", text=text, term=term))
    if (match := _AFTER_TARGET.search(roll)) and match[2].startswith(" "):
        return Doubt(Phrase("dice-added-to-target", text=Notation(match[2].strip())))
    if match := _NUMBERED.search(roll):
        return Doubt(Phrase("dice-taken-as-option", text=Notation(match[1])))
    return None


def dash_before_label(roll: str, label: str, *, is_amount: bool) -> Doubt | None:
    """Doubts the minus of `8d6 - fireball` or `2d6 - 20 ft fall`, and offers it as a label."""
    match = _DASH.search(roll)
    if not match or (match[1].isdecimal() and not label):
        return None
    if " + " in roll and (is_amount or match[1].isdecimal()):  # every sign is spaced
        return None
    if len(match[1]) == 1 and match[1].isdecimal() and not re.search(r"\w[-+]\w", roll):
        return None  # in `1d20 - 1 stealth`, no other sign is spaced differently
    note = Phrase("dice-subtracted", text=match[1])
    return Doubt(note, f"{roll[: match.start()]} # {match[1]}")


def clashes(roll: str, typed: str, *, may_repeat: bool) -> Iterator[Doubt]:
    """Doubts a roll, and offers the other reading of that roll alone.

    `typed` is the line before any `{name}` was replaced, which often leaves a `++`.
    """
    if not SUSPECT.search(roll):
        return
    if may_repeat and (match := _TRAILING_TIMES.search(roll)):
        is_usual = not match[1] and (int(match[2]) % 5 == 0 or "<" in roll)  # `3d6x5`, `<=12×3`
        if not is_usual and 1 < int(match[2]) <= 20:
            note = Phrase("dice-multiplied", text=Notation(match[0].strip()))
            yield Doubt(note, f"x{match[2]} {roll[: match.start()]}")
    if match := _LEADING_TIMES.match(roll):
        note = Phrase("dice-multiplied", text=Notation(match[0].strip()))
        yield Doubt(note, f"x{match[1]} {roll[match.end() :]}")
    if match := _BOUND.search(roll):
        yield Doubt(Phrase("dice-kept-not-bounded", word=match[0].lower()), _BOUND.sub(r"\1", roll))
    if match := _BELOW_TWO.search(roll):
        yield Doubt(Phrase("dice-only-ones", text=Notation(match[0])), _BELOW_TWO.sub("ro<3", roll))
    if (match := _EACH_DIE.search(roll)) and match[3] in typed:
        size = int(match[1] or 1)
        each = f"{roll[: match.start(2)]}{match[3][0]}{size * int(match[4])}{roll[match.end() :]}"
        if size > 1 or match[3] == "--":
            yield Doubt(Phrase("dice-added-once", text=Notation(match[2].strip())), each)
    if match := _AFTER_TARGET.search(roll):
        note = Phrase("dice-added-to-target", text=Notation(match[2].strip()))
        yield Doubt(note, roll[: match.start()] + match[2].strip() + match[1])
    if (match := _RANGE.search(roll)) and 0 < int(match[2]) - int(match[1]) <= 3:
        yield Doubt(
            Phrase("dice-subtracted", text=match[2]), f"{roll[: match.start()]}>={match[1]}"
        )
    if match := _SPACED_DROP.search(roll):
        note = Phrase("dice-dropped-not-added", text=Notation(match[0].strip()))
        yield Doubt(note, f"{roll[: match.start()]}+{roll[match.start() + 1 :]}")
    if TWO_LOSSES.fullmatch(roll):
        yield Doubt(Phrase("dice-divided-not-losses", text=Notation(roll)))
    if _LOSS_THEN_GAIN.match(roll):
        yield Doubt(Phrase("char-loss-then-gain"))
    elif _DICE_LOST_THEN_LESS.match(roll):
        yield Doubt(Phrase("char-loss-then-loss"))
