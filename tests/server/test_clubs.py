"""Clubs: who gets in, what members see, and how games are ranked."""

import json
import re

import pytest

from api.games import typed
from server.club import Club, cure, winnable
from server.people import QUICK, Site, error, execute, lose, stored
from server.surface import EVERYTHING, operations
from server.test_room import AGE_TABLES
from stemtide.cli import main
from stemtide.server.clubs import scores
from stemtide.server.limits import Rate
from stemtide.server.store.club_games import Played
from stemtide.server.store.schema import CLUB_ROWS

NO_CLUB, NOT_YOURS = (404, "table.no-club"), (403, "table.club-organiser-only")
MAIN = "pandemic", "together"


@pytest.fixture
def club(site, monkeypatch):
    winnable(monkeypatch)
    return Club(site)


def names(club, person=None):
    return [each["name"] for each in club.ask(person=person)["members"] if not each["gone"]]


def rankings(club):
    return [each["ranking"] for each in club.ask("/games")["games"]]


# Members


def test_a_stranger_a_guest_and_a_former_member_are_answered_as_if_there_were_no_club(site, club):
    ann, ben, cy = club.people
    club.win(ann, cy)
    table, guest = club.open(ann, ben), site.person()
    guest.join(ann, "Gus")
    club.delete(cy, "/members/3")
    bodies = {"preview": {"key": "wrong"}, "join": {"name": "Eve", "key": "wröng"}, "seasons": {"ending": 1}}

    def answers(person, club_id):
        found = [
            person.http.request(
                method,
                path.format(club_id=club_id, table_id=table["id"], number=1),
                json=bodies.get(path.rpartition("/")[2], {}),
            )
            for method, path, _ in operations(EVERYTHING)
            if "{club_id}" in path
        ]
        found.append(person.http.post("/api/tables", json={"online": True, "name": "Eve", "club": club_id}))
        assert {error(reply) for reply in found} == {NO_CLUB}
        found.append(person.http.get(f"/api/reviews/club.{club_id}.1"))
        assert (found[-1].status_code, person.ask("clubs")) == (404, [])
        return [reply.text for reply in found]

    for person in site.person(), guest, cy:
        assert answers(person, club.id) == answers(person, "x" * 16)
    assert error(club.post(guest, "/join", name="Gus")) == NO_CLUB
    assert names(club) == ["Ann", "Ben"]


def test_a_link_shows_what_it_invites_to_and_stops_working_when_it_is_renewed(site, club):
    ann, ben, _ = club.people
    old, dee = club.key(), site.person()
    assert club.post(dee, "/preview", key=old).json() == {"title": "Thursdays", "members": 3}
    assert error(club.delete(ben, "/invitation")) == NOT_YOURS
    club.delete(ann, "/invitation")
    assert error(club.post(dee, "/join", name="Dee", key=old)) == NO_CLUB
    assert error(club.post(dee, "/join", name="ANN", key=club.key())) == (409, "table.club-name-taken")
    assert error(club.post(dee, "/join", name=" ", key=club.key())) == (422, "table.name-needed")
    club.post(dee, "/join", name="Dee", key=club.key())
    club.post(ben, "/join", name="BEN")
    assert names(club) == ["Ann", "BEN", "Cy", "Dee"]


def test_behind_a_password_the_link_carries_the_ticket(tmp_path):
    words = "open sesame"
    with Site(tmp_path, password=words) as site:
        ann, ben = site.person(), site.person()
        ann.http.post("/api/gate", json={"password": words})
        made = ann.http.post("/api/clubs", json={"title": "Us", "name": "Ann"}).json()
        path = ann.ask(f"clubs/{made['id']}/invitation")["path"]
        key, ticket = re.fullmatch(rf"/club/{made['id']}#key=(.+)&ticket=(.+)", path).groups()
        join = {"url": f"/api/clubs/{made['id']}/join", "json": {"name": "Ben", "key": key}}
        assert ben.http.post(**join).status_code == 401
        assert ben.http.post(**join, headers={"Stemtide-Ticket": ticket}).json()["you"] == 2


