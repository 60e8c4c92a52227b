"""`zorome play --web`, in a real browser. Skipped without one, except in CI."""

import asyncio
import os
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.util import find_spec

import pytest

from tests.browser.chromium import CHROMIUM, browser_page, new_tab
from tests.support import ROOT

pytestmark = pytest.mark.skipif(
    not os.environ.get("REQUIRE_BROWSER") and not (CHROMIUM and find_spec("playwright")),
    reason='needs Chromium, and pip install ".[browser-test]"',
)


@pytest.fixture
def expect():
    from playwright.async_api import expect

    expect.set_options(timeout=30_000)
    return expect


@asynccontextmanager
async def running(folder):
    """Ends with a kill."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "play", "--web", "--db", "table.db"),
        stdout=asyncio.subprocess.PIPE,
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    try:
        yield (await asyncio.wait_for(process.stdout.readline(), 60)).split()[-1].decode()
    finally:
        process.kill()
        await process.communicate()


@pytest.fixture
async def url(tmp_path):
    async with running(tmp_path) as address:
        yield address


async def enter(page, *lines):
    for line in lines:
        await page.keyboard.insert_text(line)
        await page.keyboard.press("Enter")


async def tab_to(page, label, key="Shift+Tab"):
    for _ in range(30):
        await page.keyboard.press(key)
        if label in await page.evaluate("document.querySelector('button:focus')?.innerText ?? ''"):
            return
    raise AssertionError(f"The keyboard does not reach {label}")


def headline(page):
    return page.locator("article").last.locator("> div").first


@pytest.mark.parametrize("width", [1280, 360])
@pytest.mark.parametrize(
    ("locale", "roll", "tens", "submit", "choice"),
    [
        ("en-GB", "/ae roll 46", "Reroll tens", "Submit", "Red (reflexes)"),
        ("ja-JP", "／ae roll ４６", "十の位", "決定", "赤（瞬発）"),
    ],
)
async def test_an_evening_by_keyboard(url, expect, width, locale, roll, tens, submit, choice):
    async with browser_page(url, width, 640, locale=locale) as page:
        problems, keys, box = [], page.keyboard, page.locator("#box")
        page.on("pageerror", problems.append)
        page.on("request", lambda r: r.url.startswith(url) or problems.append(r.url))
        for count, line in enumerate(["/help", "/mtg odds", "/roll 2d6", "/help"], 1):
            await enter(page, line)
            await expect(page.locator("article")).to_have_count(count)
            await expect(headline(page)).to_be_in_viewport(ratio=0.99)
        await enter(page, "dice 56 3", roll)
        await expect(headline(page)).to_contain_text("56")
        await expect(box).to_be_focused()
        await tab_to(page, tens)
        await keys.press("Enter")
        await expect(headline(page)).to_contain_text("36")
        await expect(headline(page)).to_be_in_viewport(ratio=0.99)

        await box.focus()
        await keys.type("/mtg chec")
        await page.get_by_role("option", name="/mtg check").wait_for()
        await keys.press("Tab")
        await page.get_by_role("option", name=choice).wait_for()
        for key in ["ArrowDown"] * 4 + ["Enter", "3", "Enter"]:
            await keys.press(key)
        await expect(page.locator("article").last).to_contain_text("/mtg check")
        await keys.press("ArrowUp")
        await expect(box).to_have_value("/mtg check red 3")
        await keys.press("ArrowDown")

        await enter(page, "/40k odds")
        await page.get_by_role("dialog").wait_for()
        await tab_to(page, submit, "Tab")
        await keys.press("Enter")
        await expect(headline(page)).to_contain_text("20.74")
        await expect(headline(page)).to_be_in_viewport(ratio=0.99)
        await expect(page.locator("#composer")).to_be_in_viewport(ratio=1)
        assert await page.locator("article img").last.evaluate(
            "async i => (await i.decode(), i.alt)"
        )
        overflow = "[document.body, scroller].some(e => e.scrollWidth > innerWidth)"
        assert not await page.evaluate(overflow) and not problems


async def test_tabs_keep_their_players_and_stay_in_step(url, expect):
    async with browser_page(url, 390, 640) as alice:
        bob = await new_tab(alice.context, url)
        await bob.get_by_role("button", name="Add a player").click()
        await enter(bob, "<b>ob")
        await expect(bob.get_by_label("Playing as")).to_have_value("<b>ob")
        await bob.get_by_label("Language").select_option("ja")
        await bob.get_by_role("button", name="MTG のデッキで判定").click()
        await expect(headline(alice)).to_contain_text("<b>ob")
        await expect(bob.locator("#box")).to_be_focused()
        await enter(alice, "/roll 1d6 hush secret:true", "<img src=x> **hello**")
        await expect(headline(bob)).to_have_text("<img src=x> **hello**")
        await expect(alice.get_by_role("log")).to_contain_text("hush")
        await expect(alice.locator("#notice")).to_contain_text("starts with /")
        await bob.reload()
        await expect(bob.get_by_label("プレイヤー", exact=True)).to_have_value("<b>ob")
        await expect(bob.locator("article")).to_have_count(2)

        await enter(alice, *["/mtg check red 1"] * 4)
        await expect(bob.locator("article")).to_have_count(6)
        await expect(headline(bob)).to_be_in_viewport()
        await bob.evaluate("scroller.scrollTop = 0")
        await enter(alice, "/roll 1d6")
        await bob.get_by_role("button", name="新しいメッセージ").wait_for()
        assert await bob.evaluate("scroller.scrollTop") == 0


async def test_an_ime_a_file_an_error_and_a_menu(url, expect):
    async with browser_page(url, 390, 640) as page:
        box = page.locator("#box")
        await page.keyboard.insert_text("/mtg check red 100")
        await box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
        await expect(box).to_have_value("/mtg check red 100")
        await page.keyboard.press("Enter")
        await expect(page.locator("#notice")).to_have_text("difficulty goes from -20 to 99.")
        await expect(box).to_have_value("/mtg check red 100")
        await box.fill("")
        dropped = await page.evaluate_handle(
            "() => { const d = new DataTransfer();"
            " d.items.add(new File(['60 Forest'], 'woods.txt')); return d }"
        )
        await page.dispatch_event("body", "drop", {"dataTransfer": dropped})
        await page.get_by_role("button", name="woods.txt").wait_for()
        await enter(page, "/mtg deck import")
        await expect(headline(page)).to_contain_text("woods: 60 cards")
        await enter(page, "/mtg deck export")
        async with page.expect_download() as download:
            await page.get_by_role("link", name="deck-plain.txt").click()
        assert (await (await download.value).path()).read_text() == "60 Forest\n"
        await box.focus()
        await enter(page, "/mtg call red")
        await page.get_by_role("button", name="Call it at").click()
        await page.get_by_role("button", name="Difficulty 2").click()
        await expect(headline(page)).to_contain_text("calls")


async def test_a_kill_loses_neither_the_messages_nor_the_draft(tmp_path, expect):
    async with AsyncExitStack() as stack:
        async with running(tmp_path) as url:
            page = await stack.enter_async_context(browser_page(url, 390, 640))
            await enter(page, "/mtg odds", "dice 56", "/ae roll 46")
            await expect(headline(page)).to_contain_text("56 vs 46")
            before = await page.get_by_role("log").inner_html()
        await expect(page.get_by_role("status")).to_contain_text("connection is lost")
        await enter(page, "/roll 1d6")
        await expect(page.locator("#box")).to_have_value("/roll 1d6")
        async with running(tmp_path) as url:
            page = await new_tab(page.context, url)
            assert await page.get_by_role("log").inner_html() == before
            await page.locator("article img").evaluate("image => image.decode()")
            await page.get_by_role("button", name="Accept").click()
            await expect(page.get_by_role("log")).to_contain_text("accepted it")
