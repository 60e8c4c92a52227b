"""The one error family that rules raise."""

from functools import partial
from typing import Any


class Refusal(Exception):
    """A request that the rules do not allow. The bot turns the code and values into words."""

    def __init__(self, code: str, /, **values: str | int) -> None:
        super().__init__(code, values)
        self.code = code
        self.values = values

    def __reduce__(self) -> tuple[Any, ...]:
        # Refusals cross from the worker process.
        return partial(type(self), self.code, **self.values), ()
