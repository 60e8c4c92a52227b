"""Reads attacks as players type and paste them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from rules.errors import Refusal
from rules.warhammer.phrasing import attack_labels_first, clean
from rules.warhammer.profiles import (
    MAX_PROFILES,
    Amount,
    Attack,
    Weapon,
)
from rules.warhammer.saved_names import split_saved
from rules.warhammer.scanner import MAX_WORDS, Token, tidy_name
from rules.warhammer.stats import WEAPONS, Stats, read_tokens, require, resembles
from rules.warhammer.vocabulary import amount

_EASILY_MISTYPED = ("lethal", "sustained", "devastating", "torrent", "twin-linked", "reroll")
_NEARLY_WHOLE = 3  # stats on a line that is a weapon of its own


class Remark(NamedTuple):
    """Something the player should know about how their input was read or applied."""

    code: str
    word: str = ""


@dataclass(frozen=True, slots=True)
class Reading:
    attack: Attack
    remarks: tuple[Remark, ...]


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
    found = split_saved(profile, saved)
    try:
        stats = _weapon_stats(profile, own_remarks, named=True)
        skill = [] if "torrent" in stats.values else ["skill"]
        needed = ["attacks", *skill, "strength", "ap", "damage"]
        # Suggesting a near name is slow, and needless where the profile starts with a saved one.
        require(stats, needed, {} if found else saved, "attack")
    except Refusal:
        if not found:
            raise
    else:
        remarks += own_remarks
        return [Weapon(**stats.values)]
    extra = _weapon_stats(found[1], remarks, named=False)
    attack = _saved_attack(saved[found[0]])
    # 5x of one weapon is five of it, but 2x of a squad's weapons is two squads.
    squads = extra.values.pop("count", 1) if len(attack) > 1 else 1
    return [Weapon(**extra.over(replace(w, count=w.count * squads))) for w in attack]


@lru_cache(maxsize=MAX_PROFILES)
def _saved_attack(text: str) -> Attack:
    return parse_attack(text).attack


def _profiles(text: str, saved: Mapping[str, str]) -> Iterator[str]:
    """One text per weapon. A paste may give its name, abilities or every cell a line each."""
    for part in text.split(";"):
        lines = [line for line in part.splitlines() if line.strip()]
        if len(lines) < 2:
            yield from lines
            continue
        profile, stats, words = "", 0, 0
        for line in lines:
            tokens = WEAPONS.scan(line)
            if (words := words + max(1, len(tokens))) > MAX_WORDS:
                raise Refusal("wh-too-many-words", limit=MAX_WORDS)
            more = sum(token.is_stat for token in tokens)
            is_saved = split_saved(line, saved) is not None
            if stats >= _NEARLY_WHOLE and (
                more >= _NEARLY_WHOLE or is_saved or _names_a_weapon(tokens)
            ):
                yield profile
                profile, stats, words = "", 0, 0
            profile = f"{profile} {line}" if profile else line
            stats += _NEARLY_WHOLE if is_saved else more
        yield profile


def _names_a_weapon(tokens: list[Token]) -> bool:
    return any(token.field in ("unknown", "name") and not token.bracketed for token in tokens)


def _weapon_stats(text: str, remarks: list[Remark], *, named: bool) -> Stats:
    tokens, in_name = read_tokens(WEAPONS, attack_labels_first(text), named=named)
    stats = Stats()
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
    harmless = {*stats.values, "unknown", "inert", "dash", "melee", "heavy", "lance"}
    for token in in_name:
        mistyped = token.field == "unknown" and resembles(token, _EASILY_MISTYPED)
        if mistyped or token.field not in harmless:
            remarks.append(Remark("name-holds-ability", token.text))
    return stats


def _read_row(stats: Stats, bare: list[Token], *, has_range: bool) -> None:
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


def _read_loose(stats: Stats, token: Token, remarks: list[Remark], *, leads: bool) -> None:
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
