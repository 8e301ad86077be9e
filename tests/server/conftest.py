from datetime import date

import pytest

from server.people import QUICK, Site, lose


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site


@pytest.fixture
def browser(site):
    return site.person()


@pytest.fixture
def finisher(site):
    """Somebody who has finished a fresh deal."""
    ann = site.person()
    ann.deal(**QUICK)
    lose(ann)
    return ann


@pytest.fixture
def on_day(monkeypatch):
    return lambda day: monkeypatch.setattr("stemtide.server.deals.shared.today", lambda: date(2026, 3, day))
