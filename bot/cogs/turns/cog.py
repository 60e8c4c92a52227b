"""/init."""

import asyncio
import re
from collections.abc import Iterable
from dataclasses import replace

from bot.common.characters.service import played_sheet, sheet_of
from bot.common.rolling.amounts import Amount, roll_amount
from bot.common.turns import service
from bot.common.turns.view import tracker
from bot.interactions.cog import GroupCog, command, completes, route
from bot.interactions.options import Label, Name, Range, matching
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined, one_line, signed
from rules.characters.character import INITIATIVE, entry_key
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.clashes import VALUE_AND_MOST
from rules.notation.labels import contradicts
from rules.text import tidy
from rules.turns import order as rules
from rules.turns.order import Fighter

_INITIATIVE_NAMES = (INITIATIVE, "init", "イニシアチブ", "イニシアティブ", "行動値")
_WITH_NONE = "1d20"
_TWO_HITS = re.compile(r"-.* -\d.*")
_HIT_DICE = re.compile(r"^(\d+) ?\(\d+d[-+\d ]+\)$", re.I)  # a stat block's `59 (7d10+21)`


async def _fighters(request: Request, typed: str) -> Iterable[str]:
    order = await service.running(request)
    return matching([each.name for each in order.fighters] if order else [], typed)


async def _own_initiative(request: Request, sheet: Sheet | None) -> str:
    if sheet:
        for key in map(entry_key, _INITIATIVE_NAMES):
            if entry := sheet.rolls.get(key) or sheet.values.get(key):
                return entry.name
    if (order := await service.running(request)) and order.assault:
        raise Refusal("init-not-rolled")
    return _WITH_NONE


async def _starting_hp(request: Request, text: str, sheet: Sheet) -> tuple[int | None, int]:
    """Returns the HP, and its maximum."""
    if not text:
        return None, 0
    if match := re.fullmatch(r"(\d{1,9}) ?/ ?(\d{1,9})", tidy(text)):
        if int(match[1]) > int(match[2]) > 0:  # `90/2` may be half of 90
            raise Refusal("char-not-an-amount", text=text)
        return int(match[1]), int(match[2])
    amount = await roll_amount(request, _HIT_DICE.sub(r"\1", tidy(text)), sheet)
    if amount.notes or amount.label.casefold() not in ("", "hp"):  # there is nowhere to show it
        raise Refusal("char-not-an-amount", text=text)
    return amount.total, max(amount.total, 0)


def _with_working(text: str, amount: Amount) -> list[str]:
    return [f"{text} · {amount.working}" if 0 < len(amount.working) < 200 else text, *amount.notes]


def _name(text: str) -> str:
    if not entry_key(name := one_line(text)):
        raise Refusal("char-needs-name")
    return name


