import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.phone import Phone

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser")
# Plain HTTP on a LAN is not a secure context, and localhost would hide that.
NAMES = "--host-resolver-rules=MAP table.test 127.0.0.1"
FLAGS = ["--no-proxy-server", "--disable-background-networking"]

expect.set_options(timeout=15_000)


# While Playwright runs it holds this thread's event loop, which tests elsewhere need.
@pytest.fixture(scope="module")
def launch(request):
    """The headless shell is much the quicker, but has no notifications. A module may ask for the whole browser."""
    whole = getattr(request.module, "WHOLE_BROWSER", False)
    names = BROWSERS[1:] if whole else BROWSERS
    installed = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        options = {"executable_path": installed, "channel": "chromium" if whole else None}
        yield lambda names: playwright.chromium.launch(args=[names, *FLAGS], **options)


@pytest.fixture(scope="module")
def browser(launch):
    return launch(NAMES)


@pytest.fixture
def phone(browser, server):
    """Makes phones, each with its own cookies. A script error on any of them fails the test."""
    made = []

    def make(name, at=server, **options):
        made.append(Phone(browser, f"http://table.test:{at.port}", name, **options))
        return made[-1]

    yield make
    for each in made:
        each.keep(f"last-{each.name}")
        each.context.close()
    assert [error for each in made for error in each.errors] == []
