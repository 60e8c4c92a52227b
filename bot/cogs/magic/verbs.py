"""`zorome cards`."""

import argparse
from pathlib import Path
from typing import Any

from bot.settings import Settings
from storage.location import Location, locate


def _location(text: str) -> Location:
    try:
        return locate(text)
    except ValueError as error:  # argparse would quote the text, with its password
        raise argparse.ArgumentTypeError(str(error)) from None


def add_verbs(commands: Any) -> None:
    cards = commands.add_parser("cards", help="load Scryfall's bulk card data into the cache")
    sources = cards.add_subparsers(required=True, metavar="{sync,import}")
    sync = sources.add_parser("sync", help="download it")
    sync.add_argument("--japanese", action="store_true", help="with Japanese names (much larger)")
    sync.set_defaults(run=_load_cards, file=None)
    from_file = sources.add_parser("import", help="read it from a file: JSON or JSON Lines, or .gz")
    from_file.add_argument("file", type=Path, metavar="FILE")
    from_file.set_defaults(run=_load_cards, japanese=False)
    for source in (sync, from_file):
        source.add_argument(
            "--db",
            type=_location,
            metavar="PATH",
            help="fill this database, such as a local table's, instead of the bot's",
        )


def _load_cards(settings: Settings, arguments: argparse.Namespace) -> None:
    from bot.scryfall.bulk import load_cards  # late, since every other verb loads this module

    if arguments.db:
        settings = settings.model_copy(update={"database": arguments.db})
    load_cards(settings, arguments.file, japanese=arguments.japanese)
