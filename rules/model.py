"""The base of every stored value."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Keeps fields that it does not know, so that two releases can share a database."""

    model_config = ConfigDict(frozen=True, extra="allow")

    def but(self, **changes: Any) -> Self:
        copy = self.__copy__()
        (fields := vars(copy)).update(changes)
        if len(fields) != len(vars(self)):
            raise TypeError(f"{type(self).__name__} lacks one of {list(changes)}")
        copy.model_fields_set.update(changes)
        return copy
