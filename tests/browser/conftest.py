import os

import pytest
from playwright.sync_api import expect

from tests import harness
from tests.browser.figure import LIVE

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    if not harness.CHROMIUM:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("browser tests need `chromium` on PATH (on Debian: apt install chromium)")
    with harness.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(browser):
    with harness.serve() as address:
        yield address


@pytest.fixture
def open_page(browser, server):
    """Open a page. The test fails on any script error or any request to another host."""
    contexts, faults = [], []

    def open_page(path, address=server, size=(1366, 768), ready=LIVE, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        contexts.append(browser.new_context(viewport=viewport, **{"locale": "en-GB"} | options))
        page = contexts[-1].new_page()

        def hear(message):
            if message.type in ("error", "warning"):
                faults.append(message.text)

        def watch(request):
            if not request.url.startswith((address, "blob:", "data:")):
                faults.append(request.url)

        page.on("console", hear)
        page.on("request", watch)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(address + path)
        expect(page.locator(ready).first).to_be_attached()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
