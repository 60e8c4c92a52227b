"""What is being played in a channel, and who runs it."""

from dataclasses import dataclass

from bot.interactions.request import Request
from rules.assault.state import Seat, Session
from rules.errors import Refusal
from rules.magic.game import Game
from rules.scene.order import NOBODY, Figure, TurnOrder


@dataclass
class Scene:
    order: TurnOrder | None = None  # if it is running
    session: Session | None = None  # of Assault Engine
    game: Game | None = None  # of Magic

    @property
    def is_running(self) -> bool:
        return bool(self.order or self.session or self.game)

    @property
    def _gm(self) -> Seat | None:
        session = self.session
        return session.seats[session.gm] if session and session.gm is not None else None

    @property
    def runner(self) -> int:
        if self._gm and self._gm.user:
            return self._gm.user
        return self.game.runner if self.game else self.order.starter if self.order else NOBODY

    @property
    def runner_name(self) -> str:
        if self._gm:
            return self._gm.own_name or self._gm.name
        if self.game:
            return self.game.runner_name
        if not self.order:
            return ""
        own = self.order.figures_of(self.order.starter)
        return self.order.starter_name or (own[0].name if own else "")

    def seat_of(self, user: int) -> Seat | None:
        """Returns their seat, if they are playing in it."""
        seat = self.session.seat_of(user) if self.session else None
        return seat if seat and seat.playing else None

    def has_a_part(self, user: int) -> bool:
        return bool(self.seat_of(user) or (self.order and self.order.figures_of(user)))

    def only_runs_it(self, user: int) -> bool:
        seat, has_figure = self.seat_of(user), self.order and self.order.figures_of(user)
        return user == self.runner and not (has_figure or (seat and seat.in_character))

    def require_order(self) -> TurnOrder:
        if self.order is None:
            raise Refusal("init-none")
        return self.order

    def not_the_runner(self) -> Refusal:
        if self.runner == NOBODY:
            return Refusal("init-no-runner")
        return Refusal("init-runner-only", name=self.runner_name or "?")

    def require_runner(self, request: Request, *, or_owner_of: Figure | None = None) -> None:
        """While nobody runs the scene, a manager may do what its runner could."""
        if request.user_id in (self.runner, or_owner_of.user if or_owner_of else None):
            return
        if not (self.runner == NOBODY and request.may_manage):
            raise self.not_the_runner()

    def require_a_say(self, request: Request, *, or_owner_of: Figure | None = None) -> None:
        """Guards passing the turn and the like. With no runner, anyone in the order may."""
        if not (self.runner == NOBODY and self.require_order().figures_of(request.user_id)):
            self.require_runner(request, or_owner_of=or_owner_of)

    def require_may_deal(self, request: Request, figure: Figure, *, heals: bool) -> None:
        """Lets a player deal their own roll to anyone, except damage to another's character."""
        if not (self.has_a_part(request.user_id) or self.runner == request.user_id):
            raise Refusal("init-no-figure", runs="False")
        if figure.user and not heals:
            if self.runner not in (NOBODY, request.user_id) and figure.user != request.user_id:
                runner = self.runner_name or "?"
                raise Refusal("init-not-yours-to-damage", runner=runner, name=figure.name)
            self.require_runner(request, or_owner_of=figure)
