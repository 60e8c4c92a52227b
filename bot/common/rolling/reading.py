"""Reads a line for a player, and words what the reading doubted or refused."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from bot.bcdice.systems import System
from bot.common.characters.service import NOBODY
from bot.common.rolling.hosted import RARER_POOL, rating_against
from bot.common.rolling.phrases import say
from bot.common.tables import service as tables
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from bot.presentation.text import code, escape
from rules.characters.character import entry_key
from rules.characters.games.knowing import other_keys
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.effects import names_its_bonus, says_only_which_roll
from rules.notation.foreign import Foreign
from rules.notation.form import Form
from rules.notation.labels import (
    Doubt,
    asks_for_something,
    lookalike,
    taken_as_label,
    without_secret,
)
from rules.notation.line import Change, Line, Part, Setting, folded
from rules.notation.names import Entry, Game
from rules.notation.repair import nearest
from rules.notation.scanner import read_entry, read_line
from rules.notation.secrecy import may_be_secret
from rules.tables.decks import pack
from rules.text import name_key, tidy

_MOST_OFFERS = 3
_LONGEST_COMMAND = 3  # in letters, of those games' systems
_A_SYSTEMS_COMMAND = re.compile(r"\d*[a-z]{1,4}(?:$|[-+\d(<>=@\[])", re.I)
_DICE_THEN_WORDS = re.compile(r"\s*\d*[dDｄＤ]\d+(?: [^\W\d]|[^\x00-\x7f])")
_MODIFIER_OR_COUNT = re.compile(r"[-+×] ?\d|(?<![ァ-ヶ])ー\d|(?<![a-z])x ?\d|^\d+$", re.I)
_A_SKILL = re.compile(r"[^\W\d](?:[^\W\d]| (?=[a-zA-Z]))++(?:\([^\W\d][^()]*\))?(?![\d(\[])")
_NUMBER_AND_BONUS = re.compile(r"([a-z]{1,4})(\d+(?:[-+]\d+)+)((?:[<>=]+\d+)?)", re.I)
_SEVERAL = re.compile(r"[;,、；，]|^\s*\d+\s")

# A table rolls the same few lines all evening. A line's size is roughly its commands' length.
_lines: LRUCache[tuple[object, ...], Line] = LRUCache(
    50_000, getsizeof=lambda line: sum(50 + len(p.command.text) + len(p.label) for p in line.parts)
)


class Reading(NamedTuple):
    typed: str
    line: Line
    sheet: Sheet
    system: System | None
    setting: Setting


async def read(
    request: Request,
    typed: str,
    sheet: Sheet,
    system: System | None,
    *,
    entry: Entry | None = None,
    is_chat: bool = False,
    is_question: bool = False,
) -> Reading:
    """Reads what was typed; or an `entry`, which was tapped on a pad."""
    names = None if sheet is NOBODY else (sheet := sheet.under(system.id if system else ""))
    setting = Setting(names, system.id if system else "", is_chat=is_chat, is_question=is_question)
    key = typed, entry, sheet.token, setting.system, is_chat, is_question
    if (line := _lines.get(key)) is None:
        with suggesting_names(sheet, request.words):
            line = _lines[key] = read_entry(entry, setting) if entry else read_line(typed, setting)
    may_name_a_table = _SEVERAL.search(typed) or any(
        isinstance(p.command, Foreign) for p in line.parts
    )
    if may_name_a_table and not is_chat and (named := await _tables_named(request, typed, line)):
        setting = setting._replace(tables=named)
        line = read_entry(entry, setting) if entry else read_line(typed, setting)
    request.private |= line.is_secret
    return Reading(typed, line, sheet, system, setting)


async def table_notes(request: Request, reading: Reading) -> list[str]:
    """Owns up to rolling the dice of `d100 Wild Magic`, if that is the name of a table."""
    if not _DICE_THEN_WORDS.match(reading.typed) or reading.setting.is_chat:
        return []
    place = tables.first_of(await tables.reachable_shelves(request)).get(name_key(reading.typed))
    return [request.words("dice-not-the-table", name=escape(place.name))] if place else []


async def _tables_named(request: Request, typed: str, line: Line) -> dict[str, str]:
    text = name_key(" ".join([typed, *(text for _, text in line.substituted)]))
    places = tables.first_of(await tables.reachable_shelves(request))
    return {key: place.name for key, place in places.items() if key.split()[0] in text}


@contextmanager
def suggesting_names(sheet: Sheet, t: Words) -> Iterator[None]:
    """Adds the nearest entries to the refusal of an unknown one."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "char-unknown":
            raise
        lines = near_lines(str(refusal.values["name"]), sheet, t)
        raise Offer(refusal, lines=lines or [t("char-how-to-set")]) from None


