"""The `zorome` command.

Imports are late throughout: the worker process loads this module too, and must stay small.
"""

import argparse
import io
import os
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.settings import Settings

_EXTRAS = {
    "play": ("simcord", "prompt_toolkit"),
    "web": ("simcord", "prompt_toolkit", "linkify_it", "regex"),
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="zorome",
        description="A Discord dice bot. With no command, runs the bot with DISCORD_TOKEN.",
    )
    parser.add_argument("--version", action="version", version=f"zorome {version('zorome')}")
    parser.set_defaults(run=_run_bot)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    play = commands.add_parser("play", help="a local table, with no Discord account or token")
    mode = play.add_mutually_exclusive_group()
    mode.add_argument("--json", action="store_true", help="print one JSON line per answer")
    mode.add_argument("--web", action="store_true", help="play in the browser")
    play.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    play.add_argument("--db", type=Path, metavar="PATH", help="keep the table in this database")
    play.set_defaults(run=_play)

    cards = commands.add_parser("cards", help="load Scryfall's bulk card data into the cache")
    sources = cards.add_subparsers(required=True, metavar="{sync,import}")
    sync = sources.add_parser("sync", help="download it")
    sync.add_argument("--japanese", action="store_true", help="with Japanese names (much larger)")
    sync.set_defaults(run=_load_cards, file=None)
    from_file = sources.add_parser("import", help="read it from a file: JSON or JSON Lines, or .gz")
    from_file.add_argument("file", type=Path, metavar="FILE")
    from_file.set_defaults(run=_load_cards, japanese=False)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument(
        "path", type=Path, metavar="PATH", help="a file, or a folder for a dated one"
    )
    backup.set_defaults(run=_back_up)
    restore = commands.add_parser("restore", help="put a backup back, while the bot is stopped")
    restore.add_argument("path", type=Path, metavar="PATH")
    restore.set_defaults(run=_restore)
    return parser


def _run_bot(settings: "Settings", arguments: argparse.Namespace) -> None:
    from bot.settings import HostError

    if settings.token is None:
        raise HostError(
            "DISCORD_TOKEN is not set. Put it in .env (see .env.example),"
            " or try the bot without Discord: zorome play"
        )
    from bot import host

    host.run(settings, settings.token.get_secret_value())


def _play(settings: "Settings", arguments: argparse.Namespace) -> None:
    import logging

    from bot.settings import HostError

    logging.getLogger("bot").setLevel(logging.WARNING)
    # Importing simcord builds a throwaway client, which warns about intents and voice.
    logging.getLogger("discord").setLevel(logging.ERROR)
    extra = "web" if arguments.web else "play"
    if not all(map(find_spec, _EXTRAS[extra])):
        raise HostError(
            f'This needs the {extra} extra. In the checkout, run: pip install ".[{extra}]"'
        )
    from bot.play.main import play

    play(
        settings,
        database=arguments.db,
        seed=arguments.seed,
        as_json=arguments.json,
        web=arguments.web,
    )


def _load_cards(settings: "Settings", arguments: argparse.Namespace) -> None:
    from bot.scryfall.bulk import load_cards

    load_cards(settings, arguments.file, japanese=arguments.japanese)


def _back_up(settings: "Settings", arguments: argparse.Namespace) -> None:
    from storage.backup import back_up

    print(f"Backed up {settings.database} to {back_up(settings.database, arguments.path)}")


def _restore(settings: "Settings", arguments: argparse.Namespace) -> None:
    from storage.backup import restore

    kept = restore(settings.database, arguments.path)
    print(f"Restored {settings.database} from {arguments.path}")
    if kept:
        print(f"What it replaced is kept as {kept}")


def main() -> None:
    arguments = _parser().parse_args()
    # Our matrices are small, and a thread pool per core costs a small machine memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")

    from bot.logs import start_logging
    from bot.settings import HostError, load_settings
    from storage.errors import StorageError

    try:
        settings, unknown = load_settings()
        token = settings.token.get_secret_value() if settings.token else None
        start_logging(settings.log_level, token)
        for name in unknown:
            print(f"zorome: {name} is not a setting; see .env.example.", file=sys.stderr)
        try:
            arguments.run(settings, arguments)
        except StorageError as error:
            path = error.path or settings.database
            raise HostError(f"Cannot use the database {path}: {error}.") from None
    except HostError as error:
        sys.exit("zorome: " + " ".join(str(error).splitlines()))
    except KeyboardInterrupt:
        sys.exit(130)
