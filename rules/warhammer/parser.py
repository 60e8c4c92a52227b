"""Reads attacks and targets as players type and paste them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from rules.errors import Refusal
from rules.text import name_key
from rules.warhammer.phrasing import attack_labels_first, clean, target_labels_first
from rules.warhammer.profiles import (
    MAX_PROFILES,
    MAX_WOUNDS,
    Amount,
    Attack,
    Target,
    Weapon,
)
from rules.warhammer.scanner import MAX_NAME, Scanner, Token, tidy_name
from rules.warhammer.vocabulary import TARGET_WORDS, WEAPON_WORDS, amount

_WEAPONS = Scanner(WEAPON_WORDS)
_TARGETS = Scanner(TARGET_WORDS)
_LEADING_COUNT = re.compile(r"(\d{1,9})(?: ?[x×] ?|[体丁人]の? ?| )|[x×] ?(\d{1,9}) ?")
_MORE_OF_A_NAME = re.compile(r"(?!\d+[体丁人])[\w-]")
_EASILY_MISTYPED = ("lethal", "sustained", "devastating", "torrent", "twin-linked", "reroll")
_TARGET_STATS = {"toughness", "save", "invulnerable", "feel_no_pain", "wounds"}
_NEARLY_WHOLE = 3  # stats on a line that is a weapon of its own
_ADDED_UP = {"anti", "keywords", "inert", "hit_modifiers", "wound_modifiers"}
_RANGES = {
    "count": (1, 3000),
    "attacks": (1, 999_999_999),  # bounded with the rest of the attack, in `plan`
    "skill": (2, 6),
    "strength": (1, 99),
    "ap": (0, 9),
    "damage": (1, 30),
    "sustained": (1, 6),
    "rapid_fire": (1, 100),
    "melta": (1, 10),
    "blast": (1, 9),
    "cleave": (1, 9),
    "critical_hit": (2, 6),
    "critical_wound": (2, 6),
    "toughness": (1, 99),
    "save": (2, 7),
    "invulnerable": (2, 6),
    "feel_no_pain": (2, 6),
    "wounds": (1, MAX_WOUNDS),
    "damage_reduction": (1, 9),
}


class Remark(NamedTuple):
    """Something the player should know about how their input was read or applied."""

    code: str
    word: str = ""


@dataclass(frozen=True, slots=True)
class Reading:
    attack: Attack
    remarks: tuple[Remark, ...]


class _Stats:
    """The values found in one profile, which may repeat but not disagree."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self._texts: dict[str, str] = {}

    def add(self, field: str, value: Any, text: str) -> None:
        _check_range(field, value, text)
        if field in _ADDED_UP:
            value = self.values.get(field, ()) + value
            value = value if field.endswith("modifiers") else tuple(dict.fromkeys(value))
        elif field.endswith("reroll"):
            value = max(value, self.values.get(field, value))
        elif self.values.get(field, value) != value:
            side = "target" if field in _TARGET_STATS else "attack"
            raise Refusal("wh-conflict", first=self._texts[field], second=text, side=side)
        self.values[field], self._texts[field] = value, text

    def over(self, saved: Weapon | Target) -> dict[str, Any]:
        """Words after a saved name add to it, or replace what it says."""
        merged = {field.name: getattr(saved, field.name) for field in fields(saved)}
        for field, value in self.values.items():
            if field in _ADDED_UP:
                value = merged[field] + value
                value = value if field.endswith("modifiers") else tuple(dict.fromkeys(value))
            merged[field] = value
        return merged


def _check_range(field: str, value: Any, text: str) -> None:
    if field == "anti":
        field, value = "critical_wound", value[0][1]
    if field in _RANGES:
        low, high = _RANGES[field]
        if not low <= (value.high if isinstance(value, Amount) else value) <= high:
            raise Refusal("wh-out-of-range", word=text, low=low, high=high)


def _split_saved(text: str, saved: Mapping[str, str]) -> tuple[str, str] | None:
    """The saved name that `text` starts with, and the other words."""
    text = name_key(text) if saved else ""
    count = _LEADING_COUNT.match(text)
    for start in (0, count.end()) if count else (0,):
        rest = text[start:]
        spaced = rest[: MAX_NAME + 1].replace("-", " ")
        for name in sorted(saved, key=len, reverse=True):
            after = rest[len(name) :]
            if spaced.startswith(name.replace("-", " ")) and not _MORE_OF_A_NAME.match(after):
                return name, f"{count[1] or count[2]}x {after}" if count and start else after
    return None


def _require(stats: _Stats, needed: list[str], saved: Mapping[str, str], side: str) -> None:
    missing = [field for field in needed if field not in stats.values]
    name = stats.values.get("name")
    if missing == needed and name:
        nearest = process.extractOne(name_key(name), list(saved), score_cutoff=70)
        raise Refusal(
            "wh-unknown-name", side=side, name=name, nearest=nearest[0] if nearest else "none"
        )
    if missing:
        raise Refusal("wh-missing-stat", side=side, stat=missing[0])


