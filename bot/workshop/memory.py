"""Keeps a long-running process from holding on to its largest moment."""

import ctypes
import platform
import time
from collections.abc import Iterator
from contextlib import contextmanager

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LONG_SECONDS = 0.25

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def return_large_blocks() -> None:
    """Fixes glibc's threshold. Left to adapt, it keeps the largest calculation's memory."""
    if _glibc:
        _glibc.mallopt(_M_MMAP_THRESHOLD, 1 << 19)
        _glibc.mallopt(_M_ARENA_MAX, 1)  # or each thread keeps its own


@contextmanager
def tidied_if_long() -> Iterator[None]:
    """Gives back the free pages that long work leaves in the middle of the heap."""
    started = time.monotonic()
    try:
        yield
    finally:
        if _glibc and time.monotonic() - started > _LONG_SECONDS:
            _glibc.malloc_trim(0)
