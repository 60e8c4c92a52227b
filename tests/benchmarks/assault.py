"""python -m tests.benchmarks.assault"""

import asyncio
import itertools
import statistics
import tempfile
import time
from contextlib import aclosing
from pathlib import Path

from bot.cogs.assault.details_view import check_details
from bot.common.assault.answers import answer
from bot.common.assault.check_view import check_reply
from bot.interactions import payloads
from bot.presentation.i18n import words
from rules.assault.actions import Configure, Join, Person, Roll
from rules.assault.advice import advise
from rules.assault.d100 import Ruleset
from rules.assault.plans import Means, Planner, plan
from rules.assault.session import act
from rules.assault.state import Session
from storage.sqlite.driver import SQLiteDatabase
from tests.benchmarks.state import requests_on
from tests.benchmarks.timing import in_turn, report, seconds
from tests.oracles import planned_by_recursion
from tests.support import Script


def planning(target, rules, will, roll):
    def ours():
        planner = Planner(target, rules, Means(will))
        return planner.before_roll() if roll is None else planner.at(roll)

    def theirs():
        return planned_by_recursion(target, rules, will, roll)

    assert ours()[:3] == theirs()
    times = in_turn(lambda: seconds(ours, 0.05), lambda: seconds(theirs, 0.05), rounds=5)
    report(f"{rules} {target}, {will} Will, roll {roll}", *times, "memoised recursion")


def slowest_advice():
    """An open check's message and its Details, with no plan cached."""
    roller, t, worst = Person(user=1, name="a"), words("en"), (0,)
    for rules, will, target in itertools.product(Ruleset, (6, 22, 999), range(0, 98, 7)):
        session = Session()
        for action in (
            Configure(changes={"rules": rules, "cap": 999}, take_chair=True),
            Join(will=will),
        ):
            session = act(session, roller, action, Script()).session
        session = act(session, roller, Roll(target=target), Script((100, 98))).session

        def advice(session=session):
            plan.cache_clear()
            advise.cache_clear()
            check_reply(session, session.checks[0], t, odds=True)
            check_details(session, session.checks[0], t, odds=True)

        worst = max(worst, (seconds(advice, 0.02), rules.value, will, target))
    print(f"the slowest advice: {1000 * worst[0]:.2f} ms, at {worst[1:]}")


async def rolls_by_seats(folder):
    async with aclosing(await SQLiteDatabase.open(folder / "z.db")) as database:
        request_from, times = requests_on(database), {4: [], 200: []}
        for round_, seats in itertools.product(range(1200), times):
            request, started = request_from(seats, 1 + round_ % seats), time.perf_counter()
            payloads.message(await answer(request, Roll(target=46)), request.words, file_limit=0)
            times[seats].append(time.perf_counter() - started)
    few, many = (statistics.median(each[200:]) for each in times.values())
    print(f"a roll: {1000 * few:.2f} ms at 4 seats, {1000 * many:.2f} at 200, {many / few:.2f}x")


if __name__ == "__main__":
    for rules, (will, roll) in itertools.product(
        Ruleset, [(6, None), (22, None), (6, 64), (22, 98)]
    ):
        planning(43, rules, will, roll)
    slowest_advice()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(rolls_by_seats(Path(scratch)))
