"""Figures come and go, and the turn passes."""

import re
from collections.abc import Mapping, Sequence

from rules.errors import Refusal
from rules.scene.finding import key_of
from rules.scene.notes import timed_without, without_expired
from rules.scene.order import Figure, Note, TurnOrder

_HITS_KEPT = 60


def _new_id(order: TurnOrder) -> int:
    """Returns an id that has never been used, since a posted button may carry an old one."""
    return 1 + max([order.last_id, *(each.id for each in order.fighters)])


def join(order: TurnOrder, newcomer: Figure) -> TurnOrder:
    """Adds a player's figure. Joining again changes only its initiative."""
    for each in order.fighters:
        is_same = newcomer.character and (each.user, each.character) == (
            newcomer.user,
            newcomer.character,
        )
        if is_same or key_of(each.name) == key_of(newcomer.name):
            if each.user != newcomer.user:
                raise Refusal("init-name-taken", name=each.name)
            again = each.but(initiative=newcomer.initiative, roll=newcomer.roll)
            if each.id == order.current:
                order = order.but(waiting=tuple(other.id for other in _still_to_act(order)))
            return order.with_figure(again.but(character=newcomer.character or each.character))
    return order.with_figure(newcomer.but(id=_new_id(order)))


def add(order: TurnOrder, newcomers: Sequence[Figure]) -> tuple[TurnOrder, list[Figure]]:
    """Adds figures. Several of a name are numbered, after any that are there."""
    alike = re.compile(rf"{re.escape(key_of(newcomers[0].name))}(\d{{0,4}})")
    taken = [int(m[1] or 1) for f in order.fighters if (m := alike.fullmatch(key_of(f.name)))]
    added = []
    for number, each in enumerate(newcomers, max(taken, default=0) + 1):
        name = f"{each.name} {number}" if taken or len(newcomers) > 1 else each.name
        added.append(each.but(id=_new_id(order), name=name))
        order = order.with_figure(added[-1])
    return order, added


def with_players(order: TurnOrder, players: Sequence[Figure]) -> TurnOrder:
    """Adds the players. Those who are in it already stay as they are."""
    present = {each.user for each in order.fighters}
    for each in players:
        if each.user not in present:
            order = add(order, [each])[0]
    return order


def with_hit(order: TurnOrder, roll: int, figure: Figure) -> TurnOrder:
    """Records that a roll was dealt. It may be dealt to several, but to each only once."""
    is_forgotten = len(order.hits) >= _HITS_KEPT and roll <= min(order.hits)[0]
    if (roll, figure.id) in order.hits or is_forgotten:
        raise Refusal("init-hit-already", name=figure.name)
    return order.but(hits=tuple(sorted([*order.hits, (roll, figure.id)])[-_HITS_KEPT:]))


def _still_to_act(order: TurnOrder) -> list[Figure]:
    later = order.fighters[order.fighters.index(order.active) + 1 :] if order.active else ()
    if order.active and order.waiting is not None:
        later = tuple(each for each in order.fighters if each.id in order.waiting)
    return [each for each in later if not each.has_fallen]


def rerolls_next(order: TurnOrder) -> bool:
    """Says whether passing the turn starts a round with new initiatives."""
    return order.rerolls and order.round > 0 and not _still_to_act(order)


def with_initiatives(order: TurnOrder, initiatives: Mapping[int, int]) -> TurnOrder:
    order = order.but(waiting=None)
    for figure in order.fighters:
        if figure.id in initiatives:
            order = order.with_figure(figure.but(initiative=initiatives[figure.id]))
    return order


def advance(
    order: TurnOrder, initiatives: Mapping[int, int] | None = None
) -> tuple[TurnOrder, list[tuple[Figure, Note]]]:
    """Passes the turn over the fallen, and returns the notes that have run out too.

    A new round takes the `initiatives`, which are by figure.
    """
    if not order.fighters:
        raise Refusal("init-empty")
    if not (waiting := _still_to_act(order)):
        order = with_initiatives(order, initiatives or {}).but(round=order.round + 1)
        waiting = [each for each in order.fighters if not each.has_fallen] or list(order.fighters)
    return without_expired(order.but(current=waiting[0].id, turns=order.turns + 1, waiting=None))


def remove(order: TurnOrder, figure: Figure) -> TurnOrder:
    if figure.id == order.current:
        order = advance(order)[0]
    if figure.id == order.current:  # nobody else is standing
        order = order.but(current=None, round=order.round - 1)
    order = timed_without(order, order.figure(figure.id) or figure)
    return order.but(fighters=tuple(each for each in order.fighters if each.id != figure.id))


def restored(earlier: TurnOrder, now: TurnOrder) -> TurnOrder:
    """Goes back to an earlier order. Buttons that were stale stay so."""
    turns = now.turns if earlier.turns == now.turns else max(earlier.turns, now.turns) + 1
    last_id = max(earlier.last_id, now.last_id)
    return earlier.but(revision=now.revision + 1, turns=turns, last_id=last_id)
