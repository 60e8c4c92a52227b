"""Commands and buttons that roll a check, or change it."""

import re
from dataclasses import replace

from bot.cogs.assault.details_view import check_details
from bot.cogs.assault.fixing import fix
from bot.cogs.assault.options import SomeWill, TargetText, Will
from bot.common.aiming import aimed_at, targets_of
from bot.common.assault import people
from bot.common.assault.answers import answer
from bot.common.assault.offers import PAYMENT
from bot.common.assault.service import session_by_id
from bot.common.assault.targets import suggest_targets, target_and_label, with_notes_on
from bot.common.characters import service as characters
from bot.common.characters.service import played_sheet
from bot.common.memos import recall
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.scene import service as scenes
from bot.common.scene.actors import (
    Actor,
    acting,
    actor_names,
    as_sheet,
    target_names,
    with_its_sheet,
)
from bot.interactions.cog import command, completes, route
from bot.interactions.options import Label, Player
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import one_line
from rules.assault.actions import Accept, BuySuccess, CheckRef, Choose, Reroll, Roll
from rules.assault.d100 import Digit
from rules.characters import assault
from rules.errors import Refusal
from rules.notation.effects import speaks_of_the_effect
from rules.notation.labels import taken_as_label
from rules.notation.secrecy import hiding_words
from rules.text import tidy

_HALF_A_LABEL = re.compile(r"(.+) (half[ -](?:cover|elf|orc|plate|damage|dragon|giant).*)", re.I)


async def _roll(
    request: Request, actor: Actor, typed: str, label: str, boost: int, at: str
) -> Reply:
    """Makes the session's check; or a plain one, for an enemy or in secret."""
    sheet, t = actor.sheet, request.words
    if half := _HALF_A_LABEL.fullmatch(f"{typed} {label}"):
        typed, label = half.groups()
    target, trailing = target_and_label(typed, sheet, t)
    if not target.names:
        actor = actor._replace(is_assumed=False)
    elif (own := await with_its_sheet(request, actor, f"{trailing} {label}")) is not actor:
        return await _roll(request, own, typed, label, boost, at)
    elif actor.is_assumed and at and target.attack:
        targets_of(request, actor, at, heals=False)
    label = one_line(f"{trailing} {label}")
    request.private |= bool(label and hiding_words(" " + tidy(label)))
    actor.require_no_hidden(target.names, is_private=request.private)
    if label and sheet.value_named(label) and not assault.is_skill(label):
        target = target._replace(notes=(*target.notes, taken_as_label(label).note))
    assault.require_a_plain_check(
        sheet, target.names[0] if target.names else "", target.label, label
    )
    is_plain = actor.is_npc or request.private
    if boost and is_plain:
        raise Refusal("ae-no-will-here")
    asked = RollRequest(target.label, label, who=actor.name, at=at, is_check=True, boost=boost)
    if any(map(sheet.action_named, target.names)):
        if speaks_of_the_effect(label):
            asked = asked._replace(dice=f"{target.label} {label}", label="")
        return await roll(request, asked, actor)
    aim = target.aim(label)
    attack = assault.attack_action(sheet, target.names[0]) if target.attack else None
    if attack and not at and (named := aimed_at(actor, label)):
        at, aim = named, target.aim()
        asked = asked._replace(at=at)
    if at and not attack:
        raise Refusal("init-nothing-to-deal")
    if is_plain or at:
        asked = asked._replace(dice=f"AE{aim.target}")
        actor = actor._replace(plain_name=actor.name) if target.names else actor
        reply = await roll(request, asked._replace(title=aim.label, label=""), actor, attack=attack)
        return with_notes_on(reply, target, label, t)
    figure = "" if actor.is_played else actor.name
    check = Roll(**dict(aim), boost=boost, figure=figure, by_name=bool(target.names))
    return with_notes_on(await answer(request, check, sheet=actor.played), target, label, t)


async def _actor(request: Request, who: str) -> Actor:
    """Spares the usual check, which is made outside a fight, a look at the session."""
    if who or request.private or await scenes.running(request):
        return await acting(request, who)
    sheet = await played_sheet(request)
    name = sheet.name or request.name
    return Actor(scenes.NO_SCENE, sheet, sheet, name, name)


class CheckCommands:
    @command(private="secret")
    @completes(target=suggest_targets, who=actor_names, at=target_names)
    async def roll(
        self,
        request: Request,
        target: TargetText,
        label: Label = "",
        boost: Will = 0,
        secret: bool = False,
        who: Label = "",
        at: Label = "",
    ) -> Reply:
        return await _roll(request, await _actor(request, who), target, label, boost, at)

    @route("ae.skill")
    async def on_skill(self, request: Request, character: str, skill: str) -> Reply:
        """Rolls a skill from a character's pad."""
        sheet, request.private = await characters.by_short_id(request, character), False
        name = sheet.values[skill].name if skill in sheet.values else skill
        reply = await _roll(request, await as_sheet(request, sheet), name, "", 0, "")
        return replace(reply, keeps_prompt=True)

    @command()
    async def reroll(
        self, request: Request, digit: Digit | None = None, player: Player | None = None
    ) -> Reply:
        action = Reroll(digit=digit, player=await people.named(request, player))
        return await answer(request, action)

    @command()
    async def success(self, request: Request, amount: SomeWill | None = None) -> Reply:
        return await answer(request, BuySuccess(amount=amount))

    @command()
    async def accept(self, request: Request, player: Player | None = None) -> Reply:
        return await answer(request, Accept(player=await people.named(request, player)))

    @command()
    @completes(target=suggest_targets)
    async def fix(
        self, request: Request, target: TargetText, player: Player | None = None
    ) -> Reply:
        return await fix(request, str(target), player)

    @route("ae.details")
    async def on_details(self, request: Request, session: int, check: int) -> Reply:
        table = await session_by_id(request, session)
        if (found := next((each for each in table.checks if each.id == check), None)) is None:
            raise Refusal("ae-stale")
        return check_details(table, found, request.words, odds=request.shows_odds)

    @route("ae.raise")
    async def on_raise(
        self, request: Request, session: int, check: int, revision: int, amount: int
    ) -> Reply:
        action = BuySuccess(amount=amount, check=CheckRef(id=check, revision=revision))
        return await answer(request, action, session_id=session)

    @route("ae.reroll")
    async def on_reroll(
        self, request: Request, session: int, check: int, revision: int, digit: str
    ) -> Reply:
        named = None if digit == "choose" else Digit(digit)
        action = Reroll(digit=named, check=CheckRef(id=check, revision=revision))
        return await answer(request, action, session_id=session)

    @route("ae.choose")
    async def on_choose(
        self, request: Request, session: int, check: int, revision: int, digit: Digit
    ) -> Reply:
        action = Choose(digit=digit, check=CheckRef(id=check, revision=revision))
        return await answer(request, action, session_id=session)

    @route("ae.success")
    async def on_success(self, request: Request, session: int, check: int, revision: int) -> Reply:
        action = BuySuccess(check=CheckRef(id=check, revision=revision))
        return await answer(request, action, session_id=session)

    @route("ae.accept")
    async def on_accept(self, request: Request, session: int, check: int, revision: int) -> Reply:
        action = Accept(check=CheckRef(id=check, revision=revision))
        return await answer(request, action, session_id=session)

    @route("ae.last")
    async def on_last_will(self, request: Request, session: int, offer: int, key: str) -> Reply:
        action = PAYMENT.validate_json(await recall(request, key, owner_only=True))
        return await answer(request, action, session_id=session, offer_id=offer)
