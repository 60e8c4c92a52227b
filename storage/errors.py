"""The errors that leave storage. Driver errors never do."""

from enum import StrEnum
from pathlib import Path


class Fault(StrEnum):
    LOCKED = "locked"
    FULL = "full"
    UNWRITABLE = "unwritable"
    CORRUPT = "corrupt"
    FOREIGN = "foreign"
    NEWER = "newer"
    IN_USE = "in-use"
    CONFLICT = "conflict"
    DEFECT = "defect"  # a broken constraint or statement: a bug, not the host's machine


class StorageError(Exception):
    def __init__(self, fault: Fault, detail: str, path: Path | None = None) -> None:
        super().__init__(detail)
        self.fault = fault
        self.path = path


class AlreadyHandled(Exception):
    """This interaction has made its change before."""
