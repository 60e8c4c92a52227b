"""The working copy of a session during one action. All Will moves through its ledger."""

from typing import Any

from rules.assault.actions import Build, CheckRef, LedgerLine, Outcome, Person, Reason, Record
from rules.assault.state import MAX_SEATS, Check, Seat, Session
from rules.dice import Dice
from rules.errors import Refusal

_NO_BUILD = Build()
_NAMES_KEPT = 20


class ShortOfWill(Refusal):
    """Last Will would cover the cost, but the player has not agreed to spend it."""

    check: CheckRef | None = None  # the check that the payment was for


class Turn:
    def __init__(self, session: Session, actor: Person, dice: Dice) -> None:
        self.number = session.revision + 1
        self.actor = actor
        self.undoable = True
        self.ended = session.ended
        self.gm = session.gm
        self.settings = session.settings
        self.seats = list(session.seats)
        self.stakes = list(session.stakes)
        self.calls = {call.roller: call for call in session.calls}
        self.table_call = session.table_call
        self.checks = {check.roller: check for check in session.checks}
        self._session = session
        self._dice = dice
        self._rolled: list[int] = []
        self._entries: list[LedgerLine] = []
        self._changed: dict[int, Check] = {}

    def roll(self, count: int, sides: int, first: int = 1) -> list[int]:
        """Rolls dice and notes them, so that every die is saved with the action."""
        faces = self._dice.roll(count, sides, first)
        self._rolled += faces
        return faces

    def know(self, person: Person) -> int:
        """Returns the person's seat number, without dealing them in."""
        for seat in self.seats:
            if seat.user == person.user:
                self._follow(seat, person)
                return seat.number
        if len(self.seats) >= MAX_SEATS:
            raise Refusal("ae-table-full", limit=MAX_SEATS)
        self.seats.append(Seat(number=len(self.seats), user=person.user, name=person.name))
        self._follow(self.seats[-1], person)
        return len(self.seats) - 1

    def _follow(self, seat: Seat, person: Person) -> None:
        """Updates a seat from its player's character. A change of character takes no Will."""
        build, owned = person.build or _NO_BUILD, seat.will + seat.held
        cap = build.cap if owned <= (build.cap or self.settings.cap) else owned
        self._name(seat, person)
        if (build.starting_will, cap) == (seat.starting_will, seat.cap):
            return
        self.amend(seat.number, starting_will=build.starting_will, cap=cap)
        # One who sat down first, and then made their character, starts as if they had had it.
        is_fresh = seat.playing and not (seat.checks or seat.held or seat.rerolls)
        if is_fresh and seat.starting_will is None and seat.will == self.settings.starting_will:
            more = self.settings.starting_will_of(self.seats[seat.number]) - seat.will
            self.post(seat.number, Reason.SEATED, max(0, more))

    def _name(self, seat: Seat, person: Person) -> None:
        """Names a player as their character. A GM's may be an enemy that is still a secret."""
        own_name = person.own_name or seat.own_name
        in_character = seat.in_character or person.in_character
        is_player = (seat.playing or seat.has_left) and in_character
        name = person.name if is_player else own_name or person.name
        if (own_name, in_character) != (seat.own_name, seat.in_character):
            self.amend(seat.number, own_name=own_name, in_character=in_character)
        if not seat.has_character:
            self.rename(seat.number, name)

    def rename(self, number: int, name: str) -> None:
        seat = self.seats[number]
        if name != seat.name:
            former = seat.former_names
            if number < len(self._session.seats):
                former = (*former, (self.number - 1, seat.name))[-_NAMES_KEPT:]
            self.amend(number, name=name, former_names=former)

    def appoint(self, person: Person) -> None:
        """Gives the chair to whoever runs the fight, of whose character nothing is known."""
        seat = self._session.seat_of(person.user)
        self.gm = seat.number if seat else self.know(person)

    def seat(self, person: Person) -> int:
        """Returns the person's seat number, dealing them in with the defaults if they are new."""
        number = self.know(person)
        seat = self.seats[number]
        if not seat.playing:
            self.amend(number, playing=True, has_left=False, in_character=number != self.gm)
            self._name(self.seats[number], person)
        if not (seat.playing or seat.has_left):
            own = (person.build or _NO_BUILD).last_will
            last_will = self.settings.last_will if own is None else own
            will = self.settings.starting_will_of(seat)
            self.post(number, Reason.SEATED, will, last_will=last_will)
        return number

    def require_gm(self, *, unless_vacant: bool = False) -> int:
        actor = self.know(self.actor)
        if self.gm is None and not unless_vacant:
            raise Refusal("ae-no-gm")
        if self.gm not in (None, actor):
            raise Refusal("ae-gm-only", name=self.seats[self.gm].own_name or self.name(self.gm))
        return actor

    def name(self, seat: int) -> str:
        return self.seats[seat].name

    def amend(self, seat: int, **changes: Any) -> None:
        self.seats[seat] = self.seats[seat].but(**changes)

    def count(self, seat: int, tally: str, amount: int = 1) -> None:
        self.amend(seat, **{tally: getattr(self.seats[seat], tally) + amount})

    def post(
        self, seat: int, reason: Reason, will: int = 0, *, held: int = 0, last_will: int = 0
    ) -> int:
        """Moves Will through the ledger. Returns how much of a gain was lost at the cap."""
        if not (will or held or last_will):
            return 0
        old = self.seats[seat]
        excess = max(0, old.will + will + old.held + held - self.settings.cap_of(old))
        will -= excess
        self.amend(
            seat, will=old.will + will, held=old.held + held, last_will=old.last_will + last_will
        )
        line = LedgerLine(seat, reason, will, held, last_will, old.will + will, excess)
        self._entries.append(line)
        return excess

    def pay(
        self,
        seat: int,
        cost: int,
        reason: Reason,
        agreed_last_will: int,
        check: Check | None = None,
    ) -> int:
        """Charges Will first, and returns the part that Last Will paid."""
        payer = self.seats[seat]
        short = max(0, cost - payer.will)
        if short > payer.last_will:
            raise Refusal("ae-cannot-afford", cost=cost, will=payer.will, last=payer.last_will)
        if short > agreed_last_will:
            refusal = ShortOfWill(
                "ae-short-of-will", cost=cost, will=payer.will, short=short, last=payer.last_will
            )
            refusal.check = CheckRef(id=check.id, revision=check.revision) if check else None
            raise refusal
        self.post(seat, reason, short - cost, last_will=-short)
        return short

    def put(self, check: Check) -> Check:
        if check.revision != self.number:
            check = check.but(revision=self.number)
        self.checks[check.roller] = self._changed[check.id] = check
        return check

    def open_checks(self) -> list[Check]:
        return [check for check in self.checks.values() if check.closing is None]

    def finish(self, record: Record) -> Outcome:
        session = self._session.but(
            revision=self.number,
            ended=self.ended,
            gm=self.gm,
            settings=self.settings,
            seats=tuple(self.seats),
            stakes=tuple(self.stakes),
            calls=tuple(self.calls.values()),
            table_call=self.table_call,
            checks=tuple(self.checks[roller] for roller in sorted(self.checks)),
        )
        entries, checks = tuple(self._entries), tuple(self._changed.values())
        return Outcome(session, record, entries, tuple(self._rolled), checks, self.undoable)
