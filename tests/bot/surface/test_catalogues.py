"""Fluent prints a missing key or variable silently, so these tests look for them."""

import ast
import re
from enum import Enum

from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as ftl

from bot.cogs.dice.games import GAMES
from tests.support import ROOT


class Variables(visitor.Visitor):
    def __init__(self):
        self.names, self.messages = set(), set()

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


def catalogue(language):
    """Each message's variables, and the messages that others refer to."""
    found = {}
    for path in (ROOT / "bot" / "locales" / language).glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                for node in (entry, *entry.attributes):
                    key = entry.id.name + (f".{node.id.name}" if node is not entry else "")
                    assert key not in found, key
                    found[key] = Variables()
                    found[key].visit(node.value)
    variables = {
        key: used.names.union(*(found[other].names for other in used.messages))
        for key, used in found.items()
    }
    return variables, set().union(*(used.messages for used in found.values()))


def source_nodes():
    for package in ("bot", "rules", "storage"):
        for path in (ROOT / package).rglob("*.py"):
            yield from ast.walk(ast.parse(path.read_text("utf-8")))


def test_both_languages_have_the_same_messages_and_variables():
    assert catalogue("en")[0] == catalogue("ja")[0]


def test_every_call_names_a_message_and_gives_its_variables():
    messages, checked = catalogue("en")[0], 0
    askers = {"t", "words", "message_words", "Refusal", "ShortOfWill", "WhichCheck", "StaleCheck"}
    askers |= {"LineError", "Phrase"}
    for node in source_nodes():
        if not (
            isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
        ):
            continue
        key, asker = node.args[0].value, getattr(node.func, "id", getattr(node.func, "attr", ""))
        if asker in askers and key not in ("en", "ja", "ae-stale"):
            given = {keyword.arg for keyword in node.keywords}
            assert None in given or messages[key] == given, key
            checked += 1
    assert checked > 200


def subclasses(kind):
    return [each for child in kind.__subclasses__() for each in (child, *subclasses(child))]


async def test_every_message_is_used(game):
    messages, used = catalogue("en")
    patterns = []
    for node in source_nodes():
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            used.add(node.value)
        elif isinstance(node, ast.JoinedStr) and isinstance(node.values[0], ast.Constant):
            start = node.values[0].value
            if re.fullmatch(r"(\w+-){2,}|help-", start):
                patterns.append(start)
    used |= {f"choice-{key.removeprefix('help-')}" for key in messages if key.startswith("help-")}
    used |= {f"game-{each}{part}" for each in GAMES for part in ("", ".name", ".also")}
    for kind in subclasses(Enum):
        if kind.__module__.startswith(("bot", "rules", "storage")):
            used |= {f"{kind.__name__.lower()}-{member.value}" for member in kind}
    for name, command in game.table.simulator.commands().items():
        path = name.split()
        used |= {"-".join(["cmd", *path[:end]]) for end in range(1, len(path) + 1)}
        for option in command.get("options", []):
            used |= {f"cmd-{'-'.join(path)}.{option['name']}", f"option-{option['name']}"}
            used |= {f"choice-{choice['value']}" for choice in option.get("choices", [])}
    assert [
        key for key in messages if key not in used and not key.startswith(tuple(patterns))
    ] == []
