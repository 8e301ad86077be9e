from dataclasses import replace

import pytest

from stemtide.agents import plans
from stemtide.agents.search.beam import Breadth


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    """The same thinking, but less of it."""
    expert, master = plans.LEVELS["expert"], plans.LEVELS["master"]
    narrow = Breadth(150, expert.breadth.rare, expert.breadth.margin)
    monkeypatch.setitem(plans.LEVELS, "expert", replace(expert, breadth=narrow, worlds=8))
    brief = replace(master.foresight, nodes=1000, rivals=3)
    monkeypatch.setitem(plans.LEVELS, "master", replace(master, breadth=narrow, worlds=8, foresight=brief))