class Initiative(GroupCog, name="init"):
    help_topic = "init"

    @command()
    async def join(self, request: Request, initiative: Label = "") -> Reply:
        sheet, t = await played_sheet(request), request.words
        initiative = initiative or await _own_initiative(request, sheet)
        amount = await roll_amount(request, initiative, sheet)
        character = sheet.character.name
        name = character or request.name
        own = Fighter(
            id=0, name=name, initiative=amount.total, user=request.user_id, character=character
        )
        async with service.step(request, starts=True) as scene:
            scene.order = rules.join(scene.order, own)
        news = t("init-joined", name=escape(name), initiative=str(amount.total))
        return tracker(scene, t, _with_working(news, amount))

    @command()
    async def add(
        self,
        request: Request,
        name: Name,
        initiative: Label = "",
        hp: Label = "",
        count: Range[int, 1, 20] = 1,
        hidden: bool | None = None,
    ) -> Reply:
        """Adds figures. A character of the GM's with that name gives what is not given."""
        t, model, newcomers = request.words, await sheet_of(request, name), []
        sheet = model or await played_sheet(request)
        if not hp and model and (own := service.hp_of(model.character)):
            hp = str(own[1].most or own[1].value)
        initiative = initiative or await _own_initiative(request, model)
        if hidden is None:  # reinforcements are as hidden as those before them
            order = await service.running(request)
            enemies = [each.hidden for each in order.fighters if each.user is None] if order else []
            hidden = bool(enemies) and all(enemies)
        for _ in range(count):
            await asyncio.sleep(0)  # twenty large rolls in one go would stall other players
            speed = await roll_amount(request, initiative, sheet)
            life, top = await _starting_hp(request, hp, sheet)
            newcomers.append(
                Fighter(
                    id=0, name=_name(name), initiative=speed.total, hp=life, most=top, hidden=hidden
                )
            )
        async with service.step(request, starts=True) as scene:
            scene.require_runner(request)
            scene.order, added = rules.add(scene.order, newcomers)
        news = t("init-added", names=t.join([escape(each.name) for each in added]))
        return tracker(scene, t, _with_working(news, speed) if count == 1 else [news, *speed.notes])

    @command("next")
    async def next_turn(self, request: Request) -> Reply:
        return await _advance(request, None, request.words)

    @route("init.next")
    async def on_next(self, request: Request, order: int, turns: int) -> Reply:
        return await _advance(request, (order, turns), request.message_words)

    @command()
    @completes(name=_fighters)
    async def hp(self, request: Request, name: Label, change: Label) -> Reply:
        t, change = request.words, re.sub("^ー", "-", tidy(change))
        if change[:1] not in ("-", "+", "="):
            raise Refusal("init-which-way", amount=change)
        if change[0] == "=" and VALUE_AND_MOST.match(change[1:].strip()):
            raise Refusal("init-sets-maximum")
        if _TWO_HITS.fullmatch(change):
            raise Refusal("init-two-amounts", text=change)
        # All of `-1d6+2` is damage here, as it is said at the table.
        amount = await roll_amount(request, change[1:], await played_sheet(request))
        # Armour that stops more than the blow does not heal.
        total = {"-": -max(amount.total, 0), "+": max(amount.total, 0)}.get(change[0], amount.total)
        if change[0] == "-" and re.match(r"-[^( ]*-", change):
            amount.notes.append(t("init-taken-off", total=str(-total)))
        if change[0] != "=" and contradicts(amount.label, is_loss=change[0] == "-"):
            amount.notes.append(t("dice-taken-as-label", text=escape(amount.label)))
        scene, news = await _change_hp(request, name, change[0], total)
        return tracker(scene, t, [news] if news.endswith("?") else _with_working(news, amount))

    @route("init.hit")
    async def on_hit(
        self,
        request: Request,
        order: int,
        roll: int,
        roller: int,
        amount: int,
        fighter: int,
        *,
        picked: str = "",
    ) -> Reply:
        hit = service.Hit(order, roll, roller, int(picked or fighter))
        scene, news = await _change_hp(request, hit, "-", -amount)
        return replace(tracker(scene, request.words, [news]), replaces=False)

    @command()
    @completes(name=_fighters)
    async def note(
        self,
        request: Request,
        name: Label,
        text: Name = "",
        rounds: Range[int, 1, 100] | None = None,
    ) -> Reply:
        t, text = request.words, one_line(text)
        async with service.step(request) as scene:
            fighter = scene.order.named(name)
            if not text:  # anyone may add a note, but not clear another's
                scene.require_runner(request, or_owner_of=fighter)
            scene.order = rules.annotate(scene.order, fighter, text, request.user_id, rounds)
        news = f"📝 **{escape(fighter.name)}**: {escape(text) or t('init-notes-cleared')}"
        lasts = t("init-for-rounds", count=rounds) if text and rounds else ""
        return tracker(scene, t, [joined(news, lasts)])

    @command()
    @completes(name=_fighters)
    async def remove(self, request: Request, name: Label) -> Reply:
        async with service.step(request) as scene:
            fighter = scene.order.named(name)
            scene.require_runner(request, or_owner_of=fighter)
            scene.order = rules.remove(scene.order, fighter)
        t = request.words
        return tracker(scene, t, [t("init-removed", name=escape(fighter.name))])

    @command(private="private")
    async def show(
        self, request: Request, private: bool = False, hidden: bool | None = None
    ) -> Reply:
        if hidden is None:
            scene = await service.look(request)
        else:
            async with service.step(request) as scene:
                scene.require_runner(request)
                fighters = (f if f.user else f.but(hidden=hidden) for f in scene.order.fighters)
                scene.order = scene.order.but(fighters=tuple(fighters))
        sees_all = private and request.user_id == scene.runner
        return tracker(scene, request.words, private=private, shows_hidden=sees_all)

    @command()
    async def undo(self, request: Request) -> Reply:
        t = request.words
        return tracker(await service.undo(request, None), t, [t("init-undone")])

    @route("init.undo")
    async def on_undo(self, request: Request, order: int, revision: int) -> Reply:
        t = request.message_words
        return tracker(await service.undo(request, (order, revision)), t, [t("init-undone")])

    @command()
    async def end(self, request: Request) -> Reply:
        async with service.step(request) as scene:
            if not request.may_manage:  # who may end one that its runner has left
                scene.require_runner(request)
            scene.order = scene.order.but(ended=True)
        return tracker(scene, request.words)


async def _change_hp(
    request: Request, whom: str | service.Hit, sign: str, amount: int
) -> tuple[service.Scene, str]:
    scene, fighter, before = await service.change_hp(request, whom, amount, sets=sign == "=")
    if fighter.hidden:
        how = "?" if sign == "=" else signed(amount)
    else:
        how = f"{before.value} → {scene.health[fighter.id]}"
    mark = {"-": "🔻", "+": "🔺", "=": "✏️"}[sign]
    return scene, f"{mark} **{escape(fighter.name)}** HP {how}"


async def _advance(request: Request, shown: tuple[int, int] | None, t: Words) -> Reply:
    async with service.step(request) as scene:
        order = scene.order
        if shown not in (None, (order.id, order.turns)):
            raise Refusal("init-stale")
        scene.require_runner(request, or_owner_of=order.active)
        scene.order, over = rules.advance(order)
    news = [t("init-ran-out", name=escape(who.name), note=escape(n.text)) for who, n in over[:8]]
    return tracker(scene, t, news)


COGS = (Initiative,)