def parse_attack(text: str, saved: Mapping[str, str] | None = None) -> Reading:
    """`saved` maps name keys to the text that they stand for."""
    saved = saved or {}
    weapons: list[Weapon] = []
    remarks: list[Remark] = []
    for profile in _profiles(clean(text), saved):
        weapons += _weapons(profile, saved, remarks)
        if len(weapons) > MAX_PROFILES:
            raise Refusal("wh-too-many-profiles", limit=MAX_PROFILES)
    if not weapons:
        raise Refusal("wh-missing-stat", side="attack", stat="attacks")
    return Reading(tuple(weapons), tuple(dict.fromkeys(remarks)))


def _weapons(profile: str, saved: Mapping[str, str], remarks: list[Remark]) -> list[Weapon]:
    """A whole profile stands by itself, even if it is named like a saved one."""
    own_remarks: list[Remark] = []
    try:
        stats = _weapon_stats(profile, own_remarks, named=True)
        skill = [] if "torrent" in stats.values else ["skill"]
        _require(stats, ["attacks", *skill, "strength", "ap", "damage"], saved, "attack")
    except Refusal:
        if not (found := _split_saved(profile, saved)):
            raise
    else:
        remarks += own_remarks
        return [Weapon(**stats.values)]
    extra, attack = (
        _weapon_stats(found[1], remarks, named=False),
        parse_attack(saved[found[0]]).attack,
    )
    # 5x of one weapon is five of it, but 2x of a squad's weapons is two squads.
    squads = extra.values.pop("count", 1) if len(attack) > 1 else 1
    return [Weapon(**extra.over(replace(w, count=w.count * squads))) for w in attack]


def _profiles(text: str, saved: Mapping[str, str]) -> Iterator[str]:
    """One text per weapon. A paste may give its name, abilities or every cell a line each."""
    for part in text.split(";"):
        lines = [line for line in part.splitlines() if line.strip()]
        if len(lines) < 2:
            yield from lines
            continue
        profile, stats = "", 0
        for line in lines:
            tokens = _WEAPONS.scan(line)
            more = sum(token.is_stat for token in tokens)
            is_saved = _split_saved(line, saved) is not None
            if stats >= _NEARLY_WHOLE and (
                more >= _NEARLY_WHOLE or is_saved or _names_a_weapon(tokens)
            ):
                yield profile
                profile, stats = "", 0
            profile = f"{profile} {line}" if profile else line
            stats += _NEARLY_WHOLE if is_saved else more
        yield profile


def _names_a_weapon(tokens: list[Token]) -> bool:
    return any(token.field in ("unknown", "name") and not token.bracketed for token in tokens)


def _read(own: Scanner, other: Scanner, text: str, named: bool, belongs: str) -> Any:
    try:
        return own.read(text, named=named)
    except Refusal as refusal:
        if refusal.code == "wh-unknown-word":
            word = str(refusal.values["word"])
            if all(token.field != "unknown" for token in other.scan(word)):
                raise Refusal("wh-wrong-side", word=word, side=belongs) from None
        raise


def _weapon_stats(text: str, remarks: list[Remark], *, named: bool) -> _Stats:
    tokens, in_name = _read(_WEAPONS, _TARGETS, attack_labels_first(text), named, belongs="target")
    stats = _Stats()
    bare: list[Token] = []
    for token in tokens:
        if token.field.startswith("bare") or token.field == "no_skill":
            bare.append(token)
        elif token.field == "melee_skill":
            stats.add("skill", token.value, token.text)
            stats.add("melee", True, token.text)
        elif token.field == "name":
            stats.add("name", tidy_name(token.value), token.text)
        elif token.field not in ("range", "dash"):
            stats.add(token.field, token.value, token.text)
    if named and len(bare) > 2 and not stats.values.keys() & {"attacks", "strength", "ap"}:
        _read_row(stats, bare, has_range=any(t.field in ("range", "melee") for t in tokens))
    else:
        first_stat = next((token for token in tokens if token.is_stat), None)
        for token in bare:
            _read_loose(stats, token, remarks, leads=named and token is first_stat)
    for token in in_name:
        harmless = (*stats.values, "inert", "dash", "melee", "heavy", "lance")
        if (
            _resembles(token, _EASILY_MISTYPED)
            if token.field == "unknown"
            else token.field not in harmless
        ):
            remarks.append(Remark("name-holds-ability", token.text))
    return stats


def _resembles(token: Token, words: tuple[str, ...]) -> str:
    found = process.extractOne(token.text.casefold(), words, scorer=fuzz.ratio, score_cutoff=85)
    return found[0] if found else ""