def test_only_the_organiser_runs_the_club_and_the_office_passes_on(club):
    ann, ben, cy = club.people
    table = club.open(ben)
    for reply in (
        club.post(ben, "/configure", title="Mine"),
        club.post(ben, "/seasons", ending=1),
        club.delete(ben, "/members/3"),
        club.delete(ben, f"/tables/{table['id']}"),
        club.delete(ben),
    ):
        assert error(reply) == NOT_YOURS
    assert error(club.post(ann, "/configure", title="\u200b")) == (422, "table.club-title-needed")
    assert error(club.post(ann, "/configure", organiser=9)) == (409, "table.club-no-member")
    page = club.post(ann, "/configure", title=" Fri\ndays", season="Spring", organiser=3).json()
    assert (page["title"], page["seasons"][0]["title"], page["organiser"]) == ("Fri days", "Spring", 3)
    key = club.key()
    club.delete(cy, "/members/3")
    assert club.ask()["organiser"] == 1
    club.delete(ann, "/members/1")
    assert club.post(ann, "/join", name="Ann", key=key).json()["organiser"] == 2


def test_a_member_of_long_standing_stands_in_for_an_organiser_who_stays_away(site, club):
    ann, ben, cy = club.people

    def sleep(days):
        ago = f"strftime('%Y-%m-%dT%H:%M:%S+00:00', 'now', '-{days} days')"
        execute(site.storage.path, f"UPDATE club_members SET joined = '2020-01-01', visited = {ago}")  # noqa: S608

    key, dee = club.key(), site.person()
    sleep(59)
    assert club.ask(person=ben)["organiser"] == 1
    sleep(61)
    assert club.post(dee, "/join", name="Dee", key=key).json()["organiser"] == 1
    assert error(club.delete(dee)) == NOT_YOURS
    assert [club.ask(person=each)["organiser"] for each in (cy, ben, cy, ann, ben)] == [3, 2, 2, 1, 1]
    sleep(61)
    club.ask(person=ben), club.delete(ben, "/members/1")
    assert (names(club, ben), club.ask(person=cy)["organiser"]) == (["Ben", "Cy", "Dee"], 2)


def test_a_name_that_normalising_would_lengthen_can_still_sit_down(club):
    ann, ben, _ = club.people
    name = "\u095b\u0915" * 12
    club.post(ben, "/join", name=name)
    assert [each["name"] for each in club.sit(ben, club.open(ann))["members"]] == ["Ann", name]


def test_a_removed_member_cannot_use_the_old_link_but_has_their_games_again_by_the_new(club):
    ann, ben, _ = club.people
    club.win(ann, ben)
    old = club.key()
    club.delete(ann, "/members/2"), club.delete(ann, "/members/3")
    assert [(each["name"], each["gone"]) for each in club.ask()["members"]] == [("Ann", False), ("Ben", True)]
    assert error(club.post(ben, "/join", name="Ben", key=old)) == NO_CLUB
    club.post(ben, "/join", name="Benny", key=club.key())
    assert club.scores()[MAIN][1] == ("Benny", 1, 1, 1, 1)


@pytest.mark.parametrize("how", ["closed", "left", "deleted"])
def test_a_club_that_ends_leaves_no_row_and_its_tables_go_on(site, club, how):
    ann, ben, _ = club.people
    other = Club(site, "Zed")
    evicted = club.win(ann, ben)["id"]
    site.restart()
    club.nearly_win(ben)
    kept = other.open(other.founder)["id"]
    if how == "closed":
        club.delete(ann)
    else:
        club.delete(ann, "/members/2"), club.delete(ann, "/members/3")
        club.delete(ann, "/members/1") if how == "left" else ann.http.delete("/api/me")
    assert (cure(ben)["club"], ben.ask(f"tables/{evicted}")["club"]) == (None, None)
    assert other.founder.ask(f"tables/{kept}")["club"] == other.id
    assert stored(site, "SELECT id FROM clubs") == [other.id]
    assert {each for name in CLUB_ROWS for each in stored(site, f"SELECT club FROM {name}")} == {other.id}  # noqa: S608
    assert ben.open(same_deal=ben.table["id"], online=True)["club"] is None


