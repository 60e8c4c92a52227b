"""What is typed on the page: one of the table's own lines, or chat."""

import re

from bot.play.options import Upload
from bot.play.table import IMPORT, LONGEST_MESSAGE, Answer, LocalTable
from bot.presentation.i18n import Words
from rules.notation.boundaries import CHANGE, starts_notation
from rules.text import name_key, normalise, tidy

_TABLE_LINE = re.compile(r"/.*|(?:click|say) .+|dice[\d\s,+-]*|lang (?:en|ja)|import", re.S)
_LONGEST_HINT = 200


def _is_table_line(table: LocalTable, line: str) -> bool:
    folded = normalise(line[: LONGEST_MESSAGE + 1]).lower()
    verb, _, rest = folded.partition(" ")
    if verb == "as":  # "as expected" is talk
        return name_key(rest.strip('"')) in table.players
    if verb == "fill":
        return bool(rest and table.form)
    if len(line) > LONGEST_MESSAGE:
        return folded.startswith("/") and not folded.startswith("//")  # a deck list's comment
    return bool(_TABLE_LINE.fullmatch(folded)) and not folded.startswith("//")


async def send_line(table: LocalTable, line: str, file: Upload | None) -> Answer | None:
    if _is_table_line(table, line):
        return await table.run(line, [file] if file else [])
    if len(line) <= LONGEST_MESSAGE or file:
        return await table.say(line, file)
    # Discord makes a file of a long paste.
    answer = await table.say("", ("message.txt", line.encode(errors="replace")))
    return await table.import_newest() if IMPORT in table.simulator.message_commands() else answer


def unanswered(line: str, t: Words) -> str:
    """Says what became of chat that nothing answered, and how to send what it looks like."""
    text = tidy(line[: _LONGEST_HINT + 1])
    if len(text) <= _LONGEST_HINT and (
        CHANGE.match(text) or starts_notation(text, has_system=False)
    ):
        return t("play-web-how-to-roll", text=text)
    if re.fullmatch(r"as \S+", text, re.I):
        return t("play-web-how-to-add")
    return t("play-web-unanswered")
