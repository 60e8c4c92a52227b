"""All that it takes to roll the same again."""

import json
from typing import NamedTuple

from bot.bcdice.systems import System
from bot.common.memos import remember
from bot.interactions.request import Request
from bot.presentation.replies import MAX_CUSTOM_ID, Button, Style, address
from rules.errors import Refusal
from storage.repositories.answers import Answer


class RollRequest(NamedTuple):
    dice: str  # as typed, so whoever clicks rolls their own character's values
    label: str = ""
    repeat: int = 1
    system: System | None = None
    to: int = 0  # who else may see it, if it is secret
    is_chat: bool = False  # a message, in which a bare name is only talk
    # A button holds none of these.
    who: str = ""
    at: str | int = ""  # the names of those to deal it to, or a figure's id
    is_check: bool = False  # a skill's bare name is an Assault Engine check, session or not
    title: str = ""  # a label of ours, which needs no doubting
    boost: int = 0
    check: int = 0  # the session's check whose damage it is
    damage: str = ""  # that follows its check
    save: str = ""  # that halves it, as `DEX 14`
    answers: Answer | None = None  # what it is the one roll for
    pushes: str = ""  # the skill whose failed check it rolls again

    @classmethod
    def unpacked(cls, request: Request, text: str) -> "RollRequest":
        dice, label, repeat, chosen, to = json.loads(f"[{text}]")
        system = request.services.bcdice.systems.by_id.get(chosen)
        if chosen and not system:
            raise Refusal("system-gone", name=chosen)
        return cls(dice, label, repeat, system, to)

    async def button(
        self, request: Request, label: str, style: Style = Style.PLAIN, *, command: str = "roll"
    ) -> list[Button]:
        """Returns a button that asks a command for this roll, or none if it cannot be kept."""
        if self.is_chat:  # a message is never stored
            return []
        packed = _packed(self)
        t, secret = request.words, int(request.private)
        where = address(f"{command}.again", t, secret, packed)
        if len(where.encode()) > MAX_CUSTOM_ID:
            if not (key := await remember(request, packed)):
                return []
            where = address(f"{command}.kept", t, secret, key)
        return [Button(label, where, style)]


def _packed(asked: RollRequest) -> str:
    """Writes it as JSON, which posted buttons hold without its brackets."""
    system = asked.system.id if asked.system else ""
    fields = [asked.dice, asked.label, asked.repeat, system, asked.to]
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))[1:-1]
