import pytest

from .driver import NightTable


@pytest.fixture
def table(page):
    return NightTable(page)
