"""Keeps a long-running process from holding on to its largest moment."""

import ctypes
import platform

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def return_large_blocks() -> None:
    """Left to adapt its threshold, glibc keeps the memory of the largest calculation for good."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 1 << 19)
        mallopt(_M_ARENA_MAX, 1)  # or each thread keeps its own
