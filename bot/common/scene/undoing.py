"""Takes the last step of a scene back, whole."""

from dataclasses import dataclass, field

from bot.common.characters.service import is_small
from bot.common.scene.stage import Stage
from bot.common.scene.state import Scene
from rules.assault.actions import Outcome, Person, Undo
from rules.assault.state import Session
from rules.characters.counting import countable, taken_back, with_number
from rules.characters.pools import hp_of
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.scene.journal import Happening
from rules.scene.order import NOBODY, TurnOrder
from rules.scene.turns import restored
from storage.database import Scope, made_at
from storage.repositories.assault import Sessions
from storage.repositories.characters import Characters
from storage.repositories.journal import Count, Entry, Journal, Reversal
from storage.repositories.magic import Decks


@dataclass(slots=True)
class Undone:
    entry: Entry | None  # None for a step that was stored before there was a journal
    session: Session | None  # as it was, before `outcome`
    outcome: Outcome | None = None
    moved_since: list[str] = field(default_factory=list)  # whose numbers did not simply go back
    has_order: bool = False
    has_cards: bool = False


class NotTheLastStep(Refusal):
    entry: Entry


def _require_leave(stage: Stage, entry: Entry | None, reversal: Reversal) -> None:
    """Lets a player take back their own step, unless dice decided it."""
    request = stage.request
    if entry and entry.user == request.user_id and not reversal.is_chance:
        return
    order = stage.order or stage.stored if reversal.order else stage.order
    Scene(order, stage.session, stage.game).require_runner(request)


async def undo(stage: Stage, actor: Person, shown: int, *, order_first: bool) -> Undone:
    """A button gives the interaction whose step it was `shown` for."""
    channel_id, journal = stage.request.channel_id, Journal(stage.transaction)
    entry, reversal = await journal.to_undo(channel_id) or (None, None)
    if entry and reversal and reversal.is_barrier:
        raise Refusal("undo-past-a-redeal", name=entry.step.person if entry.step else "")
    if shown and (entry is None or entry.interaction_id != shown):
        if entry is None:
            raise Refusal("undo-nothing")
        _require_leave(stage, entry, reversal or Reversal())
        refusal = NotTheLastStep("undo-not-the-last")
        refusal.entry = entry
        raise refusal
    reversal = reversal or await _from_format_2(stage, order_first=order_first)
    _require_leave(stage, entry, reversal)
    undone = Undone(entry, stage.session, has_order=bool(reversal.order))
    stage.is_final = True
    stage.tell(
        Happening.UNDONE,
        name=entry.step.person if entry and entry.step else "",
        user=entry.user if entry else NOBODY,
    )
    if reversal.session:
        earlier = await _session_before(stage, *reversal.session)
        undone.outcome = await stage.act(actor, Undo(earlier=earlier))
    if reversal.order and stage.stored:
        stage.order = _order_before(reversal.order, stage.stored, entry)
    for count in reversed(reversal.counts):
        if not await _count_back(stage, count):
            undone.moved_since.append(count.character)
    for user, before, after in reversal.libraries:
        _, now, _ = await Decks(stage.transaction).seat(user, channel_id, stage.game)
        await stage.save_library(user, now, now.taken_back(before, after), is_told=False)
    if reversal.game and (game := stage.game):
        (was,) = reversal.game
        stage.game = was and game.rewound_to(was)
    if reversal.struck:
        await journal.strike(channel_id, reversal.struck, is_undone=False)
    undone.has_cards = bool(reversal.libraries or reversal.game)
    if entry:
        await journal.mark_undone(channel_id, entry.number)
    return undone


def _order_before(earlier: TurnOrder, now: TurnOrder, entry: Entry | None) -> TurnOrder:
    """Keeps whoever runs it, unless this very step gave them the chair, or began the order."""
    took_chair = earlier.starter == NOBODY and entry and entry.user == now.starter
    if earlier.id != now.id or took_chair:
        return restored(earlier, now)
    return restored(earlier, now).but(starter=now.starter, starter_name=now.starter_name)


async def _session_before(stage: Stage, session_id: int, revision: int) -> Session:
    sessions, session = Sessions(stage.transaction), stage.session
    while session and session.id == session_id and session.revision > revision:
        session = await sessions.pop_undo(stage.request.channel_id, session)
    if session is None or (session.id, session.revision) != (session_id, revision):
        raise Refusal("undo-nothing")
    return session


async def _count_back(stage: Stage, count: Count) -> bool:
    """Says whether the number was still as the step left it."""
    character = await stage.character(count.user, count.character)
    try:
        if character is None:
            return False
        sheet = await stage.request.aside(Sheet, character, quick=is_small(character))
        name, now = countable(sheet, count.counter)
        changed = with_number(sheet, name, taken_back(now.value, count.before, count.after))
    except Refusal:
        return False
    stage.require_held(Scope.user(count.user))
    await Characters(stage.transaction).save(count.user, changed)
    return now.value == count.after


async def _from_format_2(stage: Stage, *, order_first: bool) -> Reversal:
    """Finds a step from before the journal, when a session and an order each kept their own."""
    of_order, of_session, session = None, None, stage.session
    if (order := stage.stored) and order.earlier:
        of_order = Reversal(order=order.earlier)
        if (wound := order.wound) and (
            own := hp_of(await stage.character(wound.user, wound.character))
        ):
            name, now = own
            before = now.value - wound.amount
            count = Count(
                user=wound.user,
                character=wound.character,
                counter=name,
                before=min(before, max(now.most, now.value)) if now.most else before,
                after=now.value,
            )
            of_order = of_order.but(counts=(count,))
    sessions = Sessions(stage.transaction)
    if session and (revision := await sessions.revision_to_undo(session.id)) is not None:
        (logged,) = await sessions.history(session.id, revision + 1, revision + 1)
        first = await Journal(stage.transaction).first_id(stage.request.channel_id)
        if first is None or logged.time < made_at(first):
            of_session = Reversal(session=(session.id, revision))
    if found := (of_order or of_session if order_first else of_session or of_order):
        return found
    raise Refusal("undo-nothing" if stage.is_running else "undo-no-scene")
