"""What a contest tells its people's devices, and the host's channel."""

import pytest

from contests.teams import begin, close, enter, organise, page
from server.people import lose
from server.test_notices import receiver, sent, site, subscribe  # noqa: F401 - two are fixtures


@pytest.mark.parametrize("pace", ["live", "days"])
def test_the_end_is_told_once_to_everybody_in_it_and_only_then_to_the_channel(site, pace):  # noqa: F811
    olga, ann, ben, stranger = (site.person() for _ in range(4))
    contest = organise(olga, pace=pace, name="@Cup")
    lose(begin(ann, contest, 1))
    enter(ben, contest, 2, "Ben")
    assert sent(site) == []
    for person, name in (olga, "olga"), (ann, "ann"), (ben, "ben"), (stranger, "stranger"):
        subscribe(person, name)
    close(olga, contest)
    site.portal.call(site.app.state.contests.keeper.tick)  # in case a tick was first to end it
    told = dict(sent(site))
    if pace == "days":
        words = "The contest “\uff20Cup” has ended, and its standings are open."
        assert told.pop("channel")["message"] == f"{words}\nhttps://games.example.org/contests"
    notice = {"title": "The contest has ended", "body": "@Cup", "path": f"/contest/{contest}"}
    assert told == dict.fromkeys(["ann", "ben", "olga"], notice)
    site.restart()
    assert (page(ann, contest)["open"], sent(site)) == (False, [])
