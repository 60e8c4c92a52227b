import shutil
from contextlib import asynccontextmanager

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@asynccontextmanager
async def browser_page(url, width, height, scale=1):
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
        size = {"width": width, "height": height}
        page = await browser.new_page(viewport=size, device_scale_factor=scale)
        await page.goto(url)
        yield page
        await browser.close()
