"""What reading an attack and reading a target have in common."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from rapidfuzz import process

from rules.errors import Refusal
from rules.names import NEAR, nearest
from rules.text import name_key
from rules.warhammer.notation.scanner import Scanner, Token
from rules.warhammer.notation.vocabulary import TARGET_WORDS, WEAPON_WORDS
from rules.warhammer.profiles import MAX_WOUNDS, Amount, Target, Weapon

WEAPONS = Scanner(WEAPON_WORDS)
TARGETS = Scanner(TARGET_WORDS)
_TARGET_STATS = {"toughness", "save", "invulnerable", "feel_no_pain", "wounds"}
_ADDED_UP = {"anti", "keywords", "inert", "uncounted", "hit_modifiers", "wound_modifiers"}
_SUMMED = {"more_attacks", "better_skill", "more_strength", "more_ap", "more_damage"}
_JOINED, _MOST_SUMMED = _ADDED_UP | _SUMMED, 9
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
    "mortals": (1, 100),
    "wounds_fail_up_to": (1, 5),
    **dict.fromkeys(("hit_mortals", "wound_mortals", "critical_ap", "ap_reduction"), (1, 6)),
    **dict.fromkeys(("pain_mortal", "pain_psychic"), (2, 6)),
    **dict.fromkeys(("invulnerable_ranged", "invulnerable_melee"), (2, 6)),
}


class Stats:
    """The values found in one profile, which may repeat but not disagree."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self._texts: dict[str, str] = {}

    def add(self, field: str, value: Any, text: str) -> None:
        if field == "points":
            field, value = "inert", (value,)
        _check_range(field, value, text)
        if field in _JOINED and field in self.values:
            value = _added(field, self.values[field], value)
        elif field.endswith("reroll"):
            value = max(value, self.values.get(field, value))
        elif self.values.get(field, value) != value:
            side = "target" if field in _TARGET_STATS else "attack"
            raise Refusal("wh-conflict", first=self._texts[field], second=text, side=side)
        self.values[field], self._texts[field] = value, text

    def over(self, saved: Weapon | Target) -> dict[str, Any]:
        """Returns a saved profile's fields, added to or replaced by these values."""
        merged = {field.name: getattr(saved, field.name) for field in fields(saved)}
        for field, value in self.values.items():
            is_added = field in _JOINED
            merged[field] = _added(field, merged[field], value) if is_added else value
        return merged


def _added(field: str, old: Any, new: Any) -> Any:
    """Combines two values. Two of the same modifier stack; two of anything else are one."""
    if field in _SUMMED:
        if abs(old + new) > _MOST_SUMMED:
            raise Refusal(
                "wh-out-of-range", word=f"{old + new:+}", low=-_MOST_SUMMED, high=_MOST_SUMMED
            )
        return old + new
    return old + new if field.endswith("modifiers") else tuple(dict.fromkeys(old + new))


def _check_range(field: str, value: Any, text: str) -> None:
    if field == "anti":
        field, value = "critical_wound", value[0][1]
    if field in _RANGES:
        low, high = _RANGES[field]
        if not low <= (value.high if isinstance(value, Amount) else value) <= high:
            raise Refusal("wh-out-of-range", word=text, low=low, high=high)


def require(stats: Stats, needed: list[str], saved: Mapping[str, str], side: str) -> None:
    missing = [field for field in needed if field not in stats.values]
    name = stats.values.get("name")
    if missing == needed and name:
        # Not `nearest`, since one word of a long saved name should be enough to suggest it.
        near = process.extractOne(name_key(name), list(saved), score_cutoff=NEAR)
        raise Refusal("wh-unknown-name", side=side, name=name, nearest=near[0] if near else "none")
    if missing:
        raise Refusal("wh-missing-stat", side=side, stat=missing[0])


def read_tokens(scanner: Scanner, text: str, *, named: bool) -> tuple[list[Token], list[Token]]:
    """Reads as `Scanner.read` does, but refuses a word from the other side as such."""
    other, side = (TARGETS, "target") if scanner is WEAPONS else (WEAPONS, "attack")
    try:
        return scanner.read(text, named=named)
    except Refusal as refusal:
        word = str(refusal.values.get("word", ""))
        if refusal.code == "wh-needs-value":  # which it has, in the other side's `fnp 5+`
            known = (each.text for each in other.scan(text) if each.field != "unknown")
            word = next((each for each in known if word in each and each != word), "")
        is_unread = refusal.code in ("wh-unknown-word", "wh-needs-value")
        if is_unread and word and other.knows(word) and not scanner.knows(word):
            raise Refusal("wh-wrong-side", word=word, side=side) from None
        raise


def resembles(token: Token, words: tuple[str, ...]) -> str:
    found = nearest(token.text.casefold(), words, at_least=85)
    return found[0] if found else ""
