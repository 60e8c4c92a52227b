"""What the table can really pay for."""

from collections.abc import Sequence

from rules.assault.d100 import MAX_REROLLS, REROLL_COST, Ruleset
from rules.assault.plans import Means
from rules.assault.state import Check, Seat, Session, Settings


def newcomers_can_pay(settings: Settings) -> bool:
    return settings.starting_will + settings.last_will >= REROLL_COST


def _rerolls_paid(seats: Sequence[Seat], rules: Ruleset, wanted: int, with_last_will: bool) -> int:
    paid = 0
    for seat in seats:
        if paid >= wanted:
            break
        affordable = (seat.will + seat.last_will if with_last_will else seat.will) // REROLL_COST
        paid += affordable if rules is Ruleset.BASIC else min(affordable, 1)
    return min(paid, wanted)


def table_means(session: Session, about: Check | int, *, with_last_will: bool = False) -> Means:
    """Returns the means for an open check, or a seat's next. Allies pay what rerolls they can."""
    if isinstance(about, Check):
        number, rules, left = about.roller, about.rules, about.rerolls_left
        barred = {number, *(about.reroll_payers if rules is Ruleset.FULL else ())}
    else:
        number, rules, left, barred = about, session.settings.rules, MAX_REROLLS, {about}
    roller = session.seats[number]
    will = roller.will + roller.last_will if with_last_will else roller.will
    allies = [seat for seat in session.seats if seat.playing and seat.number not in barred]
    paid = _rerolls_paid(allies, rules, left, with_last_will)
    if rules is Ruleset.BASIC:
        own = min(left - paid, will // REROLL_COST)
        return Means(will, paid + own, own)
    # With no ally seated yet, one may still sit down and pay.
    return Means(will, left if not allies and newcomers_can_pay(session.settings) else paid)
