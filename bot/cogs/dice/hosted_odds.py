"""The odds of a system's own command: by a method of its own, or by walking its dice."""

import re
from dataclasses import replace

from bot.bcdice.systems import System
from bot.cogs.dice import odds_view, pool_methods
from bot.cogs.dice.odds_view import Odds
from bot.cogs.dice.walk_view import walked
from bot.common.rolling.hosted import rating_against
from bot.interactions.request import Request
from rules.dice import SystemDice
from rules.errors import Refusal
from rules.notation.forms.sums import Sum
from rules.notation.parser import parse
from rules.open_ended.double_cross import double_cross_odds
from rules.open_ended.sword_world import sword_world_odds

_MOST_UNEXPLORED = 0.1
_DICE = r"(?:[-+*\d()]|D(?!66)|B(?=\d)|[KD][HL])+(?:[<>=]+[-+\d]+)?"
_RESTATED = re.compile(rf"\(({_DICE})\) ＞")


async def rating_odds(request: Request, system: System | None, text: str) -> Odds | None:
    """Answers `K20+5>=15`."""
    if not (system and (asked := rating_against(system, text))):
        return None
    bcdice = request.services.bcdice
    # A roll that nobody sees refuses any part of it that the system would drop.
    await bcdice.roll(request.user_id, system, [asked[1]], 1, SystemDice())
    if not (rating := await bcdice.rating(system, asked[1])):
        return None
    found = await request.compute(sword_world_odds, rating)
    found = found._replace(success=found.total.chance(">=", int(asked[3]) + (asked[2] == ">")))
    return replace(
        await request.compute(odds_view.open_ended_odds, text, found, request.words),
        footer=system.name,
    )


async def hosted_odds(request: Request, system: System, command: str, answer: str) -> Odds:
    """Works out the odds of a command, given BCDice's answer to one roll of it."""
    services, t, found = request.services, request.words, None
    if system.id.startswith("DoubleCross"):
        found = double_cross_odds(answer)
    elif system.id.startswith("SwordWorld") and (
        k := await services.bcdice.rating(system, command)
    ):
        found = await request.compute(sword_world_odds, k)
    if found:
        return await request.compute(odds_view.open_ended_odds, command, found, t)
    walk = services.bcdice.walked(system, command)
    if not walk and system.id in pool_methods.SYSTEMS:
        walk = await request.compute(pool_methods.without_walking, system.id, command, answer)
    if not walk:
        async with services.workshop.turn(request.user_id):
            walk = await services.bcdice.walk(system, command)
    if walk.unexplored > _MOST_UNEXPLORED:
        # BCDice restates plain dice with the system's own sides and rounding filled in.
        restated = _RESTATED.match(answer) if re.fullmatch(_DICE, command, re.I) else None
        if not restated or await services.bcdice.is_own(system, command):
            raise Refusal("bcdice-too-many-ways")
        plain = await request.compute(odds_view.own_odds, Sum(parse(restated[1])), t)
        return replace(plain, lines=[t("dice-odds-plain"), *plain.lines])
    if not any(each.text.strip() or each.flags for each in walk.outcomes):
        raise Refusal("system-only-lists", text=command)
    return await request.aside(walked, command, walk, t, quick=len(walk.outcomes) < 200)
