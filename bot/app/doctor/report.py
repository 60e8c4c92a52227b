"""Runs every check, and prints each finding as it comes."""

import asyncio
import logging
import tempfile
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path

from bot.app.client import Zorome
from bot.app.doctor import machine, services
from bot.app.doctor.findings import Finding, Verdict
from bot.settings import Settings
from bot.workshop.queue import ProcessWorker
from rules.dice import SystemDice
from storage.engines import open_database


async def _findings(bot: Zorome, scratch: Path, wrong: list[str]) -> AsyncIterator[Finding]:
    settings = bot.settings
    async for each in services.of_discord(bot):
        yield each
    if not any(each.startswith(("ZOROME_DATABASE ", "ZOROME_DATA ")) for each in wrong):
        yield await machine.database(settings)  # or else it would be of the default one
    for each in machine.disk(settings):
        yield each
    if settings.metrics:
        yield await machine.metrics(settings.metrics)
    yield await machine.bcdice(settings)
    yield machine.datasheets(settings, scratch)
    yield await services.of_scryfall(bot)


async def _report(settings: Settings, scratch: Path, wrong: list[str]) -> bool:
    faults = len(wrong)
    # The bot that it asks with has a passing database, and so cannot touch the real one.
    async with (
        aclosing(await open_database(scratch / "doctor.db")) as database,
        Zorome(settings, database, SystemDice(), ProcessWorker()) as bot,
    ):
        async for finding in _findings(bot, scratch, wrong):
            print(finding, flush=True)
            faults += 1 if finding.verdict is Verdict.FAULT else 0
        print(
            "\nZorome cannot start until each FAULT is mended." if faults else "\nZorome can start."
        )
        if bot.application_id:
            print(f"Invite it: {bot.invite}")
    return not faults


def can_start(settings: Settings, wrong: list[str], notes: list[str], env_file: Path) -> bool:
    """`settings` has defaults in the place of those that are `wrong`."""
    logging.disable(logging.WARNING)  # each finding says it better
    source = env_file.absolute() if env_file.is_file() else "the environment; there is no .env here"
    for finding in (
        *(Finding(Verdict.FAULT, "Settings", each) for each in wrong),
        *(Finding(Verdict.NOTE, "Settings", each) for each in notes),
        *([] if wrong else [Finding(Verdict.GOOD, "Settings", f"read from {source}.")]),
    ):
        print(finding)
    with tempfile.TemporaryDirectory(prefix="zorome-") as scratch:
        return asyncio.run(_report(settings, Path(scratch), wrong))
