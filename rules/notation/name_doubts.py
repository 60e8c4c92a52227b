"""Doubts about a sheet's names: one that fits several, or that a label has swallowed."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from rules.errors import Refusal
from rules.notation.boundaries import CHANGE_SIGN, is_secret_roll
from rules.notation.effects import is_damage
from rules.notation.form import Form, Notation, Phrase
from rules.notation.forms.sums import Sum
from rules.notation.instructions import Kind, instructions_in
from rules.notation.labels import Doubt
from rules.notation.line import Change, Command, Part, Typed
from rules.notation.names import Entry, Game, Names, longest
from rules.notation.secrecy import SECRET, SURELY_SECRET
from rules.notation.signs import DICE, FLAGS
from rules.notation.tree import Pool

_JOINING = re.compile(
    r"(?:(?:^| )(?:with|plus|and|or|か|または|then|vs\.?|versus|w/|add(?:ing)?"
    r"|&|プラス|と|-)|[,、/]) ?",
    FLAGS,
)
_DAMAGE = "dmg|ダメ(?:ージ?)?"
_WORD = re.compile(r"[a-zA-Z]{3,}|[ァ-ヶー]{2,}|[一-龠]{2,}")
_MAY_BE_ITS_NAME = re.compile(r"^\S+ (\+\d)$")
_OF_A_CHECK = re.compile(
    r"\d\d|\b(?:spen[dt]|burn|passive|oppos|contest|either)|消費|受動|対抗|ど(?:ちら|っち)|いずれ",
    FLAGS,
)
_A_SAVE = re.compile(r"\bsav(?:e|ing)|セー[ヴブビ]|抵抗", FLAGS)
_A_FEATURE = re.compile(
    r"\b(?:bless(?:ed)?|bane|guid(?:ance|ed)|inspir\w*|bardic|expertise|proficien\w*|pwo?t"
    r"|without (?:a )?trace|gw[mf]|great weapon|sharpshooter|ss|power attack|reckless\w*"
    r"|smite|sneak(?! past| up| by| in)|hex|hunter'?s mark|cover|prone|flank\w*|pack tactics|lucky"
    r"|savage|elven|versatile|two[- ]hand\w*|off[- ]?hand|upcast\w*|rag(?:e|ing)"
    r"|(?:level|lvl?) ?\d|\d(?:nd|rd|th))\b"
    r"|ブレス|ガイダンス|声援|急所|激怒|捨て身|遮蔽|両手|一撃|スマイト|\dレベル",
    FLAGS,
)
_FIXED_TARGET = re.compile(r"s?(?:ccb?|1d100)<=(\d+)(?=$| )", FLAGS)
_SPENT = re.compile(
    r"(?:(?P<luck>luck|幸運)|san(?:ity|値)?|正気度) ?(?:c|check|roll|ロール|チェック|判定)?", FLAGS
)
_BETWEEN = re.compile(r" ?([+/]) ?")
_USUAL_COUNTER = re.compile("hp|mp|san", FLAGS)


def _any_entry(sheet: Names, name: str) -> Entry | None:
    return sheet.value_named(name) or next(iter(sheet.fitting(name)), None)


def joins_a_name(label: str, sheet: Names) -> bool:
    """Says whether it adds an entry in words, as in `with bless` or `blessあり`."""
    find = partial(_any_entry, sheet)
    words = re.findall(r"(?<!\S)(\S+?)(?:あり|込み|付き|つき|も)(?: |$)", label)[:5]
    places = [word.end() for word in islice(_JOINING.finditer(label), 5)]
    return any(map(find, words)) or any(longest(label, at, find) for at in places)


def may_be_another_check(part: Part, label: str, sheet: Names) -> bool:
    """Doubts what follows a skill, as in `Strength (Stealth)`, `con save 15` or `luck spend 5`."""
    if not (sheet.game and part.name and part.on_effect is None and _is_a_check(part.command)):
        return False
    if label.startswith(" (") and sheet.game is not Game.D20:  # it may be a speciality
        return True
    if _OF_A_CHECK.search(label) or (_A_SAVE.search(label) and not _A_SAVE.search(part.name)):
        return True
    starts = (word.start() for word in islice(_WORD.finditer(label), 5))
    found = (longest(label, at, sheet.value_named) for at in starts)
    others = (each[0] for each in found if each and each[0].name != part.name)
    return any(sheet.check_for(entry, 0) for entry in others)


def names_a_feature(part: Part, label: str, typed: Typed, sheet: Names) -> bool:
    """Doubts the `bless` of `bow bless`. In `bow+1d4 bless` it only says what was added."""
    is_as_saved = part.name and not re.search("[-+]", typed.roll)
    is_d20 = sheet.game is Game.D20 or part.on_effect is not None
    asks_for_its_damage = part.on_effect is not None and is_damage(label)
    return bool(is_as_saved and (asks_for_its_damage or (is_d20 and _A_FEATURE.search(label))))


def _is_a_check(form: Command) -> bool:
    if isinstance(form, Sum):
        return any(pool.is_lone_d20 for pool in form.expression.pools)
    return isinstance(form, Form) and form.has_verdict()


def name_in_label(part: Part, label: str, typed: Typed, sheet: Names) -> tuple[str, str] | None:
    """Finds a name that may lack its sign, as in `1d20 str`, and gives a template with one."""
    found, form = longest(label, 0, partial(_any_entry, sheet)), part.command
    if not found or label[0] in "【〈《「『(":
        return None
    entry, words = found[0], label[: found[1]]
    if isinstance(form, Change):  # a spell is named after its cost, and a weapon after its damage
        is_counted = not (form.is_loss or form.amount.pools)  # `:HP+2 hd` may be two hit dice
        is_spell = entry.is_roll and (form.counter.casefold() != "hp" or is_counted)
        return (
            ("", words) if is_spell or (entry.is_counter and entry.name != form.counter) else None
        )
    if not isinstance(form, Form) or _is_already_in(entry, typed, is_named=bool(part.name)):
        return None
    is_d100 = re.fullmatch("1?d(?:100|%)", typed.roll, FLAGS) and entry.text.isdecimal()
    if form.lacks_target() or is_d100:
        return f"{{roll}}<={words}", words
    if re.fullmatch("1?d20", typed.roll, FLAGS) and re.match("1?d20", entry.text, FLAGS):
        return words, words
    if sheet.is_never_an_amount(entry) and not _is_a_check(form):  # as in `8d6 DEX save`
        return "", words
    if "<" in entry.text:
        return (f"{{roll}}; {words}", words) if part.name else None
    is_bare = (
        isinstance(form, Sum) and isinstance(form.expression.total, Pool) and not form.has_verdict()
    )
    is_number = entry.text.lstrip("+-").isdecimal()
    is_saved_roll = entry.is_roll and entry.line is None and isinstance(form, Sum)
    if (is_number and is_bare) or is_saved_roll or (part.name and (is_number or entry.is_roll)):
        if part.on_effect and entry.is_roll and not re.search(r"d4\b", entry.text, FLAGS):
            return f"{{roll}}+{words} damage", words
        return ("" if form.has_verdict() else f"{{roll}}+{words}"), words
    return None


def _is_already_in(entry: Entry, typed: Typed, *, is_named: bool) -> bool:
    """Says whether the roll uses the entry, or is the same dice written out."""
    dice = re.match(DICE, entry.text, FLAGS)
    lacks_its_bonus = typed.roll.isalnum() and not entry.text.isalnum()  # `d20 athletics`
    if (
        dice
        and not (is_named or lacks_its_bonus)
        and re.match(rf"1?{dice[0].removeprefix('1')}\b", typed.roll, FLAGS)
    ):
        return True
    is_written = re.search(rf"(?<![a-z\d]){re.escape(entry.text)}(?!\d|d\d)", typed.unfilled, FLAGS)
    return bool(is_written) or entry.name.casefold() in typed.roll.casefold()


def hides(entry: Entry) -> bool:
    """Says whether it is a palette's line whose label makes it secret."""
    hiding = rf"^(?:{SECRET})$|(?<= )(?:{SURELY_SECRET})$|[(\[](?:{SECRET}|hidden)で?[)\]]"
    return entry.line is not None and bool(re.search(hiding, entry.name, re.I))


