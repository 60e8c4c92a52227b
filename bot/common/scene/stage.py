"""The working copy of a scene during one step. It notes each change, for the log and undo."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.common.characters.service import is_small
from bot.common.rolling.working import working
from bot.common.scene.assault_events import assault_events
from bot.common.scene.board import Board
from bot.common.scene.state import Scene
from bot.common.scene.telling import effect_event
from bot.interactions.request import Request
from rules.assault.actions import Action, Outcome, Person, Undo
from rules.assault.session import act
from rules.assault.settings import AssaultSettings
from rules.assault.state import Check, Session, Settings
from rules.characters.character import Character, Counter
from rules.characters.counting import Counted, Delta, counted, with_changes, with_shields
from rules.characters.growth import Tick, with_ticks
from rules.characters.investigator import with_dawn
from rules.characters.pools import hp_of, require_hp_to_be_a_number, temporary_hp_of
from rules.errors import Refusal
from rules.magic.game import Game
from rules.magic.library import Library
from rules.notation.names import Game as Rules
from rules.notation.parser import parse
from rules.notation.rolling import roll
from rules.scene.enemies import counted_on
from rules.scene.journal import Event, Happening, Step, counter_event, hidden_event
from rules.scene.order import NOBODY, Blow, Figure, TurnOrder
from storage.database import Scope, Transaction
from storage.errors import Fault, StorageError
from storage.repositories.assault import Sessions
from storage.repositories.characters import Characters
from storage.repositories.games import Games
from storage.repositories.journal import Count, Journal, Reversal
from storage.repositories.magic import Decks
from storage.repositories.turns import TurnOrders

_BLOWS_KEPT = 60


class Undealt(NamedTuple):
    """A total that still needs its target."""

    amount: int  # negative for damage
    user: int  # who may deal it
    is_enemys: bool = False
    check: int = 0  # the session's check that it hangs on


class Stage(Scene):
    def __init__(
        self,
        request: Request,
        transaction: Transaction,
        scopes: Collection[Scope],
        stored: TurnOrder | None,
        session: Session | None,
        game: Game | None,
    ) -> None:
        super().__init__(stored if stored and not stored.ended else None, session, game)
        self.request, self.transaction, self._scopes = request, transaction, scopes
        self.stored = stored  # even if it has ended
        self.board: Board | None = None  # once it is saved, if it has changed what that shows
        self.events: list[Event] = []
        self.undealt: dict[int, Undealt] = {}  # by check
        self.is_chance = False
        self._struck = 0
        self.is_final = False  # it cannot be undone
        self.is_barrier = False  # nor can the steps before it
        self._libraries: list[tuple[int, Library, Library]] = []
        self.was_running, self._was = self.is_running, self.scene
        self._counts: list[Count] = []
        self._acted_on: tuple[int, int] | None = None

    @property
    def scene(self) -> Scene:
        return Scene(self.order, self.session, self.game)

    async def save_library(
        self, user: int, before: Library, after: Library, *, is_told: bool = True
    ) -> None:
        self.require_held(Scope.user(user))
        await Decks(self.transaction).save_library(user, self.request.channel_id, after)
        if is_told:
            self._libraries.append((user, before, after))

    def tell(self, kind: Happening, figure: Figure | None = None, **facts: object) -> None:
        about = {"name": figure.name, "user": figure.user or NOBODY} if figure else {}
        self.events.append(Event.model_validate({"kind": kind, **about, **facts}))

    def open_order(self) -> TurnOrder:
        if self.order is None:
            self.order = TurnOrder(id=self.request.id, starter=NOBODY)
        return self.order

    def take_chair(self, user: int, name: str) -> None:
        if self.order:
            self.order = self.order.but(starter=user, starter_name=name)
        if self.game:
            self.game = self.game.run_by(user, name)

    def end_order(self) -> None:
        order = self.require_order()
        self.order = order.but(ended=True)
        self.tell(Happening.ENDED, amount=order.round)

    def require_held(self, scope: Scope) -> None:
        if scope not in self._scopes:
            raise StorageError(Fault.CONFLICT, "the scene changed under us")

    async def character(self, user: int, name: str) -> Character | None:
        self.request.others.add(user)
        return await Characters(self.transaction).find(user, name) if user and name else None

    async def was_undone(self, interaction_id: int) -> bool:
        return await Journal(self.transaction).was_undone(self.request.channel_id, interaction_id)

    async def strike(self, interaction_id: int) -> None:
        self._struck, channel_id = interaction_id, self.request.channel_id
        await Journal(self.transaction).strike(channel_id, interaction_id, is_undone=True)

    async def count(
        self, user: int, character: Character, deltas: Sequence[Delta], *, is_told: bool = True
    ) -> list[Counted]:
        """Changes a character's numbers."""
        self.require_held(Scope.user(user))
        quick, channel = is_small(character), self.request.channel
        changed, done = await self.request.aside(
            with_changes, character, deltas, channel.system, quick=quick
        )
        changed = with_dawn(changed, done, channel.day, self.request.id)
        await Characters(self.transaction).save(user, changed)
        self._counts += [
            Count(user=user, character=changed.name, counter=n, before=b.value, after=a.value)
            for n, b, a, _ in with_shields(done)
        ]
        if is_told:
            self.events += [counter_event(character.name, user, e) for e in with_shields(done)]
        return done

    async def mark(self, user: int, name: str, ticks: Sequence[Tick]) -> None:
        self.require_held(Scope.user(user))
        if ticks and (character := await self.character(user, name)):
            await Characters(self.transaction).save(user, with_ticks(character, ticks))

    def count_on_enemy(
        self, enemy: Figure, model: Character | None, deltas: Sequence[Delta]
    ) -> list[Counted]:
        changed, done = counted_on(enemy, model, deltas)
        self._put(enemy, changed, deltas, done)
        return done

    def _put(
        self, was: Figure, figure: Figure, deltas: Sequence[Delta], done: Sequence[Counted]
    ) -> None:
        self.order = self.require_order().with_figure(figure)
        for delta, each in zip(deltas, done, strict=True):
            if figure.hidden:
                amount = None if delta.sets else delta.amount
                self.events.append(hidden_event(figure.name, each.name, amount))
            else:
                user = figure.user or NOBODY
                self.events += [counter_event(figure.name, user, e) for e in with_shields([each])]
        if figure.has_fallen and not was.has_fallen:
            self.tell(Happening.FELL, figure)

    async def change_hp(
        self, figure: Figure, amount: int, *, sets: bool = False, check: int = 0
    ) -> None:
        """Changes HP where it lives: on a player's sheet, or else on the figure."""
        character = await self.character(figure.user or NOBODY, figure.character)
        if character:
            require_hp_to_be_a_number(character)
        if figure.user and character and (own := hp_of(character)):
            (done,) = await self.count(figure.user, character, [Delta(own[0], amount, sets)])
            self.events[-1] = self.events[-1].but(name=figure.name)
        elif figure.game in (Rules.D20, Rules.SEVENTH) and figure.most:
            (done,) = self.count_on_enemy(figure, None, [Delta("HP", amount, sets)])
        else:
            most = amount if figure.hp is None and sets else figure.most
            before = Counter(value=figure.hp or 0, most=max(most, 0))
            done = Counted("HP", before, counted(before, amount, sets=sets))
            changed = figure.but(hp=done.after.value, most=before.most)
            self._put(figure, changed, [Delta("HP", amount, sets)], [done])
        if check and self.session:
            order, moved = self.require_order(), done.after.value - done.before.value
            blow = Blow(check=(self.session.id, check), figure=figure.id, amount=moved)
            self.order = order.but(blows=(*order.blows, blow)[-_BLOWS_KEPT:])

    async def shield(self, figure: Figure, amount: int) -> None:
        """Gives temporary HP to a player's character."""
        character = await self.character(figure.user or NOBODY, figure.character)
        if not (figure.user and character and (own := temporary_hp_of(character))):
            raise Refusal("d20-no-temporary", name=figure.name)
        await self.count(figure.user, character, [Delta(own[0], amount)])
        self.events[-1] = self.events[-1].but(name=figure.name)

    async def deal(self, order_id: int, targets: Sequence[int], amount: int, check: int = 0) -> int:
        """Deals a total to those of the targets that are still there, and counts them."""
        order = self.order if self.order and self.order.id == order_id else None
        present = list(filter(None, map(order.figure, targets))) if order else []
        for figure in present:
            await self.change_hp(figure, amount, check=check)
        return len(present)

    def session_or_new(self) -> Session:
        if self.session:
            return self.session
        return Session(settings=Settings(rules=self.request.settings.of(AssaultSettings).rules))

    async def act(self, actor: Person, action: Action) -> Outcome:
        """Applies an Assault Engine action, and whatever hangs on the checks that it decides."""
        request, before, runner = self.request, self.session_or_new(), None
        if chair := self.game.runner if self.game else self.order and self.order.starter:
            runner = Person(user=chair, name=self.runner_name or "GM")
        outcome = act(before, actor, action, request.dice, runner)
        if not before.id or outcome.session.ended:
            self.require_held(Scope.scene(request.channel_id))
        sessions = Sessions(self.transaction)
        self.session = await sessions.save(request.channel_id, request.id, before, outcome)
        outcome = replace(outcome, session=self.session)
        if isinstance(action, Undo):
            return outcome
        self._acted_on = self._acted_on or (self.session.id, before.revision)
        self.is_final |= not outcome.undoable
        self.is_chance |= bool(outcome.dice or outcome.checks)
        self.events += assault_events(outcome)
        won = {check.id for check in before.checks if check.verdict.succeeded}
        for check in outcome.checks:
            if check.verdict.succeeded and check.id not in won:
                await self._land(outcome.session, check)
            elif check.id in won and not check.verdict.succeeded:
                await self._turn_blows(outcome.session, check, go_back=True)
        return outcome

    async def _land(self, session: Session, check: Check) -> None:
        if await self._turn_blows(session, check, go_back=False) or not (effect := check.effect):
            return
        rolled, seat = roll(parse(effect.dice), self.request.dice), session.seats[check.roller]
        total, user = max(rolled.total, 0), seat.user or NOBODY
        how = working(rolled) if rolled.pools else ""
        event = effect_event(effect.dice, how, total, heals=effect.heals)
        self.events.append(event.but(name=check.figure or seat.name, user=user))
        amount = total if effect.heals else -total
        if not await self.deal(effect.order, effect.targets, amount, check.id):
            self.undealt[check.id] = Undealt(amount, user, check=check.id)

    async def _turn_blows(self, session: Session, check: Check, *, go_back: bool) -> bool:
        """Gives back what a check dealt, or deals that again. Says whether there was any."""
        if not (order := self.order):
            return False
        key = session.id, check.id
        own = [each for each in order.blows if each.check == key and each.is_back != go_back]
        self.order = order.but(
            blows=tuple(each.but(is_back=go_back) if each in own else each for each in order.blows)
        )
        for blow in own:
            await self.deal(order.id, [blow.figure], -blow.amount if go_back else blow.amount)
        return bool(own)

    async def save(self, *, is_secret: bool) -> bool:
        """Saves the order and the step. Says whether the order's message may now be out of date."""
        channel_id, reversal = self.request.channel_id, self._reversal(is_secret=is_secret)
        chairs = self.order and self.order.starter, self.game and self.game.runner
        if any(each not in (None, self.runner) for each in chairs):
            self.take_chair(self.runner, self.runner_name)
        if self.game != self._was.game:
            self.require_held(Scope.scene(channel_id))
            await Games(self.transaction).save(channel_id, self.game)
        if self.order and self.order != self._was.order:
            self.require_held(Scope.scene(channel_id))
            if not self.is_undoing:
                revision = self.stored.revision + 1 if self.stored else 1
                self.order = self.order.but(revision=revision, earlier=None, wound=None)
            await TurnOrders(self.transaction).save(channel_id, self.order)
        events, journal = () if is_secret else tuple(self.events), Journal(self.transaction)
        if (self.was_running or self.is_running) and (events or reversal):
            step, request = Step(person=self.request.name, events=events), self.request
            await journal.append(
                channel_id, request.id, request.user_id, step, reversal, opens=self.opens
            )
        if (self.session and self.session.ended) or (self._was.game and not self.game):
            await journal.seal(channel_id)
        return bool(self.order and not is_secret and self._shows_change())

    @property
    def is_undoing(self) -> bool:
        return any(event.kind is Happening.UNDONE for event in self.events)

    @property
    def opens(self) -> bool:
        return self.is_running and not (self.was_running or self.is_undoing)

    def _shows_change(self) -> bool:
        is_changed = self.order != self._was.order or self._counts or self.is_undoing
        return bool(is_changed or self._acted_on)

    def _reversal(self, *, is_secret: bool) -> Reversal | None:
        """Leaves out a secret change to a sheet, which a public undo would give away."""
        if self.is_barrier:
            return Reversal(is_barrier=True)
        order = None
        if self.order and self.order != self._was.order:
            order = self.stored or TurnOrder(id=self.order.id, starter=NOBODY, ended=True)
        counts = () if is_secret else tuple(self._counts)
        game = (self._was.game,) if self.game != self._was.game else None
        if self.is_final or not (order or counts or self._acted_on or self._libraries or game):
            return None
        return Reversal(
            order=order,
            session=self._acted_on,
            counts=counts,
            libraries=tuple(self._libraries),
            game=game,
            is_chance=self.is_chance,
            struck=self._struck,
        )
