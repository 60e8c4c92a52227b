"""The games that have a dice form of ours, and so need no system: finding them by name."""

from bot.interactions.cog import Cog
from bot.presentation.i18n import LANGUAGES, Words, words
from rules.notation.forms import FORMS
from rules.text import name_key

GAMES = [form.game for form in FORMS if form.game]
_FEWEST_LETTERS = 2


def title(game: str, t: Words) -> str:
    return t(f"game-{game}.name")


def games_called(typed: str) -> list[str]:
    """Finds the games with a name that starts so, at any of its words."""
    key = f" {name_key(typed)}"
    return [
        game
        for game in GAMES
        if len(key) > _FEWEST_LETTERS
        if any(
            key in f" {name_key(words(e)(f'game-{game}.{a}'))}"
            for e in LANGUAGES
            for a in ("name", "also")
        )
    ]


class TheD20(Cog):
    help_topic = "dnd"
    help_commands = ("char new", "roll", "odds", "char action", "init add")


class OtherGames(Cog):
    help_topic = "games"
    help_commands = ("roll", "odds")
