"""A turn order, and each step that can be taken on it."""

import re
from collections.abc import Sequence

from rules.errors import Refusal
from rules.model import Frozen
from rules.text import name_key

MAX_FIGHTERS = 60
MAX_NOTES = 5

_TOP_OF_THE_ROUND = 1 << 62
_HITS_KEPT = 60


class Note(Frozen):
    text: str
    author: int
    until: int | None = None  # the round in which it runs out,
    at: int = 0  # when the turn comes down to this initiative


class Fighter(Frozen):
    id: int
    name: str
    initiative: int
    user: int | None = None  # None for one of the GM's
    character: str = ""  # whose HP counter stands in for the next two
    hp: int | None = None
    most: int = 0
    hidden: bool = False
    notes: tuple[Note, ...] = ()


class Wound(Frozen):
    """A change to a character's counter, which undoing must take back."""

    user: int
    character: str
    amount: int


class TurnOrder(Frozen):
    id: int
    starter: int
    revision: int = 0
    turns: int = 0  # counts every move of the turn, even backwards, so a stale Next is known
    round: int = 0  # 0 until the first turn
    current: int | None = None
    ended: bool = False
    fighters: tuple[Fighter, ...] = ()
    last_id: int = 0
    earlier: "TurnOrder | None" = None  # before the last step
    wound: Wound | None = None
    assault: int = 0  # the Assault Engine session whose combat it is
    hits: tuple[tuple[int, int], ...] = ()  # the latest damage rolls dealt, and to whom

    @property
    def turn(self) -> tuple[int, int, int]:
        """Names this turn, even if it is come back to."""
        return self.id, self.round, self.current or 0

    @property
    def active(self) -> Fighter | None:
        return next((each for each in self.fighters if each.id == self.current), None)

    def named(self, name: str) -> Fighter:
        """Finds a fighter by the whole name, or by a start that only one has."""
        key = _key(name)
        found = [each for each in self.fighters if _key(each.name) == key]
        found = found or [each for each in self.fighters if key and _key(each.name).startswith(key)]
        if len(found) != 1:
            names = ", ".join(each.name for each in (found or self.fighters)[:8])
            raise Refusal("init-which", name=name, names=names)
        return found[0]

    def rounds_left(self, note: Note) -> int | None:
        if note.until is None:
            return None
        if not self.round:
            return note.until - 1
        is_reached = self.active is not None and self.active.initiative <= note.at
        return note.until - self.round + (0 if is_reached else 1)

    def with_fighter(self, fighter: Fighter) -> "TurnOrder":
        """Puts a fighter in place of any with its id. On a tie, players go first."""
        others = [each for each in self.fighters if each.id != fighter.id]
        if len(others) >= MAX_FIGHTERS:
            raise Refusal("init-full", limit=MAX_FIGHTERS)
        ranked = sorted([*others, fighter], key=lambda f: (-f.initiative, f.user is None, f.id))
        return self.but(fighters=tuple(ranked))


def _key(name: str) -> str:
    return name_key(name).replace(" ", "")


def _new_id(order: TurnOrder) -> int:
    """Returns an id that has never been used, since a posted button may carry an old one."""
    return 1 + max([order.last_id, *(each.id for each in order.fighters)])


def join(order: TurnOrder, newcomer: Fighter) -> TurnOrder:
    """Adds a fighter. Joining again changes only the initiative."""
    for each in order.fighters:
        if _key(each.name) == _key(newcomer.name):
            if each.user != newcomer.user:
                raise Refusal("init-name-taken", name=each.name)
            return order.with_fighter(newcomer.but(id=each.id, notes=each.notes))
    return order.with_fighter(newcomer.but(id=_new_id(order)))


def add(order: TurnOrder, newcomers: Sequence[Fighter]) -> tuple[TurnOrder, list[Fighter]]:
    """Adds fighters. Several of a name are numbered, after any that are there."""
    alike = re.compile(rf"{re.escape(_key(newcomers[0].name))}(\d{{0,4}})")
    taken = [int(m[1] or 1) for each in order.fighters if (m := alike.fullmatch(_key(each.name)))]
    added = []
    for number, each in enumerate(newcomers, max(taken, default=0) + 1):
        name = f"{each.name} {number}" if taken or len(newcomers) > 1 else each.name
        added.append(each.but(id=_new_id(order), name=name))
        order = order.with_fighter(added[-1])
    return order, added


