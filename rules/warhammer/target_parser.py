"""Reads targets as players type and paste them."""

from collections.abc import Mapping

from rules.errors import Refusal
from rules.warhammer.phrasing import clean, target_labels_first
from rules.warhammer.profiles import (
    MAX_WOUNDS,
    Target,
)
from rules.warhammer.saved_names import split_saved
from rules.warhammer.scanner import tidy_name
from rules.warhammer.stats import TARGETS, Stats, read_tokens, require, resembles


def parse_target(text: str, saved: Mapping[str, str] | None = None) -> Target:
    saved = saved or {}
    text = " ".join(clean(text).replace(";", " ").splitlines())
    try:
        stats = _target_stats(text, named=True)
        require(stats, ["toughness", "save"], saved, "target")
        values = stats.values
    except Refusal:
        if not (found := split_saved(text, saved)):
            raise
        values = _target_stats(found[1], named=False).over(parse_target(saved[found[0]]))
        values["name"] = values["name"] or tidy_name(found[0])
    target = Target(**values)
    if target.count * (target.wounds or 1) > MAX_WOUNDS:
        raise Refusal("wh-too-many-wounds", limit=MAX_WOUNDS)
    return target


def _target_stats(text: str, *, named: bool) -> Stats:
    tokens, in_name = read_tokens(TARGETS, target_labels_first(text), named=named)
    stats = Stats()
    bare = [token for token in tokens if token.field.startswith("bare")]
    # A target is what its name says: "Heavy vehicle" has the keyword, "Marines in cover" has cover.
    for token in (*in_name, *tokens):
        if token.field == "name":
            stats.add("name", tidy_name(token.value), token.text)
        elif token.field == "unknown":
            if meant := resembles(token, ("cover", "stealth")):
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
