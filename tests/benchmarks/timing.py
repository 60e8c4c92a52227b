import statistics
import time


def seconds(function, budget=1.5):
    """The median time of a call, over as many calls as fit the budget, and at least three."""
    times, deadline = [], time.perf_counter() + budget
    while len(times) < 3 or time.perf_counter() < deadline:
        started = time.perf_counter()
        function()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def in_turn(ours, theirs, rounds=9):
    """Each gives a time. They take turns, and each one's best counts: the machine has moods."""
    return map(min, zip(*((ours(), theirs()) for _ in range(rounds)), strict=True))


def report(name, ours, theirs, rival):
    print(f"{name}: {1000 * ours:.3f} ms, {rival} {1000 * theirs:.3f} ms, {theirs / ours:.1f}x")
