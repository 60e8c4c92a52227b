"""Reads a command, asking the bot for its suggestions where they decide how the words split."""

from contextlib import suppress
from typing import Any

from bot.play.errors import LineError
from bot.play.lines import read_command
from bot.play.sense import Known
from bot.play.simulator import NOT_SENT, Simulator
from rules.errors import Refusal


async def read_with_suggestions(
    simulator: Simulator, actor: Any, channel: Any, line: str, known: Known
) -> tuple[str, dict[str, Any]]:
    """Returns the command and its options. A player is still a name, so nobody is seated yet."""
    commands = simulator.commands()
    while True:
        try:
            read = read_command(line, commands, str, known)
            if not known.wanted:
                return read
        except LineError:
            if not known.wanted:
                raise
        if any(command.startswith("40k") for command, _, _ in known.wanted):
            with suppress(Refusal):  # suggestions do not wait for the first extraction
                await simulator.env.bot.services.datasheets.catalogue()
        for question in sorted(known.wanted):
            known.answers[question] = []
            with suppress(*NOT_SENT):
                offered = await actor.autocomplete(channel, *question)
                known.answers[question] = [
                    str(each[part]) for each in offered for part in ("value", "name")
                ]
        known.wanted.clear()
