"""/init join, add, note and remove."""

import asyncio
import re
from collections.abc import Iterable

from bot.cogs.scene.initiative import initiative_line, starting_hp, with_working
from bot.common.assault.people import person_as
from bot.common.characters import service as characters
from bot.common.characters.service import played_sheet, sheet_of
from bot.common.rolling.amounts import roll_amount
from bot.common.scene import service
from bot.common.scene.actors import figure_names, target_names
from bot.interactions.cog import command, completes
from bot.interactions.options import Label, Name, Range, matching
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined, one_line
from rules.assault.actions import Join
from rules.characters.character import Counter, entry_key
from rules.characters.pools import hp_of
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.names import Game
from rules.scene import finding, turns
from rules.scene.enemies import made_from
from rules.scene.journal import Happening
from rules.scene.notes import annotate
from rules.scene.order import NOBODY, Figure, Note, TurnOrder
from rules.text import tidy

_TIMED = re.compile(
    r"(.*?[^\d ,(])[ ,(]*(?:for )?(?<![-+d])([1-9]\d?) ?(?:rounds?|rds?|r|ラウンド)(?:間|持続)?\)?",
    re.I,
)


async def _characters(request: Request, typed: str) -> Iterable[str]:
    return matching(await characters.names(request), typed)


async def _model(request: Request, name: str, sheet: str) -> Sheet | None:
    if sheet:
        return await characters.find(request, sheet)
    return await sheet_of(request, name) or await sheet_of(request, finding.without_number(name))


async def _lender(request: Request, order: TurnOrder | None) -> Sheet:
    """Returns the GM's character for its values, unless those are a hidden enemy's."""
    played = await played_sheet(request)
    hidden = {each.character for each in order.fighters if each.hidden} if order else set()
    return characters.NOBODY if played.name in hidden else played


def _are_hidden(order: TurnOrder | None, name: str, model: Sheet | None) -> bool:
    enemies = [each for each in order.fighters if each.user is None] if order else []
    kind = finding.key_of(finding.without_number(name))
    alike = [
        each
        for each in enemies
        if finding.key_of(finding.kind_of(each)) == kind or (model and each.character == model.name)
    ]
    return any(f.hidden for f in alike) or (bool(enemies) and all(f.hidden for f in enemies))


class FigureCommands:
    @command()
    async def join(self, request: Request, initiative: Label = "") -> Reply:
        request.require_install()
        scene, sheet, t = await service.look(request), await played_sheet(request), request.words
        line = initiative_line(request, scene, initiative, sheet)
        amount = await roll_amount(request, line, sheet)
        own = Figure(
            id=0,
            name=sheet.name or request.name,
            initiative=amount.total,
            user=request.user_id,
            character=sheet.name,
            roll=amount.dice,
            game=sheet.under(request.channel.system).game,
        )
        async with service.step(request, restages=True) as stage:
            order, session = stage.open_order(), stage.session
            if session and order.assault == session.id:
                if not stage.seat_of(request.user_id):
                    await stage.act(person_as(request, sheet, in_character=True), Join())
                seat = stage.seat_of(request.user_id)
                own = own.but(name=seat.name) if seat and seat.has_character else own
            stage.order, stage.is_chance = turns.join(order, own), bool(amount.dice)
            stage.tell(Happening.JOINED, own, amount=amount.total)
        news = t("init-joined", name=escape(own.name), initiative=str(amount.total))
        return await service.shown(request, stage, with_working(news, amount))

    @command()
    @completes(sheet=_characters)
    async def add(
        self,
        request: Request,
        name: Name,
        initiative: Label = "",
        hp: Label = "",
        count: Range[int, 1, 20] = 1,
        hidden: bool | None = None,
        sheet: Label = "",
        ac: Range[int, 1, 99] | None = None,
    ) -> Reply:
        """Adds enemies. A character of the GM's with that name gives what is not given."""
        request.require_install()
        if not entry_key(name := one_line(name)):
            raise Refusal("char-needs-name")
        t, scene, model = (
            request.words,
            await service.look(request),
            await _model(request, name, sheet),
        )
        values, newcomers = model or await _lender(request, scene.order), []
        own = hp_of(model.character) if model and not hp else None
        hp = str(own[1].most or own[1].value) if own else hp
        if model and not hp and (rolled := model.value_named("HP")):
            hp = rolled.text
        line = initiative_line(request, scene, initiative, model)
        if hidden is None:  # reinforcements are as hidden as those before them
            hidden = _are_hidden(scene.order, name, model)
        game = Game.D20 if ac else (model or characters.NOBODY).under(request.channel.system).game
        for _ in range(count):
            await asyncio.sleep(0)  # twenty large rolls in one go would stall other players
            speed = await roll_amount(request, line, values)
            life, most = await starting_hp(request, hp, values)
            enemy = Figure(id=0, name=name, initiative=speed.total, roll=speed.dice)
            enemy = enemy.but(hp=life, most=most, hidden=hidden, maker=request.user_id)
            enemy = made_from(enemy, model.character) if model else enemy
            armour = {"AC": Counter(value=ac)} if ac else {}
            newcomers.append(enemy.but(counters=enemy.counters | armour, game=game))
        async with service.step(request, restages=True) as stage:
            stage.open_order()
            if takes_chair := stage.runner == NOBODY:
                stage.take_chair(request.user_id, request.name)
            stage.require_runner(request)
            stage.order, added = turns.add(stage.require_order(), newcomers)
            for each in added:
                stage.tell(Happening.ADDED, each, amount=each.initiative)
        news = t("init-added", names=t.join([escape(each.name) for each in added]))
        shows_dice = count == 1 and not (hidden and model)  # whose bonus is from its sheet
        lines = with_working(news, speed) if shows_dice else [news, *speed.notes]
        if speed.names and not model:
            lines.append(t("init-borrowed", names=t.join(list(map(escape, speed.names[:3])))))
        if own and own[1].value < own[1].most:
            lines.append(t("init-enters-full"))
        if takes_chair:
            lines.append(t("init-runs-it", name=escape(request.name)))
        return await service.shown(request, stage, lines)

    @command()
    @completes(name=target_names)
    async def note(
        self,
        request: Request,
        name: Label,
        text: Name = "",
        rounds: Range[int, 1, 100] | None = None,
    ) -> Reply:
        if rounds is None and (timed := _TIMED.fullmatch(tidy(text))):
            text, rounds = timed[1], int(timed[2])
        t, note = request.words, Note(text=one_line(text), author=request.user_id)
        async with service.step(request) as stage:
            figures = finding.several(stage.require_order(), name)
            for figure in figures:
                is_runner = stage.runner == request.user_id
                order = stage.require_order()
                stage.order = annotate(order, figure, note, rounds, is_runner=is_runner)
                stage.tell(Happening.NOTED, figure, label=note.text or "-")
        names = t.join([escape(each.name) for each in figures[:8]])
        news = f"📝 **{names}**: {escape(note.text) or t('init-notes-cleared')}"
        lasts = t("init-for-rounds", count=rounds) if note.text and rounds else ""
        return await service.shown(request, stage, [joined(news, lasts)])

    @command()
    @completes(name=figure_names)
    async def remove(self, request: Request, name: Label) -> Reply:
        async with service.step(request) as stage:
            figures = finding.several(stage.require_order(), name)
            for figure in figures:
                stage.require_runner(request, or_owner_of=figure)
                stage.order = turns.remove(stage.require_order(), figure)
                stage.tell(Happening.REMOVED, figure)
        t = request.words
        names = t.join([escape(each.name) for each in figures[:8]])
        return await service.shown(request, stage, [t("init-removed", name=names)])
