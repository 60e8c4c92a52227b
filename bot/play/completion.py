"""What may come next in a line: commands, options, and the bot's own suggestions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from bot.play.lines import BOOLEAN, USER, LineError, command_in, split_options
from bot.play.simulator import NOT_SENT
from bot.play.table import LocalTable
from rules.text import name_key, normalise

_LONGEST = 500
_LAST_WORD = re.compile(r"""(?:^|(?<=\s))(?:(\w+)[:：]\s*)?(?:"([^"]*)|([^\s"]*))$""")
_LAST_NAMED = re.compile(r"""(?:^|(?<=\s))([a-z]\w+)[:：]\s*()([^":：]*)$""")


class Suggestion(NamedTuple):
    line: str  # the whole of it, with this taken
    label: str
    about: str = ""


def _told(item: dict[str, Any], field: str, language: str) -> str:
    return str((item.get(f"{field}_localizations") or {}).get(language) or item[field])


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
    lines = {f"/{n}": _told(each, "description", table.language) for n, each in commands.items()}
    if normalise(typed[:1]) != "/":
        lines |= {f"click {button['label']}": "" for _, button in table.clickable()[:25]}
        lines |= {f"as {player.name}": "" for player in table.players.values()}
        lines |= dict.fromkeys(("dice", "fill", "say", "lang en", "lang ja", "help", "quit"), "")
    start = normalise(typed).casefold()
    return [
        Suggestion(
            f"{line} " if line in ("dice", "fill", "say") or line[0] == "/" else line, line, about
        )
        for line, about in lines.items()
        if line.casefold().startswith(start)
    ]


async def _in_command(table: LocalTable, name: str, head: str, rest: str) -> list[Suggestion]:
    options = {each["name"]: each for each in table.simulator.commands()[name].get("options", [])}
    last = _LAST_NAMED.search(rest)  # a value that runs on, as Discord reads it
    if not (last and options.get(last[1], {}).get("autocomplete")) or rest.endswith(" "):
        last = _LAST_WORD.search(rest) if rest.count('"') % 2 == 0 else None
        last = last or re.search(r'(?:(\w+)[:：]\s*)?"([^"]*)()$', rest)
    if last is None or (rest.endswith('"') and rest.count('"') % 2 == 0):
        return []
    before, word = rest[: last.start()], last[2] or last[3] or ""
    given = split_options(before, list(options), is_lenient=True)
    free = [each for key, each in options.items() if key not in given]
    option = options.get(last[1]) if last[1] else next(iter(free), None)
    found = []
    if option:
        values = list(_listed(table, option, word))
        if option.get("autocomplete"):
            offered = await table.actor.autocomplete(table.channel, name, option["name"], word)
            values = [(str(each["value"]), each["name"]) for each in offered]
        prefix = f"{option['name']}:" if last[1] else ""
        about = _told(option, "description", table.language)
        found = [
            Suggestion(f"{head}{before}{prefix}{_quoted(value)} ", label, about)
            for value, label in values
        ]
    may_be_name = not last[1] and '"' not in last[0]
    names = [
        Suggestion(f"{head}{before}{key}", key, _told(each, "description", table.language))
        for each in free
        if may_be_name and (key := f"{each['name']}:").startswith(word.casefold())
    ]
    # With nothing typed, the next option's own description says what belongs here.
    if not word and not (option and option.get("choices")):
        return [*names[:1], *found, *names[1:]]
    return [*found, *names]


def _listed(table: LocalTable, option: dict[str, Any], word: str) -> Iterator[tuple[str, str]]:
    choices = option.get("choices", [])
    if option["type"] in (BOOLEAN, USER):
        players = [player.name for player in table.players.values()]
        names = players if option["type"] == USER else ["true", "false"]
        choices = [{"value": name, "name": name} for name in names]
    for choice in choices:
        spellings = str(choice["value"]), choice["name"], _told(choice, "name", "ja")
        if any(name_key(each).startswith(name_key(word)) for each in spellings):
            yield spellings[0], _told(choice, "name", table.language)


def _quoted(value: str) -> str:
    if re.fullmatch(r"""[^\s"'“:：]+""", value):
        return value
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
