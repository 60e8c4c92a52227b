"""`zorome systems`."""

import argparse
from typing import Any

from bot.bcdice.package import VERSION, install, package_in
from bot.settings import Settings


def add_verbs(commands: Any) -> None:
    systems = commands.add_parser("systems", help="add BCDice's game systems")
    actions = systems.add_subparsers(required=True, metavar="{install}")
    actions.add_parser("install", help="fetch them with npm").set_defaults(run=_install)


def _install(settings: Settings, arguments: argparse.Namespace) -> None:
    from bot.bcdice.systems import Directory  # late, since every other verb loads this module

    install(settings.systems)
    count = len(Directory.of_package(package_in(settings.systems)).by_id)
    print(f"Installed BCDice {VERSION}, with {count} systems, in {settings.systems}. Try /system.")
