"""The worker process. Each job has a thread, so a light one need not wait for a heavy one."""

import os
import pickle
import signal
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO

from bot.workshop.memory import return_large_blocks, tidied_if_long

FRAME = struct.Struct("!QI")  # a job's number, and the length of the pickle that follows

_SWITCH_SECONDS = 0.0005  # how long a light job waits, each time that it wants the interpreter

_sending = threading.Lock()


def _send(pipe: BinaryIO, number: int, body: bytes) -> None:
    with _sending, suppress(BrokenPipeError):  # the bot has been killed
        pipe.write(FRAME.pack(number, len(body)))
        pipe.write(body)
        pipe.flush()


def _work(pipe: BinaryIO, number: int, job: Callable[..., Any], arguments: Any) -> None:
    try:
        with tidied_if_long():
            body = pickle.dumps((job(*arguments), None))
    except Exception as error:
        error.add_note(traceback.format_exc())
        body = pickle.dumps((None, error))
    _send(pipe, number, body)


def main() -> None:
    # Ctrl-C and systemd signal the whole group, and the bot still needs us while it drains.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    return_large_blocks()
    sys.setswitchinterval(_SWITCH_SECONDS)
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    import numpy  # noqa: F401 - now, since two threads must not import it at once

    _send(answers, 0, b"")
    while len(header := jobs.read(FRAME.size)) == FRAME.size:
        number, length = FRAME.unpack(header)
        if len(body := jobs.read(length)) == length:
            threading.Thread(target=_work, args=(answers, number, *pickle.loads(body))).start()
    os._exit(0)  # the bot has gone, and its jobs need not finish


if __name__ == "__main__":
    main()
