"""Works out a figure's initiative and HP from what was typed."""

import asyncio
import re

from bot.common.characters.service import NOBODY
from bot.common.rolling.amounts import Amount, roll_amount
from bot.common.scene.state import Scene
from bot.interactions.request import Request
from rules.characters import assault
from rules.characters.character import INITIATIVE, entry_key
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.instructions import ADVANTAGE
from rules.notation.line import folded
from rules.notation.names import Game
from rules.scene.order import TurnOrder

_NAMES = (INITIATIVE, "init", "イニシアチブ", "イニシアティブ", "行動値")
_USUAL_DIE = "1d20"
# By the start of BCDice's id. These games roll something else, or with None go by a figure.
_OTHER_DICE = {
    "SwordWorld": "2d6",
    "Cthulhu": None,
    "PulpCthulhu": None,
    "AssaultEngine": None,
    "DoubleCross": None,
    "Arianrhod": None,
    "Cyberpunk": "1d10",
}
_BY_DEX = (Game.SIXTH, Game.SEVENTH)
_D20_GAMES = ("DungeonsAndDragons", "Pathfinder", "DiceBot")
_HIT_DICE = re.compile(r"^(\d+) ?\(\d+d[-+\d ]+\)$", re.I)  # a stat block's `59 (7d10+21)`


def _goes_by_dex(request: Request, sheet: Sheet | None) -> bool:
    game = sheet and sheet.under(request.channel.system).game
    return game in _BY_DEX or "Cthulhu" in request.channel.system


def _own(request: Request, sheet: Sheet | None) -> tuple[str, str]:
    """Returns the name and the text of the sheet's initiative, if it has one."""
    sheet, goes_by_dex = sheet and sheet.under(request.channel.system), _goes_by_dex(request, sheet)
    for key in map(entry_key, (*_NAMES, "DEX") if goes_by_dex else _NAMES) if sheet else ():
        if sheet and (entry := sheet.rolls.get(key) or sheet.values.get(key)):
            is_borrowed = sheet.game is Game.D20 and (other := sheet.value_named(entry.text))
            return entry.name, other.text if is_borrowed and other else entry.text
    return "", ""


def _with_bonus(request: Request, scene: Scene, bonus: str, sheet: Sheet | None) -> str:
    """Adds a bonus to the game's usual die; or to the sheet's figure, where none is rolled."""
    system, (name, text) = request.channel.system or "", _own(request, sheet)
    known = [die for start, die in _OTHER_DICE.items() if system.startswith(start)]
    is_assault = (scene.order and scene.order.assault) or (sheet and assault.skills(sheet))
    figures = scene.order.fighters if scene.order else ()
    is_d20 = (sheet and sheet.game is Game.D20) or system.startswith("DungeonsAndDragons")
    joins_investigators = not is_d20 and any(f.game in _BY_DEX for f in figures)
    goes_by_dex = _goes_by_dex(request, sheet) or joins_investigators
    if is_assault or known == [None] or goes_by_dex:
        if text.isdecimal():
            return name + bonus
        if goes_by_dex:
            raise Refusal("coc-needs-dex")
        if bonus or is_assault:
            raise Refusal("init-not-rolled")
    elif known:
        return f"{known[0]}{bonus}"
    elif bonus and system and not system.startswith(_D20_GAMES):
        raise Refusal("init-which-dice", bonus=bonus)
    return _USUAL_DIE + bonus


def initiative_line(request: Request, scene: Scene, typed: str, sheet: Sheet | None) -> str:
    name, text = _own(request, sheet)
    if not typed and name == "DEX" and sheet and (dex := sheet.value_named(name)):
        return dex.text  # which may be a check's name too
    if not typed and name and not text.startswith(("+", "-")):
        return name
    if ADVANTAGE.fullmatch(folded(typed)):
        return f"{initiative_line(request, scene, '', sheet)} {folded(typed)}"
    typed = re.sub("^ー", "-", folded(typed)) or text
    if typed[:1] in ("", "+", "-"):
        return _with_bonus(request, scene, typed, sheet)
    return typed


async def starting_hp(request: Request, text: str, sheet: Sheet) -> tuple[int | None, int]:
    """Returns the HP, and its maximum."""
    if not (text := folded(text)):
        return None, 0
    if match := re.fullmatch(r"(\d{1,9}) ?/ ?(\d{1,9})", text):
        if int(match[1]) > int(match[2]) > 0:  # `90/2` may be half of 90
            raise Refusal("char-not-an-amount", text=text)
        return int(match[1]), int(match[2])
    amount = await roll_amount(request, _HIT_DICE.sub(r"\1", text), sheet)
    is_range = amount.total < 0 and not amount.dice
    # There is nowhere to show a note or a label.
    if is_range or amount.notes or amount.label.casefold() not in ("", "hp"):
        raise Refusal("char-not-an-amount", text=text)
    total = max(amount.total, 1) if amount.dice else amount.total
    return total, total


async def rerolled(request: Request, order: TurnOrder) -> dict[int, int]:
    """Rolls again for each standing figure whose initiative was rolled."""
    totals = {}
    for figure in order.fighters:
        if figure.roll and not figure.has_fallen:
            await asyncio.sleep(0)  # sixty large rolls in one go would stall other players
            totals[figure.id] = (await roll_amount(request, figure.roll, NOBODY)).total
    return totals


def with_working(text: str, amount: Amount) -> list[str]:
    return [f"{text} · {amount.working}" if 0 < len(amount.working) < 200 else text, *amount.notes]
