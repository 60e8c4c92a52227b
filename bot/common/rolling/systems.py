"""The game system that a roll is made under."""

from bot.bcdice.systems import System
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.text import escape
from rules.errors import Refusal
from rules.notation.line import folded

NO_SYSTEM = "none"


def named_system(request: Request, name: str) -> System | None:
    if folded(name).lower() in (NO_SYSTEM, "なし"):
        return None
    bcdice, t = request.services.bcdice, request.words
    if system := bcdice.systems.find(name):
        return system
    near = [escape(system.title) for system in bcdice.systems.nearest(name)]
    lines = [t("system-near", names=t.join(near))] if near else []
    if not bcdice.is_installed:
        lines.append(t("bcdice-missing"))
    raise Offer(Refusal("system-unknown", name=name), lines=lines)


def channel_system(request: Request) -> System | None:
    if not (chosen := request.channel.system):
        return None
    if system := request.services.bcdice.systems.by_id.get(chosen):
        return system
    raise Refusal("system-gone", name=chosen)
