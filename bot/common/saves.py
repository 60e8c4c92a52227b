"""Saving throws that halve an action's damage, and the AC that an attack must reach."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.common.characters.service import NOBODY, sheet_of
from bot.common.rolling.amounts import roll_amount
from bot.common.scene.actors import sheet_behind
from bot.common.scene.state import Scene
from bot.interactions.request import Request
from bot.presentation.text import escape, joined
from rules.characters.character import SavingThrow
from rules.characters.games.d20_names import ARMOUR
from rules.characters.games.knowing import keys, modifier
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.forms.sums import Sum
from rules.notation.line import Setting
from rules.notation.scanner import read_line
from rules.notation.tree import Expression
from rules.scene.order import Figure

_D20 = "DungeonsAndDragons5"


class Save(NamedTuple):
    figure: int
    succeeded: bool
    line: str


async def _sheet(request: Request, scene: Scene, figure: Figure) -> Sheet:
    if figure.user is None:
        return (await sheet_behind(request, scene, figure))[0].under(_D20)
    own = await sheet_of(request, figure.character, figure.user) if figure.character else None
    return (own or NOBODY).under(_D20)


async def armour_of(request: Request, scene: Scene, figures: Sequence[Figure]) -> int | None:
    """Returns the AC of an attack's one target, if it has any."""
    found = []
    for figure in figures:
        sheet = await _sheet(request, scene, figure)
        entry = next((sheet.values[key] for key in keys(ARMOUR) if key in sheet.values), None)
        # A stat block goes on to name the armour, as in `15 (leather)`.
        text = entry.text.partition(" (")[0] if entry else ""
        found.append((await roll_amount(request, text, sheet)).total if text else None)
    if len(found) > 1 and any(each is not None for each in found):
        raise Refusal("d20-one-target")
    return found[0]


def _bonus_line(sheet: Sheet, ability: str) -> str | None:
    for name in (f"{ability} save", ability):
        if entry := sheet.value_named(name) or sheet.roll_named(name):
            if "d20" in entry.text.lower():
                return entry.name
            bonus = modifier(entry.name, entry.text)
            return f"1d20+{entry.name}" if bonus is None else f"1d20{bonus:+}"
    return None


async def save_roll(request: Request, scene: Scene, figure: Figure, ability: str) -> Expression:
    """Returns what the figure would roll."""
    sheet = await _sheet(request, scene, figure)
    text = _bonus_line(sheet, ability) or "1d20"
    part, *others = read_line(text, Setting(sheet, is_amount=True)).parts
    if others or not isinstance(part.command, Sum):
        raise Refusal("char-not-an-amount", text=f"{ability} save")
    return part.command.expression


async def roll_saves(
    request: Request, scene: Scene, figures: Sequence[Figure], save: SavingThrow
) -> list[Save]:
    saves, t, (ability, dc, negates) = [], request.words, save
    for figure in figures:
        sheet = await _sheet(request, scene, figure)
        line = _bonus_line(sheet, ability)
        rolled = await roll_amount(request, line or "1d20", sheet)
        is_saved = rolled.total >= dc
        outcome = "fails" if not is_saved else "none" if negates else "half"
        said = t("d20-saved", outcome=outcome, name=escape(figure.name), ability=ability, dc=dc)
        working = "" if figure.hidden else rolled.working.replace("+ +", "+")
        lacking = "" if line or figure.hidden else t("d20-no-bonus", ability=ability)
        saves.append(Save(figure.id, is_saved, joined(said, working, lacking)))
    return saves
