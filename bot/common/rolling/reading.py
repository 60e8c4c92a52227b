"""Who reads a line: the channel's system, through BCDice, or our own parser."""

import re
from typing import NamedTuple

from bot.bcdice.host import BCDice
from bot.bcdice.systems import BUILT_IN, COMMON, System
from bot.common.rolling import built_in
from bot.common.rolling.hosted import Question, question
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.text import code, escape
from rules.assault.shorthand import Shorthand
from rules.errors import Refusal
from rules.notation.choice import Choice
from rules.notation.cthulhu import Check
from rules.notation.line import MAX_PARTS, Line, folded
from rules.notation.repair import nearest
from rules.notation.tree import Expression

NO_SYSTEM = "none"

_EDITIONS = {"Cthulhu": 6, "Cthulhu:English": 6, "Cthulhu7th": 7}
_RARER_POOL = re.compile(r"(?:^| )s?[\d(][\d()+*/-]*(?:[ur]|t[yz])[\d(]", re.I)
_A_SYSTEMS_COMMAND = re.compile(r"\d*[a-z]{1,4}(?:$|[-+\d(<>=@\[ ])", re.I)
_NEXT_COMMAND = re.compile(r"(?: ?; ?|, (?![^(\[]*[)\]])(?=\d*[a-zA-Z]))(?=[!-~]*\d)")
_NO_SIDES = re.compile(r"\d*[dD](?![\d%fF(])")


class Reading(NamedTuple):
    """BCDice is asked first, if there is a question. What it does not read is ours."""

    text: str
    own: Line | Refusal
    system: System | None = None
    question: Question | None = None


def named_system(request: Request, name: str) -> System | None:
    if folded(name).lower() in (NO_SYSTEM, "なし"):
        return None
    bcdice, t = request.services.bcdice, request.words
    if system := bcdice.systems.find(name):
        return system
    near = [escape(system.title) for system in bcdice.systems.nearest(name)]
    lines = [t("system-near", names=t.join(near))] * bool(near)
    lines += [t("bcdice-missing")] * (not bcdice.is_installed)
    raise Offer(Refusal("system-unknown", name=name), lines=lines)


def channel_system(request: Request) -> System | None:
    if not (chosen := request.channel.system):
        return None
    if system := request.services.bcdice.systems.by_id.get(chosen):
        return system
    raise Refusal("system-gone", name=chosen)


def _own(text: str, system: System | None) -> Line | Refusal:
    try:
        return built_in.read(text, _EDITIONS.get(system.id) if system else None)
    except Refusal as refusal:
        return refusal


def readings(text: str, system: System | None, bcdice: BCDice) -> list[Reading]:
    if system is None or (system in BUILT_IN and not bcdice.is_installed):
        own = _own(text, system)
        if isinstance(own, Line) or not (_RARER_POOL.search(folded(text)) and bcdice.is_installed):
            return [Reading(text, own)]
    pieces = _NEXT_COMMAND.split(folded(text))
    if len(pieces) > MAX_PARTS:
        raise Refusal("dice-too-many-rolls", limit=MAX_PARTS)
    return [_under(piece, system or COMMON) for piece in pieces]


def _under(text: str, system: System) -> Reading:
    own = _own(text, system)
    if isinstance(own, Refusal):
        if own.code in ("dice-bad-choice", "dice-too-many-items"):  # BCDice runs away on these
            return Reading(text, own)
        return Reading(text, own, system, question(text))
    asked, command = question(text), own.parts[0].command
    is_ours = (
        isinstance(command, Choice)
        or (isinstance(command, Check) and system.id in _EDITIONS)
        or (isinstance(command, Shorthand) and system.id == "AssaultEngine")
        # Another bot's modifier, which BCDice would take for a comment.
        or len(own.parts) > 1
        or len(own.parts[0].label.text) < min(len(label.text) for label in asked.labels)
    )
    return Reading(text, own, system, None if is_ours else asked)


def as_plain_dice(request: Request, reading: Reading) -> list[str]:
    """What to say when our parser has a line that a system would have had its own rules for."""
    system, line = reading.system, reading.own
    if system in (None, COMMON, *BUILT_IN) or not isinstance(line, Line):
        return []
    expressions = [part.command for part in line.parts if isinstance(part.command, Expression)]
    for pool in (pool for expression in expressions for pool in expression.pools):
        if _NO_SIDES.match(pool.text):  # six here, and ten in Double Cross
            raise Refusal("system-needs-sides", text=pool.text)
    assert system
    has_verdict = any(expression.comparison for expression in expressions)
    return [request.words("system-plain-dice", name=escape(system.name))] * has_verdict


def way_forward(request: Request, reading: Reading) -> tuple[str | None, list[str]]:
    """For a line that nobody read: the nearest that works, and what to say of it."""
    t, text = request.words, folded(reading.text)
    if _RARER_POOL.search(text) and not request.services.bcdice.is_installed:
        return None, [t("bcdice-missing")]
    near = nearest(text, built_in.read)
    lines = [t("dice-nearest", dice=code(near))] if near else []
    if reading.question and reading.system and reading.system != COMMON:
        lines.append(t("system-did-not-read", name=escape(reading.system.name)))
    elif not near:
        lines.append(t("dice-example"))
        lines += [t("dice-needs-system")] * bool(_A_SYSTEMS_COMMAND.match(text))
    return near, lines
