"""Reviews in the database: what survives, what goes, and whose it is."""

import asyncio

import pytest

from api.games import SAMPLES
from review.games import LAST_CHANCE, THROWN_AWAY, played
from server.people import QUICK, Site, error, execute, lose, stored, wait_for
from stemtide.server.bots.jobs import JobFailed, JobQueues
from stemtide.server.players.tokens import hash_token
from stemtide.server.store import reviews
from stemtide.server.store.storage import DATABASE_NAME

RECORD = played(LAST_CHANCE, *THROWN_AWAY).record()


def thrown_away(site):
    """Ben could have won."""
    ann, ben = site.gather(LAST_CHANCE)
    ann.play("drive miami", "pass", "continue")
    ben.look()
    ben.play("drive montreal", "pass", "continue")
    return ann, ben, f"reviews/{ann.table['id']}"


def mistakes(person):
    site, player_id = person.site, hash_token(person.http.cookies["stemtide-token"])
    return site.portal.call(site.storage.read, reviews.own_mistakes, player_id)


def upload(person, remark=""):
    return f"reviews/{person.http.post('/api/reviews', content=f'{RECORD}# {remark}').json()['id']}"


def share(person, path):
    return "reviews/" + person.http.post(f"/api/{path}/link").json()["link"]["path"].rpartition("/")[2]


def test_an_analysis_survives_a_restart_and_goes_with_its_table(site, jobs):
    ann, ben, path = thrown_away(site)
    first, link = ben.ask(f"{path}/analysis"), share(ben, path)
    jobs.clear()
    site.restart()
    assert (ben.ask(f"{path}/analysis"), jobs) == (first, [])
    (mistake,) = mistakes(ben)
    assert (mistake["seat"], mistake["view"]["current"]) == ("p2", "p2")
    assert mistake["better"]["lines"][-1].startswith("p2: cure")
    assert [each["seat"] for each in mistakes(ann)] in ([], ["p1"])
    ann.http.delete(ann.path())
    assert (stored(site, "SELECT id FROM reviews"), mistakes(ben)) == ([], [])
    assert error(ben.http.get(f"/api/{link}")) == (404, "table.review-not-shared")


def test_an_analysis_counts_for_a_player_who_has_paired_while_it_ran(site, jobs, monkeypatch):
    _, ben, path = thrown_away(site)
    laptop, run = site.person(), JobQueues.run
    unpaired = [ben]

    async def pair_first(*arguments):
        if unpaired:
            await asyncio.to_thread(unpaired.pop().pair, laptop)
        return await run(*arguments)

    monkeypatch.setattr(JobQueues, "run", pair_first)
    ben.ask(f"{path}/analysis")
    assert (len(mistakes(laptop)), laptop.ask("results")["latest"][0]["mistakes"]) == (1, {"win": 1})


def test_a_damaged_analysis_is_made_again(site, jobs):
    _, ben, path = thrown_away(site)
    first = ben.ask(f"{path}/analysis")
    execute(site.storage.path, "UPDATE reviews SET analysis = 'no'; UPDATE mistakes SET mistake = x'00'")
    site.restart()
    assert mistakes(ben) == []
    assert (ben.ask(f"{path}/analysis"), len(mistakes(ben))) == (first, 1)


def test_deleting_results_deletes_own_mistakes(site, jobs):
    _, ben, path = thrown_away(site)
    ben.ask(f"{path}/analysis")
    ben.http.delete("/api/results")
    assert mistakes(ben) == []


def test_a_finished_game_is_analysed_unasked_in_a_process_of_its_own(tmp_path):
    with Site(tmp_path, review_seconds=0.05) as site:
        site.lobby.jobs.close()
        _, ben, _ = thrown_away(site)
        assert wait_for(lambda: mistakes(ben))[0]["step"] == 3


def test_games_from_before_the_upgrade_are_analysed_and_a_failure_holds_up_no_other(tmp_path, monkeypatch):
    asked = []

    async def fail(_self, _queue, _job, _record, players):
        asked.append(set(players))
        raise JobFailed

    monkeypatch.setattr(JobQueues, "run", fail)
    execute(tmp_path / DATABASE_NAME, (SAMPLES / "database-4.sql").read_text(encoding="utf-8"))
    with Site(tmp_path, review_seconds=0.05) as site:
        wait_for(lambda: not stored(site, "SELECT id FROM results WHERE accuracy IS NULL"))
        assert len(asked) == len(stored(site, "SELECT DISTINCT id FROM results JOIN games USING (id)"))
    assert {"m1"} in asked


def test_a_mistake_belongs_to_whoever_held_the_seat_then(site, jobs):
    ann, ben = site.gather(LAST_CHANCE)
    ann.play("drive miami", "pass", "continue")
    ben.look()
    ben.play("drive montreal", "pass")
    ben.do("seat", target="p2")
    ann.sit("p2")
    ann.play("p2: continue")
    seats = ann.ask(f"reviews/{ann.table['id']}/analysis")["analysis"]["seats"]
    assert [each["player"] for each in seats if each["seat"] == "p2" and each["kinds"]] == ["person"]
    assert "p2" not in [each["seat"] for each in mistakes(ann)]