def with_players(order: TurnOrder, players: Sequence[Fighter]) -> TurnOrder:
    """Adds the players. Those who are in it already stay as they are."""
    present = {each.user for each in order.fighters}
    for each in players:
        if each.user not in present:
            order = add(order, [each])[0]
    return order


def with_hit(order: TurnOrder, roll: int, fighter: Fighter) -> TurnOrder:
    """Records a hit. One roll may hit several, but each only once."""
    is_forgotten = len(order.hits) >= _HITS_KEPT and roll <= min(order.hits)[0]
    if (roll, fighter.id) in order.hits or is_forgotten:
        raise Refusal("init-hit-already", name=fighter.name)
    return order.but(hits=tuple(sorted([*order.hits, (roll, fighter.id)])[-_HITS_KEPT:]))


def advance(order: TurnOrder) -> tuple[TurnOrder, list[tuple[Fighter, Note]]]:
    """Returns the order on the next turn, and the notes that have run out."""
    if not order.fighters:
        raise Refusal("init-empty")
    place = order.fighters.index(order.active) + 1 if order.active else len(order.fighters)
    wraps, place = divmod(place, len(order.fighters))
    order = order.but(
        current=order.fighters[place].id, round=order.round + wraps, turns=order.turns + 1
    )

    def has_run_out(note: Note) -> bool:
        left = order.rounds_left(note)
        return left is not None and left <= 0

    over = [(each, note) for each in order.fighters for note in each.notes if has_run_out(note)]
    fighters = [
        each.but(notes=tuple(note for note in each.notes if not has_run_out(note)))
        for each in order.fighters
    ]
    return order.but(fighters=tuple(fighters)), over


def remove(order: TurnOrder, fighter: Fighter) -> TurnOrder:
    if fighter.id == order.current:
        order = advance(order)[0] if len(order.fighters) > 1 else order.but(current=None)
    return order.but(fighters=tuple(each for each in order.fighters if each.id != fighter.id))


def annotate(
    order: TurnOrder, fighter: Fighter, text: str, author: int, rounds: int | None
) -> TurnOrder:
    """Adds a note, or with no text clears them. Its `rounds` end at this point of a round."""
    if not text:
        return order.with_fighter(fighter.but(notes=()))
    notes = [note for note in fighter.notes if name_key(note.text) != name_key(text)]
    if len(notes) >= MAX_NOTES:
        raise Refusal("init-too-many-notes", limit=MAX_NOTES)
    now = order.active.initiative if order.active else _TOP_OF_THE_ROUND
    until = max(order.round, 1) + rounds if rounds else None
    note = Note(text=text, author=author, until=until, at=now)
    return order.with_fighter(fighter.but(notes=(*notes, note)))


def stepped(before: TurnOrder, after: TurnOrder, wound: Wound | None = None) -> TurnOrder:
    earlier = before.but(earlier=None, wound=None)
    last_id = _new_id(after) - 1
    return after.but(revision=before.revision + 1, earlier=earlier, wound=wound, last_id=last_id)


def undo(order: TurnOrder) -> TurnOrder:
    if (earlier := order.earlier) is None:
        raise Refusal("init-nothing-to-undo")
    turns = order.turns if earlier.turns == order.turns else order.turns + 1
    return earlier.but(revision=order.revision + 1, turns=turns, last_id=order.last_id)


def renamed(order: TurnOrder, user: int, old: str, new: str) -> TurnOrder:
    """Follows a character's new name, which is shown too unless another fighter has it."""
    is_taken = any(_key(each.name) == _key(new) for each in order.fighters)
    fighters = [
        each.but(character=new, name=each.name if is_taken else new)
        if (each.user, each.character) == (user, old)
        else each
        for each in order.fighters
    ]
    wound = order.wound
    if wound and (wound.user, wound.character) == (user, old):
        wound = wound.but(character=new)
    earlier = order.earlier and renamed(order.earlier, user, old, new)
    return order.but(fighters=tuple(fighters), wound=wound, earlier=earlier)


def players(order: TurnOrder) -> set[int]:
    users = {order.starter, *(each.user for each in order.fighters if each.user)}
    users |= {note.author for each in order.fighters for note in each.notes}
    return users | players(order.earlier) if order.earlier else users


def without_player(order: TurnOrder, user: int) -> TurnOrder:
    for own in [each for each in order.fighters if each.user == user]:
        order = remove(order, own)
    fighters = [
        each.but(notes=tuple(note for note in each.notes if note.author != user))
        for each in order.fighters
    ]
    return order.but(
        fighters=tuple(fighters), earlier=None, wound=None, revision=order.revision + 1
    )
