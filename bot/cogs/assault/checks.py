"""Commands and buttons that roll a check, or change it."""

from dataclasses import replace

from bot.cogs.assault import people
from bot.cogs.assault.answers import answer
from bot.cogs.assault.details_view import check_details
from bot.cogs.assault.offers import PAYMENT
from bot.cogs.assault.options import SomeWill, TargetText, Will
from bot.cogs.assault.service import require_session, session_by_id
from bot.cogs.assault.targets import read_target, suggest_targets, try_target
from bot.common.characters.service import played_sheet
from bot.common.memos import recall
from bot.common.rolling.reading import with_label_notes
from bot.interactions.cog import command, completes, route
from bot.interactions.options import Label, Player
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from rules.assault.actions import Accept, BuySuccess, CheckRef, Choose, Fix, Reroll, Roll
from rules.assault.d100 import Digit
from rules.assault.state import Check, Session
from rules.characters.character import short_id
from rules.errors import Refusal


def _check_to_fix(session: Session, user: int, player: Player | None) -> Check:
    """Finds the player's check; or else the table's latest, or one's own if there is no GM."""
    seat = session.seat_of(player.id if player else user)
    if check := session.check_of(seat.number) if seat and (player or session.gm is None) else None:
        return check
    if player:
        raise Refusal("ae-player-has-no-check", name=player.name)
    if not session.checks:
        raise Refusal("ae-nothing-to-fix")
    return max(session.checks, key=lambda each: each.id)


class CheckCommands:
    @command()
    @completes(target=suggest_targets)
    async def roll(
        self, request: Request, target: TargetText, label: Label = "", boost: Will = 0
    ) -> Reply:
        sheet = await played_sheet(request)
        aim = read_target(target, sheet, request.words).aim(label)
        reply = await answer(request, Roll(**dict(aim), boost=boost), sheet=sheet)
        return with_label_notes(reply, label, request.words, can_hide=False)

    @route("ae.skill")
    async def on_skill(self, request: Request, character: str, skill: str) -> Reply:
        """Rolls a skill from a character's pad."""
        sheet, request.private = await played_sheet(request), False
        if short_id(sheet.character.name) != character:
            raise Refusal("ae-not-in-play")
        name = sheet.values[skill].name if skill in sheet.values else skill
        aim = read_target(name, sheet, request.words).aim()
        reply = await answer(request, Roll(**dict(aim)), sheet=sheet)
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
        session = await require_session(request)
        check = _check_to_fix(session, request.user_id, player)
        sheet = await played_sheet(request, session.seats[check.roller].user or 0)
        # The label starts with the old target, if that was given by name.
        words, label = check.label.split(" "), check.label
        for count in range(1, min(len(words), 4) + 1):
            old = try_target(" ".join(words[:count]), sheet, request.words)
            if old and old.label and old.value == check.base_target:
                label = " ".join(words[count:])
        aim = read_target(target, sheet, request.words).aim(label)
        action = Fix(**dict(aim), check=check.id).but(attack=aim.attack or check.attack)
        return await answer(request, action, session_id=session.id)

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