def _read_row(stats: _Stats, bare: list[Token], *, has_range: bool) -> None:
    """A datasheet's columns: range, A, skill, S, AP, D."""
    if len(bare) == 6 and bare[0].text.isdigit() and bare[1].field == "bare_amount":
        if has_range:
            raise Refusal("wh-stray-value", word=bare[0].text)
        bare = bare[1:]
    columns = ["attacks", "skill", "strength", "ap", "damage"]
    if "skill" in stats.values or ("torrent" in stats.values and bare[1].field == "bare_amount"):
        columns.remove("skill")
    if len(bare) > len(columns):
        raise Refusal("wh-stray-value", word=bare[len(columns)].text)
    for column, token in zip(columns, bare, strict=False):
        value: Any
        if column == "skill" and token.field == "no_skill":
            column, value = "torrent", True
        elif token.field == {"skill": "bare_roll", "ap": "bare_negative"}.get(column):
            value = token.value
        elif column in ("attacks", "damage") and token.field == "bare_amount":
            value = amount(token.text)
        elif token.text.isdigit() and (column != "skill" or len(bare) == len(columns)):
            value = int(token.text)
        elif column == "strength" and token.field == "bare_amount":
            raise Refusal("wh-random-strength", word=token.text)
        else:
            raise Refusal("wh-missing-stat", side="attack", stat=column)
        stats.add(column, value, token.text)
    if len(bare) < len(columns) and any(t.text.isdigit() and int(t.text) for t in bare[3:]):
        # "2 3+ 4 1" could lack AP as well as Damage.
        raise Refusal("wh-short-row")


def _read_loose(stats: _Stats, token: Token, remarks: list[Remark], *, leads: bool) -> None:
    """An unlabelled value among labelled ones."""
    text = token.text
    if token.field == "no_skill":
        stats.add("torrent", True, text)
    elif token.field == "bare_roll":
        stats.add("skill", token.value, text)
    elif token.field == "bare_negative" or text == "0":
        stats.add("ap", abs(int(token.value)), text)
    elif leads and "attacks" not in stats.values and not re.fullmatch(r"d[^36]", text, re.I):
        stats.add("attacks", amount(text), text)
    elif text.isdigit():
        raise Refusal("wh-stray-value", word=text)
    else:
        is_flat = text[1:].isdigit() and text[1:] != "6"
        stats.add("damage", Amount(int(text[1:])) if is_flat else amount(text), text)
        if text.upper() in ("D3", "D6"):
            remarks.append(Remark(f"bare-{text.lower()}"))


def parse_target(text: str, saved: Mapping[str, str] | None = None) -> Target:
    saved = saved or {}
    text = " ".join(clean(text).replace(";", " ").splitlines())
    try:
        stats = _target_stats(text, named=True)
        _require(stats, ["toughness", "save"], saved, "target")
        values = stats.values
    except Refusal:
        if not (found := _split_saved(text, saved)):
            raise
        values = _target_stats(found[1], named=False).over(parse_target(saved[found[0]]))
        values["name"] = values["name"] or tidy_name(found[0])
    target = Target(**values)
    if target.count * (target.wounds or 1) > MAX_WOUNDS:
        raise Refusal("wh-too-many-wounds", limit=MAX_WOUNDS)
    return target


def _target_stats(text: str, *, named: bool) -> _Stats:
    tokens, in_name = _read(_TARGETS, _WEAPONS, target_labels_first(text), named, belongs="attack")
    stats = _Stats()
    bare = [token for token in tokens if token.field.startswith("bare")]
    # A target is what its name says: "Heavy vehicle" has the keyword, "Marines in cover" has cover.
    for token in (*in_name, *tokens):
        if token.field == "name":
            stats.add("name", tidy_name(token.value), token.text)
        elif token.field == "unknown":
            if meant := _resembles(token, ("cover", "stealth")):
                raise Refusal("wh-unknown-word", word=token.text, nearest=meant)
        elif not token.field.startswith("bare") and token.field != "move":
            stats.add(token.field, token.value, token.text)
    is_row = named and "toughness" not in stats.values and len(bare) > 1
    columns = ["toughness", "save", "wounds", "LD", "OC"] if is_row else ["save"] * len(bare)
    for index, token in enumerate(bare):
        column = columns[index] if index < len(columns) else ""
        if not column or (token.field == "bare_roll") != (column in ("save", "LD")):
            raise Refusal("wh-stray-value", word=token.text)
        if column.isupper():
            stats.add("inert", (column + token.text,), token.text)
        else:
            stats.add(column, int(token.value), token.text)
    return stats


def is_notation(name: str) -> bool:
    """Whether a name to save under would be taken for part of a profile."""
    text = clean(name)
    return ";" in text or any(
        not tokens or tokens[0].is_stat or all(token.field != "unknown" for token in tokens)
        for tokens in (_WEAPONS.scan(text), _TARGETS.scan(text))
    )
