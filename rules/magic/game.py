"""An adventure in one channel: who runs it, who plays, their life and the scene."""

from rules.errors import Refusal
from rules.magic.cards import Deck
from rules.model import Frozen

MAX_PLAYERS = 12
MOST_LIFE = 999_999


class Seat(Frozen):
    user: int
    name: str
    life: int


class Game(Frozen):
    id: int
    runner: int
    runner_name: str
    seats: tuple[Seat, ...]  # the GM's too
    starting_life: int = 20
    shared_life: int | None = None  # the players', if they share it
    scene: int = 0
    is_boss: bool = False
    revealed: tuple[str, ...] = ()  # the fingerprints of the decks that the GM has shown
    past_runners: tuple[int, ...] = ()  # whose decks a change of GM does not open

    @property
    def users(self) -> list[int]:
        return [seat.user for seat in self.seats]

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user == user), None)

    def shares_life(self, user: int) -> bool:
        return self.shared_life is not None and user != self.runner

    def life_of(self, seat: Seat) -> int:
        return self.shared_life or 0 if self.shares_life(seat.user) else seat.life

    @property
    def runners(self) -> set[int]:
        return {self.runner, *self.past_runners}

    def keeps_secret(self, user: int, deck: Deck) -> bool:
        return user in self.runners and deck.fingerprint not in self.revealed

    def joined(self, user: int, name: str) -> "Game":
        if self.seat_of(user):
            return self
        if len(self.seats) > MAX_PLAYERS:
            raise Refusal("mtg-game-full", limit=MAX_PLAYERS)
        game = self.but(seats=(*self.seats, Seat(user=user, name=name, life=self.starting_life)))
        if self.shares_life(user):
            return game.but(shared_life=(self.shared_life or 0) + self.starting_life)
        return game

    def with_life(self, seat: Seat, life: int) -> "Game":
        if abs(life) > MOST_LIFE:
            raise Refusal("dice-too-big", limit=MOST_LIFE)
        if self.shares_life(seat.user):
            return self.but(shared_life=life)
        return self.but(seats=tuple(e.but(life=life) if e == seat else e for e in self.seats))

    def run_by(self, user: int, name: str) -> "Game":
        past = tuple(sorted(self.runners - {user}))
        return self.but(runner=user, runner_name=name, past_runners=past).joined(user, name)

    def rewound_to(self, was: "Game") -> "Game":
        """Undoes a step, but neither what a GM has shown nor a change of GM."""
        was = was.but(revealed=self.revealed, past_runners=self.past_runners)
        return was.run_by(self.runner, self.runner_name)

    def without(self, user: int) -> "Game":
        return self.but(
            seats=tuple(seat for seat in self.seats if seat.user != user),
            past_runners=tuple(each for each in self.past_runners if each != user),
        )
