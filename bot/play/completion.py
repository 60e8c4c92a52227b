"""What may come next in a line: commands, options, and the bot's own suggestions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bot.play.errors import LineError
from bot.play.lines import command_in
from bot.play.options import BOOLEAN, USER, Option, told
from bot.play.scanning import Word, quoted, scan
from bot.play.sense import Judge, Known
from bot.play.simulator import NOT_SENT
from bot.play.table import LocalTable
from rules.text import name_key, normalise

_LONGEST = 500
_LAST_WORD = re.compile(r"""(?:^|(?<=\s))(?:(\w+)[:：]\s*)?(?:"([^"]*)|([^\s"]*))$""")
_OPEN_QUOTE = re.compile(r'(?:(\w+)[:：]\s*)?"([^"]*)()$')
# A value of several words that ends the line: after its name, or in quotes and then continued.
_LAST_NAMED = re.compile(r"""(?<!\S)([a-z]\w+)[:：]\s*([^":：]*)$""")
_CONTINUED = re.compile(r"""(?<!\S)(?:(\w+)[:：]\s*)?"([^"]*)"\s*([^\s":：][^":：]*)$""")
_BARE_END = re.compile(r"""(?<!\S)(?=([^\s":：]+\s[^":：]*)$)""")
_TWO_SIDES = re.compile(r"""([^":：]+ (?:vs|into|against) )([^":：]*)""", re.I)
_UNFINISHED = re.compile(r"(?:\S|[-+*/]\s+)$")
_MOST_WORDS = 8


class Suggestion(NamedTuple):
    line: str  # the whole of it, with this taken
    label: str
    about: str = ""


async def suggestions(table: LocalTable, typed: str) -> list[Suggestion]:
    commands = table.simulator.commands()
    if len(typed) > _LONGEST:
        return []
    name, rest = command_in(typed, commands) if normalise(typed[:1]) == "/" else (None, "")
    if name and (rest or typed[-1].isspace()):
        with suppress(LineError, *NOT_SENT):
            return await _in_command(table, name, typed.removesuffix(rest), rest)
        return []
    if typed.startswith("fill "):
        before, _, word = typed.rpartition(" ")
        fields = table.form_fields().items()
        return [
            Suggestion(f"{before} {n}:", f"{n}:", s) for n, (s, _) in fields if n.startswith(word)
        ]
    lines = {f"/{n}": told(each, "description", table.language) for n, each in commands.items()}
    if normalise(typed[:1]) != "/":
        lines |= {f"click {button['label']}": "" for _, button in table.clickable()[:25]}
        lines |= {f"as {player.name}": "" for player in table.players.values()}
        if table.simulator.message_commands():
            lines["import"] = ""
        lines |= dict.fromkeys(("dice", "fill", "say", "lang en", "lang ja", "help", "quit"), "")
    start = normalise(typed).casefold()
    found = [line for line in lines if line.casefold().startswith(start)]
    if start.startswith("/"):  # as in Discord, /palette finds /char palette
        found += sorted(line for line in lines if f" {start[1:]}" in line and line not in found)
    return [
        Suggestion(
            f"{line} " if line in ("dice", "fill", "say") or line[0] == "/" else line,
            line,
            lines[line],
        )
        for line in found
    ]


class _Slot(NamedTuple):
    """A way to see the end of a line: as the start of one option's value."""

    before: str
    name: str | None  # if it was typed
    typed: str


def _long_slots(judge: Judge, rest: str) -> Iterator[_Slot]:
    """Yields the values of several words that the line may end in, longest first."""
    if not _UNFINISHED.search(rest) or rest.count('"') % 2:
        return
    if found := _CONTINUED.search(rest):
        last, following = Word(found[2], is_quoted=True), Word(found[3].split()[0])
        if any(judge.goes_on(option, last, following) for option in judge.options.values()):
            yield _Slot(rest[: found.start()], found[1], f"{found[2]} {found[3]}")
            return
    if (found := _LAST_NAMED.search(rest)) and found[1] in judge.options:
        if len(found[2].split()) > 1:
            yield _Slot(rest[: found.start()], found[1], found[2])
        return
    for found in list(_BARE_END.finditer(rest))[-_MOST_WORDS:]:
        yield _Slot(rest[: found.start()], None, found[1])


async def _free(table: LocalTable, judge: Judge, before: str) -> list[Option]:
    _, given = await table.read(f"/{judge.command} {before}".strip())
    return [option for name, option in judge.options.items() if name not in given]


async def _values(table: LocalTable, judge: Judge, head: str, slot: _Slot) -> list[Suggestion]:
    free = await _free(table, judge, slot.before)
    option = judge.options.get(slot.name) if slot.name else next(iter(free), None)
    if option is None:
        return []
    values = list(_listed(table, option, slot.typed))
    if option.get("autocomplete"):
        question = judge.command, option["name"], slot.typed
        offered = await table.actor.autocomplete(table.channel, *question)
        values = [(str(each["value"]), each["name"]) for each in offered]
    # After a name, a bare value would be read as more of that option's.
    is_named = slot.name or any(word.name for word in scan(slot.before, judge.options))
    start = f"{head}{slot.before}{option['name']}:" if is_named else head + slot.before
    about = told(option, "description", table.language)

    def line(value: str) -> str:
        # After a quote, the `adv` of `Long Sword adv` would be the next option.
        if option["name"] == "dice" and " " in value and not re.search('[":]', value):
            return f"{head}{slot.before}dice:{value} "
        return f"{start}{quoted(value)} "

    return [Suggestion(line(value), label, about) for value, label in values]


async def _in_command(table: LocalTable, name: str, head: str, rest: str) -> list[Suggestion]:
    judge = Judge(name, table.simulator.commands()[name].get("options", []), Known())
    if {"attack", "target"} <= judge.options.keys() and (sides := _TWO_SIDES.fullmatch(rest)):
        offered = await table.actor.autocomplete(table.channel, name, "target", sides[2])
        return [Suggestion(f"{head}{sides[1]}{each['value']} ", each["name"]) for each in offered]
    is_open = rest.count('"') % 2 == 1
    last = (_OPEN_QUOTE if is_open else _LAST_WORD).search(rest)
    if last is None or (rest.endswith('"') and not is_open):
        return []
    before, word = rest[: last.start()], last[2] or last[3] or ""
    found: list[Suggestion] = []
    slots = list(_long_slots(judge, rest))
    for slot in slots:
        with suppress(LineError):
            offered = await _values(table, judge, head, slot)
            # An option that only hands the text back has not recognised it.
            if found := [each for each in offered if each.label != slot.typed.strip()]:
                break
    free: list[Option] = []
    with suppress(LineError):
        free = await _free(table, judge, before)
        if not (found or any(slot.name for slot in slots) or before.rstrip().endswith("+")):
            found = await _values(table, judge, head, _Slot(before, last[1], word))
    may_be_name = not last[1] and '"' not in last[0] and not before.rstrip().endswith("+")
    names = [
        Suggestion(f"{head}{before}{key}", key, told(each, "description", table.language))
        for each in free
        if may_be_name and (key := f"{each['name']}:").startswith(word.casefold())
    ]
    # With nothing typed, the next option's own description says what belongs here.
    option = judge.options.get(last[1]) if last[1] else next(iter(free), None)
    if not word and not (option and option.get("choices")):
        return [*names[:1], *found, *names[1:]]
    return [*found, *names]


def _listed(table: LocalTable, option: Option, word: str) -> Iterator[tuple[str, str]]:
    choices = option.get("choices", [])
    if option["type"] in (BOOLEAN, USER):
        players = [player.name for player in table.players.values()]
        names = players if option["type"] == USER else ["true", "false"]
        choices = [{"value": name, "name": name} for name in names]
    for choice in choices:
        spellings = str(choice["value"]), choice["name"], told(choice, "name", "ja")
        if any(name_key(each).startswith(name_key(word)) for each in spellings):
            yield spellings[0], told(choice, "name", table.language)
