"""The teams' chances, and where they parted."""

from contests.teams import begin, close, column, organise, page, play_turn
from server.people import error, lose
from stemtide.server.contests.comparison import divergence_of
from stemtide.server.protocol.contests import Chance


def analysed(person, contest):
    for _ in page(person, contest)["teams"]:
        shown = person.http.post(f"/api/contests/{contest}/analysis").json()
    return shown


def test_the_chart_is_that_of_the_reviews_and_the_parting_is_the_first_differing_move(site, jobs):
    ann, ben, cat = (site.person() for _ in range(3))
    contest = organise(ann, "Red Blue Green Gold", options={"epidemics": 6, "events": []})
    for team, person in enumerate([ann, ben, cat], 1):
        play_turn(begin(person, contest, team))
    seat = ben.table["deciding"]
    ben.play("drive miami", "drive bogota")
    play_turn(cat)
    lose(ann)
    assert error(ann.http.post(f"/api/contests/{contest}/analysis")) == (403, "table.contest-open")
    parting = close(ann, contest)["parting"]
    start = ben.ask(f"reviews/team.{contest}.2")["turns"][1]["step"]
    assert (parting["turn"], parting["seat"], parting["step"]) == (2, seat, start)
    assert [(each["teams"], each["lines"][0], each["steps"][0]["verb"]) for each in parting["branches"]] == [
        ([1, 3], f"{seat}: pass", "pass"),
        ([2], f"{seat}: drive miami", "drive"),
    ]
    assert parting["branches"][1]["lines"][1:] == [f"{seat}: drive bogota"]
    shown = analysed(site.person(), contest)
    assert (shown["calibrated"], column(shown, "chances")[3]) == (True, None)
    for team in shown["teams"][:3]:
        analysis = ben.ask(f"reviews/{team['review']}/analysis")["analysis"]
        assert [each["chance"] for each in team["chances"]] == [
            *[each["chance"] for each in analysis["turns"]],
            analysis["end"],
        ]
    assert ann.ask("results")["latest"][0]["judged_turns"] is not None  # her table's own review was used
    ann.http.delete(ann.path())
    site.restart()
    assert page(ben, contest)["teams"] == shown["teams"]
    assert ben.ask(f"reviews/{shown['teams'][0]['review']}")["steps"]


def test_a_kind_of_game_without_stated_chances_gets_no_chart(site):
    ann = site.person()
    contest = organise(
        ann, options={"epidemics": 7, "players": 5, "challenges": ["mutation", "virulent-strain"]}
    )
    play_turn(begin(ann, contest, 1))
    close(ann, contest)
    shown = analysed(ann, contest)
    assert (shown["calibrated"], column(shown, "chances"), shown["divergence"]) == (False, [[], None], None)


def diverged(finished, *curves):
    chances = {
        team: [Chance(turn=turn, chance=chance, step=0) for turn, chance in enumerate(curve, 1)]
        for team, curve in enumerate(curves, 1)
    }
    found = divergence_of(chances, finished)
    return found and (found.turn, found.before, found.after, found.ahead, found.behind)


def test_the_chances_diverged_where_their_gap_grew_most():
    assert diverged({1, 2}, [0.5, 0.6, 0.7, 0.9, 1], [0.5, 0.5, 0.2, 0.1, 0]) == (2, 0.1, 0.5, 1, 2)
    assert diverged({1, 2}, [0.5, 0.4, 0], [0.5, 0.4, 0]) is None
    assert diverged({1}, [0.5, 0.4, 0], []) is None


def test_a_finished_team_keeps_its_last_chance_and_a_stopped_one_drops_out():
    early, late = [0.1, 0], [0.1, 0.1, 0.2, 1]
    assert diverged({1, 2}, early, late) == (3, 0.2, 1, 2, 1)
    assert diverged({2}, early, late) == (1, 0, 0.1, 2, 1)