def test_the_limits_on_clubs_members_seasons_and_bytes(tmp_path, monkeypatch):
    for name in "CLUB_MEMBERS", "CLUB_SEASONS", "CLUBS_OF_A_PLAYER":
        monkeypatch.setattr(f"stemtide.server.clubs.service.{name}", 2)
    with Site(tmp_path, address_bytes=Rate(1e-6, 20_000)) as site:
        club, body = Club(site, "Ann Ben"), {"title": "\U0001f600" * 40, "name": "\U0001f600" * 24}
        ann = club.founder
        assert error(club.post(site.person(), "/join", name="Cy", key=club.key())) == (429, "table.club-full")
        club.post(ann, "/seasons", ending=1)
        assert error(club.post(ann, "/seasons", ending=2)) == (429, "table.club-too-many-seasons")
        ann.http.post("/api/clubs", json=body)
        assert error(ann.http.post("/api/clubs", json=body)) == (429, "table.club-too-many")
        assert [each["members"] for each in ann.ask("clubs")] == [2, 1]
        replies = [site.person(address="192.0.2.1").http.post("/api/clubs", json=body) for _ in range(8)]
        assert error(replies[-1]) == (429, "table.stored-too-much")


# Tables


def test_a_member_sits_down_in_one_request_and_private_games_stay_private(site, club):
    ann, ben, cy = club.people
    ann.open(online=True, name="Ann")
    private, table = ann.table, club.open(ann, options=QUICK)
    assert error(club.post(ben, f"/tables/{private['id']}")) == (404, "table.club-no-table")
    assert error(ann.http.post("/api/tables", json={"club": club.id})) == (422, "table.club-online")
    assert [club.sit(each, table)["seat"] for each in (ben, ben, cy)] == ["p2", "p2", None]
    assert [each["name"] for each in cy.table["members"]] == ["Ann", "Ben", "Cy"]
    site.restart()
    (listed,) = club.ask()["tables"]
    assert (listed["id"], [each["member"] for each in listed["seats"]]) == (table["id"], [1, 2])
    first = int(ann.do("start")["deciding"][1])
    listed = [club.ask(person=each)["tables"][0] for each in club.people]
    assert [(each["your_move"], each["waiting_for"]) for each in listed] == [
        (n == first, [first]) for n in (1, 2, 3)
    ]
    club.delete(ann, f"/tables/{table['id']}")
    assert (club.ask()["tables"], ben.look()["club"]) == ([], None)
    assert "out of the club" in ben.news()[-1]
    ann.look(), lose(ann, ben)
    assert club.ask("/games")["games"] == []


def test_the_same_deal_again_stays_in_the_club_when_a_guest_asks_for_it(site, club):
    ann, guest = club.founder, site.person()
    club.open(ann, options=QUICK)
    guest.join(ann, "Gus"), guest.sit("p2"), ann.do("start"), guest.look()
    lose(ann, guest)
    again = guest.open(same_deal=guest.table["id"], online=True, settings={"pace": "days"})
    assert [(each["id"], each["pace"]) for each in club.ask()["tables"]] == [(again["id"], "days")]


def test_a_locked_table_keeps_members_out_and_a_deleted_one_leaves_the_page(club):
    ann, ben, _ = club.people
    table = club.open(ann)
    ann.do("configure", settings={"locked": True})
    assert error(club.post(ben, f"/tables/{table['id']}")) == (403, "table.locked")
    assert [(each["locked"], each["joined"]) for each in club.ask(person=ben)["tables"]] == [(True, False)]
    ann.http.delete(ann.path())
    assert (club.ask()["tables"], ann.ask("clubs")[0]["tables"]) == ([], 0)


