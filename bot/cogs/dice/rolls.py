"""/roll."""

from bot.cogs.dice.completion import dice_names, remember_roll
from bot.cogs.dice.systems import system_for, system_names
from bot.common.memos import recall
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.scene.actors import actor_names, target_names
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import Label, Player, Range
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from rules.errors import Refusal
from rules.notation.tree import MAX_REPEATS

_UNREAD = ("dice-unexpected", "char-unknown", "char-no-skill")


async def _again(request: Request, asked: RollRequest) -> Reply:
    """Rolls a button's line. It was read once, so if it is not now, the clicker lacks a name."""
    try:
        return await roll(request, asked)
    except Offer as offer:
        if offer.refusal.code in _UNREAD:
            raise Refusal("dice-name-not-yours", text=asked.dice) from None
        raise


class RollCommands:
    @command(private="secret")
    @completes(dice=dice_names, system=system_names, who=actor_names, at=target_names)
    async def roll(
        self,
        request: Request,
        dice: str,
        label: Label = "",
        secret: bool = False,
        repeat: Range[int, 1, MAX_REPEATS] = 1,
        system: Label = "",
        to: Player | None = None,
        who: Label = "",
        at: Label = "",
        damage: Label = "",
        save: Label = "",
    ) -> Reply:
        order = RollRequest(dice, label, repeat, system_for(request, system), to.id if to else 0)
        reply = await roll(request, order._replace(who=who, at=at, damage=damage, save=save))
        if not request.private:  # taken as a suggestion, it would be rolled in the open
            remember_roll(request, dice.strip())
        return reply

    @route("roll.again", private="secret")
    async def on_again(self, request: Request, secret: int, order: str) -> Reply:
        return await _again(request, RollRequest.unpacked(request, order))

    @route("roll.kept", private="secret")
    async def on_kept(self, request: Request, secret: int, key: str) -> Reply:
        return await _again(request, RollRequest.unpacked(request, await recall(request, key)))

    # Buttons that were posted with no system in them.

    @route("roll")
    async def on_plain_again(self, request: Request, repeat: int, text: str) -> Reply:
        dice, _, label = text.partition("|")
        return await roll(request, RollRequest(dice, label, repeat))

    @route("roll.long")
    async def on_plain_kept(self, request: Request, repeat: int, key: str) -> Reply:
        dice, _, label = (await recall(request, key)).partition("|")
        return await roll(request, RollRequest(dice, label, repeat))
