"""The words after a roll: each is obeyed, or is its label and perhaps doubted."""

import re
from collections.abc import Iterator

from rules.errors import Refusal
from rules.notation import labels
from rules.notation.checks import is_a_multiple
from rules.notation.clashes import (
    clashes,
    dash_before_label,
    odd_division,
    odd_option,
    partly_changed,
    split_dice,
)
from rules.notation.foreign import Foreign
from rules.notation.form import Form, Notation, Phrase
from rules.notation.forms.cthulhu import CthulhuCheck
from rules.notation.forms.sanity import SanityCheck
from rules.notation.forms.sums import Sum
from rules.notation.instructions import (
    BARE_BONUS,
    Instruction,
    Kind,
    instructions_in,
)
from rules.notation.labels import Doubt, taken_as_label
from rules.notation.line import Change, Command, Part, Setting, TableRoll, Typed
from rules.notation.name_doubts import (
    joins_a_name,
    may_be_another_check,
    name_in_label,
    names_a_feature,
    starts_with_a_modifier,
)
from rules.notation.secrecy import SECRET
from rules.notation.signs import DICE, FLAGS
from rules.notation.tree import Brackets, Node, Operation, Pool, Tagged
from rules.notation.wrappers import may_be_damage
from rules.text import name_key

_ROLL_AFTER_MARK = re.compile(rf"(?:#|//).*[;,] ?s?(?:{DICE}|\d+d\d|ccb?<|:\S+[-+=])", FLAGS)
# After a check, these are doubted wherever they stand, since Japanese has no spaces.
_A_DIFFICULTY = re.compile(r"(?<!ダメージ)ボーナス|ペナ|(?:[ 】])(?:[he]|[bp]d?\d?)$", FLAGS)
_COUNTED = re.compile(r"[*×x] ?\d+ ?[回発体人]", FLAGS)
_SECRET_LAST = re.compile(rf"(?<![a-z])(?:{SECRET})[)】 ]*$|(?:{SECRET}|秘匿|クローズド)】", FLAGS)
_AN_OPTION = re.compile(
    r" [a-z]{1,2}$| ?#[-+]?\d+(?: |$)| ?[「【]\d+[」】]", FLAGS
)  # of a system's command
_TO_SOMEONE = re.compile(r" to:|^ to (?:the )?\w+$", FLAGS)
_SMALL = re.compile(r"[-+]?[0-6]$")
_HIGHEST_TARGET = 125  # above it, a percentage has been multiplied as 6th edition's `DEX*5` is
_USUAL_SIDES = ("4", "6", "8", "10", "12", "20", "100")


