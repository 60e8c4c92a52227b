"""A session as it is stored. Players appear by seat number everywhere but in their seat."""

from enum import StrEnum

from rules.assault.d100 import MAX_REROLLS, Digit, Ruleset, Verdict, judge
from rules.model import Frozen

MAX_SEATS = 200


class Settings(Frozen):
    rules: Ruleset = Ruleset.BASIC
    starting_will: int = 6
    cap: int = 22
    last_will: int = 10
    stake_limit: int = 0  # 0 is no limit
    success_payout: int = 1
    critical_payout: int = 1


class Seat(Frozen):
    """Someone the session knows. A GM who has made no move is known but not `playing`."""

    number: int
    user: int | None  # None once they have had their data deleted
    name: str
    has_character: bool = False
    playing: bool = False
    will: int = 0  # free to spend; the cap applies to will + held
    held: int = 0
    last_will: int = 0
    checks: int = 0
    criticals: int = 0
    rerolls: int = 0
    won: int = 0
    lost: int = 0


class Stake(Frozen):
    backer: int
    roller: int
    amount: int


class Payout(Frozen):
    backer: int
    stake: int
    change: int  # the winnings before the cap, or minus the stake
    excess: int
    balance: int


class Step(Frozen):
    """Will spent on a check: a reroll if it has a die, else Success."""

    payer: int
    cost: int
    last_will: int  # the part of the cost that Last Will paid
    balance: int
    target: int
    roll: int | None  # None for Success bought before the roll
    die: int | None = None
    digit: Digit | None = None  # None while it is still to be chosen
    picked_by_bot: bool = False


class Closing(StrEnum):
    DECIDED = "decided"
    ACCEPTED = "accepted"
    ROLLED_AGAIN = "again"
    UNAFFORDABLE = "unaffordable"
    SESSION_ENDED = "ended"


class Check(Frozen):
    id: int  # the number of the action that rolled it
    revision: int  # the number of the action that last changed it
    roller: int
    rules: Ruleset  # these three as they stood at the roll
    success_payout: int
    critical_payout: int
    label: str
    first_roll: int
    roll: int
    target: int
    steps: tuple[Step, ...] = ()
    stakes: tuple[Stake, ...] = ()
    closing: Closing | None = None
    payouts: tuple[Payout, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.closing is None

    @property
    def verdict(self) -> Verdict:
        return judge(self.roll, self.target)

    @property
    def gap(self) -> int:
        return self.roll - self.target

    @property
    def reroll_payers(self) -> list[int]:
        return [step.payer for step in self.steps if step.die is not None]

    @property
    def rerolls_left(self) -> int:
        return MAX_REROLLS - len(self.reroll_payers)

    @property
    def pending_die(self) -> int | None:
        """A d10 that has been rolled and awaits its digit."""
        return self.steps[-1].die if self.steps and self.steps[-1].digit is None else None

    def may_be_rerolled_by(self, seat: int) -> bool:
        return self.rules is Ruleset.BASIC or seat not in (self.roller, *self.reroll_payers)


class Call(Frozen):
    id: int
    roller: int
    target: int
    label: str


class Session(Frozen):
    id: int = 0  # 0 until it is first saved
    revision: int = 0  # the number of actions so far
    ended: bool = False
    gm: int | None = None
    settings: Settings = Settings()
    seats: tuple[Seat, ...] = ()  # seats[n].number == n
    stakes: tuple[Stake, ...] = ()  # on checks not yet rolled
    calls: tuple[Call, ...] = ()
    checks: tuple[Check, ...] = ()  # each roller's latest, open or closed

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.playing]

    @property
    def open_checks(self) -> list[Check]:
        return [check for check in self.checks if check.is_open]

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user == user), None)

    def standing(self, user: int) -> tuple[int, ...]:
        """What an offer of Last Will takes for granted about its player."""
        seat = self.seat_of(user)
        if seat is None:
            return ()
        calls = [call.id for call in self.calls if call.roller == seat.number]
        return seat.will, seat.held, seat.last_will, seat.checks, *calls

    def stakes_on(self, roller: int) -> list[Stake]:
        return [stake for stake in self.stakes if stake.roller == roller]
