"""An Assault Engine action, as the log keeps it."""

from rules.assault.actions import Deed, Outcome, Reason
from rules.scene.journal import Event, Happening
from rules.scene.order import NOBODY


def assault_events(outcome: Outcome) -> list[Event]:
    session, record = outcome.session, outcome.record
    seat = session.seats[record.actor if record.subject is None else record.subject]
    check = session.check_of(seat.number) if record.roll is not None else None
    caller = check.call.caller if check and check.call else None
    is_throw = record.deed is Deed.ROLL and record.verdict
    events = [
        Event(
            kind=Happening.MOVE,
            code=record.deed,
            name=(check and check.figure) or seat.name,
            user=seat.user or NOBODY,
            label=record.note,
            author=NOBODY if caller is None else session.seats[caller].user or NOBODY,
            dice=f"AE{record.target}" if is_throw else "",
            succeeded=record.verdict.succeeded if is_throw and record.verdict else None,
            before=record.roll,
            after=record.target,
        )
    ]
    if record.deed is Deed.WILL and not record.note:  # its entries say it all
        events.clear()
    for entry in outcome.entries:
        if entry.reason is Reason.SEATED:
            continue
        seat = session.seats[entry.seat]
        pools = ("will", entry.will, entry.balance), ("last", entry.last_will, seat.last_will)
        events += [
            Event(
                kind=Happening.WILL,
                code=entry.reason,
                name=seat.name,
                user=seat.user or NOBODY,
                label=pool,
                amount=amount,
                before=after - amount,
                after=after,
            )
            for pool, amount, after in pools
            if amount
        ]
    return events
