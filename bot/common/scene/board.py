"""All that the turn order's message shows, gathered from where each number lives."""

from dataclasses import dataclass

from bot.common.scene.state import Scene
from rules.characters.character import Character, Counter
from rules.characters.pools import hp_of, mp_of
from rules.scene.order import TurnOrder
from storage.database import Statements
from storage.repositories.characters import Characters
from storage.repositories.journal import Journal
from storage.repositories.turns import TurnOrders


@dataclass(frozen=True, slots=True)
class Board:
    order: TurnOrder
    scene: Scene
    pools: dict[int, dict[str, Counter]]  # HP and MP, by figure
    to_undo: int  # the interaction whose step is the next to undo, if any
    post: tuple[int, str] | None  # the message that shows it, and its language


async def load_board(sql: Statements, channel_id: int, scene: Scene) -> Board:
    order, pools = scene.require_order(), {}
    for figure in order.fighters:
        own = {} if figure.hp is None else {"HP": Counter(value=figure.hp, most=figure.most)}
        if figure.user and figure.character:
            character = await Characters(sql).find(figure.user, figure.character)
            found = {"HP": hp_of(character), "MP": mp_of(character)}
            own |= {pool: each[1] for pool, each in found.items() if each}
        elif mp := mp_of(Character(name="", counters=figure.counters)):
            own["MP"] = mp[1]
        pools[figure.id] = own
    to_undo = await Journal(sql).id_to_undo(channel_id)
    return Board(order, scene, pools, to_undo, await TurnOrders(sql).post(channel_id))