def as_its_label_says(part: Part, entry: Entry) -> Part:
    """Gives a palette's line the advantage in its label, and doubts one that may be secret."""
    if entry.line is None or not isinstance(form := part.command, Form):
        return part
    for instruction, word in instructions_in(entry.name):
        is_asked = instruction.kind is Kind.ADVANTAGE and word.start()
        if is_asked and (changed := form.obeying(instruction)):
            part = part._replace(command=changed, asked_with=None)
    if bonus := _MAY_BE_ITS_NAME.match(entry.text):  # as in `1d20+5 +1 Longsword`
        part = part.doubting(Doubt(Phrase("dice-added", text=bonus[1])))
    is_public = not hides(entry) and not is_secret_roll(entry.text)
    if is_public and (hiding := re.search(rf" ({SECRET}|[gd]m)$", entry.name, re.I)):
        return part.doubting(Doubt(Phrase("char-word-in-name", word=hiding[1], name=entry.name)))
    return part


def _stem(word: str) -> str:
    return "dam" if re.fullmatch(_DAMAGE, word) else word[:3]


def _longer_names(entry: Entry, sheet: Names, name: str, after: str) -> Iterator[tuple[Entry, str]]:
    """Finds rolls that share the name and a word after it, as `Dex save` does with `dex+1 save`.

    Each comes with what follows the name, less those words.
    """
    tail = re.split("[;#]", after, maxsplit=1)[0]
    words = {word: _stem(word.casefold()) for word in _WORD.findall(tail)[:8]}
    for other in islice(sheet.matching(name), 50) if words else ():
        own = _WORD.findall(other.name.casefold().replace(name.casefold(), " "))
        shared = [word for word, stem in words.items() if stem in map(_stem, own)]
        if shared and other != entry and shared[0].casefold() not in entry.name.casefold():
            rest = after
            for word in shared:
                rest = rest.replace(word, "", 1)
            yield other, rest


