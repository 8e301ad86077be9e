"""`stemtide simulate`."""

import argparse
import json
import os
from typing import Any

from stemtide._api.games import GAMES
from stemtide._api.opening import load_position
from stemtide._api.records import read_option
from stemtide.agents.roster import AGENTS
from stemtide.cli.notice import note_if_interpreted
from stemtide.core.chance import SEED_LIMIT
from stemtide.core.fields import Field
from stemtide.messages.catalogue import text
from stemtide.messages.errors import invalid

_OPTIONS = ["players", "roles", "epidemics", "challenges", "edition", "events", "hands", "difficulty"]
_SWITCHES = ["brink", "confirm"]
_MOST_JOBS = 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", metavar="G", help=text("cli.simulate.game"))
    parser.add_argument("--agent", default="random", metavar="A", help=text("cli.simulate.agent"))
    parser.add_argument("--games", type=int, default=1000, metavar="N", help=text("cli.simulate.games"))
    parser.add_argument("--seed", type=int, default=0, metavar="S", help=text("cli.simulate.seed"))
    parser.add_argument("--jobs", type=int, metavar="J", help=text("cli.simulate.jobs"))
    parser.add_argument("--position", metavar="FILE", help=text("cli.simulate.position"))
    parser.add_argument("--json", action="store_true", help=text("cli.json"))
    options = parser.add_argument_group(text("cli.simulate.options"))
    for name in _OPTIONS:
        options.add_argument(f"--{name}", help=text(f"cli.option.{name}"))
    for name in _SWITCHES:
        options.add_argument(f"--{name}", nargs="?", const="true", help=text(f"cli.option.{name}"))


def run(arguments: argparse.Namespace) -> None:
    from stemtide.lab.simulate import Experiment, simulate

    Field(arguments.agent, "--agent").choice(AGENTS)
    first = Field(arguments.seed, "--seed").seed().value
    games = Field(arguments.games, "--games").number(1, min(10**12, SEED_LIMIT - first))
    jobs = Field(arguments.jobs, "--jobs").otherwise(os.cpu_count() or 1).number(1, _MOST_JOBS)
    typed = {name: getattr(arguments, name) for name in _OPTIONS + _SWITCHES}
    options = {name: read_option(name, value) for name, value in typed.items() if value is not None}
    if arguments.position is None:
        experiment = Experiment(arguments.game or "pandemic", options)
    else:
        experiment = Experiment(*_read_position(arguments, options))
    experiment.check()
    note_if_interpreted()
    totals = simulate(experiment, range(first, first + games), jobs).to_json()
    print(json.dumps(totals) if arguments.json else _report(totals))


def _read_position(
    arguments: argparse.Namespace, options: dict[str, Any]
) -> tuple[str, dict[str, Any], dict[str, Any]]:
    for name in options:
        raise invalid(f"--{name}", "option-beside-position")
    game, position = load_position(arguments.position)
    if arguments.game is not None and Field(arguments.game, "--game").choice(GAMES) != game:
        raise invalid("--game", "option-beside-position")
    return game, {}, position


def _report(totals: dict[str, Any]) -> str:
    low, high = totals["interval"]
    rate = {"rate": f"{totals['win_rate']:.1%}", "low": f"{low:.1%}", "high": f"{high:.1%}"}
    lines = [
        text("cli.simulate.wins", {"wins": f"{totals['wins']:,}", "games": f"{totals['games']:,}", **rate})
    ]
    lines += [f"  {reason:<10} {games:>10,}" for reason, games in totals["reasons"].items()]
    speed = {"decisions": f"{totals['decisions']:,}", "seconds": f"{totals['seconds']:.2f}"}
    return "\n".join([*lines, text("cli.simulate.speed", speed)])
