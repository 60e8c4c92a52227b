"""python -m tests.browser.screenshots: takes the pictures in docs/images again."""

import asyncio
import tempfile
from pathlib import Path

from bot.play.web import open_page
from rules.warhammer.profiles import EXAMPLE_ATTACK
from tests.bot.player import playing
from tests.browser.chromium import browser_page
from tests.support import ROOT

SCENES = {
    "assault": ["as bob", "/ae bet alice 2", "as alice", "dice 87 5", '/ae roll 46 "the wall"',
                "as bob", "click reroll tens"],
    "warhammer": [f'/40k odds "{EXAMPLE_ATTACK}" "T9 2+ 4++ W16"'],
    "magic": ["dice 27 41", "/mtg check red 3 dodge"],
}  # fmt: skip


async def photograph(lines, width, paths):
    """Plays the lines, and saves a picture of each of the last messages that the GM can see."""
    with tempfile.TemporaryDirectory() as folder:
        async with playing(Path(folder) / "z.db", charts=True, scryfall_url="off") as game:
            for line in lines:
                await game(line)
            async with (
                open_page(game.table) as table,
                browser_page(table.url, width, 6000, 1.5) as page,
            ):
                await page.get_by_text("To enter a command").last.wait_for()
                await page.wait_for_timeout(2500)
                messages = await page.get_by_role("log").locator("> * article, > article").all()
                messages = [m for m in messages if await m.locator("time").count()][:-1]
                for path, message in zip(reversed(paths), reversed(messages), strict=False):
                    await message.screenshot(path=path)


async def main():
    for name, lines in SCENES.items():
        await photograph(lines, 430, [ROOT / "docs" / "images" / f"{name}.png"])


if __name__ == "__main__":
    asyncio.run(main())
