"""The base of every stored value."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Keeps fields that it does not know, so that two releases can share a database."""

    model_config = ConfigDict(frozen=True, extra="allow")

    def but(self, **changes: Any) -> Self:
        copy = self.model_copy(update=changes)
        if copy.model_extra != self.model_extra:
            raise TypeError(f"{type(self).__name__} lacks one of {list(changes)}")
        return copy
