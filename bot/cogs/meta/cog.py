from bot.cogs.meta.buttons import CommonButtons
from bot.cogs.meta.help import Help
from bot.cogs.meta.imports import Imports
from bot.cogs.meta.mydata import MyData
from bot.cogs.meta.settings import ServerSetup

COGS = (Help, ServerSetup, MyData, Imports, CommonButtons)
