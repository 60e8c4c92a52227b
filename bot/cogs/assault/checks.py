"""Commands and buttons that roll a check, change it, or stake on it."""

from bot.cogs.assault.answers import PAYMENT, answer
from bot.cogs.assault.options import SomeWill, TargetNumber, Will
from bot.cogs.assault.service import person
from bot.interactions.cog import command, route
from bot.interactions.options import Label, Player
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import one_line
from bot.table.d100_view import verdict_line
from bot.table.memos import recall
from bot.table.secret import keep_secret
from rules.assault.actions import (
    Accept,
    Announce,
    Bet,
    BetOnCall,
    BuySuccess,
    CheckRef,
    Choose,
    Reroll,
    Roll,
    RollCalled,
)
from rules.assault.d100 import Digit, d100, effective, swapped


def _digit_or_none(text: str) -> Digit | None:
    return None if text == "choose" else Digit(text)


class CheckCommands:
    @command()
    async def roll(
        self, request: Request, target: TargetNumber, label: Label = "", boost: Will = 0
    ) -> Reply:
        return await answer(request, Roll(target=target, label=one_line(label), boost=boost))

    @command()
    async def reroll(
        self, request: Request, digit: Digit | None = None, player: Player | None = None
    ) -> Reply:
        action = Reroll(digit=digit, player=person(player) if player else None)
        return await answer(request, action)

    @command()
    async def success(self, request: Request, amount: SomeWill | None = None) -> Reply:
        return await answer(request, BuySuccess(amount=amount))

    @command()
    async def accept(self, request: Request) -> Reply:
        return await answer(request, Accept())

    @command()
    async def bet(self, request: Request, player: Player, amount: Will) -> Reply:
        return await answer(request, Bet(player=person(player), amount=amount))

    @command()
    async def call(
        self,
        request: Request,
        target: TargetNumber,
        player: Player | None = None,
        label: Label = "",
    ) -> Reply:
        roller = person(player) if player else None
        return await answer(request, Announce(target=target, player=roller, label=one_line(label)))

    @command(private="secret")
    async def enemy(
        self, request: Request, target: TargetNumber, swap: bool = False, secret: bool = False
    ) -> Reply:
        t, roll, target = request.words, d100(request.dice), effective(target)
        headline = f"{verdict_line(roll, target, t)} · {t('ae-enemy')}"
        if swap:
            headline += f"\n{verdict_line(swapped(roll), target, t)} · {t('ae-swapped')}"
        return await keep_secret(request, Reply(headline)) if secret else Reply(headline)

    @route("ae.reroll")
    async def on_reroll(
        self, request: Request, session: int, check: int, revision: int, digit: str
    ) -> Reply:
        action = Reroll(digit=_digit_or_none(digit), check=CheckRef(id=check, revision=revision))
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

    @route("ae.stake")
    async def on_stake(self, request: Request, session: int, call: int, amount: int) -> Reply:
        return await answer(request, BetOnCall(call=call, amount=amount), session_id=session)

    @route("ae.roll")
    async def on_roll(self, request: Request, session: int, call: int) -> Reply:
        return await answer(request, RollCalled(call=call), session_id=session)

    @route("ae.last")
    async def on_last_will(self, request: Request, session: int, offer: int, key: str) -> Reply:
        action = PAYMENT.validate_json(await recall(request, key, owner_only=True))
        return await answer(request, action, session_id=session, offer_id=offer)
