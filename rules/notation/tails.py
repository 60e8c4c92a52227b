"""The words after a roll: each is obeyed, or is its label and perhaps doubted."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from rules.errors import Refusal
from rules.notation import labels
from rules.notation.boundaries import CHANGE_SIGN
from rules.notation.clashes import clashes, dash_before_label, several_targets, split_dice
from rules.notation.foreign import Foreign
from rules.notation.form import Form, Notation, Phrase
from rules.notation.forms.sums import Sum
from rules.notation.instructions import (
    BARE_BONUS,
    Instruction,
    Kind,
    instructions_in,
)
from rules.notation.labels import Doubt, taken_as_label
from rules.notation.line import Change, Command, Part, Setting, TableRoll
from rules.notation.names import Entry, Names, longest
from rules.notation.secrecy import SECRET, SURELY_SECRET
from rules.notation.signs import DICE, FLAGS
from rules.notation.tree import Pool

_ROLL_AFTER_MARK = re.compile(rf"#.*; ?{DICE}", FLAGS)
_AN_OPTION = re.compile(r" [a-z]{1,2}$| ?#[-+]?\d+(?: |$)", FLAGS)  # of a system's command
_JOINING = re.compile(r"(?:^| )(?:with|plus|and|w/|add(?:ing)?|&|プラス|と) ?", FLAGS)
_USUAL_COUNTER = re.compile("hp|mp|san", FLAGS)
_USUAL_SIDES = ("4", "6", "8", "10", "12", "20", "100")


class Typed(NamedTuple):
    """A line, cut round one of its rolls."""

    before: str
    roll: str
    tail: str
    after: str
    unfilled: str  # the whole line, with its `{name}`s

    def rewritten(self, template: str, without: str = "") -> str:
        """Writes the line again, with that in place of the roll and some words out of its label."""
        tail = self.tail.replace(without, " ", 1) if without else self.tail
        roll = template.replace("{roll}", self.roll)
        return " ".join(f"{self.before}{roll} {tail}{self.after}".split()).replace(" ;", ";")


def with_tail(
    part: Part, typed: Typed, setting: Setting, *, is_whole: bool
) -> tuple[Part, bool, str]:
    """Returns the part with its label and doubts, whether to hide it, and the words obeyed."""
    rest, is_secret, obeyed = typed.tail, False, ""
    if rest:
        is_secret, rest = labels.without_secret(rest)
        part, rest, obeyed = _obeying(part, rest, typed.roll)
        if obeyed and not is_secret:
            is_secret, rest = labels.without_secret(rest)
    command = part.command
    if not (isinstance(command, TableRoll) or _is_just_a_name(typed.roll, setting)):
        for note, instead in _clashes(command, typed, setting):
            is_offered = instead and isinstance(command, Form)
            part = part.doubting(Doubt(note, typed.rewritten(instead) if is_offered else ""))
    if isinstance(command, Sum):
        if typed.before and (split := split_dice(typed.before, typed.roll)):
            part = part.doubting(split._replace(instead=split.instead + typed.tail + typed.after))
        for tag in command.expression.tags:
            if tag in typed.roll and re.match(
                rf"{labels.NO_TAG}(?:ical|antage|advantage)?$", tag, re.I
            ):
                part = part.doubting(taken_as_label(tag))
        wants_dice = is_whole and (not setting.is_amount or typed.roll[0] in "+-")
        if wants_dice and not (command.expression.pools or command.is_calculation or part.doubts):
            part = part.doubting(_no_dice(part, typed))
    if label := labels.label_text(rest) if rest else "":
        if (meant := _other_reading(part, rest, typed, setting, is_whole=is_whole)) is not None:
            part = part.doubting(
                taken_as_label(label, "" if isinstance(command, Change) else meant)
            )
        part = part._replace(label=f"{part.label} {label}".strip())
    return part, is_secret, obeyed


def _clashes(command: Command, typed: Typed, setting: Setting) -> Iterator[Doubt]:
    if isinstance(command, Form | Change):
        yield from clashes(typed.roll, typed.unfilled)
        if dash := dash_before_label(typed.roll, typed.tail):
            if setting.is_amount or isinstance(command, Change):  # a note would come too late
                raise Refusal("char-dash", text=typed.roll + typed.tail)
            yield dash
    if not isinstance(command, Change) and (divided := several_targets(typed.roll)):
        yield divided


def _is_just_a_name(roll: str, setting: Setting) -> bool:
    return bool(setting.sheet and not roll[:1].isdecimal() and setting.sheet.fitting(roll))


def _obeying(part: Part, rest: str, roll: str) -> tuple[Part, str, str]:
    """Returns the part, what is left of its label, and the words that changed it."""
    if not isinstance(form := part.command, Form):
        return part, rest, ""
    found = list(instructions_in(labels.unmarked(rest)))
    bonus = Instruction(Kind.BONUS, sum(each.dice for each, _ in found if each.kind is Kind.BONUS))
    spans, has_bonus = [], False
    for instruction, word in found:
        changed: Form | None
        if instruction.kind is Kind.BONUS and _names_the_modifier(roll, word, instruction):
            continue
        if instruction.kind is Kind.BONUS:  # bonus and penalty dice cancel, and so go on as one
            changed = form if has_bonus else form.obeying(bonus)
            has_bonus = bool(changed)
        elif instruction.kind is Kind.ADVANTAGE:
            changed = form.obeying(instruction)
            part = part._replace(asked_with=None) if changed else part
        else:  # in `CC<=60/2 半分` the word only says what was done
            changed = None if re.search("[/÷]", roll) else form.obeying(instruction)
        if changed:
            form = changed
            spans.append(word.span())
    words = " ".join(rest[start:end].strip(" ,、・") for start, end in sorted(spans))
    for start, end in sorted(spans, reverse=True):
        rest = rest[:start] + rest[end:]
    return part._replace(command=form) if spans else part, rest, words


def _names_the_modifier(roll: str, word: re.Match[str], instruction: Instruction) -> bool:
    """Says whether a word such as the last of `spot -20 penalty` may be about the number."""
    sign = r"\+" if instruction.dice > 0 else "[-ー]"
    is_bare = not word.start() and BARE_BONUS.fullmatch(word[0])
    return bool(is_bare and re.search(rf"{sign} ?\d+$", roll))


def _no_dice(part: Part, typed: Typed) -> Doubt:
    instead = ""
    if typed.roll in _USUAL_SIDES:
        instead = typed.rewritten("1d{roll}")
    elif re.fullmatch(r"[-+]\d+", typed.roll):
        instead = typed.rewritten("1d20{roll}")
    elif re.fullmatch(r"-?\d", part.command.text) and typed.roll[0].isalpha():
        instead = typed.rewritten("1d20+{roll}")
    return Doubt(Phrase("dice-none-rolled"), instead)


def _other_reading(
    part: Part, rest: str, typed: Typed, setting: Setting, *, is_whole: bool
) -> str | None:
    """Returns None for an ordinary label, and else the line that it may have meant, if any."""
    command, plain = part.command, labels.unmarked(rest)
    is_amount = setting.is_amount or isinstance(command, Change)
    if is_amount and labels.is_notation(plain):
        raise Refusal("char-not-an-amount", text=typed.roll + typed.tail)
    if found := labels.lookalike(plain):
        template, words = found
        if isinstance(command, Form) and re.fullmatch("1?d(?:100|%)", command.text, FLAGS):
            template = template.replace(">=", "<=")
        return typed.rewritten(template, words) if template else ""
    sheet = setting.sheet if is_whole else None  # a saved label often names another entry
    if sheet and (meant := _name_in_label(part, plain.strip(), typed, sheet)):
        return typed.rewritten(*meant) if meant[0] else ""
    if sheet and _joins_a_name(plain, sheet):
        return ""
    is_doubted = (
        _ROLL_AFTER_MARK.search(rest)
        or re.match(r" ?;", plain)
        or (setting.sheet and (";" in plain.rstrip(" ;") or re.match(" ?[,、]", plain)))
        or (plain and isinstance(command, TableRoll))
        or (isinstance(command, Form) and command.lacks_target() and re.search(r"\d", plain))
        or (isinstance(command, Foreign) and _AN_OPTION.match(rest))
        or (is_amount and labels.holds_an_amount(plain))
        or (setting.is_question and labels.might_matter(plain))
    )
    return "" if is_doubted else None


def _any_entry(sheet: Names, name: str) -> Entry | None:
    return sheet.value_named(name) or next(iter(sheet.fitting(name)), None)


def _joins_a_name(label: str, sheet: Names) -> bool:
    """Says whether it adds an entry in words, as in `with bless` or `blessあり`."""
    find = partial(_any_entry, sheet)
    words = re.findall(r"(\S+?)(?:あり|込み|付き|つき|も)(?: |$)", label)[:5]
    places = [word.end() for word in islice(_JOINING.finditer(label), 5)]
    return any(map(find, words)) or any(longest(label, at, find) for at in places)


def _name_in_label(part: Part, label: str, typed: Typed, sheet: Names) -> tuple[str, str] | None:
    """Finds a name that may lack its sign, as in `1d20 str`, and gives a template with one."""
    found, form = longest(label, 0, partial(_any_entry, sheet)), part.command
    if not found or label[0] in "【〈《「『(":
        return None
    entry, words = found[0], label[: found[1]]
    if isinstance(form, Change):  # a spell is named after its cost, and a weapon after its damage
        return ("", words) if entry.is_roll and form.counter.casefold() != "hp" else None
    if not isinstance(form, Form) or _is_already_in(entry, typed, is_named=bool(part.name)):
        return None
    if form.lacks_target():
        return f"{{roll}}<={words}", words
    if "<" in entry.text:
        return (f"{{roll}}; {words}", words) if part.name else None
    is_bare = (
        isinstance(form, Sum) and isinstance(form.expression.total, Pool) and not form.has_verdict()
    )
    is_number = entry.text.lstrip("+-").isdecimal()
    is_saved_roll = entry.is_roll and entry.line is None and isinstance(form, Sum)
    if (is_number and is_bare) or is_saved_roll or (part.name and (is_number or entry.is_roll)):
        return ("" if form.has_verdict() else f"{{roll}}+{words}"), words
    return None


def _is_already_in(entry: Entry, typed: Typed, *, is_named: bool) -> bool:
    """Says whether the roll uses the entry, or is the same dice written out."""
    dice = re.match(DICE, entry.text, FLAGS)
    if dice and not is_named and re.match(rf"1?{dice[0].removeprefix('1')}\b", typed.roll, FLAGS):
        return True
    is_written = re.search(rf"(?<![a-z\d]){re.escape(entry.text)}(?!\d|d\d)", typed.unfilled, FLAGS)
    return bool(is_written) or entry.name.casefold() in typed.roll.casefold()


def hides(entry: Entry) -> bool:
    """Says whether it is a palette's line whose label makes it secret."""
    hiding = rf"^(?:{SECRET})$|(?<= )(?:{SURELY_SECRET})$"
    return entry.line is not None and bool(re.search(hiding, entry.name, re.I))


def name_doubts(
    part: Part, entry: Entry, sheet: Names, text: str, at: int, end: int
) -> Iterator[Doubt]:
    """Doubts the name between two places of a line."""
    for other in [each for each in sheet.fitting(text[at:end]) if each != entry][:3]:
        note = Phrase("char-also-fits", name=entry.name, other=other.name)
        yield Doubt(note, text[:at] + other.name + text[end:])
    if entry.line is not None and isinstance(part.command, Form) and end == len(text):
        for instruction, word in instructions_in(entry.name):
            if word.start() and "/" not in entry.text and part.command.obeying(instruction):
                note = Phrase("char-word-in-name", word=word[0].strip(), name=entry.name)
                yield Doubt(note, f"{text} {word[0].strip()}")
    sign = CHANGE_SIGN.match(text, end) if entry.text.lstrip("-").isdecimal() else None
    if sign and (entry.is_counter or _USUAL_COUNTER.match(entry.name)):
        change = Notation(":" + re.split("[;#]", text[at:])[0].strip())
        yield Doubt(Phrase("char-not-changed", name=entry.name, change=change))
