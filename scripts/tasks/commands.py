"""One function for each script."""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tasks import chromium, client, environment
from tasks.common import ROOT, SRC, TASKS, SetupError, run, say
from tasks.environment import PYTHON

KINDS = ("--release", "--incremental", "--interpreted")


def take_kind(arguments: list[str], default: str) -> tuple[str, list[str]]:
    """The kind of build that the arguments ask for, and the other arguments."""
    asked = [flag for flag in KINDS if flag in arguments]
    if len(asked) > 1:
        raise SetupError(f"Give only one of {' and '.join(asked)}.")
    return asked[0].removeprefix("--") if asked else default, [
        each for each in arguments if each not in KINDS
    ]


def play(arguments: list[str]) -> int:
    kind, flags = take_kind(arguments, "release")
    env = environment.prepare(dev=False, kind=kind)
    command = [str(PYTHON), "-P", "-m", "stemtide", "serve", *flags]
    if sys.platform != "win32":  # There exec would hand the console back while the server runs.
        os.execve(PYTHON, command, env)  # noqa: S606 (signals must reach the server itself)
    return subprocess.call(command, env=env)


def build(arguments: list[str]) -> int:
    kind, others = take_kind(arguments, "incremental")
    if others or kind == "interpreted":
        raise SetupError("scripts/build takes only --release or --incremental.")
    environment.prepare(dev=True, kind=kind)
    say(f"The {kind} build in .venv is up to date")
    if kind == "incremental":
        say("It is slower than what users get. To measure speed, run scripts/build --release")
    return 0


def test(arguments: list[str]) -> int:
    kind, arguments = take_kind(arguments, "incremental")
    env = environment.prepare(dev=True, kind=kind)
    env["STEMTIDE_CHROMIUM"] = chromium.find_or_install()
    check = f"import sys, stemtide; sys.exit(stemtide.COMPILED is {kind == 'interpreted'})"
    run(PYTHON, "-c", check, env=env, failure=f"The {kind} build did not load.")

    client_status = 0
    if not arguments:
        say("Running the client's tests")
        client_status = subprocess.call([client.npm(), "test"], cwd=client.WEB)
    say(f"Running pytest against the {kind} build")
    command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments]
    status = subprocess.call(command, cwd=ROOT, env=env)
    if client_status:
        raise SetupError("The client's tests failed; their output is above pytest's.")
    return status


def lint(arguments: list[str]) -> int:
    if arguments:
        raise SetupError("scripts/lint takes no arguments.")
    with environment.build_lock():
        environment.install_libraries(dev=True)
        npm = client.npm()
    checks: dict[str, list[str | Path]] = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [environment.program("lint-imports"), "--no-logo"],
        "the generator of the client's types": [PYTHON, "-m", "tasks.client_types"],
        "the client's check": [npm, "--prefix", client.WEB, "run", "check"],
    }
    failed = []
    for name, command in checks.items():
        say(f"Running {name}")
        # These two import the package, and must not get the installed copy.
        imports = name == "import-linter" or "tasks.client_types" in command
        env = environment.variables(PYTHONPATH=f"{SRC}{os.pathsep}{TASKS.parent}" if imports else "")
        if subprocess.call(command, cwd=ROOT, env=env):
            failed.append(name)
    if failed:
        raise SetupError(f"Failed: {', '.join(failed)}.")
    return 0


def check_release(arguments: list[str]) -> int:
    from tasks import release  # Its imports would slow scripts/play.

    return release.main(arguments)


def yardstick(arguments: list[str]) -> int:
    env = environment.prepare(dev=True)
    return subprocess.call([str(PYTHON), "-P", str(ROOT / "scripts" / "measure.py"), *arguments], env=env)


def run_task(name: str, arguments: list[str]) -> int:
    """Run a module of this package that needs Stemtide."""
    env = {**environment.prepare(dev=False), "PYTHONPATH": str(TASKS.parent), "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.call([PYTHON, "-P", "-m", f"tasks.{name}", *arguments], env=env)


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    "play": play,
    "build": build,
    "test": test,
    "lint": lint,
    "soak": partial(run_task, "soak"),
    "check-release": check_release,
    "yardstick": yardstick,
    "honesty": partial(run_task, "honesty"),
    "teammate": partial(run_task, "teammate"),
    "visits": partial(run_task, "visits"),
    "puzzles": partial(run_task, "puzzles"),
}


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in COMMANDS:
        say(f"Name one of: {', '.join(COMMANDS)}")
        return 2
    try:
        return COMMANDS[arguments[0]](arguments[1:])
    except SetupError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
