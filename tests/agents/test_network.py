"""The value network: its inputs, its file, and its training."""

import json
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
import pytest
import torch

import stemtide
from stemtide.agents import network
from stemtide.agents.features.inputs import ONE
from stemtide.agents.linear import linear_value
from stemtide.agents.network import layout_of, load_network, network_for
from stemtide.agents.planner import Planner
from stemtide.agents.plans import best_plans
from stemtide.agents.search.node import Node
from stemtide.cli import main
from stemtide.core.chance import Chance, Seed
from stemtide.lab.training import growth
from stemtide.lab.training.learner import Learner
from stemtide.lab.training.model import Model
from stemtide.lab.training.self_play import SelfPlayTask, play_for_samples
from stemtide.registry import folder_of, plugin
from tasks import honesty

each_game = pytest.mark.parametrize("name", ["pandemic", "cthulhu"])


def new_adapter(name):
    return plugin(name).knowledge().new_adapter()


def untrained(name):
    return growth.grown(name, growth.novice_network(name, new_adapter(name).layout))


def header(data):
    return json.loads(np.load(BytesIO(data))["about"].tobytes())


@each_game
def test_the_shipped_weights_know_every_input_and_are_small(name):
    data = network.weights_file(folder_of(name) / "ai" / "weights", name).read_bytes()
    blocks = new_adapter(name).layout.blocks
    assert header(data)["inputs"] == {block.name: network.cell_names(block) for block in blocks}
    assert len(data) < 1_000_000


@each_game
def test_dealing_the_secrets_anew_changes_neither_the_view_nor_the_inputs(name):
    game, player, adapter = (
        stemtide.new_game(name, players=3, seed=6),
        stemtide.agent("novice", 1),
        new_adapter(name),
    )
    evaluator = Planner(adapter, linear_value(name, adapter.layout), Seed(0)).evaluator
    game.play(player.choose(game))
    while not game.result:
        twin = game.copy()
        adapter.redeal(
            twin._match.state, Chance(Seed(len(game.moves())), 1), Random(len(game.moves())).random()
        )
        assert {**twin.view("p1"), "resume": None} == {**game.view("p1"), "resume": None}
        if game.waiting != "draft":
            rows = network.cells_of(
                evaluator.write([Node(each._match.state, None, 0) for each in (game, twin)])
            )
            assert rows[0].any()
            assert (rows[0] == rows[1]).all()
        game.play(player.choose(game))


def test_a_seat_is_shown_nothing_of_the_hands_that_are_hidden_from_it():
    game, player, adapter = (
        stemtide.new_game("pandemic", players=3, hands="hidden", seed=6),
        stemtide.agent("novice", 1),
        new_adapter("pandemic"),
    )
    evaluator, changes = Planner(adapter, linear_value("pandemic", adapter.layout), Seed(0)).evaluator, 0
    while not game.result:
        state, twin = game._match.state, game._match.state.copy()
        adapter.redeal_hands(twin, 0, Chance(Seed(len(game.moves())), 1))
        changes += twin.players[1].hand() != state.players[1].hand()
        nodes = [Node(each, None, 0) for each in (state, twin)]
        for node in nodes:
            node.viewer = 0
        rows = network.cells_of(evaluator.write(nodes))
        assert (rows[0] == rows[1]).all()
        game.play(player.choose(game))
    assert changes > 20


def samples_of(name):
    return play_for_samples(SelfPlayTask(name, range(1), untrained(name).to_bytes()))


@each_game
def test_the_network_that_is_trained_is_the_one_that_plays(name):
    layout = new_adapter(name).layout
    shipped, cells = network_for(name, layout), samples_of(name).cells.reshape(-1, layout.width)
    played = shipped.values(cells, [block.most for block in layout.blocks])
    model = Model(shipped)
    assert model(torch.from_numpy(cells)).tolist() == pytest.approx(played, abs=1e-3)
    assert model.network({}).values(cells, [block.most for block in layout.blocks]) == pytest.approx(
        played, abs=1e-3
    )