def test_no_reply_tells_of_a_running_games_secrets_or_of_a_players_id(site, club, monkeypatch):
    ann, ben, cy = club.people

    async def advise(*_):
        return {"plans": [], "odds": {"hazard": 0, "places": {}}}

    def heard():
        return json.dumps([cy.ask("clubs"), *(club.ask(rest, cy) for rest in ("", "/scores", "/games"))])

    monkeypatch.setattr(site.lobby.advisers, "advise", advise)
    club.win(ann, ben)
    club.open(ann, options={"challenges": ["bio-terrorist"], "hands": "hidden", "events": [], "seed": 10**30})
    ann.sit("p2"), club.sit(ben, ann.table), ann.do("start")
    ben.look()
    while ben.look()["deciding"] != "bt" or ben.table["view"]["waiting"] != "action":
        mover = ben if ben.table["moves"] else ann
        whole = [move for move in mover.look()["moves"] if not move["unfinished"]]
        mover.play(next((each for each in whole if each["verb"] in ("pass", "continue")), whole[-1])["text"])
    before = heard()
    assert ben.get("/hint").status_code == 200
    ben.play(next(each for each in ben.offered() if " drive " in each))
    assert heard() == before
    hidden = [str(10**30), *stored(site, "SELECT holder FROM club_members"), club.key()]
    assert [each for each in hidden if each in before] == []
    assert error(cy.http.get(f"/api/reviews/club.{club.id}.2")) == (404, "table.club-no-review")


# History


def test_members_review_the_clubs_games_but_are_warned_of_a_deal_they_could_still_try(club):
    ann, ben, cy = club.people
    table = club.lose(ann, ben)
    (own,), (seen,) = (club.ask("/games", each)["games"] for each in (ben, cy))
    assert (own["review"], seen["result"]) == (table["id"], table["result"])
    assert table["id"] not in json.dumps(seen)
    deal, path = ann.share(), f"/api/reviews/{seen['review']}"
    ben.http.delete("/api/results")
    (hidden,) = club.ask("/games", cy)["games"]
    assert (hidden["deal"], hidden["result"], hidden["turn"]) == (deal, None, None)
    assert [each["role"] for each in hidden["seats"]] == [None, None]
    assert club.ask("/games", ben)["games"] == [own]
    assert error(cy.http.get(path)) == (409, "table.review-spoils")
    assert cy.http.get(path, params={"spoil": True}).json()["may_share"] is False
    assert error(cy.http.post(f"{path}/link")) == (403, "table.review-not-yours")
    assert cy.ask(f"deals/{deal}")["seen"]
    assert club.ask("/games", cy)["games"] == [seen]
    assert cy.took(cy.http.post(f"{path}/retry", json={"step": 0}))["club"] is None


def test_sitting_down_warns_before_it_spoils_a_first_try(club):
    ann, ben, _ = club.people
    ann.deal(**QUICK), lose(ann)
    table = club.open(ben, deal=ann.share())
    assert error(club.post(ann, f"/tables/{table['id']}", spoil=False)) == (409, "table.spoils-theirs")
    assert len(ben.look()["members"]) == 1


def test_scores_and_history_outlive_deleted_and_pruned_tables_and_only_an_unused_club_is_pruned(
    tmp_path, monkeypatch, capsys
):
    winnable(monkeypatch)
    with Site(tmp_path) as site:
        club, _, busy = Club(site), Club(site, "Eve"), Club(site, "Zed")
        ann, ben, _ = club.people
        club.win(ann, ben), ann.http.delete(ann.path()), ann.http.delete("/api/results")
        club.win(ann, ben, epidemics=6)
        club.open(ben)
        execute(site.storage.path, AGE_TABLES)
        execute(site.storage.path, "UPDATE club_members SET joined = '2020-01-01'")
        busy.open(busy.founder)
        site.stack.close()
        assert main(["prune", "--older-than", "30", "--data", str(tmp_path)]) == 0
        assert "clubs that never played: 1\n" in capsys.readouterr().out
        site.restart()
        assert set(stored(site, "SELECT id FROM clubs")) == {club.id, busy.id}
        assert club.scores() == {MAIN: [("Ann", 1, 17, 2, 2), ("Ben", 1, 17, 2, 2)]}
        assert ([each["review"] for each in club.ask("/games")["games"]], club.ask()["tables"]) == (
            [None] * 2,
            [],
        )


