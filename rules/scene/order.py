"""A turn order as it is stored."""

from rules.characters.character import Counter
from rules.errors import Refusal
from rules.model import Frozen
from rules.notation.names import Game

MAX_FIGURES = 60
NOBODY = 0  # as a user


class Note(Frozen):
    text: str
    author: int
    until: int | None = None  # the round in which it runs out,
    place: int | None = None  # when the turn comes to this figure;
    at: int = 0  # or with no figure, down to this initiative


class Figure(Frozen):
    """A player's character, whose numbers are on its sheet; or an enemy, which has its own."""

    id: int
    name: str
    initiative: int
    user: int | None = None  # None for an enemy
    character: str = ""  # the player's, or the one that an enemy was made from
    hp: int | None = None
    most: int = 0
    hidden: bool = False
    notes: tuple[Note, ...] = ()
    maker: int = NOBODY  # who added an enemy
    counters: dict[str, Counter] = {}  # noqa: RUF012 - an enemy's own, besides its HP
    roll: str = ""  # for its initiative, unless that was a number
    game: Game | None = None  # whose rules its initiative and HP follow

    @property
    def has_fallen(self) -> bool:
        """Says so of an enemy. With no maximum, its HP is only a tally of the damage."""
        return self.user is None and self.hp is not None and self.hp <= 0 < self.most


class Wound(Frozen):
    """A change to a character's HP, as format 2 kept it for its one step of undo."""

    user: int
    character: str
    amount: int


class Blow(Frozen):
    """HP that a check has moved, and that goes back if the check turns out to have missed."""

    check: tuple[int, int]  # its session, and its id there
    figure: int
    amount: int
    is_back: bool = False  # until the check is a hit again


class TurnOrder(Frozen):
    id: int
    starter: int  # who runs it, if anyone does yet
    starter_name: str = ""
    revision: int = 0
    turns: int = 0  # counts every move of the turn, even backwards, so a stale Next is known
    round: int = 0  # 0 until the first turn
    current: int | None = None
    ended: bool = False
    fighters: tuple[Figure, ...] = ()
    last_id: int = 0
    earlier: "TurnOrder | None" = None  # these two only from format 2, which had no journal
    wound: Wound | None = None
    assault: int = 0  # the Assault Engine session whose combat it is
    hits: tuple[tuple[int, int], ...] = ()  # the latest rolls dealt, and to whom
    blows: tuple[Blow, ...] = ()
    rerolls: bool = False  # initiative, each round
    waiting: tuple[int, ...] | None = None  # who is still to act, if the active figure has moved

    @property
    def turn(self) -> tuple[int, int, int]:
        """Names this turn, even if it is come back to."""
        return self.id, self.round, self.current or 0

    @property
    def active(self) -> Figure | None:
        return self.figure(self.current)

    def figure(self, wanted: int | None) -> Figure | None:
        return next((each for each in self.fighters if each.id == wanted), None)

    def figures_of(self, user: int) -> list[Figure]:
        return [each for each in self.fighters if each.user == user]

    def with_figure(self, figure: Figure) -> "TurnOrder":
        """Puts a figure in place of any with its id. On a tie, players go first."""
        others = [each for each in self.fighters if each.id != figure.id]
        if len(others) >= MAX_FIGURES:
            raise Refusal("init-full", limit=MAX_FIGURES)
        ranked = sorted([*others, figure], key=lambda f: (-f.initiative, f.user is None, f.id))
        return self.but(fighters=tuple(ranked), last_id=max(self.last_id, figure.id))