def test_moves_that_came_with_a_file_are_nobodys(site, jobs):
    ann = site.person()
    path = upload(ann)
    ann.took(ann.http.post(f"/api/{path}/retry", json={"step": 5}))
    lose(ann)
    seats = ann.ask(f"reviews/{ann.table['id']}/analysis")["analysis"]["seats"]
    assert ({each["player"] for each in seats if each["kinds"]}, mistakes(ann)) == ({None}, [])


def test_an_upload_is_kept_for_its_sender_until_they_delete_it(site, jobs):
    ann, eve = site.person(), site.person()
    path = upload(ann)
    first, link = ann.ask(f"{path}/analysis"), share(ann, path)
    jobs.clear()
    site.restart()
    assert eve.ask(f"{link}/analysis") == first  # which brings it into memory, but does not make it hers
    assert {error(each(f"/api/{path}")) for each in (eve.http.get, eve.http.delete)} == {
        (404, "table.review-gone")
    }
    assert (ann.ask(f"{path}/analysis"), jobs, mistakes(ann)) == (first, [], [])
    assert ([f"reviews/{each['id']}" for each in ann.ask("reviews")], eve.ask("reviews")) == ([path], [])
    assert ann.http.delete(f"/api/{path}").status_code == 204
    assert [ann.http.get(f"/api/{each}").status_code for each in (path, link)] == [404, 404]


def test_uploads_are_bounded_and_a_flood_pushes_out_only_its_own(site, monkeypatch):
    monkeypatch.setattr(reviews, "UPLOADS_OF_A_PLAYER", 2)
    monkeypatch.setattr(reviews, "UPLOADS_KEPT", 5)
    ann = site.person(address="192.0.2.1")
    own = [upload(ann, number) for number in range(3)]
    for _ in range(6):
        upload(site.person(address="192.0.2.2"))
    assert [f"reviews/{each['id']}" for each in ann.ask("reviews")] == own[:0:-1]
    assert len(stored(site, "SELECT id FROM reviews")) == 5
    monkeypatch.setattr(reviews, "LARGEST_UPLOAD", 100)
    assert error(ann.http.post(f"/api/{upload(ann, 'large')}/link")) == (409, "table.review-not-stored")


def test_a_link_shows_the_review_and_nothing_of_the_table_until_it_is_withdrawn(site, jobs):
    ann, ben, path = thrown_away(site)
    eve, watcher = site.person(), site.person()
    watcher.join(ann, "Wes")
    assert ben.ask(f"{path}/link") == {"link": None}
    link = share(ben, path)
    assert (share(ann, path), len(link.partition(".")[2])) == (link, 24)
    assert eve.ask(link) == ann.ask(path) | {"id": link.removeprefix("reviews/"), "may_share": False}
    told = "".join(eve.http.get(f"/api/{link}{rest}").text for rest in ("", "/analysis"))
    secrets = [
        ann.table["id"],
        "Ann",
        "Ben",
        '"m1"',
        '"m2"',
        '"you"',
        *stored(site, "SELECT holder FROM members"),
    ]
    assert [each for each in secrets if each in told] == []
    for person, asked in (eve, link), (watcher, path):
        replies = [person.http.request(method, f"/api/{asked}/link") for method in ("GET", "POST", "DELETE")]
        assert set(map(error, replies)) == {(403, "table.review-not-yours")}
    assert error(eve.http.delete(f"/api/{link}")) == (404, "table.review-gone")
    ann.http.delete(f"/api/{path}/link")
    assert error(eve.http.get(f"/api/{link}/analysis")) == (404, "table.review-not-shared")
    assert share(ann, path) != link


def test_an_unfinished_record_cannot_be_shared(site):
    ann = site.person()
    review = ann.http.post("/api/reviews", content=played(LAST_CHANCE, "pass").record()).json()
    assert not review["may_share"]
    assert error(ann.http.post(f"/api/reviews/{review['id']}/link")) == (403, "table.review-not-yours")


@pytest.mark.parametrize("source", ["table", "upload"])
def test_whoever_sees_a_deal_by_link_is_warned_and_has_no_first_try(site, source):
    ann, early, late, playing, careful = [site.person() for _ in range(5)]
    ann.deal(**QUICK)
    lose(ann)
    path = f"reviews/{ann.table['id']}"
    if source == "upload":
        path = f"reviews/{ann.http.post('/api/reviews', content=ann.get('/record').content).json()['id']}"
    link = share(ann, path)
    early.ask(link)  # before the deal has a link of its own
    deal = ann.share()
    assert playing.open(deal=deal)["deal"]["kind"] == "shared"
    for person in late, playing, careful:
        replies = [person.http.get(f"/api/{link}{rest}") for rest in ("", "/analysis")]
        replies.append(person.http.post(f"/api/{link}/retry", json={"step": 0}))
        assert set(map(error, replies)) == {(409, "table.review-spoils")}
    assert late.ask(link, spoil=True) == playing.ask(link, spoil=True) == late.ask(link) == ann.ask(link)
    kinds = [person.open(deal=deal)["deal"]["kind"] for person in (early, late, careful)]
    lose(playing)
    assert (kinds, playing.ask("results")["latest"][0]["kind"]) == (["again", "again", "shared"], "again")