def near_lines(name: str, sheet: Sheet, t: Words) -> list[str]:
    return _did_you_mean(sheet.nearest(name), t)


def _did_you_mean(names: list[str], t: Words) -> list[str]:
    return [t("char-near", names=t.join([code(each) for each in names]))] if names else []


def label_notes(
    label: str, t: Words, *, can_hide: bool = True, of_check: bool = False
) -> list[str]:
    """Owns up to a `label` option that did nothing, where it may have been meant to."""
    text = tidy(label)
    has_number = of_check and (_MODIFIER_OR_COUNT.search(text) or _is_lookalike(text))
    if text and (has_number or asks_for_something(text) or (may_be_secret(text) and not can_hide)):
        return [say(taken_as_label(label).note, t)]
    return []


def _is_lookalike(label: str) -> bool:
    return bool(lookalike(without_secret(f" {label}")[1]))


def with_label_notes(reply: Reply, label: str, t: Words, *, can_hide: bool = True) -> Reply:
    notes = label_notes(label, t, can_hide=can_hide, of_check=True)
    return replace(reply, lines=[*notes, *reply.lines]) if notes else reply


def substitution_lines(line: Line) -> list[str]:
    shown = [f"{escape(name)} = {code(text, 100)}" for name, text in line.substituted[:8]]
    return [f"-# {' · '.join(shown)}"] if shown else []


def obeys_a_game(reading: Reading, *, is_move: bool = False) -> bool:
    """Says whether a line is rolled by a game's rules: a sheet's, or those of one of its forms."""
    commands = (part.command for part in reading.line.parts)
    is_a_form = any(isinstance(each, Form) and each.game for each in commands)
    return is_a_form or bool(reading.sheet.game and (is_move or reading.line.substituted))


def only_label_lines(parts: Iterable[Part], reading: Reading, t: Words) -> list[str]:
    """Says in small print that words did nothing, where the roll obeys rules that they might name.

    No list of such words is complete, so this covers all that have not had a note.
    """
    typed = folded(reading.typed)
    plain = (p for p in parts if not (p.doubts or names_its_bonus(p.label, p.on_effect)))
    labels = (part.label for part in plain if part.label in typed)
    unread = [each for each in labels if not says_only_which_roll(each)]
    return [t("dice-only-a-label", text=escape(each)) for each in dict.fromkeys(unread)][:3]


def _standing(part: Part) -> list[Doubt]:
    """Leaves out the note that `#3` was the system's, where the system left it as a label."""
    option = "dice-taken-as-option", {"text": f"#{part.label}"}
    return [each for each in part.doubts if (each.note.code, each.note.values) != option]


def doubts(parts: Iterable[Part], reading: Reading, t: Words) -> tuple[list[str], list[str]]:
    """Returns the notes on a line, and the other readings that can be offered as buttons."""
    notes, offered, tries = [], [], 0
    for note, instead in (doubt for part in parts for doubt in _standing(part)):
        text = say(note, t)
        if instead and (tries := tries + 1) <= _MOST_OFFERS and _works(instead, reading):
            text += t("dice-instead", dice=code(instead, 100))
            offered.append(instead)
        notes.append(text)
    return list(dict.fromkeys(notes)), list(dict.fromkeys(offered))


