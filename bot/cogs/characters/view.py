"""A character, as a message and as a file."""

from bot.presentation.i18n import Words
from bot.presentation.replies import File
from bot.presentation.text import code, escape, joined
from rules.characters import assault
from rules.characters.actions import as_draft
from rules.characters.ccfolia import write_ccfolia
from rules.characters.character import Action, Character
from rules.characters.sheet import Sheet
from rules.characters.surveying import Survey

_EXAMPLES = 4


def counter_lines(character: Character) -> list[str]:
    counters = [f"{escape(name)} **{counter}**" for name, counter in character.counters.items()]
    return [" · ".join(counters)] if counters else []


def action_text(action: Action, t: Words) -> str:
    costs = [escape(f"{counter} {amount}") for counter, amount in action.costs]
    fields = {"check": as_draft("", action).check, "damage": action.damage, "heal": action.heal}
    parts = [t("char-action-part", part=n, dice=code(s, 100)) for n, s in fields.items() if s]
    return joined(*parts, t("char-action-cost", costs=t.join(costs)) if costs else "")


def sheet_lines(sheet: Sheet, t: Words, is_private: bool = True) -> list[str]:
    character, saved = sheet.character, {e.name for e in sheet.rolls.values() if e.line is None}
    values = [
        f"{escape(n)} **{escape(v) or '-'}**" for n, v in character.values.items() if n not in saved
    ]
    lines = counter_lines(character)
    lines += [" · ".join(values[start : start + 8]) for start in range(0, len(values), 8)]
    for entry in sheet.rolls.values():
        if action := sheet.action_named(entry.name):
            lines.append(f"⚡ {escape(entry.name)}: {action_text(action, t)}")
        else:
            lines.append(f"{escape(entry.name)} {code(entry.text, 100)}")
    shown = {name: m for name, m in character.marks.items() if is_private or not m.is_secret}
    if ticked := [escape(name) for name, marks in shown.items() if marks.succeeded]:
        lines.append(t("coc-ticked", names=t.join(ticked)))
    return lines or [t("char-how-to-set")]


def assault_lines(sheet: Sheet, t: Words) -> list[str]:
    skills = assault.skills(sheet)
    return [t("char-assault-next", skill=skills[0].name.replace("`", ""))] if skills else []


def survey_lines(found: Survey, t: Words, *, has_system: bool) -> list[str]:
    def examples(texts: list[str]) -> str:
        distinct = list(dict.fromkeys(texts))
        shown = [code(text, 40) for text in distinct[:_EXAMPLES]]
        return t.join([*shown, "…"] if len(distinct) > _EXAMPLES else shown)

    count = found.rollable + (len(found.need_a_system) if has_system else 0)
    lines = [t("char-rollable", count=count)]
    if (foreign := found.need_a_system) and not has_system:
        lines.append(t("char-need-system", count=len(foreign), lines=examples(foreign)))
    if found.broken:
        names = examples([name for _, name in found.broken])
        lines.append(t("char-broken", count=len(found.broken), names=names))
    if found.unreadable:
        lines.append(
            t("char-unreadable", count=len(found.unreadable), lines=examples(found.unreadable))
        )
    if found.other:
        lines.append(t("char-other-lines", count=found.other))
    return lines


def character_file(character: Character, name: str = "character.json") -> File:
    return File(name, write_ccfolia(character).encode())
