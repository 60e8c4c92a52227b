"""What can follow a pool of dice, in the spellings of Avrae, Roll20, Dice Maiden and Rollem.

Where they disagree, the pool's text gets a spelling that can mean only one thing.
"""

import re
from collections.abc import Callable
from math import ceil, log10
from typing import Any

from rules.errors import Refusal
from rules.notation.secrecy import SECRET
from rules.notation.signs import FLAGS, SIGN, SIGNS
from rules.notation.tree import MAX_MAGNITUDE, Pool, Test

_KEEP = r"k[hl]?|d[hl]|d(?=\d)|p[hl](?=\d)"
_TESTED = r"rr|ro|r(?=[\d<>=])|ie|eo|e"  # a bare R rounds
_NUMBERED = r"mi|ma|t|f|ds"
KEEPING = re.compile(rf"(?P<word>max|min|{_KEEP})(?P<number>\d+)?", FLAGS)
_ATTACHED = re.compile(
    rf"(?P<word>!!?(?!=)|s(?:ort|[ad])?(?![a-z\d])|max|min|"
    rf"{_KEEP}|(?P<tested>{_TESTED})|(?:{_NUMBERED})(?=\d))"
    rf"(?(tested)(?P<sign>{SIGN})?)(?P<number>(?(tested)-?)\d+)?",
    FLAGS,
)
# After a space it must be a whole word with a number, or it is the start of a label.
_APART = re.compile(
    rf"(?:(?:{_KEEP}|{_NUMBERED}|(?:{_TESTED})(?:{SIGN})?)\d+)+(?:[kd][hl]|max|min)?(?![a-z\d])",
    FLAGS,
)
_DOUBLED = re.compile(
    r" ?(?:ds|double (?:(\d\d?)'?s|10|tens?)|(?:10|ten)s (?:count )?double)(?![a-z\d])", FLAGS
)
_SORTED = re.compile(rf" (?:(sd)|sa)(?=$| ?[;,#]| (?:{SECRET})$)", FLAGS)
_DIGITS = 12  # a die stops exploding where going on would be rarer than one in 10^12


def bounded(value: int) -> int:
    if abs(value) > MAX_MAGNITUDE:
        raise Refusal("dice-too-big", limit=MAX_MAGNITUDE)
    return value


def read_modifiers(
    pool: Pool, text: str, at: int, number_at: Callable[[int], tuple[int, int] | None]
) -> tuple[Pool, int]:
    """Applies every modifier that follows `at`, and returns where they end.

    `number_at` gives the value of a name at a place in the text, and where that ends.
    """
    while at < len(text):
        if match := _ATTACHED.match(text, at):
            named = number_at(match.end()) if match["sign"] and not match["number"] else None
            number, at = named or (None, match.end())
            pool = _modified(pool, match, number, apart=False)
        elif pool.success and not pool.double and (words := _DOUBLED.match(text, at)):
            top = int(words[1] or pool.faces[-1])
            pool, at = (
                pool._replace(text=f"{pool.text}ds{top}", double=Test(">=", top)),
                words.end(),
            )
        elif words := _SORTED.match(text, at):
            order = -1 if words[1] else 1
            pool = pool._replace(text=pool.text + ("sd" if words[1] else "s"), order=order)
            at = words.end()
        elif text.startswith(" ", at) and (word := _APART.match(text, at + 1)):
            try:
                changed = pool
                for match in _ATTACHED.finditer(text, *word.span()):
                    changed = _modified(changed, match, None, apart=True)
            except Refusal:  # it does not fit these dice, so it is a label or the next roll
                break
            pool, at = changed, word.end()
        else:
            break
    return pool, at


def narrowed(kept: range | None, size: int, word: str, many: int) -> range:
    """Applies one more keep or drop to the places. As in Roll20, each looks at all the dice."""
    if word in ("k", "kh", "max"):
        low, high = size - many, size
    elif word in ("kl", "min"):
        low, high = 0, many
    else:
        low, high = (0, size - many) if word in ("dh", "ph") else (many, size)
    left = range(max(low, kept.start), min(high, kept.stop)) if kept else range(low, high)
    if not left or many > size:
        raise Refusal("dice-bad-keep", text=f"{word}{many}", dice=size)
    return left


def _modified(pool: Pool, match: re.Match[str], number: int | None, *, apart: bool) -> Pool:
    spelling, word, sign, digits = match.group(0, "word", "sign", "number")
    word, sign = word.lower(), SIGNS.get(sign)
    if digits:
        number = bounded(int(digits))
    elif number is not None:
        spelling += str(number)
    changes: dict[str, Any]
    if sign and number is None:
        raise Refusal("dice-unexpected", text=match[0])
    if word[0] == "r":
        again = word == "rr" or (word == "r" and not apart)
        if word == "r":  # alone, it takes in the number that it names
            sign = {None: "<=", "<": "<=", ">": ">="}.get(sign, sign)
        test = Test(sign or "=", pool.faces[0] if number is None else number)
        if again and test.share_of(pool.faces) == 1:
            raise Refusal("dice-endless", text=match[0])
        changes = {"reroll": test, "rerolls_again": again}
        if word == "r" or number is None:
            spelling = f"{'rr' if again else 'ro'}{_spelled(test, pool.faces[0])}"
    elif word[0] in "!ei":
        once, upward = word == "eo" or (word == "e" and apart), word == "ie" or apart
        test = Test(sign or (">=" if upward else "="), pool.faces[-1] if number is None else number)
        share = test.share_of(pool.faces)
        if not share or (share == 1 and (apart or not once)):
            raise Refusal("dice-endless" if share else "dice-no-such-face", text=match[0])
        changes = {"explode": test, "explosions": 1 if once else ceil(-_DIGITS / log10(share))}
        if upward:
            spelling = f"{'eo' if once else 'e'}{_spelled(test, pool.faces[-1])}"
    elif word in ("mi", "ma"):
        changes = {"least" if word == "mi" else "most": number}
    elif word[0] == "s":
        return pool._replace(text=pool.text + spelling, order=-1 if word == "sd" else 1)
    elif word == "ds":
        assert number is not None
        changes = {"double": (test := Test(">=", number))}
        if not (pool.success and test.share_of(pool.faces)):
            raise Refusal("dice-lone-ds", text=match[0])
    elif word in ("t", "f"):
        assert number is not None
        test = Test(">=" if word == "t" else "<=", number)
        share = test.share_of(pool.faces)
        if not share or (apart and share == 1) or (word == "f" and not pool.success):
            raise Refusal("dice-no-such-face" if word == "t" else "dice-lone-f", text=match[0])
        changes = {"success" if word == "t" else "failure": test}
    else:
        kept = narrowed(pool.kept, pool.size, word, 1 if number is None else number)
        spelling = f"dl{number}" if word == "d" else spelling
        return pool._replace(text=pool.text + spelling, kept=kept)
    if getattr(pool, next(iter(changes))) is not None:
        raise Refusal("dice-repeated-modifier", text=match[0])
    return pool._replace(text=pool.text + spelling, **changes)


def _spelled(test: Test, extreme: int) -> str:
    is_one_face = test.comparison == "=" or (test.value == extreme and test.comparison[1:] == "=")
    return f"{'' if is_one_face and test.comparison != '!=' else test.comparison}{test.value}"
