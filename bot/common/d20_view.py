"""Words for a save. The worker uses them, so nothing here may bring in discord.py."""

from bot.presentation.i18n import Words
from rules.characters.character import SavingThrow


def save_line(save: SavingThrow, half: str, t: Words) -> str:
    key = "d20-save-negates" if save.negates else "d20-save"
    return t(key, ability=save.ability, dc=save.dc, half=half)
