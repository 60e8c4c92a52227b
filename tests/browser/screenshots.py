"""python -m tests.browser.screenshots: takes the pictures in docs/images again."""

import asyncio
import tempfile
from pathlib import Path

from bot.play.web.server import open_page
from tests.bot.player import playing
from tests.browser.chromium import browser_page
from tests.support import ROOT

SCENES = {
    "assault": ["as bob", "/ae bet alice 2", "as alice", "dice 87 5", '/ae roll 46 "the wall"',
                "as bob", "click reroll tens"],
    "warhammer": ['/40k odds "10 Hellblasters + Lieutenant" "5 Terminators"'],
    "magic": ["dice 27 41", "/mtg check red 3 dodge"],
}  # fmt: skip


async def photograph(lines, path):
    """Plays the lines, and saves a picture of the last message."""
    with tempfile.TemporaryDirectory() as folder:
        async with playing(Path(folder) / "z.db", charts=True, scryfall_url="off") as game:
            for line in lines:
                await game(line)
            async with (
                open_page(game.table, game.history) as url,
                browser_page(url, 430, 2000, 1.5) as page,
            ):
                await page.wait_for_load_state("networkidle")
                await page.locator("article").last.screenshot(path=path)


async def main():
    for name, lines in SCENES.items():
        await photograph(lines, ROOT / "docs" / "images" / f"{name}.png")


if __name__ == "__main__":
    asyncio.run(main())
