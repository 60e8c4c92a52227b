"""python -m tests.bot.reference: writes docs/commands.md from the command tree."""

import asyncio
import tempfile
from pathlib import Path

from tests.bot.player import playing
from tests.support import ROOT

PAGE = ROOT / "docs" / "commands.md"
_KINDS = {3: "Text", 4: "Number", 5: "True or false", 6: "Player", 11: "File"}


def _takes(option):
    if choices := option.get("choices"):
        return ", ".join(f"`{choice['value']}`" for choice in choices)
    if "max_value" in option:
        return f"{option['min_value']} to {option['max_value']}"
    return _KINDS[option["type"]]


def reference(game):
    lines = [
        "# Commands",
        "",
        "Options are in order, and those in bold are required. All work in servers, threads and",
        "DMs, except that `/settings` needs a server.",
    ]
    for name, command in game.table.simulator.commands().items():
        lines += ["", f"## /{name}", "", f"{command['description']}."]
        if options := command.get("options"):
            lines += ["", "| Option | Takes | Meaning |", "|---|---|---|"]
            for option in options:
                mark = "**" if option.get("required") else ""
                cells = f"{mark}`{option['name']}`{mark}", _takes(option), option["description"]
                lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with playing(Path(folder) / "z.db") as game:
            PAGE.write_text(reference(game), "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