def test_learning_brings_the_values_nearer_to_their_targets():
    start, samples = untrained("cthulhu"), samples_of("cthulhu")
    learner, layout = Learner(start), start.layout

    def error(judge):
        values = judge.values(
            samples.cells.reshape(-1, layout.width), [block.most for block in layout.blocks]
        )
        return np.mean((1 / (1 + np.exp(-values)) - samples.targets.ravel()) ** 2)

    for _ in range(60):
        learner.learn(samples, is_last=True)
    assert error(learner.network()) < error(start) / 2


@each_game
def test_training_starts_from_the_novices_judgement(name):
    adapter, game = (
        new_adapter(name),
        stemtide.new_game(
            name, roles=["medic", "scientist"] if name == "pandemic" else ["doctor", "driver"], seed=2
        ),
    )
    novice = linear_value(name, adapter.layout)
    batch = Planner(adapter, novice, Seed(0)).evaluator.write([Node(game._match.state, None, 0)])
    assert untrained(name)(batch) == pytest.approx(novice(batch), abs=1e-4)


@pytest.mark.parametrize(
    ("version", "calibration", "value"),
    [(1, {"always": [-0.5, 0]}, -15.53), (2, {"always": [-0.5, 0.1], "last-turns": [0.2, 0]}, -0.84)],
)
def test_weights_of_each_format_judge_as_they_did_also_when_grown_for_training(version, calibration, value):
    layout = new_adapter("cthulhu").layout
    kept = network.load_network(layout, Path(__file__).parents[1] / f"samples/weights-{version}.npz")
    assert kept.about == {"games": 16, "calibration": calibration}
    ones = np.full((1, layout.width), ONE, np.int16)
    for each in kept, growth.grown("cthulhu", kept):
        assert each.values(ones, [1] * len(layout.blocks)) == pytest.approx([value], abs=0.01)


def test_weights_outlive_a_change_of_inputs():
    layout = new_adapter("pandemic").layout
    original = untrained("pandemic")
    arrays = dict(np.load(BytesIO(original.to_bytes())))
    about = header(original.to_bytes())
    about["inputs"]["table"][3] = "since-dropped.0"
    changed = BytesIO()
    np.savez(changed, **{**arrays, "about": np.frombuffer(json.dumps(about).encode(), np.uint8)})
    table = network.read_network(layout, changed.getvalue(), "here").weights["table"]
    assert not table[3].any()
    assert table[4:] == pytest.approx(original.weights["table"][4:], abs=1e-3)


def pickled():
    archive = BytesIO()
    np.savez(archive, about=np.array([{}], object))
    return archive.getvalue()


@pytest.mark.parametrize(
    "data",
    [b"", b"PK\x03\x04", b"text", pickled(), untrained("cthulhu").to_bytes()],
    ids=["empty", "cut", "text", "pickle", "other game"],
)
def test_a_file_that_is_not_weights_is_refused_and_left_alone(data, tmp_path, capsys):
    (tmp_path / "pandemic.npz").write_bytes(data)
    assert main(["train", "--out", str(tmp_path)]) == 2
    assert "pandemic.npz: this is not a file of Stemtide's weights" in capsys.readouterr().err
    assert (tmp_path / "pandemic.npz").read_bytes() == data


@each_game
def test_training_resumes_and_its_weights_play(name, tmp_path, capsys, monkeypatch):
    def train(games, jobs):
        flags = ["--game", name, "--games", str(games), "--jobs", str(jobs), "--out", str(tmp_path)]
        assert main(["train", *flags]) == 0
        return capsys.readouterr().out, (tmp_path / f"{name}.npz").read_bytes()

    _, first = train(1, 1)
    said, second = train(2, 2)
    assert "after 1 games" in said
    assert (header(first)["games"], header(second)["games"]) == (1, 2)
    assert (np.load(BytesIO(first))["hidden"] != np.load(BytesIO(second))["hidden"]).any()
    said, third = train(2, 1)
    assert "already" in said
    assert third == second

    monkeypatch.setenv("STEMTIDE_WEIGHTS", str(tmp_path))
    assert network.network_for(name, new_adapter(name).layout).about == {"games": 2}
    game = stemtide.new_game(name, seed=1)
    assert stemtide.agent("expert", 1).choose(game) in game.legal_moves()


