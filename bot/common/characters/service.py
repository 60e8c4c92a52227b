"""The character in play, and its counters."""

from cachetools import LRUCache

from bot.common.saved import SavedKind
from bot.interactions.request import Request
from bot.interactions.transactions import glance, if_reachable
from rules.characters.character import MAX_CHARACTERS, Character, short_id
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.text import name_key
from storage.database import Scope, Statements
from storage.repositories.characters import Characters

CHARACTERS = SavedKind("char-no-such", "char-too-many", MAX_CHARACTERS)
NOBODY = Sheet(Character(name=""))

_BYTES_KEPT = 24 << 20
_SMALL = 100  # entries
_SHORT_PALETTE = 3000  # characters


def _entries(character: Character) -> int:
    return len(character.palette) + len(character.values) + len(character.counters)


def is_small(character: Character) -> bool:
    return _entries(character) <= _SMALL and sum(map(len, character.palette)) <= _SHORT_PALETTE


# By user and key, with the digest of what was stored, so that none is ever stale.
_sheets: LRUCache[tuple[int, str], tuple[str, Sheet]] = LRUCache(
    _BYTES_KEPT, getsizeof=lambda kept: kept[1].size
)


def _kept(user: int, key: str, digest: str) -> Sheet | None:
    kept = _sheets.get((user, key))
    return kept[1] if kept and kept[0] == digest else None


async def sheet_of(request: Request, name: str, user: int = 0) -> Sheet | None:
    user, key = user or request.user_id, name_key(name)
    request.others.add(user)
    if (found := await Characters(glance(request)).with_digest(user, name)) is None:
        return None
    character, digest = found
    if (sheet := _kept(user, key, digest)) is None:
        sheet = await request.aside(Sheet, character, quick=is_small(character))
        _sheets[user, key] = digest, sheet
    return sheet


async def _played(
    statements: Statements, request: Request, user: int = 0
) -> tuple[str, str] | None:
    return await Characters(statements).played(
        user or request.user_id, request.channel_id, request.parent_id or 0
    )


async def played_sheet(request: Request, user: int = 0) -> Sheet:
    """Returns NOBODY if there is none; or if the database is out, since plain rolls must go on."""
    user = user or request.user_id
    request.others.add(user)
    with if_reachable(request):
        statements = glance(request, Scope.user(user))
        if (played := await _played(statements, request, user)) is None:
            return NOBODY
        key, digest = played
        return _kept(user, key, digest) or await sheet_of(request, key, user) or NOBODY
    return NOBODY


async def played_in(statements: Statements, request: Request) -> Character | None:
    played = await _played(statements, request)
    return await Characters(statements).find(request.user_id, played[0]) if played else None


async def names(request: Request) -> list[str]:
    return list((await Characters(glance(request)).names(request.user_id)).values())


async def find(request: Request, name: str) -> Sheet:
    """Finds a character by its name or a start that only it has; with no name, the one in play."""
    if not name:
        if (played := await played_sheet(request)) is NOBODY:
            raise Refusal("char-none")
        return played
    own = await Characters(glance(request)).names(request.user_id)
    key = CHARACTERS.resolve(name, own, request.words, by_start=True)
    if (sheet := await sheet_of(request, key)) is None:
        raise CHARACTERS.missing(name)
    return sheet


async def by_short_id(request: Request, wanted: str) -> Sheet:
    name = next((each for each in await names(request) if short_id(each) == wanted), None)
    if not (name and (sheet := await sheet_of(request, name))):
        raise Refusal("char-gone")
    return sheet
