"""A chat palette's lines: a command and its label, a definition, a heading or speech."""

import re
from collections.abc import Iterable

from rules.caches import cached_when_short
from rules.errors import Refusal
from rules.notation.scanner import label_spans
from rules.notation.tree import MAX_LENGTH
from rules.text import Rewrite, rewritten, tidy

_DEFINITION = re.compile(r"//\s*([^=\-/][^=]*?)\s*=\s*(.*)")
_BRACED = re.compile(r"\{[^{},]+\}")
_OPENING_BRACKET = re.compile(r"[【〈《「『]|$")
_ADDED_NAMES = re.compile(r"(?: ?\+ ?[A-Za-z]\w*+(?: ?[-+] ?\d++)?)++(?: |$)")
_LAST_TAG = re.compile(r" \[[^\[\]]+\]$")
# It has a number or a value in it, or is a table's few capitals.
_COMMAND = re.compile(r"(?=[-a-zA-Z\d({:]).*?[\d{]|[A-Z]{2,8}(?![A-Za-z])|(?i:s?choice[\[(])")
# An emoji's name, a keycap, a numbered heading or an address.
_ONLY_LOOKS_SO = re.compile(r":[a-z\d_]+:(?![^ ]*[-+=]\d)|\d+\u20e3|https?://|\d+[.)](?: |[^ -~])")
_SUM = r"\d{0,3}d\d{1,4}(?:k[hl]\d{1,2})?(?: ?[-+] ?\d{1,4}(?:d\d{1,4})?){0,9}"
# Only plain sums, since Roll20 reads `>` and `<` otherwise.
MACROS = (
    Rewrite(
        "a command", re.compile(rf"^/r(?:oll)? (?={_SUM}(?: [^<>]*)?$)"), "", "/r d6 Axe", "d6 Axe"
    ),
    Rewrite(
        "a command for the GM's eyes",
        re.compile(rf"^/g(?:mroll|r) (?={_SUM}(?: [^<>]*)?$)"),
        "S",
        "/gmroll 1d6 Spot",
        "S1d6 Spot",
    ),
    Rewrite(
        "an inline roll",
        re.compile(rf"^\[\[ ?({_SUM}) ?\]\](?=[^\[]*$)"),
        r"\1",
        "[[d6]] Axe",
        "d6 Axe",
    ),
    Rewrite(
        "a name first",
        re.compile(
            r"^(?!(?i:rep|repeat|secret|half|crit|reroll|s?choice)\b)"
            rf"([^\W\d][^\d:;,{{}}()<>=]{{1,40}}?)(?:: ?| )(?:\[\[|/r(?:oll)? )?({_SUM})(?:\]\])?$"
        ),
        r"\2 #\1",
        "Fireball: 8d6",
        "8d6 #Fireball",
    ),
)


def as_a_command(line: str) -> str:
    return rewritten(tidy(line), MACROS)


@cached_when_short(2048)  # a palette is indexed again whenever one of its lines changes
def command_and_label(line: str) -> tuple[str, str] | None:
    """Splits a line where the scanner says that its label is. None for a heading or speech."""
    line = as_a_command(line)
    if not _COMMAND.match(line) or _ONLY_LOOKS_SO.match(line):
        return None
    start, end = _label_span(line)
    if added := _ADDED_NAMES.match(line, start, end):  # which the scanner could not know
        start = added.end()
    command = line[:start].rstrip() + line[end:]
    if not _COMMAND.match(command) or re.fullmatch(r"[-\d.:/]+|[A-Z][a-z]+:.*", command):
        return None
    return command, line[start:end].lstrip("# ")


def _label_span(line: str) -> tuple[int, int]:
    # A value may not be known yet, so a number of the same length stands in for it.
    masked = _BRACED.sub(lambda name: "1".zfill(len(name[0])), line[:MAX_LENGTH])
    try:
        spans = label_spans(masked.replace("{", "(").replace("}", ")"))
    except Refusal:
        spans = [(len(masked.partition(" ")[0]), len(line))]
    for start, end in spans:
        goes_on = line.startswith((";", " ;") if start < end else (";", " ;", ","), end)
        if start < end or not goes_on:
            break
    if start == len(line) and (tag := _LAST_TAG.search(line)):
        return tag.start(), start
    if (
        (bracket := _OPENING_BRACKET.search(masked))
        and bracket.start() < start
        and "[" not in masked
    ):
        return bracket.start(), len(line)
    return start, end if goes_on else len(line)


def read_palette(lines: Iterable[str]) -> tuple[tuple[str, ...], dict[str, str]]:
    """Returns the palette's own lines, and the values that `//name=value` defines."""
    palette, values = [], {}
    for line in filter(None, map(str.strip, lines)):
        if line[0] in "/／" and (match := _DEFINITION.fullmatch(tidy(line[:3000]))):
            values[match[1]] = match[2]
        else:
            palette.append(line)
    return tuple(palette), values
