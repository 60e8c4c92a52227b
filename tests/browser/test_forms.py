"""Forms, double clicks, pastes and the header, in a real browser."""

import pytest

from bot.play.web.server import open_page
from tests.bot.local_table.stand_in import add_stand_ins
from tests.browser.chromium import browser_page, new_tab
from tests.browser.test_web import enter, expect, headline, pytestmark

__all__ = ["expect", "pytestmark"]


@pytest.fixture
async def url(game):
    await game.bot.services.datasheets.catalogue()
    await add_stand_ins(game)
    async with open_page(game.table, game.history) as address:
        yield address


async def test_a_double_click_acts_once_and_a_suggestion_can_be_continued(url, expect):
    async with browser_page(url, 390, 640) as page:
        await enter(page, "dice 56", "/ae roll 46")
        await page.get_by_role("button", name="Accept").dblclick()
        await expect(page.get_by_role("log")).to_contain_text("accepted it")
        await expect(page.locator("#notice")).to_be_empty()
        await page.locator("#box").focus()
        await enter(page, "/40k odds")
        await page.get_by_role("button", name="Submit").dblclick()
        await expect(headline(page)).to_contain_text("20.74")
        await expect(page.locator("#notice")).to_be_empty()
        await page.locator("#box").focus()
        for typed, taken in (("/40k odds 10 hellbl", "Squad"), ("+ lieu", "Lieutenant")):
            await page.keyboard.type(typed)
            await expect(page.locator("#suggestions li").first).to_contain_text(taken)
            await page.keyboard.press("Tab")
        await enter(page, "5 Terminators")
        await expect(page.locator("article").last).to_contain_text("Lieutenant")


async def test_a_form_opens_at_its_top_with_all_its_lines(url, expect):
    async with browser_page(url, 320, 480) as page:
        for _ in range(2):
            await page.locator("#box").focus()
            await enter(page, "/char new Aki sheet:Assault Engine")
            await expect(page.locator("#title")).to_be_in_viewport(ratio=1)
            sheet = page.locator("dialog textarea").first
            assert await sheet.evaluate("box => box.scrollHeight <= box.clientHeight")
            await page.get_by_role("button", name="Cancel").click()


async def test_uploads_and_imports(url, expect):
    async with browser_page(url, 390, 640) as page:
        await enter(page, "/upload")
        await page.get_by_role("button", name="Submit").click()
        await expect(headline(page)).to_have_text("got Aki []")
        await expect(page.locator("#box")).to_be_focused()
        await enter(page, "/upload")
        file = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"abc"}
        await page.locator("dialog[open] input[type=file]").set_input_files(file)
        await page.get_by_role("button", name="Submit").click()
        await expect(headline(page)).to_have_text("got Aki [('a.txt', 3)]")
        await enter(page, "60 Forest")
        await page.get_by_role("button", name="Import into Zorome").click()
        await expect(headline(page)).to_have_text("read '60 Forest' []")
        await page.locator("#box").focus()
        await enter(page, "x" * 25_000)
        await expect(headline(page)).to_have_text("read '' [('message.txt', 25000)]")


async def test_the_header_fits_and_a_player_can_be_removed(url, expect):
    async with browser_page(url, 320, 480) as page:
        await page.get_by_role("button", name="Add a player").click()
        await enter(page, "w" * 32)
        await expect(page.locator("#player")).to_have_value("w" * 32)
        for part in await page.locator("header > *").all():
            await expect(part).to_be_in_viewport(ratio=0.99)
        assert await page.locator("h1").evaluate("h1 => h1.scrollWidth <= h1.clientWidth")
        other = await new_tab(page.context, url)
        await other.locator("#player").select_option("w" * 32)
        await page.get_by_role("button", name="Remove this player").click()
        for tab in (page, other):
            await expect(tab.locator("#player")).to_have_value("alice")
            await expect(tab.locator("#player option")).to_have_count(4)
