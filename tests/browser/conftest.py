"""A real server, a real Chromium, and a page that fails its test on any console error."""

import os
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tasks.chromium import on_path

from .driver import Table
from .server import HOME_NAME, Server

TIMEOUT_MS = 30_000
WINDOW = {"width": 1280, "height": 720}
TABLET = {"width": 820, "height": 1180}
PHONE = {"width": 390, "height": 844}
# Without a graphics card, drawing directly is quicker than emulating one.
SWITCHES = [f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no worker is left alone with them at the end."""
    here = Path(__file__).parent
    items.sort(key=lambda item: (not item.path.is_relative_to(here), "whole_game" not in item.path.name))


@pytest.fixture(scope="package")
def browser():
    path = os.environ.get("STEMTIDE_CHROMIUM") or on_path()
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=path, args=SWITCHES)
        except Error as error:
            pytest.fail(
                f"The browser tests need Chromium. Run scripts/test, or set STEMTIDE_CHROMIUM.\n{error}"
            )
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def new_tab(browser, url, size=WINDOW, *, touch=False, locale="en-US", **more):
    """Reduced motion turns the animation off. `more` goes to Playwright's new_context."""
    device = {"viewport": size, "has_touch": touch, "is_mobile": touch, "locale": locale}
    context = browser.new_context(base_url=url, **{"reduced_motion": "reduce", **device, **more})
    context.set_default_timeout(TIMEOUT_MS)
    return context.new_page()


@pytest.fixture(scope="package")
def shared_tab(browser, server):
    tab = new_tab(browser, server.url)
    start_page = tab.request.get("/")
    assert start_page.ok, f"The server has no client to serve. Run scripts/test.\n{start_page.text()}"
    return tab


@pytest.fixture
def page(request, browser, server, shared_tab):
    """A browser with no games yet.

    A new tab costs a second, so tests share one. A test that changes the clock, the socket or a stored
    setting, or needs an empty cache, asks for `own_tab` too.
    """
    if "own_tab" in request.fixturenames:
        tab = new_tab(browser, server.url)
        yield tab
        tab.context.close()
        return
    yield shared_tab
    shared_tab.goto("about:blank")  # or its socket would stay at the table
    shared_tab.context.clear_cookies()
    shared_tab.set_viewport_size(WINDOW)


@pytest.fixture
def own_tab():
    """See `page`."""


@contextmanager
def errors_of(page):
    errors = []
    listeners = {
        "console": lambda message: errors.append(message.text) if message.type == "error" else None,
        "pageerror": lambda error: errors.append(str(error)),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    yield errors
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert errors == []


@pytest.fixture(autouse=True)
def console(page):
    """The page's errors. A test that causes one on purpose takes it out."""
    with errors_of(page) as errors:
        yield errors


@pytest.fixture
def open_tab(browser, server):
    """Opens tabs for this test alone, as in `open_tab(PHONE, touch=True, locale="ja")`."""
    with ExitStack() as stack:

        def open_one(size=WINDOW, **device):
            tab = new_tab(browser, server.url, size, **device)
            stack.callback(tab.context.close)
            stack.enter_context(errors_of(tab))
            return tab

        yield open_one


@pytest.fixture
def table(page):
    return Table(page)