def test_missing_weights_are_named(tmp_path, monkeypatch):
    monkeypatch.setenv("STEMTIDE_WEIGHTS", str(tmp_path))
    with pytest.raises(stemtide.InvalidInput, match=r"pandemic\.npz: the weights cannot be read"):
        stemtide.agent("expert").choose(stemtide.new_game("pandemic"))


@pytest.mark.parametrize("cards", [5, 0])
def test_a_playout_for_calibration_tells_a_win_from_a_loss(cards, tmp_path):
    hand = ["atlanta", "chicago", "essen", "london", "madrid"][:cards]
    position = {"game": "pandemic", "players": [{"role": "medic", "hand": hand}, {"role": "researcher"}]}
    cures = dict.fromkeys(["yellow", "black", "red"], "cured")
    game = stemtide.from_position({**position, "cures": cures, "player_deck": []})
    (tmp_path / "1.txt").write_text(game.record(), encoding="utf-8")
    [case] = honesty.cases_from(honesty.Start(tmp_path / "1.txt", 0, "master", 1))
    assert (case.chance, case.result) == pytest.approx((cards / 5, cards / 5), abs=1e-6)
    assert case.situations == ["always", "master", "master-late", "last-turns"]


@pytest.mark.parametrize("options", [{}, {"hands": "hidden"}, {"challenges": ["bio-terrorist"]}])
def test_a_playout_for_calibration_keeps_every_hand_and_has_other_decks(options):
    game = stemtide.new_game(seed=1, players=3, **options)
    while game.view()["turn"] < 3:
        game.play(stemtide.agent("novice", 1).choose(game))
    other = stemtide.Game(honesty.dealt_anew(game._match, 2))
    assert other.position()["player_deck"] != game.position()["player_deck"]
    for seat in game._match.seats():
        assert other.view(seat)["players"] == game.view(seat)["players"]
        assert other.view(seat)["bt"] == game.view(seat)["bt"]


def test_a_situation_that_games_show_to_be_overrated_gets_lower_chances_and_the_same_plan(
    tmp_path, monkeypatch
):
    fair = [honesty.Case(0.8, n % 5 > 0, ["always"], str(n)) for n in range(2000)]
    overrated = [honesty.Case(0.8, n % 2 > 0, ["always", "mutation"], str(n)) for n in range(2000)]
    network = honesty.corrected(untrained("pandemic"), fair + overrated)
    (tmp_path / "pandemic.npz").write_bytes(network.to_bytes())
    corrected = honesty.as_stated(network, fair + overrated)
    assert [corrected[0].chance, corrected[-1].chance] == pytest.approx([0.8, 0.5], abs=0.01)

    game = stemtide.new_game("pandemic", seed=3, challenges=["mutation"])
    view, plans = game.view(game.view()["current"]), []
    (tmp_path / "raw").mkdir()
    (tmp_path / "raw/pandemic.npz").write_bytes(untrained("pandemic").to_bytes())
    for folder in tmp_path / "raw", tmp_path:
        monkeypatch.setenv("STEMTIDE_WEIGHTS", str(folder))
        plans += best_plans(view)
    assert plans[0].lines == plans[1].lines
    assert plans[0].chance > plans[1].chance + 0.02


def test_calibration_stores_corrections_for_the_records_game_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("STEMTIDE_WEIGHTS", str(tmp_path))  # so that it is put back
    for name in "pandemic", "cthulhu":
        (tmp_path / f"{name}.npz").write_bytes(untrained(name).to_bytes())
    for seed in range(6):
        game = stemtide.new_game("pandemic", seed=seed)
        game.play("pass")
        (tmp_path / f"{seed}.txt").write_text(game.record(), encoding="utf-8")
    monkeypatch.setattr(
        honesty, "cases_from", lambda start: [honesty.Case(0.5, 1, ["always"], str(start.record))]
    )
    with pytest.raises(ValueError, match="all of the weights' game"):
        honesty.measure([str(tmp_path)], 100, 1, tmp_path / "cthulhu.npz")
    cases = honesty.measure([f"master@{tmp_path}"], 100, 1, tmp_path / "pandemic.npz")
    assert len(cases) == 100
    assert min(each.chance for each in cases) > 0.7
    assert load_network(layout_of("pandemic"), tmp_path / "pandemic.npz").stated(0.5, ["always"]) > 0.7
