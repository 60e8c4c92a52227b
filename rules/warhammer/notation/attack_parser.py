"""Reads attacks as players type and paste them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rules.caches import cached_within, parsed_size
from rules.errors import Refusal
from rules.warhammer.notation.phrasing import attack_labels_first, clean, split_for_all
from rules.warhammer.notation.remarks import Remark
from rules.warhammer.notation.saved_names import split_saved
from rules.warhammer.notation.scanner import MAX_WORDS, Token, tidy_name
from rules.warhammer.notation.stats import WEAPONS, Stats, read_tokens, require, resembles
from rules.warhammer.notation.vocabulary import amount
from rules.warhammer.profiles import MAX_PROFILES, Amount, Attack, Weapon

_EASILY_MISTYPED = ("lethal", "sustained", "devastating", "torrent", "twin-linked", "reroll")
AP_MEANINGS = {"better": "+{} AP", "worse": "worse AP by {}", "set": "AP-{}"}

_CRITICAL_FOR = {
    **dict.fromkeys(("lethal", "sustained", "hit_mortals"), "critical_hit"),
    **dict.fromkeys(("devastating", "wound_mortals"), "critical_wound"),
}
_SITUATIONAL = {"heavy": "stationary", "lance": "charged"}
_NEARLY_WHOLE = 3  # stats on a line that is a weapon of its own


class AmbiguousAP(Refusal):
    """`-1 AP` on a weapon that has an AP: a better one, a worse one, or that very one."""


@dataclass(frozen=True, slots=True)
class Reading:
    attack: Attack
    remarks: tuple[Remark, ...]
    name: str = ""  # the saved ones that it used


def parse_attack(text: str, saved: Mapping[str, str] | None = None) -> Reading:
    """Reads an attack. `saved` maps name keys to the text that they stand for."""
    saved = saved or {}
    weapons: list[Weapon] = []
    remarks: list[Remark] = []
    names: list[str] = []
    text, for_all = split_for_all(clean(text))
    for profile in _profiles(text, saved):
        weapons += _weapons(profile, saved, remarks, names)
        if len(weapons) > MAX_PROFILES:
            raise Refusal("wh-too-many-profiles", limit=MAX_PROFILES)
    if not weapons:
        raise Refusal("wh-missing-stat", side="attack", stat="attacks")
    if for_all:
        weapons = weapons_with(weapons, _weapon_stats(for_all, remarks, named=False))
    return Reading(tuple(weapons), tuple(dict.fromkeys(remarks)), " + ".join(dict.fromkeys(names)))


def with_ap_meaning(text: str, meaning: str) -> str:
    """Rewrites the last `-1 AP` in words that have only that meaning."""
    words = AP_MEANINGS[meaning]
    return re.sub(
        r"(?is)(.*)(?<![\w+-])-(\d) ?ap\b", lambda m: m[1] + words.format(m[2]), clean(text)
    )


def _weapons(
    profile: str, saved: Mapping[str, str], remarks: list[Remark], names: list[str]
) -> list[Weapon]:
    """Reads a profile or a saved name. A whole profile wins, even if named like a saved one."""
    own_remarks: list[Remark] = []
    found = split_saved(profile, saved)
    try:
        # Suggesting a near name is slow, and needless where the profile starts with a saved one.
        weapon = _whole(_weapon_stats(profile, own_remarks, named=True), {} if found else saved)
    except Refusal:
        if not found:
            raise
    else:
        adds_mortals = weapon.mortals and weapon.name
        if found and adds_mortals and not _saved_attack(saved[found[0]])[0].mortals:
            raise Refusal("wh-mortals-apart")
        remarks += own_remarks
        return [weapon]
    name, extra = found[0], _weapon_stats(found[1], remarks, named=False)
    attack = _saved_attack(saved[name])
    names.append(name)
    # 5x of one weapon is five of it, but 2x of a squad's weapons is two squads.
    squads = extra.values.pop("count", 1) if len(attack) > 1 else 1
    if squads > 1:
        total = squads * sum(weapon.count for weapon in attack)
        remarks.append(Remark("multiplied", f"{squads} × {name}", total))
    if extra.values.get("ap", attack[0].ap) < attack[0].ap:
        remarks.append(Remark("ap-replaced", name, attack[0].ap))
    return weapons_with([replace(w, count=w.count * squads) for w in attack], extra)


def _whole(stats: Stats, saved: Mapping[str, str]) -> Weapon:
    values = stats.values
    if "mortals" in values:
        if values.keys() & {"attacks", "strength", "ap", "loose_ap", "damage"}:
            raise Refusal("wh-mortals-apart")
        return Weapon(attacks=Amount(1), strength=1, ap=0, damage=Amount(1), **values)
    if loose := values.pop("loose_ap", None):
        if values.get("ap"):
            raise AmbiguousAP("wh-ambiguous-ap", amount=loose, ap=values["ap"], may_set=False)
        values["ap"] = loose
    skill = [] if "torrent" in values else ["skill"]
    require(stats, ["attacks", *skill, "strength", "ap", "damage"], saved, "attack")
    return Weapon(**values)


def words_for_weapons(text: str) -> Stats:
    return _weapon_stats(clean(text), [], named=False)


def weapons_with(weapons: list[Weapon], extra: Stats) -> list[Weapon]:
    if "mortals" in extra.values:
        raise Refusal("wh-mortals-apart")
    if loose := extra.values.pop("loose_ap", None):
        if own := max(weapon.ap for weapon in weapons):
            raise AmbiguousAP("wh-ambiguous-ap", amount=loose, ap=own, may_set=True)
        extra.add("ap", loose, f"-{loose} AP")
    return [Weapon(**extra.over(weapon)) for weapon in weapons]


@cached_within(2, parsed_size)
def _saved_attack(text: str) -> Attack:
    return parse_attack(text).attack


def _profiles(text: str, saved: Mapping[str, str]) -> Iterator[str]:
    """Yields a text per weapon. A paste may give a name, abilities or every cell a line each."""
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
            more = sum(_NEARLY_WHOLE if t.field == "mortals" else t.is_stat for t in tokens)
            is_saved = split_saved(line, saved) is not None
            starts_one = more >= _NEARLY_WHOLE or is_saved or any(t.is_naming for t in tokens)
            if stats >= _NEARLY_WHOLE and starts_one:
                yield profile
                profile, stats, words = "", 0, 0
            profile = f"{profile} {line}" if profile else line
            stats += _NEARLY_WHOLE if is_saved else more
        yield profile


def _weapon_stats(text: str, remarks: list[Remark], *, named: bool) -> Stats:
    if "\t*\t" in text:
        raise Refusal("wh-varying-stat", word="*")
    tokens, in_name = read_tokens(WEAPONS, attack_labels_first(text), named=named)
    stats = Stats()
    bare: list[Token] = []
    for last, token in zip(tokens[:1] + tokens, tokens, strict=False):
        is_blank_ap = token.field == "dash" and len(bare) == 3 and token is not tokens[-1]
        is_roll = token.field in ("on_roll", "bare_roll")
        on_criticals = _CRITICAL_FOR.get(last.field) if is_roll else None
        if on_criticals and (token.field == "on_roll" or not named):  # `lethal hits on 5+`
            stats.add(on_criticals, token.value, token.text)
        elif token.field == "on_roll" and not any(each.field == "mortals" for each in tokens):
            raise Refusal("wh-stray-value", word=token.text)
        elif token.field == "vague_reroll":
            raise Refusal("wh-which-reroll", word=token.text)
        elif token.field == "target_word":
            raise Refusal("wh-wrong-side", word=token.text, side="target")
        elif token.field.startswith("bare") or token.field == "no_skill" or is_blank_ap:
            bare.append(token)
        elif token.field == "melee_skill":
            stats.add("skill", token.value, token.text)
            stats.add("melee", True, token.text)
        elif token.field == "on_roll":
            stats.add("skill", token.value, token.text)
        elif token.field == "loose_ap" and "loose_ap" in stats.values:
            raise AmbiguousAP(
                "wh-ambiguous-ap", amount=token.value, ap=stats.values["loose_ap"], may_set=False
            )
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
    harmless = {*stats.values, "unknown", "inert", "uncounted", "dash", "melee"}
    harmless |= {ability for ability, use in _SITUATIONAL.items() if use not in stats.values}
    for token in in_name:
        mistyped = token.field == "unknown" and resembles(token, _EASILY_MISTYPED)
        if mistyped or not (token.is_stat or token.field in harmless):
            remarks.append(Remark("name-holds-ability", token.text))
    return stats


def _read_row(stats: Stats, bare: list[Token], *, has_range: bool) -> None:
    """Reads a datasheet's columns: range, A, skill, S, AP, D."""
    is_range = bare[0].text.isdigit() or bare[0].field == "no_skill"
    if len(bare) == 6 and is_range and bare[1].field == "bare_amount":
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
            value = amount(token.text)
        elif column == "strength" and token.field == "bare_roll":
            raise Refusal("wh-varying-stat", word=token.text)
        elif column == "ap" and token.field == "dash":
            value = 0
        else:
            raise Refusal("wh-missing-stat", side="attack", stat=column)
        stats.add(column, value, token.text)
    if len(bare) < len(columns) and any(t.text.isdigit() and int(t.text) for t in bare[3:]):
        # "2 3+ 4 1" could lack AP as well as Damage.
        raise Refusal("wh-short-row")


def _read_loose(stats: Stats, token: Token, remarks: list[Remark], *, leads: bool) -> None:
    """Reads an unlabelled value among labelled ones."""
    text = token.text
    if token.field == "dash":
        return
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
