"""The `zorome` command.

Each verb imports what it needs late, so that `zorome backup` does not load discord.py.
"""

import argparse
import io
import logging
import os
import re
import signal
import sys
import time
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from bot.app import catalogue
from bot.app.logs import discreet, start_logging
from bot.settings import ENV_FILE, HostError, Misconfigured, Settings, read_settings
from rules.text import decode
from storage.errors import Fault, StorageError
from storage.location import Location, locate

_PLAY_NEEDS = ("simcord", "prompt_toolkit")
_EX_CONFIG = 78  # from sysexits.h
_LASTING_FAULTS = (Fault.UNWRITABLE, Fault.CORRUPT, Fault.FOREIGN, Fault.NEWER, Fault.DEFECT)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized") and re.search("[=@]", message):  # a password, cut up
            message = "there are words left over. Put an address with spaces in quotes"
        super().error(discreet(message))


def _location(text: str) -> Location:
    try:
        return locate(text)
    except ValueError as error:  # argparse would quote the text, with its password
        raise argparse.ArgumentTypeError(str(error)) from None


def _file(text: str) -> Path:
    if not isinstance(location := _location(text), Path):
        raise argparse.ArgumentTypeError("a backup is a file; for a server, use zorome copy")
    return location


def _file_or_folder(text: str) -> Path:
    path = _file(text)
    if text.endswith(("/", os.sep)) and not path.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {path}; make it first")
    return path


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="zorome",
        description="A Discord dice bot. With no command, runs the bot with DISCORD_TOKEN.",
    )
    parser.add_argument("--version", action="version", version=f"zorome {version('zorome')}")
    parser.add_argument(
        "--stay",
        action="store_true",
        help="wait instead of exiting 78, for a supervisor that restarts whatever exits",
    )
    parser.set_defaults(run=_run_bot)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    doctor = commands.add_parser("doctor", help="check what the bot needs, and change nothing")
    doctor.set_defaults(run=_doctor)

    play = commands.add_parser("play", help="a local table, with no Discord account or token")
    mode = play.add_mutually_exclusive_group()
    mode.add_argument("--json", action="store_true", help="print one JSON line per answer")
    mode.add_argument("--web", action="store_true", help="play in the browser")
    play.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    play.add_argument(
        "--db",
        type=_location,
        metavar="PATH",
        help="keep the table in this file, or postgresql://…",
    )
    play.set_defaults(run=_play)

    for module in catalogue.modules("verbs"):
        module.add_verbs(commands)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument(
        "path", type=_file_or_folder, metavar="PATH", help="a file, or a folder for a dated one"
    )
    backup.set_defaults(run=_back_up)
    restore = commands.add_parser("restore", help="put a backup back, while the bot is stopped")
    restore.add_argument("path", type=_file, metavar="PATH")
    restore.set_defaults(run=_restore)
    copy = commands.add_parser("copy", help="copy everything between SQLite and PostgreSQL")
    for name, about in (("source", "a file, or postgresql://…"), ("destination", "an empty one")):
        copy.add_argument(name, type=_location, metavar=name.upper(), help=about)
    copy.set_defaults(run=_copy)
    return parser


def _decode_apart(data: bytes) -> str:
    """Decodes in a passing process, so that the bot does not carry the decoder's 35 MB."""
    from bot.workshop.queue import run_once

    return run_once(decode, data)


def _run_bot(settings: Settings, arguments: argparse.Namespace) -> None:
    if settings.token is None and not (sys.stdin and sys.stdin.isatty()):
        raise Misconfigured(
            "DISCORD_TOKEN is not set. Put it in .env (see .env.example),"
            " or try the bot without Discord: zorome play"
        )
    from bot.app import host, starting

    token = settings.plain_token or starting.ask_for_token(ENV_FILE)
    start_logging(settings.log_level, token)
    host.run(settings, token)


def _play(settings: Settings, arguments: argparse.Namespace) -> None:
    for package in ("bot", "storage"):
        logging.getLogger(package).setLevel(logging.WARNING)
    # Importing simcord builds a throwaway client, which warns about intents and voice.
    logging.getLogger("discord").setLevel(logging.ERROR)
    if not all(map(find_spec, _PLAY_NEEDS)):
        raise HostError('This needs the play extra. In the checkout, run: pip install ".[play]"')
    from bot.play.main import play

    play(
        settings,
        database=arguments.db,
        seed=arguments.seed,
        as_json=arguments.json,
        web=arguments.web,
    )


def _back_up(settings: Settings, arguments: argparse.Namespace) -> None:
    from bot.app import upkeep

    upkeep.back_up(settings.database, arguments.path)


def _restore(settings: Settings, arguments: argparse.Namespace) -> None:
    from bot.app import upkeep

    upkeep.restore(settings.database, arguments.path)


def _copy(settings: Settings, arguments: argparse.Namespace) -> None:
    from bot.app import upkeep

    upkeep.copy(arguments.source, arguments.destination)


def _doctor() -> NoReturn:
    settings, notes, wrong, for_libraries = read_settings()
    os.environ.update(for_libraries)  # first, since aiohttp reads the certificates on import
    from bot.app.doctor.report import can_start

    start_logging(settings.log_level, settings.plain_token)
    sys.exit(0 if can_start(settings, wrong, notes, ENV_FILE) else 1)


def _run(arguments: argparse.Namespace) -> None:
    is_the_bot = arguments.run is _run_bot
    decoder = _decode_apart if is_the_bot else decode
    settings, notes, wrong, for_libraries = read_settings(decoder=decoder)
    os.environ.update(for_libraries)
    for note in notes:
        print(f"zorome: {note}", file=sys.stderr)
    if wrong:
        raise Misconfigured(" ".join(wrong))
    start_logging(settings.log_level, settings.plain_token)
    try:
        arguments.run(settings, arguments)
    except StorageError as error:
        place = error.location or getattr(arguments, "db", None) or settings.database
        kind = Misconfigured if error.fault in _LASTING_FAULTS else HostError
        raise kind(f"Cannot use the database {place}: {str(error).rstrip('.')}.") from None


def _wait_to_be_stopped() -> NoReturn:
    print("zorome: Waiting to be stopped, since a restart would not help.", file=sys.stderr)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit(_EX_CONFIG))
    while True:
        time.sleep(60)


def main() -> None:
    # Our matrices are small, and a thread pool per core costs a small machine memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = _parser().parse_args()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        if arguments.run is _doctor:
            _doctor()
        _run(arguments)
    except HostError as error:
        print("zorome: " + discreet(" ".join(str(error).splitlines())), file=sys.stderr)
        is_lasting = arguments.run is _run_bot and isinstance(error, Misconfigured)
        if is_lasting and arguments.stay:
            _wait_to_be_stopped()
        sys.exit(_EX_CONFIG if is_lasting else 1)
    except KeyboardInterrupt:
        sys.exit(130)
