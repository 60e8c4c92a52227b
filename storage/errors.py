"""The errors that leave storage. Driver errors never do."""

from enum import StrEnum

from storage.location import Location


class Fault(StrEnum):
    LOCKED = "locked"
    FULL = "full"
    UNWRITABLE = "unwritable"
    CORRUPT = "corrupt"
    FOREIGN = "foreign"
    NEWER = "newer"
    IN_USE = "in-use"
    OCCUPIED = "occupied"  # a copy's destination holds data
    DOWN = "down"
    UNSURE = "unsure"  # the server went during a commit, and has not come back to say how it ended
    CONFLICT = "conflict"
    DEFECT = "defect"  # a broken constraint or statement: a bug, not the host's machine


class StorageError(Exception):
    def __init__(self, fault: Fault, detail: str, location: Location | None = None) -> None:
        super().__init__(detail)
        self.fault = fault
        self.location = location


class AlreadyHandled(Exception):
    """This interaction has made its change before."""
