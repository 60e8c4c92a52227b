"""What every kind of saved thing shares: how its name is resolved, and a limit on how many."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.text import escape
from rules.errors import Refusal
from rules.names import meant, resembling
from rules.text import name_key
from storage.shelf import Shelf, Thing


@dataclass(frozen=True, slots=True)
class SavedKind:
    no_such: str  # the codes of its two refusals
    too_many: str
    limit: int

    def missing(self, name: str) -> Refusal:
        return Refusal(self.no_such, name=name)

    def resolve(
        self, typed: str, names: Mapping[str, str], t: Words, *, by_start: bool = False
    ) -> str:
        """Returns the key of the name that was meant, or refuses and suggests the nearest.

        `names` are by key. Nothing is ever deleted `by_start`.
        """
        if (key := meant(name_key(typed), names, by_start=by_start)) is not None:
            return key
        near = [escape(names[each]) for each in resembling(name_key(typed), names)]
        raise Offer(self.missing(typed), lines=[t("char-near", names=t.join(near))] if near else [])

    async def load(
        self, request: Request, shelf: Shelf[Thing], typed: str, *, by_start: bool = False
    ) -> Thing:
        """Returns the player's thing of that name, or refuses as `resolve` does."""
        names = await shelf.names(request.user_id)
        key = self.resolve(typed, names, request.words, by_start=by_start)
        if (thing := await shelf.find(request.user_id, key)) is None:
            raise self.missing(typed)
        return thing

    def require_room(self, keys: Collection[str], *names: str) -> None:
        """Refuses if saving under these names would pass the limit. Replacing takes no room."""
        new = set(map(name_key, names)).difference(keys)
        if new and len(keys) + len(new) > self.limit:
            raise Refusal(self.too_many, limit=self.limit)
