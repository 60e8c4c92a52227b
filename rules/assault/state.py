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

    def cap_of(self, seat: "Seat") -> int:
        return self.cap if seat.cap is None else seat.cap

    def starting_will_of(self, seat: "Seat") -> int:
        own = self.starting_will if seat.starting_will is None else seat.starting_will
        return min(own, self.cap_of(seat))


class Moment(Frozen):
    roll: int
    target: int
    label: str
    percent: int  # the chance of a throw at least this good, or this bad


class Luck(Frozen):
    checks: int = 0
    successes: int = 0
    throws: int = 0  # first rolls and rerolls
    wins: int = 0  # throws that succeeded
    expected: int = 0  # of those, in hundredths
    best: Moment | None = None
    worst: Moment | None = None


class Seat(Frozen):
    """Someone the session knows. A GM who has made no move is known but not `playing`."""

    number: int
    user: int | None  # None once they have had their data deleted
    name: str
    has_character: bool = False  # the name was typed at /ae join, and so follows nothing
    playing: bool = False
    has_left: bool = False  # they keep their Will, should they come back
    starting_will: int | None = None  # these two from the character, if it has them
    cap: int | None = None
    will: int = 0  # free to spend; the cap applies to will + held
    held: int = 0
    last_will: int = 0
    checks: int = 0
    criticals: int = 0
    rerolls: int = 0
    won: int = 0
    lost: int = 0
    luck: Luck = Luck()  # without the latest check, which can still change
    addition: tuple[int, ...] = ()  # the combat turn in which it was last used
    own_name: str = ""  # the person's
    in_character: bool = True  # False for a GM who has only rolled numbers
    former_names: tuple[tuple[int, str], ...] = ()  # each with the last action made under it

    def name_at(self, action: int) -> str:
        return next((name for last, name in self.former_names if action <= last), self.name)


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


class Call(Frozen):
    id: int
    roller: int
    target: int
    label: str
    caller: int | None = None
    attack: str = ""
    attacker: str = ""


class Closing(StrEnum):
    DECIDED = "decided"
    ACCEPTED = "accepted"
    ACCEPTED_BY_GM = "ruled"
    LEFT = "left"
    ROLLED_AGAIN = "again"
    UNAFFORDABLE = "unaffordable"
    SESSION_ENDED = "ended"


class Effect(Frozen):
    """What follows when a check succeeds, at once or by a reroll."""

    dice: str  # with its names worked out
    heals: bool = False
    order: int = 0  # the turn order that its targets are in
    targets: tuple[int, ...] = ()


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
    attack: str = ""  # which of the sheet's, if it rolls to hit
    attacker: str = ""  # the short id of that sheet's character
    call: Call | None = None  # what was announced, which may be another target
    refunded: tuple[Stake, ...] = ()  # if it was
    mistyped: int | None = None  # the target before a correction
    set_aside: tuple[Step, ...] = ()  # rerolls that it made needless, in case it is corrected back
    kept: tuple[int, ...] = ()  # backers whose stakes it could not settle again
    effect: Effect | None = None
    figure: str = ""  # who made it, if not the seat's character

    @property
    def base_target(self) -> int:
        return self.target - sum(step.cost for step in self.steps if step.die is None)

    @property
    def first_target(self) -> int:
        return self.base_target + sum(step.cost for step in self.steps if step.roll is None)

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


class TableCall(Frozen):
    """One call for everyone. Each player who has yet to roll has a Call with its id."""

    id: int
    caller: int
    text: str  # the target as it was typed
    label: str
    rolled: tuple[int, ...] = ()
    excused: tuple[int, ...] = ()
    lacking: tuple[int, ...] = ()  # their characters have no such value


class Session(Frozen):
    id: int = 0  # 0 until it is first saved
    revision: int = 0  # the number of actions so far
    ended: bool = False
    gm: int | None = None
    settings: Settings = Settings()
    seats: tuple[Seat, ...] = ()  # seats[n].number == n
    stakes: tuple[Stake, ...] = ()  # on checks not yet rolled
    calls: tuple[Call, ...] = ()
    table_call: TableCall | None = None
    checks: tuple[Check, ...] = ()  # each roller's latest, open or closed, by seat

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.playing]

    @property
    def open_checks(self) -> list[Check]:
        return [check for check in self.checks if check.closing is None]

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user == user), None)

    def check_of(self, roller: int) -> Check | None:
        return next((check for check in self.checks if check.roller == roller), None)

    def standing(self, user: int) -> tuple[int, ...]:
        """Returns what an offer of Last Will takes for granted about its player."""
        seat = self.seat_of(user)
        if seat is None:
            return ()
        calls = [call.id for call in self.calls if call.roller == seat.number]
        return seat.will, seat.held, seat.last_will, seat.checks, *calls

    def called(self, call_id: int) -> list[Call]:
        return [call for call in self.calls if call.id == call_id]

    def stakes_on(self, roller: int) -> list[Stake]:
        return [stake for stake in self.stakes if stake.roller == roller]
