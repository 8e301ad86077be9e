"""`stemtide advise`."""

import json
import re
from pathlib import Path

import pytest

import stemtide
from advice.games import cthulhu, pandemic
from pandemic.support import ALL_BUT_BLUE, FIVE_BLUES
from stemtide.cli import main

PAGE = (Path(__file__).parents[2] / "docs/researchers/command-line.md").read_text(encoding="utf-8")
EXAMPLE = json.loads(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])
BARE = {"game": "pandemic", "players": [{"role": "medic"}, {"role": "scientist"}]}


@pytest.fixture
def advise(tmp_path, capsys):
    def advise(file, *flags, status=0):
        path = tmp_path / "file"
        path.write_text(file if isinstance(file, str) else json.dumps(file), encoding="utf-8")
        assert main(["advise", str(path), *flags]) == status
        output = capsys.readouterr()
        return output.err if status else json.loads(output.out) if "--json" in flags else output.out

    return advise


def test_the_docs_example_prints_what_they_show(advise):
    head, tail = re.search(r"```text\n(.*?)\.\.\.\n(.*?)```", PAGE, re.DOTALL).groups()
    printed = advise(EXAMPLE)
    assert printed.startswith(head + "\nAdvice for Player 1 (Medic)")
    assert printed.endswith(tail)
    assert re.findall(r"^Plan (\d): [<>]?\d+% to win\. \w", printed, re.MULTILINE) == ["1", "2", "3"]


def test_the_json_has_the_promised_keys_and_playable_plans(advise):
    found = advise(EXAMPLE, "--json")
    assert list(found) == ["game", "seat", "waiting", "result", "decks", "notes", "plans", "odds"]
    assert found["decks"] == {
        "player": {"cards": 45, "piles": [9, 12, 12, 12], "hazards": 3},
        "threat": {"cards": 44, "layers": [6], "discards": 4, "rate": 2},
    }
    assert (found["notes"], len(found["plans"]), len(found["odds"]["places"])) == ([], 3, 48)
    assert found["odds"]["places"]["paris"] == {"drawn": 0.333333, "outbreak": 0.333333}
    for plan in found["plans"]:
        assert list(plan) == ["chance", "why", "steps", "lines", "follow_up", "difference"]
        assert 0 <= plan["chance"] <= 1
        game = stemtide.from_position(EXAMPLE)
        for line in plan["lines"]:
            game.play(line)


def test_the_seed_and_the_order_of_the_decks_change_nothing(advise):
    other = {**EXAMPLE, "seed": 9, "infection_deck": [*EXAMPLE["infection_deck"][5::-1], "Lima", "..."]}
    assert advise(other, "--json") == advise(EXAMPLE, "--json")


def test_a_win_at_hand_is_the_best_plan(advise):
    best = advise(pandemic(f"medic miami {FIVE_BLUES}", cures=ALL_BUT_BLUE).record(), "--json")["plans"][0]
    assert (best["why"], best["chance"]) == ("Wins the game.", 1)
    assert best["steps"][-1] == "Cure blue with Chicago, Essen, London, Madrid and Milan"


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"hands": "hidden", "challenges": ["bio-terrorist"]}, []),
        ({"challenges": ["mutation", "virulent-strain"]}, []),
        ({"players": 5}, []),
        ({"epidemics": 7}, []),
        ({}, ["--agent", "novice"]),
    ],
)
def test_no_chance_to_win_is_stated_where_it_is_not_calibrated(advise, options, flags):
    record = stemtide.new_game(seed=1, **options).record()
    assert {plan["chance"] for plan in advise(record, "--json", *flags)["plans"]} == {None}
    printed = advise(record, *flags)
    assert "Plan 1:" in printed
    assert "% to win" not in printed


@pytest.mark.parametrize(
    "options",
    [{"hands": "hidden"}, {"challenges": ["bio-terrorist"]}, {"game": "cthulhu", "difficulty": "expert"}],
)
def test_a_chance_to_win_is_stated_where_it_is_calibrated(advise, options):
    plans = advise(stemtide.new_game(seed=1, **options).record(), "--json")["plans"]
    assert 0 < plans[0]["chance"] < 1


def test_a_record_is_advised_for_the_seat_that_must_decide_or_the_one_named(advise):
    hunt = stemtide.new_game(challenges=["bio-terrorist"], seed=1).record()
    assert advise(hunt, "--json")["plans"][0]["lines"][0].startswith("bt: start")
    assert "nothing worth playing" in advise(hunt, "--seat", "p1")
    draft = advise(stemtide.new_game("cthulhu", seed=1).record(), "--json", "--agent", "novice")
    assert [plan["steps"][0].split()[0] for plan in draft["plans"]] == ["Pick", "Pick"]


def test_a_bare_position_gets_whole_decks_and_is_told_what_it_lacks(advise):
    found = advise(BARE, "--json")
    assert (found["decks"]["player"]["cards"], found["decks"]["player"]["hazards"]) == (48 + 5 + 5, 5)
    piles, discards = found["notes"]
    assert ("player_discards" in piles, "infection_discards" in discards) == (True, True)


@pytest.mark.parametrize(("name", "options"), [("pandemic", {"challenges": ["mutation"]}), ("cthulhu", {})])
def test_a_real_table_typed_in_full_gets_its_own_decks_back(advise, name, options):
    roles = ["medic", "scientist"] if name == "pandemic" else ["magician", "doctor"]
    game = stemtide.new_game(name, roles=roles, seed=4, **options)
    hidden = (
        "player_deck",
        "player_piles",
        "relic_deck",
        "infection_deck",
        "summoning_deck",
        "resume",
        "seed",
    )
    typed = {key: value for key, value in game.position().items() if key not in hidden}
    assert advise(typed, "--json", "--agent", "novice") == advise(
        game.record(), "--json", "--agent", "novice"
    )


def test_a_finished_game_says_so(advise):
    assert advise({**BARE, "outbreaks": 8}).startswith("The game is over, and the team has lost")
    found = advise(
        cthulhu(
            "detective park arkham*4", sealed=["dunwich", "innsmouth", "kingsport"], lines=["seal"]
        ).record(),
        "--json",
    )
    assert (found["result"]["winner"], found["plans"]) == ("team", [])


@pytest.mark.parametrize(
    ("file", "flags", "complaint"),
    [
        (
            {**BARE, "infection_layers": [3]},
            [],
            "infection_layers: the players know which cards are in these",
        ),
        ({**BARE, "cubes": {"pariss": {"blue": 1}}}, [], 'Did you mean "paris"'),
        ({**BARE, "actions_left": 0}, [], "cards that you have not drawn yet"),
        ({**BARE, "waiting": "before-infection"}, [], "cards that you have not drawn yet"),
        ("{", [], "line 1"),
        (BARE, ["--seat", "p4"], "--seat: there is no seat p4"),
        (BARE, ["--agent", "random"], "--agent: the random agent"),
        (BARE, ["--agent", "exprt"], 'Did you mean "expert"'),
    ],
)
def test_bad_input_is_named(advise, file, flags, complaint):
    assert complaint in advise(file, *flags, status=2)
