"""The buttons that follow a Cthulhu check."""

from bot.common import answering
from bot.common.characters import service as characters
from bot.common.characters.service import NOBODY
from bot.common.investigators import luck_of, madness_table
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.shown import rolls_reply
from bot.common.rolling.tables import table_rolls
from bot.common.scene import service as scenes
from bot.common.scene.actors import as_sheet
from bot.common.scene.telling import effect_lines
from bot.common.secret import keep_secret
from bot.common.tables import service as tables
from bot.interactions.cog import Cog, route
from bot.interactions.request import Request
from bot.presentation.replies import Reply, Tone
from bot.presentation.text import escape, joined
from rules.characters.character import short_id
from rules.characters.counting import Delta
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from storage.repositories.answers import Answer


async def _rollers_sheet(request: Request, check: int, user: int, character: str) -> Sheet:
    if request.user_id != user:
        raise Refusal("button-not-yours")
    answering.require_open(request, check)
    is_nobody = character == short_id(NOBODY.name)
    return NOBODY if is_nobody else await characters.by_short_id(request, character)


class Cthulhu(Cog):
    """Call of Cthulhu."""

    help_topic = "coc"
    help_commands = ("char new", "roll", "call", "char grow", "char day")

    @route("coc.push", private="secret")
    async def on_push(
        self,
        request: Request,
        secret: int,
        check: int,
        user: int,
        character: str,
        skill: str,
        dice: str,
    ) -> Reply:
        sheet = await _rollers_sheet(request, check, user, character)
        names = (entry.name for entry in (sheet.values | sheet.rolls).values())
        name = next((each for each in names if short_id(each) == skill), "")
        title = f"{name} {request.words('coc-pushed')}".strip()
        asked = RollRequest(dice, title=title, answers=Answer(check), pushes=name or "-")
        actor = await as_sheet(request, sheet)
        return await roll(
            request,
            asked,
            actor._replace(plain_name=sheet.name or request.name, name=sheet.name or request.name),
        )

    @route("coc.luck", private="secret")
    async def on_luck(
        self, request: Request, secret: int, check: int, user: int, character: str, cost: int
    ) -> Reply:
        sheet, t = await _rollers_sheet(request, check, user, character), request.words
        async with scenes.step(request, user, is_secret=request.private) as stage:
            if not ((own := await stage.character(user, sheet.name)) and (luck := luck_of(sheet))):
                raise Refusal("char-gone")
            await answering.record(stage, user, Answer(check, result=t("coc-bought", cost=cost)))
            await stage.count(user, own, [Delta(luck[0], -cost, is_cost=True)])
        headline = joined(t("coc-bought", cost=cost), escape(sheet.name))
        reply = Reply(headline, effect_lines(stage.events, t), Tone.GOOD)
        return await keep_secret(request, reply) if request.private else reply

    @route("coc.madness", private="secret")
    async def on_madness(self, request: Request, secret: int) -> Reply:
        t = request.words
        if place := await madness_table(request):
            drawn = await tables.draw(request, place, await tables.shelves(request), 1)
            reply = rolls_reply([table_rolls(drawn, t)], request.name, "", t)
            return await keep_secret(request, reply) if secret else reply
        if not request.services.bcdice.is_installed:
            raise Refusal("coc-no-madness-table")
        system = request.services.bcdice.systems.by_id["Cthulhu7th"]
        reply = await roll(request, RollRequest("BMR", system=system))
        reply.lines = [*reply.lines, f"-# {t('coc-own-madness')}"]
        return reply


COGS = (Cthulhu,)
