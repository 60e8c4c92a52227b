import shutil
from contextlib import asynccontextmanager

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@asynccontextmanager
async def browser_page(url, width, height, scale=1, locale="en-GB"):
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
        size = {"width": width, "height": height}
        context = await browser.new_context(viewport=size, device_scale_factor=scale, locale=locale)
        yield await new_tab(context, url)
        await browser.close()


async def new_tab(context, url):
    page = await context.new_page()
    await page.goto(url)
    await page.locator("#player option").first.wait_for(state="attached")
    return page
