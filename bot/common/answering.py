"""What a player may answer only once: a call, or the offer to push or buy a check."""

from bot.common.scene.stage import Stage
from bot.interactions.request import Request
from bot.interactions.transactions import glance
from rules.errors import Refusal
from storage.database import Scope
from storage.repositories.answers import Answer, Answers

_DAY = 86_400_000 << 22  # in the units of Discord's ids
_OPEN_DAYS, _REMEMBERED_DAYS = 7, 30
_LONGEST_RESULT = 300


def require_open(request: Request, subject: int) -> None:
    if request.id - subject > _OPEN_DAYS * _DAY:
        raise Refusal("call-too-old", days=_OPEN_DAYS)


async def record(stage: Stage, user: int, answer: Answer) -> None:
    stage.require_held(Scope.user(user))
    if len(answer.result) > _LONGEST_RESULT:
        answer = answer._replace(result="🎲 …")
    request = stage.request
    if not await Answers(stage.transaction).add(user, request.channel_id, answer, request.id):
        raise Refusal("call-answered")


async def results(request: Request, subject: int) -> dict[int, str]:
    return await Answers(glance(request)).to(subject)


async def regulars(request: Request) -> list[int]:
    """Lists those who have lately answered this player's calls here."""
    since = request.id - _REMEMBERED_DAYS * _DAY
    return await Answers(glance(request)).players_of(request.user_id, request.channel_id, since)
