"""After any sequence of actions, the books balance."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.play.dice import TableDice
from rules.assault import actions as do
from rules.assault.actions import CheckRef, Person, Reason
from rules.assault.d100 import Digit, Ruleset, Verdict
from rules.assault.session import act
from rules.assault.state import Session
from rules.errors import Refusal

PEOPLE = [Person(user=n, name=f"p{n}", may_manage=n == 0) for n in range(4)]
CHARACTERS = [PEOPLE[2].but(build=do.Build(starting_will=n + 1, cap=n * 3)) for n in (1, 7)]
people, amounts = st.sampled_from([*PEOPLE, *CHARACTERS]), st.integers(0, 7)
agreed, digits = st.sampled_from([0, 10]), st.sampled_from([None, *Digit])
changes = st.fixed_dictionaries(
    {},
    optional={
        "rules": st.sampled_from(Ruleset),
        "cap": st.integers(4, 12),
        "starting_will": st.integers(0, 6),
        "last_will": st.integers(0, 2),
        "critical_payout": st.integers(0, 3),
    },
)
will_changes = st.builds(
    do.ChangeWill,
    change=st.sampled_from(do.WillChange),
    amount=amounts,
    player=st.none() | people,
    of_last_will=st.booleans(),
    everyone=st.sampled_from([None, False, True]),
    agreed_last_will=agreed,
)


class Table(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10**6), changes=changes)
    def start(self, seed, changes):
        self.dice, self.session = TableDice(seed), Session()
        self.ledger, self.earlier, self.settled = [], [], set()
        self.perform(PEOPLE[0], do.Configure(changes=changes, take_chair=True))

    def perform(self, person, action):
        before, rolled = self.session, self.dice._random.getstate()
        try:
            outcome = act(before, person, action, self.dice)
        except Refusal:
            assert self.dice._random.getstate() == rolled, "a refused action rolled a die"
            return False
        self.session = outcome.session
        self.ledger += outcome.entries
        if outcome.undoable:
            self.earlier.append((before, set(self.settled)))
        if isinstance(action, do.Fix):
            self.settled = {paid for paid in self.settled if paid[0] != action.check}
        paid = {(c.id, payout.backer) for c in outcome.checks for payout in c.payouts}
        assert isinstance(action, do.Undo) or not paid & self.settled, "a stake settled twice"
        entries = sum(e.reason in (Reason.WON, Reason.LOST) for e in outcome.entries)
        # A correction or an undo may show again what was settled before.
        assert entries == len(paid) or (
            isinstance(action, do.Fix | do.Undo) and entries < len(paid)
        )
        self.settled |= paid
        return True

    @rule(person=people, target_number=st.integers(0, 60), boost=st.integers(0, 2), agreed=agreed)
    def roll(self, person, target_number, boost, agreed):
        self.perform(person, do.Roll(target=target_number, boost=boost, agreed_last_will=agreed))

    @rule(person=people, digit=digits, player=st.none() | people, agreed=agreed)
    def reroll(self, person, digit, player, agreed):
        self.perform(person, do.Reroll(digit=digit, player=player, agreed_last_will=agreed))

    @rule(digit=st.sampled_from(Digit))
    def choose(self, digit):
        for check in self.session.open_checks:
            if check.pending_die is not None:
                payer = PEOPLE[self.session.seats[check.steps[-1].payer].user]
                shown = CheckRef(id=check.id, revision=check.revision)
                self.perform(payer, do.Choose(digit=digit, check=shown))

    @rule(person=people, player=people, amount=amounts)
    def bet(self, person, player, amount):
        self.perform(person, do.Bet(player=player, amount=amount))

    @rule(
        person=people,
        action=st.one_of(
            st.builds(do.Accept, player=st.none() | people),
            st.builds(do.Leave, player=st.none() | people, for_good=st.just(False)),
            st.builds(do.Cancel, call=st.none(), player=st.none() | people),
            st.builds(do.Addition, turn=st.tuples(amounts), agreed_last_will=agreed),
            st.just(do.Refresh()),
            st.builds(do.BuySuccess, amount=st.none() | amounts, agreed_last_will=agreed),
            st.builds(do.Announce, target=amounts, player=people),
            st.builds(do.Join, will=amounts),
            st.builds(do.Configure, changes=changes),
            will_changes,
        ),
    )
    def other(self, person, action):
        self.perform(person, action)

    @rule(numbers=st.lists(st.integers(0, 60), max_size=4))
    def call_everyone(self, numbers):
        aims = tuple((p, do.Aim(target=n)) for p, n in zip(PEOPLE, numbers, strict=False))
        self.perform(PEOPLE[0], do.AnnounceToAll(text="x", aims=aims))

    @rule(person=people, boost=st.integers(0, 2), amount=amounts, rolls=st.booleans())
    def answer_a_call(self, person, boost, amount, rolls):
        for call in self.session.calls[-1:]:
            roll = do.RollCalled(call=call.id, boost=boost, own=do.Aim(target=40))
            bet = do.BetOnCall(call=call.id, amount=amount, roller=call.roller)
            self.perform(person, roll if rolls else bet)

    @rule(place=st.integers(0, 3), target_number=st.integers(0, 105))
    def fix(self, place, target_number):
        for old in self.session.checks[place : place + 1]:
            if self.perform(PEOPLE[0], do.Fix(check=old.id, target=target_number)):
                new = self.session.check_of(old.roller)
                assert (new.first_roll, new.base_target) == (old.first_roll, min(target_number, 99))
                dice = [[s.die for s in c.steps if s.die is not None] for c in (new, old)]
                assert dice[0] == [*dice[1], *(s.die for s in old.set_aside)][: len(dice[0])]

    @rule()
    def undo(self):
        if self.earlier and self.perform(PEOPLE[0], do.Undo(earlier=self.earlier[-1][0])):
            was, self.settled = self.earlier.pop()
            assert self.session.seats[: len(was.seats)] == was.seats

    @invariant()
    def each_balance_is_its_ledger_and_within_the_cap(self):
        for seat in self.session.seats:
            own = [entry for entry in self.ledger if entry.seat == seat.number]
            for pool in ("will", "held", "last_will"):
                assert 0 <= getattr(seat, pool) == sum(getattr(entry, pool) for entry in own)
            assert all(entry.balance <= 22 for entry in own)
            assert seat.will + seat.held <= self.session.settings.cap_of(seat)
            assert min(seat.won, seat.lost, seat.rerolls, seat.criticals) >= 0

    @invariant()
    def all_held_will_rides_on_something_that_can_still_settle(self):
        riding = Counter()
        for stake in [
            *self.session.stakes,
            *(s for c in self.session.open_checks for s in c.stakes),
        ]:
            riding[stake.backer] += stake.amount
        assert riding == Counter({seat.number: seat.held for seat in self.session.seats})
        assert all(check.verdict is Verdict.FAILURE for check in self.session.open_checks)

    def teardown(self):
        if hasattr(self, "session"):
            assert self.perform(PEOPLE[0], do.End())
            assert not any(seat.held for seat in self.session.seats)
            self.each_balance_is_its_ledger_and_within_the_cap()


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=120, stateful_step_count=60)
