"""A roll on a table, and its button, which points at that table as it was."""

from bot.common.memos import revision_of
from bot.common.rolling.shown import rolls_reply
from bot.common.rolling.tables import THE_SERVER, roll_address, table_rolls
from bot.common.scene import service as scenes
from bot.common.scene.actors import acting
from bot.common.scene.telling import roll_events
from bot.common.secret import keep_secret
from bot.common.tables import service as tables
from bot.common.tables.service import Place
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.replies import Button, Reply
from rules.characters.character import short_id
from rules.errors import Refusal
from rules.tables.table import Table


async def roll(request: Request, place: Place, table: Table, repeat: int, *, secret: bool) -> Reply:
    drawn = await tables.draw(request, place, await tables.shelves(request), repeat, table)
    if not drawn:
        raise Refusal("table-gone")
    actor, t = await acting(request), request.words
    roller = request.name if actor.is_npc else actor.plain_name
    rolls = [table_rolls(drawn, t)]
    reply = rolls_reply(rolls, roller, "", t)
    if not secret:
        await scenes.record(request, roll_events(rolls, roller, request.user_id))
    reply.buttons = [
        [Button(t("button-roll-again"), roll_address(t, place, table, repeat, secret))]
    ]
    return await keep_secret(request, reply) if secret else reply


async def roll_again(
    request: Request, owner: int, wanted: str, revision: str, repeat: int, *, secret: bool
) -> Reply:
    """Rolls the table that was rolled. A player's own is theirs alone, until they share it."""
    changed = None
    for shelf in await tables.shelves(request):
        place = next((each for each in shelf.values() if short_id(each.name) == wanted), None)
        if place is None or not (place.is_shared or owner == request.user_id):
            continue
        if (table := await tables.load(request, place)) is None:
            continue
        if revision_of(table) == revision:
            return await roll(request, place, table, repeat, secret=secret)
        if place.is_shared == (owner == THE_SERVER):
            changed = roll_address(request.words, place, table, repeat, secret)
            break
    if changed:
        button = Button(request.words("table-button-as-it-is"), changed)
        raise Offer(Refusal("table-changed"), [[button]])
    if owner == THE_SERVER:
        raise Refusal("table-not-shared")
    raise Refusal("table-gone" if owner == request.user_id else "table-not-yours")
