"""`zorome play --web`, in a real browser. Skipped without one, except in CI."""

import asyncio
import os
import sys
from importlib.util import find_spec

import pytest

from tests.browser.chromium import CHROMIUM, browser_page
from tests.support import ROOT

pytestmark = pytest.mark.skipif(
    not os.environ.get("REQUIRE_BROWSER") and not (CHROMIUM and find_spec("playwright")),
    reason='needs Chromium, and pip install ".[browser-test]"',
)


@pytest.fixture
async def url(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "play", "--web", "--seed", "3"),
        stdout=asyncio.subprocess.PIPE,
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    try:
        yield (await asyncio.wait_for(process.stdout.readline(), 60)).split()[-1].decode()
    finally:
        process.kill()
        await process.communicate()


async def enter(page, command, value=None):
    await page.get_by_label("Message", exact=True).press_sequentially(command)
    await page.get_by_role("option", name=command).first.wait_for()
    await page.keyboard.press("Enter")
    await page.get_by_role("button", name=f"Command {command}").wait_for()
    if value:
        await page.keyboard.type(value)
    await page.get_by_role("button", name="Send").click()


@pytest.mark.parametrize("width", [1200, 390])
async def test_a_roll_a_reroll_by_another_player_and_a_form(url, width):
    from playwright.async_api import expect

    assert url.startswith("http://127.0.0.1:")
    expect.set_options(timeout=30_000)
    async with browser_page(url, width, 900) as page:
        log = page.get_by_role("log")
        await expect(log).to_contain_text("To enter a command")
        await enter(page, "/ae roll", "20")
        await expect(log).to_contain_text("Failure · 23 vs 20 · GM")
        await page.get_by_label("Viewing as").select_option(label="bob")
        await expect(page.get_by_label("Viewing as").locator("option:checked")).to_have_text("bob")
        await page.wait_for_load_state("networkidle")
        await log.get_by_role("button", name="Reroll tens").click()
        await expect(log).to_contain_text("Tens rerolled by bob")
        await enter(page, "/40k odds")
        await page.get_by_role("dialog").get_by_role("button", name="Submit").click()
        await expect(log).to_contain_text("20.74 mean damage")
        await expect(log.get_by_role("img", name="Embed 1 image")).to_be_visible()
