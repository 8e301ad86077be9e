"""Links to deals and the deal of the day: what they show, to whom, and which try is a first."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from api.games import typed
from server.people import QUICK, Site, error, execute, lose, stored
from stemtide.server.limits import Rate


@pytest.fixture
def ann(finisher):
    return finisher


def kinds(person, deal):
    return [each["kind"] for each in person.ask(f"deals/{deal}")["yours"]]


def spoilers(person, deal):
    return [each["spoiled_by"] for each in person.ask(f"deals/{deal}")["yours"]]


def test_a_link_gives_the_same_game_and_says_that_it_may_be_known(site, ann):
    deal, ben = ann.share(), site.person()
    assert (ann.table["deal"]["kind"], ann.table["deal"]["known"], ann.share()) == ("fresh", False, deal)
    table = ben.open(deal=deal)
    assert (table["deal"]["kind"], table["deal"]["known"], table["deal"]["seed"]) == ("shared", True, None)
    assert ben.ask(f"deals/{deal}")["table"] == table["id"]
    assert lose(ben)["log"] == ann.table["log"]
    assert (kinds(ben, deal), ben.share(), ben.ask(f"deals/{deal}")["table"]) == (["shared"], deal, None)
    assert ben.ask(f"deals/{deal}/link")["path"] == f"/deal/{deal}"


def test_a_game_in_progress_gets_no_link_and_a_strangers_table_gets_none(site, ann):
    assert error(site.person().http.post(ann.path("/share"))) == (404, "table.not-found")
    for body in {}, {"online": True, "name": "Ann"}:
        ann.open(**body)
        assert error(ann.http.post(ann.path("/share"))) == (403, "table.not-over")
    assert stored(site, "SELECT id FROM deals") == []


def test_a_link_outlives_its_table_and_a_restart(site, ann):
    deal, log = ann.share(), ann.table["log"]
    ann.http.delete(ann.path())
    site.restart()
    assert ann.open(deal=deal)["deal"]["kind"] == "again"
    assert lose(ann)["log"] == log


def test_a_try_that_was_begun_and_deleted_was_the_first(site, ann):
    deal, ben = ann.share(), site.person()
    ben.open(deal=deal)
    ben.http.delete(ben.path())
    ben.http.delete("/api/results")
    assert (ben.ask(f"deals/{deal}")["seen"], ben.open(deal=deal)["deal"]["kind"]) == (True, "again")


@pytest.mark.parametrize("way", ["link", "seed", "record", "watching"])
def test_a_look_at_the_cards_from_another_table_spoils_a_first_try_in_progress(site, ann, way):
    deal, ben = ann.share(), site.person()
    first = ben.open(deal=deal)
    if way == "link":
        ben.open(deal=deal)
    elif way == "seed":
        ben.deal(seed=ann.table["deal"]["seed"])
    elif way == "record":
        ben.took(ben.http.post("/api/tables/import", content=ann.get("/record").text))
    else:
        cat = site.person()
        cat.open(deal=deal, online=True, name="Cat")
        cat.sit("p2")
        cat.do("start")
        ben.join(cat, "Ben")
        ben.http.delete(ben.path())
    ben.table = first
    lose(ben)
    assert (kinds(ben, deal), ben.ask(f"deals/{deal}")["finished"]) == (["again"], 1)
    assert spoilers(ben, deal) == ["other-table"]


@pytest.mark.parametrize(("leaves", "kind"), [("before the deal", "shared"), ("after it", "again")])
def test_a_visitor_who_knows_the_cards_spoils_the_try_of_the_whole_table(site, ann, leaves, kind):
    deal, ben = ann.share(), site.person()
    ben.open(deal=deal, online=True, name="Ben")
    assert error(ben.attempt("configure", options={"epidemics": 4})) == (409, "table.fixed")
    ben.sit("p2")
    ann.join(ben, "Ann")
    if leaves == "before the deal":
        ann.http.delete(ann.path())
    ben.do("start")
    ann.http.delete(ann.path())
    lose(ben)
    assert kinds(ben, deal) == [kind]
    assert spoilers(ben, deal) == ["other-person" if kind == "again" else None]


def begin_online(person, deal, name):
    person.open(deal=deal, online=True, name=name)
    person.sit("p2")
    return person.do("start")


def join_carefully(person, host, **body):
    return person.http.post(host.path("/join"), json={"spoil": False, **(body or {"name": "Guest"})})


def test_whoever_knows_the_cards_is_warned_before_joining_and_the_table_is_told(site, ann):
    deal, ben = ann.share(), site.person()
    ben.open(deal=deal, online=True, name="Ben")
    assert error(join_carefully(ann, ben)) == (409, "table.spoils-theirs")
    ann.join(ben, "Ann")
    assert "only if they leave before it starts" in ben.news()[-1]
    assert join_carefully(ann, ben, name="Anna").status_code == 200  # she only changes her name
    ann.http.delete(ann.path())
    ben.sit("p2")
    before = ben.do("start")
    key = ben.http.post(ben.path("/link")).json()["path"].partition("#key=")[2]
    for body in {"name": "Ann"}, {"key": key}:
        assert error(join_carefully(ann, ben, **body)) == (409, "table.spoils-theirs")
    assert (ben.look()["chat"], ben.ask(f"deals/{deal}")["spoiled_by"]) == (before["chat"], None)
    ann.join(ben, "Ann")
    assert ben.news()[-1] == "Ann has seen these cards before, so this game no longer counts as a first try."
    assert ben.ask(f"deals/{deal}")["spoiled_by"] == "other-person"
    ann.http.delete(ann.path())
    assert join_carefully(ann, ben, name="Ann").status_code == 200  # nothing is left to spoil


def spoiled_by(person):
    return person.get("/spoiler").json()["spoiled_by"]


def test_a_watcher_is_warned_before_seeing_a_deal_that_they_could_still_try(site, ann):
    deal, ben, cat = ann.share(), site.person(), site.person()
    ben.open(deal=deal, online=True, name="Ben")
    assert join_carefully(site.person(), ben, name="Dan").status_code == 200  # a lobby shows no card
    ben.sit("p2")
    ben.do("start")
    assert error(join_carefully(cat, ben)) == (409, "table.spoils-later")
    lose(ben)
    assert error(join_carefully(cat, ben)) == (409, "table.spoils-later")
    key = ben.http.post(ben.path("/link")).json()["path"].partition("#key=")[2]
    assert join_carefully(site.person(), ben, key=key).status_code == 200  # Ben's own phone
    assert cat.open(deal=deal)["deal"]["kind"] == "shared"


def test_a_table_says_in_every_phase_that_somebody_has_seen_its_cards_since_joining(site, ann):
    deal, ben, cat, dan = ann.share(), site.person(), site.person(), site.person()
    ben.open(deal=deal, online=True, name="Ben")
    ben.sit("p2")
    cat.join(ben, "Cat")
    assert spoiled_by(ben) is None
    begin_online(dan, deal, "Dan")
    lose(dan)
    cat.join(dan, "Cat")
    cat.table = ben.table
    for go_on in ben.look, lambda: ben.do("start"):
        go_on()
        assert (spoiled_by(ben), spoiled_by(cat)) == ("other-person", "other-table")
    lose(ben)
    assert (spoiled_by(ben), spoiled_by(dan), spoiled_by(ann)) == ("other-person", None, None)


def test_a_player_is_warned_before_spoiling_a_try_of_their_own(site, ann):
    deal, ben, cat = ann.share(), site.person(), site.person()
    ben.open(deal=deal)
    begin_online(cat, deal, "Cat")
    assert error(join_carefully(ben, cat)) == (409, "table.spoils-both")
    assert error(join_carefully(cat, ben)) == (404, "table.not-found")
    lose(cat)
    assert error(join_carefully(ben, cat)) == (409, "table.spoils-yours")
    assert join_carefully(ann, cat).status_code == 200
    lose(ben)
    assert kinds(ben, deal) == kinds(cat, deal) == ["shared"]


@pytest.mark.parametrize("seating", [{}, {"online": True, "name": "Ben"}])
def test_resuming_leads_every_tab_to_one_table(site, ann, seating):
    deal, ben = ann.share(), site.person("b" * 43)
    with ThreadPoolExecutor(3) as tabs:
        body = {"deal": deal, "resume": True, **seating}
        (first,) = set(tabs.map(lambda _: ben.http.post("/api/tables", json=body).json()["id"], range(3)))
    assert ben.open(deal=deal, resume=True)["id"] == ben.ask(f"deals/{deal}")["table"] == first
    assert ben.ask("daily")["deals"][0]["table"] is None
    if seating:
        ben.sit("p2")
        ben.do("start")
    lose(ben)
    assert kinds(ben, deal) == ["shared"]
    assert ben.open(deal=deal, resume=True)["deal"]["kind"] == "again"


def test_a_retry_from_a_review_is_not_the_table_of_the_deal(ann):
    deal = ann.share()
    retry = ann.http.post(f"/api/reviews/{ann.table['id']}/retry", json={"step": 1})
    assert retry.status_code == 200, retry.text
    assert ann.ask(f"deals/{deal}")["table"] is None
    again = ann.open(deal=deal, resume=True)
    assert (again["deal"]["kind"], ann.ask(f"deals/{deal}")["table"]) == ("again", again["id"])


def test_a_try_that_a_shared_review_spoiled_says_so(site, ann):
    deal, ben = ann.share(), site.person()
    ben.open(deal=deal)
    link = ann.http.post(f"/api/reviews/{ann.table['id']}/link").json()["link"]
    ben.ask(f"reviews/{link['path'].rpartition('/')[2]}", spoil=True)
    lose(ben)
    ben.open(deal=deal)  # a later table does not change the reason
    assert spoilers(ben, deal) == ["review"]


def test_a_chosen_seed_stays_chosen_behind_a_link_and_shows_nobody(site):
    ann, ben = site.person(), site.person()
    ann.deal(seed=7, **QUICK)
    lose(ann)
    assert ann.open(same_deal=ann.table["id"])["deal"]["kind"] == "chosen"
    lose(ann)
    deal = ann.share()
    assert ben.open(deal=deal)["deal"]["kind"] == "chosen"
    lose(ben)
    assert ben.ask(f"deals/{deal}") == site.person().ask(f"deals/{deal}")
    assert ben.ask("results")["counts"] == {"fresh": 0, "shared": 0, "known": 1}


def test_a_fresh_deal_keeps_its_link_whoever_else_chooses_its_seed(site, ann):
    ben = site.person()
    ben.deal(seed=ann.table["deal"]["seed"], **QUICK)
    lose(ben)
    deal = ben.share()
    assert ben.ask(f"deals/{deal}")["kind"] == "chosen"
    assert ann.open(same_deal=ann.table["id"])["deal"]["kind"] == "again"
    lose(ann)
    assert (ann.share(), ben.share(), ben.ask(f"deals/{deal}")["kind"]) == (deal, deal, "shared")


def test_each_game_day_and_server_has_a_deal_of_its_own(site, on_day, tmp_path_factory):
    ann, ben = site.person(), site.person()
    on_day(1)
    first = ann.ask("daily")
    site.restart()
    assert (ben.ask("daily")["deals"], first["day"]) == (first["deals"], "2026-03-01")
    assert [each["game"] for each in first["deals"]] == ["pandemic", "cthulhu"]
    with Site(tmp_path_factory.mktemp("other")) as other:
        other.person().ask("daily")
        elsewhere = stored(other, "SELECT seed FROM deals")
    on_day(2)
    assert ann.ask("daily")["day"] == "2026-03-02"
    assert len({*stored(site, "SELECT seed FROM deals"), *elsewhere}) == 6
    for deal in first["deals"]:  # yesterday's links go on working
        one, two = ann.open(deal=deal["id"]), ben.open(deal=deal["id"])
        assert (one["view"], one["deal"]["kind"], one["deal"]["known"]) == (two["view"], "daily", True)
        assert one["deal"]["hash"] != two["deal"]["hash"]


def test_what_cannot_be_shared_or_dealt_is_refused_with_its_reason(site, ann):
    deal = ann.share()
    for wrong in deal[:-1], "x" * 16, ann.table["id"], "\ud800":
        body = json.dumps({"deal": wrong})
        reply = ann.http.post("/api/tables", content=body, headers={"content-type": "application/json"})
        assert error(reply) in [(404, "table.no-deal"), (422, "table.bad-request")]
    assert error(ann.http.get(f"/api/deals/{ann.table['id']}")) == (404, "table.no-deal")
    for extra in {"options": {"epidemics": 4}}, {"game": "cthulhu"}, {"same_deal": ann.table["id"]}:
        assert error(ann.http.post("/api/tables", json={"deal": deal, **extra})) == (422, "table.deal-alone")
    again = {"same_deal": ann.table["id"], "options": {"epidemics": 4}}
    assert error(ann.http.post("/api/tables", json=again)) == (422, "table.deal-alone")
    ann.set_up(typed(player_deck=[]))
    lose(ann)
    assert error(ann.http.post(ann.path("/share"))) == (409, "table.not-a-deal")


@pytest.mark.parametrize("damage", ["setup = '{'", "setup = '7'", "seed = seed || 'x'", "kind = 'x'"])
def test_a_damaged_deal_is_refused_unquoted_and_stops_no_other(site, on_day, damage):
    on_day(1)
    ann = site.person()
    broken, whole = ann.ask("daily")["deals"]
    execute(site.storage.path, f"UPDATE deals SET {damage} WHERE game = 'pandemic'")  # noqa: S608
    assert error(ann.http.get(f"/api/deals/{broken['id']}")) == (422, "table.damaged")
    assert error(ann.http.post("/api/tables", json={"deal": broken["id"]})) == (422, "table.damaged")
    assert ann.ask("daily")["deals"] == [whole]


def test_a_request_about_deals_counts_as_ten(tmp_path):
    with Site(tmp_path) as site:
        deal = site.person().ask("daily")["deals"][0]["id"]
    with Site(tmp_path, token_requests=Rate(0.001, 15)) as site:
        for path in "daily", "results", f"deals/{deal}", f"deals/{deal}/link":
            ben = site.person("t" * 30 + path[-13:].replace("/", "-").rjust(13, "x"))
            assert [ben.http.get(f"/api/{path}").status_code for _ in range(2)] == [200, 429]