def test_a_game_counts_in_the_season_in_which_it_ends_and_the_history_has_pages(club, monkeypatch):
    monkeypatch.setattr("stemtide.server.clubs.service._PAGE", 2)
    ann, ben, cy = club.people
    club.win(ann, ben, epidemics=5), club.lose(ben, cy)
    club.nearly_win(ann, cy, epidemics=7)
    seasons = club.post(ann, "/seasons", ending=1, title="Winter").json()["seasons"]
    assert error(club.post(ann, "/seasons", ending=1)) == (409, "table.club-old-season")
    assert [(each["title"], each["ended"], each["games"]) for each in seasons] == [
        ("Winter", None, 0),
        (None, seasons[0]["began"], 2),
    ]
    cure(cy)
    assert club.scores(season=1)[MAIN] == [("Ann", 1, 4, 1, 1), ("Ben", 1, 4, 2, 1), ("Cy", 3, 0, 1, 0)]
    assert club.scores(season=2)[MAIN] == [("Ann", 1, 64, 1, 1), ("Cy", 1, 64, 1, 1)]
    assert club.scores()[MAIN] == [("Ann", 1, 68, 2, 2), ("Cy", 2, 64, 2, 1), ("Ben", 3, 4, 2, 1)]
    pairs = {(*each["members"], each["played"], each["won"]) for each in club.ask("/scores")["pairs"]}
    assert pairs == {(1, 2, 1, 1), (2, 3, 1, 0), (1, 3, 1, 1)}
    pages = [club.ask("/games", **query) for query in ({}, {"before": 2}, {"season": 1})]
    assert [([each["number"] for each in page["games"]], page["more"]) for page in pages] == [
        ([3, 2], True),
        ([1], False),
        ([2, 1], False),
    ]


def test_a_damaged_game_or_table_leaves_the_others_readable(site, club):
    ann, ben, _ = club.people
    club.win(ann, ben), club.win(ann, ben), club.open(ann)
    execute(
        site.storage.path,
        "UPDATE club_games SET players = '{' WHERE number = 1; UPDATE progress SET summary = ''",
    )
    assert (club.scores()[MAIN][0], rankings(club), club.ask()["tables"]) == (
        ("Ann", 1, 1, 1, 1),
        ["together"],
        [],
    )


# Ways to inflate a score


def test_a_chosen_seed_a_second_try_and_a_shared_deal_are_known(site):
    club = Club(site)
    ann, ben, cy = club.people
    club.lose(ann, ben, options={**QUICK, "seed": 1})
    club.lose(ann, ben)
    deal = ann.share()
    ann.open(same_deal=ann.table["id"], online=True), ann.do("start")
    ben.table = ann.table
    ben.look(), lose(ann, ben)
    club.start(cy, deal=deal), lose(cy)
    assert rankings(club) == ["known", "known", "together", "known"]


def test_a_file_or_a_followed_game_cannot_be_a_clubs(club):
    ann = club.founder
    for query in {"online": True, "name": "Ann"}, {"follow": True}:
        assert ann.set_up(typed(), club=club.id, **query)["club"] is None
    assert club.ask()["tables"] == []


def test_a_players_hint_or_a_bot_for_a_moment_ranks_a_game_apart(site, club, monkeypatch):
    async def advise(*_):
        return {"plans": [], "odds": {"hazard": 0, "places": {}}}

    monkeypatch.setattr(site.lobby.advisers, "advise", advise)
    ann, ben, cy = club.people
    club.nearly_win(ann, ben)
    ben.get("/hint"), site.restart(), cure(ben)
    club.nearly_win(ann, ben)
    ann.do("seat", target="p1", bot="random"), ann.sit("p1"), cure(ben)
    club.nearly_win(ann, ben)
    club.sit(cy, ann.table)
    assert cy.get("/hint").status_code == 200  # a watcher's has no plans
    ben.get("/odds"), ben.undo(), ben.play("drive atlanta"), cure(ben)
    assert rankings(club) == ["together", "bots", "hints"]


