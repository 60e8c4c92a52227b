"""python -m tests.benchmarks.mixed: Warhammer against unlike models, and the slowest inputs."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the bot runs

import itertools
import time
import tracemalloc
from contextlib import suppress

import icepool
from icepool import Die, d6

from bot.play.dice import TableDice
from rules.errors import Refusal
from rules.warhammer.odds.chances import attack_odds, compared_odds, odds_and_tip
from rules.warhammer.odds.compare import rank_buffs
from rules.warhammer.odds.track import track
from rules.warhammer.rolling import roll_with_luck
from tests.benchmarks.simulation import simulated_wounds_lost
from tests.benchmarks.timing import in_turn, report, seconds
from tests.benchmarks.warhammer import largest_inputs, plans

SIX = (
    "10x A2 3+ S4 AP-1 Dam1 [lethal]; 2x A2 3+ S8 AP-3 Dam2; A D6 S5 AP-1 Dam1 [torrent];"
    " 3x A1 2+ S5 AP-2 Dam3 [precision]; 2x A3 3+ S6 AP-1 Dam2 [dev, tl];"
    " A2 2+ S9 AP-3 Dam D6 [dev, precision]"
)
LED = "7x T4 3+ W2; 3x T4 2+ 4++ W3; T5 2+ 4++ 5+++ W5 [character]"
CUT_DOWN = "A{} 3+ S6 AP-1 Dam2 [dev, precision]; A{} 3+ S4 AP-1 Dam1"
ATTACKS = {10: (12, 20), 11: (6, 8)}  # icepool sorts saves slowly


def cut_down_by_icepool(edition):
    """Into 4x T4 3+ W2; 2x T4 2+ W3; T4 4+ W4 [character]. A state is two losses."""
    ends = [2, 4, 6, 8, 11, 14]

    def take(state, face, damage, precise):
        guards, leader = state
        if guards == 14 or (precise and leader < 4):
            return guards, min(4, leader + damage * (face < 5))
        room = next(end for end in ends if end > guards) - guards
        return guards + min(room, damage) * (face < (4 if guards < 8 else 3)), leader

    def saved(state, count, damage, precise):
        def one(state, face, number=1):
            for _ in range(number):
                state = take(state, face, damage, precise)
            return state

        if edition == 10:
            return Die([state]).map(one, d6, repeat=count, star=False)
        sorted_faces = d6.pool(count).expand() if count else Die([()])
        return sorted_faces.map(lambda faces: _each(state, faces, one), star=False)

    def devastated(state, count):
        return _each(state, [0] * count, lambda state, face: take(state, face, 2, True))

    kinds = {6: icepool.Vector((0, 1))} | dict.fromkeys((3, 4, 5), icepool.Vector((1, 0)))
    nothing = icepool.Vector((0, 0))
    first = ATTACKS[edition][0] @ d6.map(
        lambda hit: d6.map(lambda f: kinds.get(f, nothing)) if hit > 2 else nothing
    )
    second = ATTACKS[edition][1] @ d6.map(
        lambda hit: d6.map(lambda f: int(f > 3)) if hit > 2 else 0
    )
    after = icepool.map(
        lambda n: saved((0, 0), n[0], 2, True).map(lambda s: (s, n[1]), star=False),
        first,
        star=False,
    )
    if edition == 11:
        after = after.map(lambda state, owed: (devastated(state, owed), 0), star=True)
    bolters = {s: second.map(lambda n, s=s: saved(s, n, 1, False)) for s in {o[0] for o in after}}
    return after.map(
        lambda s, owed: bolters[s].map(lambda s: sum(devastated(s, owed)), star=False), star=True
    )


def _each(state, faces, step):
    for face in faces:
        state = step(state, face)
    return state


def exact(attack, target, edition):
    track.cache_clear()
    return attack_odds(plans(attack, target, edition)).losses


def hard_inputs():
    yield from ((*pair, 10) for pair in largest_inputs())
    targets = (
        "10x T4 3+ W3; T5 2+ 4++ W6 [character]",
        "29x T4 3+ 5+++ W3; T5 2+ 4++ W9 [character]",
        "140x T4 3+ W3 [first failed save ignored]",
        "; ".join(f"20x T{n + 2} {n % 5 + 2}+ W3" for n in range(8)),
    )
    words = (
        "dev, precision, tl",
        "1 mortal on crits, +1 AP on crits, reroll one hit, reroll one wound",
    )
    for profiles, attacks, word, target, edition in itertools.product(
        (1, 3, 8, 30), (3, 12, 100, 1000), words, targets, (10, 11)
    ):
        weapon = f"A{attacks} 3+ S 2D6 AP-1 Dam{{}} [{word}]"
        yield "; ".join(weapon.format(1 + n) for n in range(profiles)), target, edition


def side_by_side(planned):
    for _ in range(4):
        compared_odds(planned, 1 / 4)


def buffs(planned):
    for each in (planned, *(ranked.plans for ranked in rank_buffs(planned, 0.7)[:3])):
        compared_odds(each, 0.7 / 4)


def slowest():
    jobs = odds_and_tip, side_by_side, buffs, lambda planned: roll_with_luck(planned, TableDice(1))
    found = []
    for case, job in itertools.product(hard_inputs(), jobs):
        started, outcome = time.perf_counter(), "refused"
        with suppress(Refusal):
            job(plans(*case))
            outcome = "answered"
        found.append((time.perf_counter() - started, outcome, job, case))
    for outcome in ("answered", "refused"):
        took, _, job, case = max((e for e in found if e[1] == outcome), key=lambda each: each[0])
        print(f"slowest {outcome}: {took:.2f} s, {job.__name__} {case[0][:90]}… {case[1:]}")
    peaks = []
    for _, _, job, case in sorted(found, key=lambda each: -each[0])[:60]:
        tracemalloc.start()
        with suppress(Refusal):
            job(plans(*case))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    print(f"most memory, of the 60 slowest: {max(peaks) / 1e6:.0f} MB")


def main():
    small = "4x T4 3+ W2; 2x T4 2+ W3; T4 4+ W4 [character]"
    for edition in (10, 11):
        lost, planned = exact(SIX, LED, edition), plans(SIX, LED, edition)
        assert not lost.is_approximate
        assert abs(lost.wounds_lost.mean - simulated_wounds_lost(planned)) < 0.2
        times = in_turn(
            lambda planned=planned: seconds(
                lambda: (track.cache_clear(), attack_odds(planned).working), 0.1
            ),
            lambda planned=planned: seconds(lambda: simulated_wounds_lost(planned), 0.1),
        )
        report(f"six weapons, {edition}th", *times, "numpy simulation")
        gap = (
            exact(CUT_DOWN.format(*ATTACKS[edition]), small, edition).wounds_lost.mean
            - cut_down_by_icepool(edition).mean()
        )
        assert abs(gap) < 1e-9
        ours = seconds(
            lambda edition=edition: exact(CUT_DOWN.format(*ATTACKS[edition]), small, edition)
        )
        theirs = seconds(lambda edition=edition: cut_down_by_icepool(edition))
        report(f"cut down, {edition}th", ours, theirs, "icepool")


if __name__ == "__main__":
    main()
    slowest()