def _works(text: str, reading: Reading) -> bool:
    """Says whether a line can be offered: it is read, it differs, and it changes no counter."""
    with suppress(Refusal):
        old, new = reading.line, read_line(text, reading.setting)
        if _count(new, Foreign) <= _count(old, Foreign) and not _count(new, Change):
            return _question(new) != _question(old)
    return False


def _count(line: Line, kind: type) -> int:
    return len([part for part in line.parts if isinstance(part.command, kind)])


def _question(line: Line) -> object:
    return line.is_secret, [(part.times, part.command.text) for part in line.parts]


def missing_skill(reading: Reading, part: Part, refusal: Refusal) -> Refusal:
    """Calls a word that nobody read a missing skill, in a game whose checks are skills."""
    game = reading.sheet.under(reading.setting.system).game
    word = _A_SKILL.match(str(refusal.values.get("text", "")))
    if not (game and word and refusal.code == "dice-unexpected") or part.name:
        return refusal
    name = re.sub(" (?:vs|dc)$", "", word[0].strip(), flags=re.I)
    is_a_command = name.isupper() and not other_keys(entry_key(name), game)
    is_there = reading.sheet.value_named(name) or reading.sheet.fitting(name)
    if is_a_command or is_there or not part.command.text.startswith(name.split()[0]):
        return refusal
    return Refusal("char-no-skill", name=name, example="+3" if game is Game.D20 else "50")


def is_a_missing_skill(reading: Reading, part: Part) -> bool:
    """Says so of a word such as `arcana`, which BCDice would roll as its command `AR`."""
    own = part.command.own if isinstance(part.command, Foreign) else None
    found = missing_skill(reading, part, own) if isinstance(own, Refusal) else None
    return bool(found and found is not own and len(str(found.values["name"])) > _LONGEST_COMMAND)


async def way_forward(
    request: Request, reading: Reading, part: Part, refusal: Refusal
) -> tuple[str | None, list[str]]:
    """Returns the nearest line that works, for a part that nobody read, and what to say of it."""
    t, lines = request.words, substitution_lines(reading.line)
    if RARER_POOL.match(part.command.text) and not request.services.bcdice.is_installed:
        return None, [*lines, t("bcdice-missing")]
    if reading.system and (rated := rating_against(reading.system, part.command.text)):
        return None, [*lines, t("system-rating-has-no-target", dice=code(rated[1]))]
    if part.name and refusal.code == "dice-not-constant":
        change = code(f":{folded(reading.typed)}")
        return None, [*lines, t("char-not-changed", name=escape(part.name), change=change)]
    if pack(reading.typed):
        return None, [t("table-only-a-deck", name=escape(reading.typed))]
    near = nearest(folded(reading.typed), lambda text: _require_ours(text, reading.setting))
    words = folded(reading.typed)
    if near and any(map(may_be_secret, [words, *words.split()])):
        near = near if read_line(near, reading.setting).is_secret else f"S{near}"
    word = (
        ""
        if part.name or (near and "#" not in near)
        else str(refusal.values.get("text") or refusal.values.get("name", ""))
    )
    meant = near_lines(word, reading.sheet, t) if word else []
    if word and not meant and not (request.is_message and request.guild_id):
        places = tables.first_of(await tables.reachable_shelves(request))
        meant = _did_you_mean(tables.nearest(word, places), t)
    if meant:
        return None, lines + meant
    if refusal.code == "char-no-skill":
        return None, lines
    if near:
        lines.append(t("dice-nearest", dice=code(near)))
    if reading.system and request.services.bcdice.is_installed:
        lines.append(t("system-did-not-read", name=escape(reading.system.name)))
        if not near and (summed := _NUMBER_AND_BONUS.fullmatch(part.command.text)):
            lines.append(
                t("system-sum-in-brackets", dice=code("{}({}){}".format(*summed.groups())))
            )
    elif not near:
        lines.append(t("dice-example"))
        if _A_SYSTEMS_COMMAND.match(part.command.text):
            lines.append(t("dice-needs-system"))
    return near, lines


def _require_ours(text: str, setting: Setting) -> None:
    for part in read_line(text, setting).parts:
        if isinstance(part.command, Foreign):
            raise Refusal("dice-unfinished")
