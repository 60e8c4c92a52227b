from bot.cogs.characters.files import FileCommands
from bot.cogs.characters.making import MakingCommands
from bot.cogs.characters.pad import PadCommands
from bot.cogs.characters.sheets import SheetCommands
from bot.interactions.cog import GroupCog


class Characters(MakingCommands, SheetCommands, FileCommands, PadCommands, GroupCog, name="char"):
    """Characters, for every game."""

    help_topic = "char"


COGS = (Characters,)
