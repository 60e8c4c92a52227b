"""How a game takes `/call` for its own, when it is being played."""

from bot.common.scene.state import Scene
from bot.interactions.request import Request
from bot.presentation.replies import Reply


class Calling:
    async def take_call(
        self, request: Request, scene: Scene, dice: str, label: str
    ) -> Reply | None:
        """Makes the game's own call, or returns None if the line is not one."""
        raise NotImplementedError