def _is_a_skill(entry: Entry, sheet: Names) -> bool:
    return "<=" in entry.text or bool(sheet.check_for(entry, 0) and not entry.name.isupper())


def _left_behind(entry: Entry, sheet: Names, before: str, after: str) -> Iterator[Doubt]:
    """Doubts `CCB<=50 【正気度ロール】`, once SAN is no longer 50."""
    target, spent = _FIXED_TARGET.match(entry.text), _SPENT.fullmatch(entry.name)
    names = (("Luck", "幸運") if spent["luck"] else ("SAN", "正気度")) if spent and target else ()
    for value in filter(None, map(sheet.value_named, names)):
        if target and value.text.isdecimal() and value.text != target[1]:
            figures = {"name": value.name, "now": value.text, "target": target[1]}
            check = f"{target[0].partition('<')[0]}<={{{value.name}}}"
            yield Doubt(Phrase("coc-left-behind", **figures), before + check + after)
        return


def _between_skills(entry: Entry, sheet: Names, text: str, at: int, end: int) -> Iterator[Doubt]:
    """Refuses `Spot Hidden/Listen`, which nobody means as a division, and doubts `Kick+Fist`."""
    sign = _BETWEEN.match(text, end) if sheet.game else None
    other = longest(text, sign.end(), partial(_any_entry, sheet)) if sign else None
    if not (sign and other):
        return
    pair = (entry, other[0])
    if sign[1] != "+" and all("<=" in each.text or sheet.check_for(each, 0) for each in pair):
        raise Refusal("char-two-skills", first=entry.name, second=other[0].name)
    if sheet.game is not Game.D20 and all(_is_a_skill(each, sheet) for each in pair):
        both = f"CBR{'B' * (sheet.game is Game.SIXTH)}({entry.name},{other[0].name})"
        yield Doubt(Phrase("coc-skills-added"), text[:at] + both + text[other[1] :])


def name_doubts(
    part: Part, entry: Entry, sheet: Names, text: str, at: int, end: int
) -> Iterator[Doubt]:
    """Doubts the name between two places of a line."""
    for other in [each for each in sheet.fitting(text[at:end]) if each != entry][:3]:
        note = Phrase("char-also-fits", name=entry.name, other=other.name)
        yield Doubt(note, text[:at] + other.name + text[end:])
    for other, rest in islice(_longer_names(entry, sheet, text[at:end], text[end:]), 3):
        note = Phrase("char-also-fits", name=entry.name, other=other.name)
        yield Doubt(note, " ".join(f"{text[:at]}{other.name}{rest}".split()))
    short, _, speciality = entry.name.removesuffix(")").partition("(")
    has_label = re.match(r" \(?[^\W\d]", text[end:]) and not any(instructions_in(text[end:]))
    if has_label and text[at:end] == short.strip() and speciality not in text:  # as in `芸術 歌`
        yield Doubt(Phrase("char-took-name", name=entry.name))
    if entry.line is not None and isinstance(part.command, Form) and end == len(text):
        for instruction, word in instructions_in(entry.name):
            if word.start() and "/" not in entry.text and part.command.obeying(instruction):
                note = Phrase("char-word-in-name", word=word[0].strip(), name=entry.name)
                yield Doubt(note, f"{text} {word[0].strip()}")
    yield from _left_behind(entry, sheet, text[:at], text[end:])
    yield from _between_skills(entry, sheet, text, at, end)
    sign = CHANGE_SIGN.match(text, end) if entry.text.lstrip("-").isdecimal() else None
    if sign and (entry.is_counter or _USUAL_COUNTER.match(entry.name)):
        change = Notation(":" + re.split("[;#]", text[at:])[0].strip())
        yield Doubt(Phrase("char-not-changed", name=entry.name, change=change))


def score_doubts(entry: Entry, sheet: Names) -> Iterator[Doubt]:
    """Doubts the `STR` of `1d8+STR`, where a d20 sheet has it as a score."""
    if sheet.game is Game.D20 and entry.text.isdecimal():
        bonus = sheet.check_for(entry, score := int(entry.text[:9])).removeprefix("1d20")
        if bonus and int(bonus) != score:
            yield Doubt(Phrase("d20-score-added", name=entry.name, score=score, bonus=bonus))


def speciality_doubts(entry: Entry, sheet: Names, text: str, at: int, end: int) -> Iterator[Doubt]:
    """Doubts `Art`, where the sheet has `Art (Singing)` too."""
    for other in sheet.specialities_of(entry)[:3]:
        instead = "" if text.startswith(" (", end) else text[:at] + other.name + text[end:]
        yield Doubt(Phrase("char-also-fits", name=entry.name, other=other.name), instead)


def starts_with_a_modifier(roll: str, form: Sum, sheet: Names) -> bool:
    """Says whether it is like `perception + 1d4`, whose number wants a d20."""
    found, pools = longest(roll, 0, sheet.value_named), form.expression.pools
    is_small = found and re.fullmatch(r"[-+]?\d", found[0].text)
    return bool(is_small and pools and all(len(pool.faces) == 4 for pool in pools))
