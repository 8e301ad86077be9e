"""`--agent package.module:Class`."""

import sys

import pytest

import stemtide
from cli.running import finished, simulating
from stemtide.cli import main

WRONG = ["--agent", "my_agents:Wrong", "--events", "none", "--games", 50]
FAILING = 13  # the first deal in which Player 1 begins and Player 2 is the Medic


def test_an_agent_gets_samples_of_its_own_view_in_the_order_of_asking(simulate, here):
    table = ["--players", 3, "--hands", "hidden", "--challenges", "bio-terrorist", "--seed", 7]
    simulate("--agent", "my_agents:Spy", *table, "--games", 1, "--records", "r")
    game = stemtide.new_game(players=3, hands="hidden", challenges=["bio-terrorist"], seed=7)
    asked, declined, seeds = sys.modules["my_agents"].asked, [], set()
    for _, seat, sample, move in asked:
        assert sample.view(seat) == game.view(seat)
        assert sample.moves() == []
        assert sample.position()["infection_deck"] != game.position()["infection_deck"]
        seeds.add(sample.position()["seed"])
        if move is None:
            declined.append(seat)
            continue
        # Only the seat that must decide may come after a later one, and then all the others have declined.
        others = sorted({each.seat for each in game.legal_moves()} - {seat}, key=game.seats.index)
        assert declined in (others, [each for each in others if each in declined and each < seat])
        game.play(move)
        declined = []
    assert any(move is None for *_, move in asked)
    assert game.record() == (here / "r/7.txt").read_text()
    assert len(seeds - {7}) == len(asked)
    seated = {(agent, seat) for agent, seat, _, _ in asked}
    assert len(seated) == len({agent.seed for agent, _ in seated} - {7}) == 4


def test_an_agent_may_answer_in_words_decline_a_window_and_print(here, capsys):
    assert (
        main(["simulate", "--agent", "my_agents:Passer", "--games", "3", "--jobs", "1", "--records", "r"])
        == 0
    )
    said = capsys.readouterr()
    assert "thinking" in said.err
    assert "thinking" not in said.out
    verbs = {
        line.split(": ")[-1].split()[0]
        for path in here.glob("r/*.txt")
        for line in stemtide.load(path).moves()
    }
    assert verbs == {"pass", "continue", "discard"}


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ("1 / 0", ["crashed", "ZeroDivisionError: division by zero (", "my_agents.py, line "]),
        ("sys.exit(3)", ["crashed", "SystemExit: 3"]),
        ("'drive tokyo'", ['chose "drive tokyo"', "Tokyo"]),
        ("'p1: pass'", ['chose "p1: pass"', "Only a move of p2"]),
        ("7", ['chose "7"']),
        ("None", ["returned None", "must decide (action)"]),
    ],
)
def test_a_failure_names_the_seed_and_the_move(refused, monkeypatch, wrong, words):
    monkeypatch.setenv("WRONG", wrong)
    message = refused(*WRONG)
    for each in [f'on seed {FAILING}, as p2, at move 2 (after "pass")', "--agent: my_agents:Wrong", *words]:
        assert each in message


def test_the_games_before_a_failure_are_kept_and_a_mended_agent_goes_on(simulate, refused, here, monkeypatch):
    flags = [*WRONG[:-1], FAILING + 2]
    whole = simulate(*flags, "--out", "whole.csv")
    with monkeypatch.context() as broken:
        broken.setenv("WRONG", "1 / 0")
        assert f"{FAILING} finished games are kept" in refused(*flags, "--out", "rows.csv", "--records", "r")
    assert stemtide.load(here / f"r/{FAILING}-failed.txt").moves() == ["pass"]
    assert simulate(*flags, "--out", "rows.csv", "--records", "r", "--resume") == whole
    assert (here / "rows.csv").read_bytes() == (here / "whole.csv").read_bytes()


@pytest.mark.parametrize(
    ("wrong", "message"),
    [("1 / 0", f"crashed on seed {FAILING},"), ("os._exit(9)", f"It was playing seed {FAILING}.")],
)
def test_a_failure_in_a_worker_is_one_message_too(here, wrong, message):
    with simulating(*WRONG[:-1], 4, "--seed", FAILING, "--jobs", 2, WRONG=wrong) as process:
        status, out, err = finished(process)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("my_agents.Curer", "is named as package.module:Class"),
        ("=cmd|x:Curer", "is named as package.module:Class"),
        ("./my_agents.py:Curer", "is named as package.module:Class"),
        ("nowhere.mine:Curer", "No module named 'nowhere'"),
        ("my_agents:Cure", 'my_agents.py has no "Cure"'),
        ("my_agents:Needy", "missing a required argument: 'depth'"),
        ("my_agents:asked", "must be a class"),
        ("unfinished:Mine", "NameError: name 'nothing' is not defined ("),
    ],
)
def test_an_agent_that_cannot_be_loaded_is_refused_before_anything_is_written(refused, here, name, message):
    (here / "unfinished.py").write_text("Mine = nothing\n")
    assert message in refused("--agent", name, "--out", "rows.csv")
    assert list(here.glob("rows*")) == []


def test_a_process_that_lives_on_takes_up_an_edited_agent(refused, here):
    for answer in "'first'", "'and second'":
        (here / "edited.py").write_text(
            f"class Mine:\n    def choose(self, game, seat):\n        return {answer}\n"
        )
        assert f'chose "{answer[1:-1]}"' in refused("--agent", "edited:Mine")
