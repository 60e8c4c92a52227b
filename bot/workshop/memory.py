"""Keeps a long-running process from holding on to its largest moment."""

import ctypes
import platform

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def return_large_blocks() -> None:
    """Fixes glibc's threshold. Left to adapt, it keeps the largest calculation's memory."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 1 << 19)
        mallopt(_M_ARENA_MAX, 1)  # or each thread keeps its own
