"""Tables as Foundry VTT and Roll20 export them."""

import html
import re
from collections import defaultdict
from typing import NamedTuple

from pydantic import BaseModel, Field, ValidationError

from rules.documents import read_json
from rules.errors import Refusal
from rules.tables.table import Row, Table, build_table, one_die, weighted_table
from rules.text import name_key

_LINK = re.compile(r"@(\w+)\[([^\[\]]{0,200})\](?:\{([^{}]{0,200})\})?")
_INLINE_ROLL = re.compile(
    r"\[\[/(?:(?=save |check |skill |tool )|\w+ )((?:[^\[\]#]|\[[^\[\]]{0,30}\]){1,100})"
    r"(?:#[^\[\]]{0,100})?\]\](?:\{([^{}]{0,99})\})?"
)
_FLAVOUR = re.compile(r"\[[^\[\]]*\]")
_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,300}>")
_ROLL20_ESCAPE = re.compile(r"<%%(\d\d|1[01]\d|12[0-6])%%>")
_ROLL20_TABLE = re.compile(r"\[\[ ?([1-9])t\[([^\[\]]{1,60})\] ?\]\]")
_ROLL20_CELLS = re.compile(r" --|--(?=[\d.]{1,9} ?(?:--|$))")
_ROLL20_LINE = re.compile(r"^[ \t]*!import-table(-item)?[ \t]+--(.*)", re.M)


class Exported(NamedTuple):
    table: Table
    title: str


class _Result(BaseModel):
    range: tuple[int, int]
    text: str | None = None
    name: str | None = None
    description: str | None = None
    collection: str | None = None  # these three say what it links to, in three versions
    documentCollection: str | None = None
    documentUuid: str | None = None

    def row(self) -> Row:
        text = _plain(self.text or ": ".join(filter(None, [self.name, self.description])))
        if "RollTable" in f"{self.collection} {self.documentCollection} {self.documentUuid}":
            text = f"[{_plain(self.name or '') or text}]"
        if not text:
            raise Refusal("table-bad-row", line=Row(*self.range, "").span)
        return Row(*self.range, text)


class _Foundry(BaseModel):
    name: str = ""
    formula: str | None = None
    results: list[_Result] = Field(min_length=1)


class _Item(BaseModel):
    row: str
    weight: float = Field(1, ge=0, le=1e9)


class _Roll20(BaseModel):
    name: str = ""
    items: list[_Item]


def _plain(text: str) -> str:
    """Takes off HTML and links, and leaves dice and tables as a row writes them."""

    def linked(found: re.Match[str]) -> str:
        label = found[3] or found[2]
        return f"[{label}]" if "RollTable" in found[1] + found[2] else label

    def rolled(found: re.Match[str]) -> str:
        dice, label = _FLAVOUR.sub("", found[1]).strip(), found[2] or ""
        dice = dice.replace(" * ", "*")  # or it would multiply the whole sum, as in a book
        return label if re.search(r"\dd\d|\bd\d", label) else f"{dice} {label}".strip()

    text = _INLINE_ROLL.sub(rolled, _LINK.sub(linked, text))
    text = _ROLL20_ESCAPE.sub(lambda found: chr(max(32, int(found[1]))), text)
    text = _ROLL20_TABLE.sub(lambda found: ", ".join([f"[{found[2]}]"] * int(found[1])), text)
    text = _TAG.sub(lambda tag: " " if re.match(r"</?(?:p|br|li|div|t[dr])", tag[0]) else "", text)
    return " ".join(html.unescape(text).split())


def read_json_table(text: str, name: str) -> Exported:
    document = read_json(text)
    try:
        if isinstance(document, dict) and "results" in document:
            table = _Foundry.model_validate(document)
            rows = [each.row() for each in table.results]
            dice = (table.formula or "").strip() or one_die(max(row.high for row in rows))
            return Exported(build_table(name, dice, rows), table.name)
        listed = document.get("table", [document]) if isinstance(document, dict) else document
        return _one_of([_Roll20.model_validate(each) for each in listed], name)
    except (ValidationError, TypeError):
        raise Refusal("table-unknown-format", kind="json") from None


def is_roll20(text: str) -> bool:
    return bool(_ROLL20_LINE.search(text))


def read_roll20(text: str, name: str) -> Exported:
    """Reads the chat commands that Roll20's TableExport script writes."""
    tables: dict[str, list[_Item]] = defaultdict(list)
    for line in _ROLL20_LINE.finditer(text):
        title, row, weight, *_ = *(each.strip() for each in _ROLL20_CELLS.split(line[2])), "", ""
        try:
            if line[1]:
                tables[title].append(_Item.model_validate({"row": row, "weight": weight or 1}))
        except ValidationError:
            raise Refusal("table-bad-row", line=line[0]) from None
    return _one_of([_Roll20(name=title, items=items) for title, items in tables.items()], name)


def _one_of(tables: list[_Roll20], name: str) -> Exported:
    """Takes the only table, or the one that has the name that was asked for."""
    if not tables:
        raise Refusal("table-too-few-rows")
    wanted = name_key(name.replace("-", " "))
    named = [each for each in tables if name_key(each.name.replace("-", " ")) == wanted]
    if tables[1:] and not named:
        names = ", ".join(each.name for each in tables[:10])
        raise Refusal("table-which", count=len(tables), names=names)
    table = (named or tables)[0]
    rows = [(each.weight, _plain(each.row) or "…") for each in table.items]
    return Exported(weighted_table(name, rows), table.name)
