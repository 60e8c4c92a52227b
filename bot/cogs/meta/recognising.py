"""Tells what a posted text or file is. It needs no Discord, so the worker can."""

from collections.abc import Callable
from contextlib import suppress

from rules.errors import Refusal


def recognised(source: bytes | str, tests: dict[str, Callable[[bytes | str], bool]]) -> list[str]:
    kinds = []
    for kind, test in tests.items():
        with suppress(Refusal):
            kinds += [kind] if test(source) else []
    return kinds
