"""What the log keeps of a step. Names are as they were, and nothing in it is secret."""

from enum import StrEnum

from rules.characters.counting import Counted
from rules.model import Frozen


class Happening(StrEnum):
    ROLL = "roll"
    DAMAGE = "damage"  # an action's effect, as it was rolled
    HEALING = "healing"
    COUNTER = "counter"
    WILL = "will"
    MOVE = "move"  # of Assault Engine, with its deed for a `code`
    TURN = "turn"
    JOINED = "joined"
    ADDED = "added"
    REMOVED = "removed"
    FELL = "fell"
    NOTED = "noted"
    RAN_OUT = "expired"
    REROLLED = "rerolled"
    REROLLING = "rerolling"
    HID = "hid"
    SHOWED = "showed"
    RESTED = "rested"
    TOOK_OVER = "chair"
    ENDED = "ended"
    SHUFFLED = "shuffled"
    CARDS_BACK = "cards"
    MAGIC = "magic"  # a move of a Magic game, with its message for a `code`
    UNDONE = "undone"


class Event(Frozen):
    kind: Happening
    name: str = ""  # of the figure or person that it is about
    user: int = 0  # whose name that is
    label: str = ""  # or a counter's name, or a note
    author: int = 0  # of that label, if it was copied from an earlier step
    code: str = ""  # a deed, a ledger's reason or a game system
    dice: str = ""
    result: str = ""
    succeeded: bool | None = None
    chance: float | None = None  # where the dice alone do not give it
    amount: int | None = None  # a total, a change or a round
    before: int | None = None
    after: int | None = None  # None if it is hidden
    most: int = 0


class Step(Frozen):
    """All that one command or click did."""

    person: str
    events: tuple[Event, ...]


def counter_event(name: str, user: int, counted: Counted) -> Event:
    counter, before, after, _ = counted
    return Event(
        kind=Happening.COUNTER,
        name=name,
        user=user,
        label=counter,
        amount=after.value - before.value,
        before=before.value,
        after=after.value,
        most=after.most,
    )


def hidden_event(name: str, counter: str, amount: int | None) -> Event:
    """Tells only what was asked for, since even a gain that stopped short would give a total."""
    return Event(kind=Happening.COUNTER, name=name, label=counter, amount=amount)