def with_tail(
    part: Part, typed: Typed, setting: Setting, *, is_whole: bool
) -> tuple[Part, bool, str]:
    """Returns the part with its label and doubts, whether to hide it, and the words obeyed."""
    rest, is_secret, obeyed = typed.tail, False, ""
    if rest:
        is_secret, rest = labels.without_secret(rest)
        if is_secret and _TO_SOMEONE.search(typed.tail):
            part = part.doubting(Doubt(Phrase("dice-secret-not-sent")))
        part, rest, obeyed = _obeying(part, rest, typed.roll)
        if obeyed and not is_secret:
            is_secret, rest = labels.without_secret(rest)
    command = part.command
    is_plain = _is_just_a_name(typed.roll, setting) or is_a_multiple(typed.roll, setting.sheet)
    if not (is_plain or isinstance(command, TableRoll | SanityCheck)):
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
        is_modifier = typed.roll[0] in "+-" or (
            command.text != typed.roll and _SMALL.match(command.text)
        )
        if is_whole and _d20s(command.expression.total) > max(1, typed.roll.lower().count("d20")):
            part = part.doubting(Doubt(Phrase("dice-two-d20s")))
        if "-(-" not in typed.roll and re.search(r"-\(-\d*d", command.text):
            part = part.doubting(Doubt(Phrase("dice-minus-a-minus")))
        wants_dice = is_whole and (is_modifier or not setting.is_amount)
        if (
            is_whole
            and setting.sheet
            and starts_with_a_modifier(typed.roll, command, setting.sheet)
        ):
            part = part.doubting(Doubt(Phrase("dice-no-d20"), typed.rewritten("1d20+{roll}")))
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
        is_amount = setting.is_amount or isinstance(command, Change)
        is_number = isinstance(command, Sum) and not command.expression.pools
        yield from clashes(
            typed.roll,
            typed.unfilled,
            may_repeat=" x" in typed.roll or not (is_amount or is_number),
        )
        if dash := dash_before_label(typed.roll, typed.tail, is_amount=is_amount):
            if is_amount:  # a note would come too late
                raise Refusal("char-dash", text=typed.roll + typed.tail)
            yield dash
    if isinstance(command, Foreign) and (option := odd_option(typed.roll)):
        yield option
    if not isinstance(command, Change) and (divided := odd_division(typed.roll)):
        yield divided
    elif "{" not in typed.unfilled and (
        partly := partly_changed(typed.roll, is_foreign=isinstance(command, Foreign))
    ):
        yield partly
    if (times := re.search(r" ?\*(\d+)$", typed.roll)) and _COUNTED.search(times[0] + typed.tail):
        note = Phrase("dice-multiplied", text=Notation(times[0].strip()))
        yield Doubt(note, f"x{times[1]} {typed.roll[: times.start()]}")
    target = command.target() if isinstance(command, Form) else None
    if target and target > _HIGHEST_TARGET and re.search(r"[*×x] ?[2-5]$", typed.roll):
        yield Doubt(Phrase("dice-target-multiplied", target=str(target)))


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
    is_bare = BARE_BONUS.fullmatch(word[0])
    return bool(is_bare and re.search(rf"{sign} ?\d+%?$", roll))


def _d20s(node: Node) -> int:
    """Counts the d20s that are added up, of which `1d20+stealth` has two."""
    if isinstance(node, Operation):
        return _d20s(node.left) + _d20s(node.right)
    if isinstance(node, Brackets | Tagged):
        return _d20s(node.inner)
    return 1 if isinstance(node, Pool) and node.is_lone_d20 else 0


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
        if re.fullmatch("1?d(?:100|%)", command.text, FLAGS) and "以上" not in words:
            template = template.replace(">=", "<=")
        takes_no_target = isinstance(command, CthulhuCheck) or (part.name and may_be_damage(part))
        if takes_no_target and ">=" in template:
            template = ""
        if isinstance(command, Foreign) and not template.endswith("{roll}"):
            template = ""  # only a prefix is sure to suit a system's own command
        return typed.rewritten(template, words) if template else ""
    sheet = setting.sheet if is_whole else None  # a saved label often names another entry
    if sheet and may_be_another_check(part, plain, sheet):
        other = plain.strip(" ()【】〈〉")
        return typed.rewritten(other, plain) if sheet.value_named(other) else ""
    if sheet and (meant := name_in_label(part, plain.strip(), typed, sheet)):
        return typed.rewritten(*meant) if meant[0] else ""
    if sheet and (joins_a_name(plain, sheet) or names_a_feature(part, plain, typed, sheet)):
        return ""
    is_doubted = (
        _ROLL_AFTER_MARK.search(rest)
        or _SECRET_LAST.search(rest)
        or re.match(r" ?;", plain)
        or (setting.sheet and (";" in plain.rstrip(" ;") or re.match(" ?[,、]", plain)))
        or (plain and isinstance(command, TableRoll))
        or any(name_key(each) in (setting.tables or ()) for each in re.split("[,、]", plain)[1:])
        or (isinstance(command, Form) and command.lacks_target() and re.search(r"\d", plain))
        or (isinstance(command, Form) and command.target() and _A_DIFFICULTY.search(plain))
        or (
            isinstance(command, Form)
            and command.doubted
            and re.search(command.doubted, plain, FLAGS)
        )
        or (isinstance(command, CthulhuCheck) and re.match(r" ?(?:vs\b|対抗)", plain, FLAGS))
        or (isinstance(command, Foreign) and _AN_OPTION.match(rest))
        or (is_amount and labels.holds_an_amount(plain))
        or (isinstance(command, Change) and labels.contradicts(plain, is_loss=command.is_loss))
        or (setting.is_question and labels.might_matter(plain))
    )
    return "" if is_doubted else None
