import pytest

from server.people import Site


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site


@pytest.fixture
def browser(site):
    return site.person()
