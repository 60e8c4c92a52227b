"""What can be asked of a session, and what comes of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from rules.assault.d100 import Digit, Ruleset, Verdict
from rules.assault.state import Check, Effect, Session
from rules.model import Frozen


class Build(Frozen):
    """What a character says about Will. The session's settings give the rest."""

    starting_will: int | None = None
    cap: int | None = None
    last_will: int | None = None


class Person(Frozen):
    user: int
    name: str  # their character's, if they play one
    may_manage: bool = False
    build: Build | None = None  # None if they play none
    own_name: str = ""
    in_character: bool = False  # they are using that character, and may be named as it


class Aim(Frozen):
    target: int
    label: str = ""
    attack: str = ""
    attacker: str = ""  # the short id of the character whose attack that is


class CheckRef(Frozen):
    """A check as a button last showed it."""

    id: int
    revision: int


class Paid(Frozen):
    agreed_last_will: int = 0
    agreed_at: tuple[int, ...] | None = None  # the player's standing when it was offered


class Roll(Paid, Aim):
    kind: Literal["roll"] = "roll"
    boost: int = 0
    effect: Effect | None = None
    figure: str = ""
    by_name: bool = False  # its target is from the roller's sheet


class RollCalled(Paid):
    kind: Literal["called"] = "called"
    call: int
    boost: int = 0
    roller: int | None = None  # whom the boost was planned for
    own: Aim | None = None  # for one whom a call for everyone did not list


class Reroll(Paid):
    kind: Literal["reroll"] = "reroll"
    digit: Digit | None = None
    player: Person | None = None
    check: CheckRef | None = None


class Choose(Frozen):
    digit: Digit
    check: CheckRef


class BuySuccess(Paid):
    kind: Literal["success"] = "success"
    amount: int | None = None
    check: CheckRef | None = None


class Accept(Frozen):
    check: CheckRef | None = None
    player: Person | None = None


class Fix(Aim):
    check: int


class FixCall(Frozen):
    call: int
    text: str
    aims: tuple[tuple[int, Aim], ...]  # by seat


class Bet(Frozen):
    player: Person
    amount: int


class BetOnCall(Frozen):
    call: int
    amount: int
    roller: int | None = None  # in a call for everyone


class Announce(Aim):
    player: Person | None = None


class AnnounceToAll(Frozen):
    text: str
    label: str = ""
    aims: tuple[tuple[Person, Aim], ...] = ()


class Cancel(Frozen):
    call: int | None = None
    player: Person | None = None


class Join(Frozen):
    name: str = ""
    will: int | None = None


class WillChange(StrEnum):
    SPEND = "spend"
    GIVE = "give"
    SET = "set"


class ChangeWill(Paid):
    kind: Literal["will"] = "will"
    change: WillChange
    amount: int
    reason: str = ""
    player: Person | None = None
    of_last_will: bool = False
    everyone: bool | None = None  # None if it was not said


class Refresh(Frozen):
    players: tuple[Person, ...] = ()  # as their characters now stand


class Addition(Paid):
    kind: Literal["addition"] = "addition"
    turn: tuple[int, ...]  # names one turn of one combat


class Configure(Frozen):
    changes: dict[str, int | Ruleset] = Field(default_factory=dict)
    take_chair: bool = False


class HandOver(Frozen):
    player: Person


class End(Frozen):
    pass


class Undo(Frozen):
    earlier: Session | None = None  # the session before the action to reverse


class Leave(Frozen):
    player: Person | None = None
    for_good: bool = False  # as the first step of deleting one's data


Payment = Annotated[
    Roll | RollCalled | Reroll | BuySuccess | ChangeWill | Addition, Field(discriminator="kind")
]
Action = (
    Roll
    | RollCalled
    | Reroll
    | Choose
    | BuySuccess
    | Accept
    | Bet
    | BetOnCall
    | Announce
    | AnnounceToAll
    | Cancel
    | Fix
    | FixCall
    | Addition
    | Join
    | ChangeWill
    | Refresh
    | Configure
    | HandOver
    | End
    | Undo
    | Leave
)


class Reason(StrEnum):
    SEATED = "seated"
    REROLL = "reroll"
    SUCCESS = "success"
    STAKED = "staked"
    REFUNDED = "refunded"
    WON = "won"
    LOST = "lost"
    CAPPED = "capped"
    SPENT = "spent"
    GIVEN = "given"
    SET = "set"
    REFRESHED = "refreshed"
    UNDONE = "undone"
    ADDITION = "addition"
    UNSPENT = "unspent"
    UNSETTLED = "unsettled"


class Deed(StrEnum):
    ROLL = "roll"
    REROLL = "reroll"
    CHOOSE = "choose"
    SUCCESS = "success"
    ACCEPT = "accept"
    BET = "bet"
    CALL = "call"
    JOIN = "join"
    WILL = "will"
    REFRESH = "refresh"
    START = "start"
    SETTINGS = "settings"
    HANDOVER = "handover"
    END = "end"
    UNDO = "undo"
    LEAVE = "leave"
    CANCEL = "cancel"
    FIX = "fix"
    ADDITION = "addition"


@dataclass(frozen=True, slots=True)
class LedgerLine:
    """One line of the ledger. A seat's balances are the sums of its entries."""

    seat: int
    reason: Reason
    will: int
    held: int
    last_will: int
    balance: int
    excess: int = 0  # more that was due, and was lost at the cap


@dataclass(frozen=True, slots=True)
class Record:
    """One line of the history."""

    deed: Deed
    actor: int
    subject: int | None = None
    target: int | None = None
    roll: int | None = None
    verdict: Verdict | None = None
    note: str = ""
    undoes: int | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    session: Session
    record: Record
    entries: tuple[LedgerLine, ...]
    dice: tuple[int, ...]
    checks: tuple[Check, ...]  # every check that changed, as it now stands
    undoable: bool
