import time
from types import SimpleNamespace

import pytest

from stemtide.server.contests import organising


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    """A contest's seed is drawn at random. Here it is one whose game is known to last a few turns."""
    deal = organising.setup.deal

    def dealt(game, options):
        return (
            deal(game, options) if "seed" in options else (deal(game, {**options, "seed": 10**30})[0], False)
        )

    monkeypatch.setattr(organising, "setup", SimpleNamespace(**vars(organising.setup) | {"deal": dealt}))


@pytest.fixture
def clock(site, monkeypatch):
    """The server's time stands still until it is moved."""

    class Clock:
        seconds = float(int(time.time()))

        @property
        def ms(self):
            return int(self.seconds * 1000)

        def tick(self):
            site.portal.call(site.app.state.contests.keeper.tick)

        def run(self, seconds):
            """The server is up meanwhile."""
            for _ in range(seconds // 5):
                self.seconds += 5
                self.tick()

        def stay_down(self, seconds):
            site.stack.close()
            self.seconds += seconds
            site.restart()
            self.tick()

    found = Clock()
    monkeypatch.setattr("stemtide.server.tables.table.time", SimpleNamespace(time=lambda: found.seconds))
    found.tick()
    return found
