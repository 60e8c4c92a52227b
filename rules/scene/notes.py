"""Notes on figures, and when they run out."""

from rules.errors import Refusal
from rules.scene.order import Figure, Note, TurnOrder
from rules.text import name_key

MAX_NOTES = 5

_TOP_OF_THE_ROUND = 1 << 62


def rounds_left(order: TurnOrder, note: Note) -> int | None:
    if note.until is None:
        return None
    if not order.round:
        return note.until - 1
    active, place = order.active, order.figure(note.place)
    if active and place:
        is_reached = order.fighters.index(active) >= order.fighters.index(place)
    else:
        is_reached = active is not None and active.initiative <= note.at
    return note.until - order.round + (0 if is_reached else 1)


def annotate(
    order: TurnOrder, figure: Figure, note: Note, rounds: int | None, *, is_runner: bool
) -> TurnOrder:
    """Adds a note, or with no text clears those that its author may.

    Its `rounds` end when the turn comes back to where it is now.
    """
    key = name_key(note.text)
    meant = [each for each in figure.notes if not key or name_key(each.text) == key]
    going = [each for each in meant if is_runner or each.author == note.author]
    if meant and not going:
        raise Refusal("init-not-your-note", note=meant[0].text)
    notes = [each for each in figure.notes if each not in going]
    if key:
        if len(notes) >= MAX_NOTES:
            raise Refusal("init-too-many-notes", limit=MAX_NOTES)
        until = max(order.round, 1) + rounds if rounds else None
        now = order.active.initiative if order.active else _TOP_OF_THE_ROUND
        notes.append(note.but(until=until, place=order.current, at=now))
    return order.with_figure(figure.but(notes=tuple(notes)))


def without_expired(order: TurnOrder) -> tuple[TurnOrder, list[tuple[Figure, Note]]]:
    def has_run_out(note: Note) -> bool:
        left = rounds_left(order, note)
        return left is not None and left <= 0

    over = [(each, note) for each in order.fighters for note in each.notes if has_run_out(note)]
    figures = [
        each.but(notes=tuple(note for note in each.notes if not has_run_out(note)))
        for each in order.fighters
    ]
    return order.but(fighters=tuple(figures)), over


def timed_without(order: TurnOrder, leaving: Figure) -> TurnOrder:
    """Times by the next figure whatever was timed by one that leaves, or by the round's end."""
    following = order.fighters[order.fighters.index(leaving) + 1 :]
    place = following[0].id if following else None

    def retimed(note: Note) -> Note:
        return note.but(place=place, at=-_TOP_OF_THE_ROUND) if note.place == leaving.id else note

    figures = [each.but(notes=tuple(map(retimed, each.notes))) for each in order.fighters]
    return order.but(fighters=tuple(figures))
