"""Reads targets as players type and paste them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules.errors import Refusal
from rules.warhammer.notation.phrasing import clean, split_for_all, target_labels_first
from rules.warhammer.notation.saved_names import split_saved
from rules.warhammer.notation.scanner import MAX_WORDS, Token, tidy_name
from rules.warhammer.notation.stats import TARGETS, Stats, read_tokens, require, resembles
from rules.warhammer.profiles import MAX_KINDS, MAX_WOUNDS, NO_SAVE, Target, Unit
from rules.warhammer.units import in_order

_COLUMNS = ("toughness", "save", "wounds", "LD", "OC", "invulnerable")
_LOWER_IS_BETTER = ("invulnerable", "feel_no_pain", "pain_mortal", "pain_psychic")
_JOINED = re.compile(r" \+ (?=(?:\d+x )?(?:[a-z ]{1,40} )?T\d)", re.I)
_ROW_START = 3  # unlabelled values on a line that is a model of its own
_NO_SAVE_CELL = re.compile(r"(?<=\t)(\d+\t)-?(?=\t\d+\t\d\+?\t)")


def parse_unit(text: str, saved: Mapping[str, str] | None = None) -> Unit:
    """Reads a target. `saved` maps name keys to the text that they stand for."""
    saved = saved or {}
    text, for_all = split_for_all(clean(text))
    models: list[Target] = []
    for part in _kinds(text, saved):
        models += _models(part, saved)
        if len(models) > MAX_KINDS:
            raise Refusal("wh-too-many-kinds", limit=MAX_KINDS)
    if for_all:
        extra = _target_stats(for_all, named=False)
        models = [granted(model, extra) for model in models]
    return checked_unit(models)


def words_for_models(text: str) -> Stats:
    return _target_stats(clean(text), named=False)


def checked_unit(models: list[Target]) -> Unit:
    if len(models) > MAX_KINDS:
        raise Refusal("wh-too-many-kinds", limit=MAX_KINDS)
    if len(models) > 1 and not all(model.wounds for model in models):
        raise Refusal("wh-missing-stat", side="target", stat="wounds")
    if sum(model.count * (model.wounds or 1) for model in models) > MAX_WOUNDS:
        raise Refusal("wh-too-many-wounds", limit=MAX_WOUNDS)
    return in_order(models)


def _kinds(text: str, saved: Mapping[str, str]) -> Iterator[str]:
    """Yields a text for each kind of model. A part with no Toughness joins its neighbour."""
    parts = [part for part in re.split(r"[;\n]", _JOINED.sub(";", text)) if part.strip()]
    if len(parts) < 2:
        yield "".join(parts)
        return
    kind, is_whole, words = "", False, 0
    for part in parts:
        tokens = TARGETS.scan(part)
        if (words := words + max(1, len(tokens))) > MAX_WORDS:
            raise Refusal("wh-too-many-words", limit=MAX_WORDS)
        is_row = sum(token.field.startswith("bare") for token in tokens) >= _ROW_START
        has_own = is_row or any(token.field == "toughness" for token in tokens)
        has_own = has_own or split_saved(part.strip(), saved) is not None
        is_named = any(token.is_naming for token in tokens)
        if is_whole and (has_own or is_named):
            yield kind
            kind, is_whole, words = "", False, len(tokens)
        kind, is_whole = f"{kind} {part}" if kind else part, is_whole or has_own
    yield kind


def _models(text: str, saved: Mapping[str, str]) -> list[Target]:
    try:
        stats = _target_stats(text, named=True)
        require(stats, ["toughness", "save"], saved, "target")
        return [_built(stats.values)]
    except Refusal:
        if not (found := split_saved(text, saved)):
            raise
    first, *others = parse_unit(saved[found[0]])
    named = replace(first, name=first.name or tidy_name(found[0]))
    return models_with([named, *others], _target_stats(found[1], named=False))


def models_with(models: list[Target], extra: Stats) -> list[Target]:
    """Replaces what the squad has. Its leaders keep their count, and any better save."""
    first = _built(extra.over(models[0]))
    extra.values.pop("count", None)
    return [first, *(granted(model, extra) for model in models[1:])]


def granted(model: Target, extra: Stats) -> Target:
    changed = extra.over(model)
    for name in _LOWER_IS_BETTER:
        changed[name] = min(filter(None, [changed[name], getattr(model, name)]), default=None)
    return _built(changed)


def _built(values: dict[str, Any]) -> Target:
    """Works a change of save or Toughness into the stat."""
    values = dict(values)
    values["save"] = max(2, min(NO_SAVE, values["save"] - values.pop("better_save", 0)))
    values["toughness"] = max(1, values["toughness"] + values.pop("more_toughness", 0))
    return Target(**values)


def _target_stats(text: str, *, named: bool) -> Stats:
    text = _NO_SAVE_CELL.sub(rf"\g<1>{NO_SAVE}+", text)
    tokens, in_name = read_tokens(TARGETS, target_labels_first(text), named=named)
    stats = Stats()
    # A target is what its name says: "Heavy vehicle" has the keyword, "Marines in cover" has cover.
    implied = [each for each in in_name if not each.is_stat and each.field != "leader"]
    for token in (*implied, *tokens):
        if token.field == "name":
            stats.add("name", tidy_name(token.value), token.text)
        elif token.field == "leader":
            stats.add("keywords", ("character",), token.text)
        elif token.field == "unknown":
            if meant := resembles(token, ("cover", "stealth")):
                raise Refusal("wh-unknown-word", word=token.text, nearest=meant)
        elif not token.field.startswith("bare") and token.field not in ("move", "dash"):
            stats.add(token.field, token.value, token.text)
    bare = [token for token in tokens if token.field.startswith("bare")]
    if named and "toughness" not in stats.values and len(bare) > 1:
        _read_row(stats, [token for token in tokens if token in bare or token.field == "dash"])
    else:
        for token in bare:
            if token.field != "bare_roll":
                raise Refusal("wh-stray-value", word=token.text)
            stats.add("save", token.value, token.text)
    return stats


def _read_row(stats: Stats, cells: list[Token]) -> None:
    """Reads a datasheet's columns. Its Move may be a dash, or lack its inch mark."""
    while cells[0].field == "dash":
        cells = cells[1:]
    may_have_move = len(cells) > 5 and cells[1].field == "bare_amount"
    if may_have_move and "bare_roll" in (cells[2].field, cells[4].field):
        cells = cells[1:]
    for place, token in enumerate(cells):
        column = _COLUMNS[place] if place < len(_COLUMNS) else ""
        if token.field == "dash" and (place >= _COLUMNS.index("LD")):
            continue
        is_roll = column in ("save", "LD", "invulnerable")
        may_lack_plus = len(cells) >= 5 and column in ("save", "LD")
        fits = may_lack_plus or (token.field == "bare_roll") == is_roll
        if not column or token.field == "dash" or not fits:
            raise Refusal("wh-stray-value", word=token.text)
        if column.isupper():
            stats.add("inert", (column + token.text,), token.text)
        else:
            stats.add(column, int(token.value), token.text)