def test_a_seat_counts_for_whoever_played_it_and_not_for_one_who_takes_it_at_the_end(club):
    ann, ben, cy = club.people
    club.nearly_win(ann, ben)
    assert club.sit(cy, ann.table)["seat"] is None
    assert error(ben.http.post(ben.path("/link"))) == (409, "table.club-no-link")
    ben.http.delete(ben.path()), cy.sit("p2"), cure(cy)
    assert club.scores() == {MAIN: [("Ann", 1, 1, 1, 1), ("Ben", 1, 1, 1, 1)]}
    club.nearly_win(ann)
    club.sit(cy, ann.table), ann.do("seat", target="p2"), cy.sit("p2"), cure(cy)
    assert club.scores()["pandemic", "solo"] == [("Ann", 1, 1, 1, 1)]


def test_a_guest_is_not_named_and_makes_no_game_one_of_the_main_list(site, club):
    ann, guest = club.founder, site.person()
    club.open(ann, options=QUICK)
    guest.join(ann, "Gus"), guest.sit("p2"), ann.do("start"), guest.look()
    assert [each["guest"] for each in club.ask()["tables"][0]["seats"]] == [False, True]
    lose(ann, guest)
    history = club.ask("/games")
    assert (rankings(club), history["games"][0]["seats"][1]["guest"]) == (["solo"], True)
    assert "Gus" not in json.dumps(history)


def test_devices_that_become_one_player_are_one_member_whose_games_count_once(site, club):
    ann, ben, cy = club.people
    club.win(ann, ben, epidemics=7), club.win(ben, cy)
    club.nearly_win(ann, cy, epidemics=5)
    ann.pair(ben)
    cure(cy)
    page = club.ask(person=ben)
    assert (names(club), page["you"], page["organiser"]) == (["Ann", "Cy"], 2, 2)
    assert club.scores() == {
        MAIN: [("Ann", 1, 5, 2, 2), ("Cy", 1, 5, 2, 2)],
        ("pandemic", "solo"): [("Ann", 1, 64, 1, 1)],
    }
    ben.pair(cy), cy.pair(newcomer := site.person())
    assert club.scores() == {("pandemic", "solo"): [("Ann", 1, 69, 3, 3)]}
    assert [(each["name"], each["games"]) for each in newcomer.ask("me/export")["clubs"]] == [("Ann", 3)]


def test_a_deleted_players_games_stay_without_their_name(site, club):
    ann, ben, cy = club.people
    club.win(ann, ben)
    ann.http.delete("/api/me"), cy.http.delete("/api/me")
    club.founder = ben
    assert (club.scores()[MAIN], club.ask()["organiser"]) == ([("", 1, 1, 1, 1), ("Ben", 1, 1, 1, 1)], 2)
    assert stored(site, "SELECT name FROM club_members") == ["", "Ben"]
    assert ann.ask("clubs") == []


def lines(*games):
    return [
        (each.ranking, [(line.member, line.place, line.score, line.won) for line in each.lines])
        for each in scores.summed((game, 1) for game in games).lists
    ]


def test_the_bio_terrorist_has_wins_but_no_score_and_nobody_is_ranked_for_both_sides():
    def game(winner, score, terrorist=3):
        return Played("pandemic", "{}", None, {"p1": 1, "p2": 2, "bt": terrorist}, winner, score)

    assert lines(game("team", 4), game("bt", 0), game("bt", 0)) == [
        ("together", [(1, 1, 4, 1), (2, 1, 4, 1), (3, 3, 0, 2)])
    ]
    assert lines(game("team", 4, terrorist=1)) == [("known", [(2, 1, 4, 1), (1, 2, 0, 0)])]


def test_a_game_without_a_score_is_ranked_by_wins_at_the_hardest_difficulty_first():
    def win(difficulty, *members):
        players = {f"p{seat}": member for seat, member in enumerate(members, 1)}
        return Played("cthulhu", json.dumps({"difficulty": difficulty}), None, players, "team", 0)

    games = win("expert", 1, 2), win("standard", 2, 3), *[win("introductory", 3, 4)] * 5
    assert lines(*games) == [("together", [(2, 1, 0, 2), (1, 2, 0, 1), (3, 3, 0, 6), (4, 4, 0, 5)])]
