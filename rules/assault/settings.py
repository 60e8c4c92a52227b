"""What a server's managers choose for Assault Engine."""

from rules.assault.d100 import Ruleset
from rules.model import Frozen


class AssaultSettings(Frozen):
    rules: Ruleset = Ruleset.BASIC  # of a new session
