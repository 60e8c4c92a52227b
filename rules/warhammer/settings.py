"""What a server's managers choose for Warhammer."""

from typing import Literal

from rules.model import Frozen


class WarhammerSettings(Frozen):
    edition: Literal[10, 11] = 10
    is_edition_chosen: bool = False  # by a manager, so that it holds for named units too
