"""Caches for functions whose arguments come from players, and so may be of any size."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakKeyDictionary

from cachetools import LRUCache, cached

SHORT = 200  # characters

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Thing = TypeVar("_Thing")


def cached_when_short(
    entries: int,
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """Keeps the results for short texts only, so that `entries` bounds the bytes too."""

    def decorate(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        kept = lru_cache(entries, typed=True)(cast(Callable[..., _Result], function))

        @wraps(function)
        def call(*arguments: Any, **named: Any) -> _Result:
            for each in (*arguments, *named.values()) if named else arguments:
                if isinstance(each, str) and len(each) > SHORT:
                    return function(*arguments, **named)
            return kept(*arguments, **named)

        vars(call)["cache_clear"] = kept.cache_clear
        return call

    return decorate


def cached_within(
    megabytes: int, weigh: Callable[..., int]
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """Keeps results up to a size. `weigh` estimates an entry's bytes from its arguments."""

    def decorate(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        @cached(LRUCache(megabytes << 20, getsizeof=lambda entry: entry[1]), lock=Lock())
        def weighed(*arguments: Any, **named: Any) -> tuple[_Result, int]:
            return function(*arguments, **named), weigh(*arguments, **named)

        @wraps(function)
        def call(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
            return weighed(*arguments, **named)[0]

        vars(call)["cache_clear"] = weighed.cache_clear
        return call

    return decorate


def cached_while_alive(function: Callable[[_Thing], _Result]) -> Callable[[_Thing], _Result]:
    """Keeps a result for as long as something else keeps its argument."""
    return cached(WeakKeyDictionary(), key=lambda thing: thing, lock=Lock())(function)


def parsed_size(text: str) -> int:
    """Estimates the bytes of a text and of the models that it is read into."""
    return 1000 + 25 * len(text)
