from bot.cogs.characters.actions import ActionCommands
from bot.cogs.characters.cthulhu import CthulhuCommands
from bot.cogs.characters.editing import EditCommands
from bot.cogs.characters.files import FileCommands
from bot.cogs.characters.making import MakingCommands
from bot.cogs.characters.pad import PadCommands
from bot.cogs.characters.resting import RestCommands
from bot.cogs.characters.sheets import SheetCommands
from bot.cogs.characters.storing import StoringButtons
from bot.interactions.cog import GroupCog


class Characters(
    MakingCommands,
    SheetCommands,
    EditCommands,
    FileCommands,
    StoringButtons,
    PadCommands,
    ActionCommands,
    RestCommands,
    CthulhuCommands,
    GroupCog,
    name="char",
):
    """Characters, for every game."""

    help_topic = "char"
    help_commands = ("char import", "char set", "char palette", "char show", "roll")


COGS = (Characters,)
