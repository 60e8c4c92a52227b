"""python -m tests.released.record: records the public surface, and a database of this format.

Run it after adding a command, option, button or migration. It refuses to drop anything, and it
never rewrites the dump of a format that already has one.
"""

import argparse
import asyncio
import inspect
import json
import tempfile
from pathlib import Path

from bot import cli
from bot.settings import Settings
from storage.sqlite.migrate import migrations
from tests.bot.player import playing
from tests.rig.books import connect

HERE = Path(__file__).parent
EVENING = r"""
/settings edition:11
/ae session start
/ae will spend 1 "an ended session"
/ae session end
click end session
/ae session start full critical_payout:2
as bob
/ae join 魔女 9
/ae bet carol 2
/ae bet dave 1
as carol
dice 87 2
/ae roll 46 "the wall" boost:1
as bob
/ae reroll
as alice
/ae call 30 dave leap
/ae will give 3 bonus dave
/char set HP 20/25
/char set axe 1d8+2
/table add loot
fill "sword\n2d6 gold"
/init join 12
/init add Goblin 9 7 2
/init next
/40k save guns "10x A2 3+ S4 AP-1 D1 [lethal]" "5x T4 3+ W2"
/40k odds guns guns
/40k army import
fill "Boyz (80 points)\nWarboss (75 points)" Orks
/40k army attach warboss boyz
/40k army share
/40k matrix
/mtg deck import
fill "4 Bolt {R}\n4 《竜/Dragon》 {4}{R}{R}\n2 Mountain" Burn
/mtg deck keys bolt bolt dragon
/mtg rules 2018 red colourless 2
dice 5 5
/mtg check red 1
/mtg odds
dice 17
/roll 1d20 secret:true
/mtg call red 2
"""


def _arguments(parser, path):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield f"{path} {name}"
                yield from _arguments(inner, f"{path} {name}")
        else:
            yield from (f"{path} {flag}" for flag in action.option_strings or [action.metavar])


def surface(game):
    """One line per promise, so that a removal or a change shows as a missing line."""
    lines = [
        *_arguments(cli._parser(), "zorome"),
        *(f"setting {name}" for name in Settings.model_fields),
    ]
    for name, command in game.table.simulator.commands().items():
        options = command.get("options", [])
        lines.append(f"/{name} requires {[o['name'] for o in options if o.get('required')]}")
        for place, option in enumerate(options):
            lines.append(f"/{name} option {place} {option['name']} of type {option['type']}")
            lines += [f"/{name} {option['name']}:{c['value']}" for c in option.get("choices", [])]
    for name, (handler, *_) in game.bot.router.destinations.items():
        # A form may gain a file, since one that is already open is sent without it.
        taken = [each for each in inspect.signature(handler).parameters if each != "file"]
        lines.append(f"route {name} {taken[1:]}")
    return sorted(lines)


def broken(recorded, today):
    """A number option may come to take text too, and /help takes any word for its old choices."""
    kept = {*today, *(line.replace("of type 3", "of type 4") for line in today)}
    return {line for line in set(recorded) - kept if not line.startswith("/help topic:")}


async def main():
    with tempfile.TemporaryDirectory() as folder:
        path, version = Path(folder) / "z.db", len(migrations())
        async with playing(path, scryfall_url="off") as game:
            lines, record = surface(game), HERE / "surface.txt"
            lost = broken(record.read_text("utf-8").splitlines(), lines)
            assert not lost, f"This would break a release: {lost}"
            record.write_text("\n".join(lines) + "\n", "utf-8")
            await game(*EVENING.splitlines())
            buttons = {button["label"]: button["custom_id"] for _, button in game.table.clickable()}
        if not (dump := HERE / f"format_{version}.sql").exists():
            with connect(path) as database:
                pragmas = [f"PRAGMA {name} = {database.execute(f'PRAGMA {name}').fetchone()[0]};"
                           for name in ("application_id", "user_version")]  # fmt: skip
                dump.write_text("\n".join([*pragmas, *database.iterdump(), ""]), "utf-8")
            text = json.dumps(buttons, ensure_ascii=False, indent=1) + "\n"
            dump.with_suffix(".buttons.json").write_text(text, "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
