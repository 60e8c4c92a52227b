"""Reads and checks a saved move: its check, its damage or healing, and its cost."""

import re
from typing import NamedTuple

from rules.characters import assault
from rules.characters.changes import require_name
from rules.characters.character import Action, Character, entry_key
from rules.characters.counting import number_named
from rules.characters.saving_throws import read_save, save_text
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.foreign import Foreign
from rules.notation.forms.sums import Sum
from rules.notation.line import Change, Part, Setting, TableRoll
from rules.notation.names import Game
from rules.notation.scanner import read_line
from rules.text import tidy

MAX_ACTIONS = 50
_MOST_COSTS = 4

_BETWEEN_COSTS = re.compile(r" ?[,、;&] ?| and | \+ |(?<=[\d点]) ?[+と] ?(?=[^\d d])|(?<=\d) (?=:)")
_AMOUNT = r"(?P<amount>\d*d\d[\dd+]*|\d+|\(.*\)|\{.*\})"
_COSTS = (
    re.compile(rf":?(?P<counter>.+?)を? ?[-ー:=]? ?{_AMOUNT}点?(?:消費)?", re.I),
    re.compile(rf"-?{_AMOUNT}(?:点の?)? ?(?P<counter>.+?)(?:消費)?", re.I),
)
_IS_A_SAVE = re.compile(r"(?<![a-z])dc ?\d|難易度", re.I)


class Draft(NamedTuple):
    """An action as it was typed."""

    name: str
    check: str = ""
    damage: str = ""
    heal: str = ""
    cost: str = ""


def as_draft(name: str, action: Action) -> Draft:
    cost = ", ".join(f"{counter} {amount}" for counter, amount in action.costs)
    check = save_text(action.save) if action.save else action.check
    return Draft(name, check, action.damage, action.heal, cost)


def one_roll(text: str, setting: Setting) -> Part:
    """Reads one of an action's fields, which is a single public roll."""
    line = read_line(text, setting)
    part, form = line.parts[0], line.parts[0].command
    if isinstance(form, Foreign) and isinstance(form.own, Refusal) and not setting.system:
        raise form.own
    is_one = len(line.parts) == part.times == 1 and not line.is_secret
    if not is_one or isinstance(form, Change | TableRoll):
        raise Refusal("char-action-one-roll", text=text)
    return part


def _check(text: str, setting: Setting, *, is_assault: bool) -> str:
    part = one_roll(text, setting._replace(is_amount=True))
    if not (isinstance(part.command, Sum) and not part.command.expression.pools):
        return text
    sheet = setting.sheet
    if sheet and sheet.game and not (part.label or part.command.has_verdict()):
        return {Game.SIXTH: "CCB<=", Game.SEVENTH: "CC<=", Game.D20: "1d20+"}[
            sheet.game
        ] + text.lstrip("+")
    if not is_assault or part.command.has_verdict() or part.label:
        raise Refusal("char-action-needs-dice", text=text)
    return f"AE({text})"


def _effect(text: str, sheet: Sheet, setting: Setting) -> str:
    text = assault.with_attacks(text, sheet)
    part = one_roll(text, setting._replace(is_amount=True))
    form = part.command
    is_total = isinstance(form, Sum) and not (form.has_verdict() or form.expression.only_lists)
    doubts = [each for each in part.doubts if each.note.code != "dice-no-d20"]  # as in `STR+1d4`
    if doubts or not (is_total or isinstance(form, Foreign)) or text[0] == "-":
        raise Refusal("char-not-an-amount", text=text)
    return text


def _cost(text: str, character: Character, setting: Setting) -> tuple[str, str]:
    for match in filter(None, (pattern.fullmatch(text) for pattern in _COSTS)):
        name = match["counter"]
        found = number_named(character, name)
        if found or assault.pool_of_will(name):
            one_roll(match["amount"], setting._replace(is_amount=True, system=""))
            return found[0] if found else name, match["amount"]
    raise Refusal("char-action-bad-cost", text=text, names=", ".join(list(character.counters)[:8]))


def with_action(character: Character, draft: Draft, system: str, *, in_session: bool) -> Character:
    """Saves it in place of any action of that name. `in_session` is of Assault Engine."""
    name, check, damage, heal, cost = map(tidy, draft)
    require_name(name)
    others = {n: a for n, a in character.actions.items() if entry_key(n) != entry_key(name)}
    sheet = Sheet(character.but(actions=others)).under(system)
    if taken := sheet.rolls.get(entry_key(name)) or sheet.value_named(name):
        raise Refusal("char-action-name-taken", name=taken.name)
    if len(others) >= MAX_ACTIONS:
        raise Refusal("char-too-many-actions", limit=MAX_ACTIONS)
    if damage and heal:
        raise Refusal("char-action-both")
    if not (check or damage or heal):
        raise Refusal("char-action-empty")
    if len(costs := list(filter(None, _BETWEEN_COSTS.split(cost)))) > _MOST_COSTS:
        raise Refusal("char-action-bad-cost", text=cost, names="")
    setting = Setting(assault.in_both_languages(sheet), system)
    is_assault = in_session or system == "AssaultEngine" or bool(assault.skills(sheet))
    save = read_save(check) if _IS_A_SAVE.search(check) else None
    if save and not damage:
        raise Refusal("d20-save-needs-damage")
    check = "" if save else check
    action = Action(
        save=save,
        check=check and _check(check, Setting(sheet, system), is_assault=is_assault),
        damage=damage and _effect(damage, sheet, setting),
        heal=heal and _effect(heal, sheet, setting),
        costs=tuple(_cost(each, character, setting) for each in costs),
    )
    return character.but(actions=others | {name: action}).checked()
