"""`replay`, `simulate` and `bench`, and what every command does with bad input."""

import json
import socket
import subprocess
import sys

import pytest

import stemtide
from api.games import SAMPLES, played, typed
from stemtide.cli import main
from stemtide.lab import bench


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main([str(word) for word in words]) == 0
        return capsys.readouterr().out

    return run


def totals(run, *flags):
    found = json.loads(run("simulate", "--json", *flags))
    assert found.pop("seconds") > 0
    assert found.pop("cpu_seconds_per_game") >= 0
    return found


def test_replay_tells_the_story_or_prints_the_last_position(run, tmp_path):
    game = played(decisions=9999, roles=["medic", "scientist"], hands="hidden")
    (tmp_path / "game.txt").write_text(game.record())
    story = run("replay", tmp_path / "game.txt")
    assert story.startswith("Player 1: Medic\nPlayer 2: Scientist\n")
    assert game.log("p2")[-1]["text"] in story
    assert "is dealt 4 cards" not in story, "a record shows every hand"
    assert json.loads(run("replay", tmp_path / "game.txt", "--json")) == game.position()


def test_simulate_plays_the_games_that_the_random_agent_would(run):
    games = [played(decisions=9999, seed=seed, players=3, challenges=["mutation"]) for seed in range(5, 25)]
    found = totals(run, "--games", 20, "--seed", 5, "--jobs", 1, "--players", 3, "--challenges", "mutation")
    reasons = [game.result.reason for game in games]
    assert found["reasons"] == {reason: reasons.count(reason) for reason in reasons}
    assert (found["games"], found["decisions"]) == (20, sum(len(game.moves()) for game in games))
    assert found["interval"] == pytest.approx([0, 0.1611], abs=1e-4)


def test_simulate_gives_the_same_totals_for_any_number_of_jobs(run):
    flags = ["--games", 50, "--roles", "Medic,operations-expert", "--events", "none"]
    assert totals(run, *flags, "--jobs", 1) == totals(run, *flags, "--jobs", 2)


def test_simulate_deals_a_typed_position_anew_for_each_seed_and_counts_wins(run, tmp_path):
    blues = ["chicago", "essen", "london", "madrid", "milan"]
    position = typed(*blues, cures=dict.fromkeys(["yellow", "black", "red"], "eradicated"), seed=99)
    (tmp_path / "near.json").write_text(json.dumps(position))
    wins = 0
    for seed in range(60):
        game, agent = stemtide.from_position({**position, "seed": seed}), stemtide.agent("random", seed)
        while game.result is None:
            game.play(agent.choose(game))
        wins += game.result.winner == "team"
    found = totals(run, "--games", 60, "--jobs", 1, "--position", tmp_path / "near.json")
    assert (found["wins"], found["win_rate"]) == (wins, wins / 60)
    assert 0 < found["interval"][0] < found["win_rate"] < found["interval"][1] < 1


def test_bench_reports_a_speed_and_the_base_games_signature(run, monkeypatch):
    monkeypatch.setattr(bench, "_SECONDS_A_ROW", 0.001)
    figures = json.loads(run("bench", "--json"))
    assert (figures["signature"], figures["compiled"]) == ("6b7db3a9597ff241", stemtide.COMPILED)
    assert figures["decisions_per_second"] == round(figures["decisions"] / figures["seconds"])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["simulat"], 'Did you mean "simulate"?'),
        (["simulate", "--games", "0"], "--games: must be from 1"),
        (["simulate", "--games", "many"], "invalid int value"),
        (["simulate", "--jobs", "0"], "--jobs: must be from 1"),
        (["simulate", "--seed", "-1"], "--seed: a seed is"),
        (["simulate", "--agent", "randon"], 'Did you mean "random"?'),
        (["simulate", "--roles", "medic,sientist"], 'Did you mean "scientist"?'),
        (["simulate", "--challenges", "mutation,bio-terrorist"], "never combine"),
        (["simulate", "--players", "3", "--position", str(SAMPLES / "position-1-typed.json")], "--players: "),
        (["replay", "no-such-file.txt"], "no-such-file.txt: cannot read this file"),
        (["replay"], "required: FILE"),
        (["serve", "--port", "70000"], "--port: must be from 0 to 65535"),
        (["serve", "--port", "0", "--data", __file__], "--data: cannot open the database"),
    ],
)
def test_bad_input_exits_with_status_two_and_one_message(words, message):
    done = subprocess.run(
        [sys.executable, "-m", "stemtide", *words], capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_a_port_that_is_taken_is_named(capsys, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--data", str(tmp_path), "--no-browser"]) == 2
    assert f"cannot listen on 127.0.0.1, port {port}" in capsys.readouterr().err
