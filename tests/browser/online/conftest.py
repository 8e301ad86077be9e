"""Three people with a browser each, who reach the server by plain HTTP under a name, as at home."""

import pytest

from browser.conftest import errors_of, new_tab

from .friend import Friend


@pytest.fixture(scope="package")
def tabs(browser, server):
    """A new tab costs a second, so each name keeps its own."""
    opened = {}

    def tab_of(name):
        if name not in opened:
            opened[name] = new_tab(browser, server.home_url)
        return opened[name]

    yield tab_of
    for tab in opened.values():
        tab.context.close()


def visit(tabs, name):
    tab = tabs(name)
    with errors_of(tab) as errors:
        yield Friend(tab, name, errors)
        tab.emulate_media(reduced_motion="reduce")
        tab.goto("about:blank")
        tab.context.clear_cookies()


@pytest.fixture
def ann(tabs):
    yield from visit(tabs, "Ann")


@pytest.fixture
def bob(tabs):
    yield from visit(tabs, "Bob")


@pytest.fixture
def cy(tabs):
    yield from visit(tabs, "Cy")
