"""One function for each script."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from tasks import chromium, client, environment
from tasks.common import ROOT, SRC, SetupError, run, say
from tasks.environment import PYTHON


def take_flag(flag: str, arguments: list[str]) -> tuple[bool, list[str]]:
    return flag in arguments, [argument for argument in arguments if argument != flag]


def play(arguments: list[str]) -> int:
    interpreted, flags = take_flag("--interpreted", arguments)
    env = environment.prepare(dev=False, interpreted=interpreted)
    command = [str(PYTHON), "-P", "-m", "stemtide", "serve", *flags]
    if sys.platform != "win32":  # There exec would hand the console back while the server runs.
        os.execve(PYTHON, command, env)  # noqa: S606 (signals must reach the server itself)
    return subprocess.call(command, env=env)


def build(arguments: list[str]) -> int:
    if arguments:
        raise SetupError("scripts/build takes no arguments.")
    environment.prepare(dev=True)
    say("Stemtide is up to date in .venv")
    return 0


def test(arguments: list[str]) -> int:
    interpreted, arguments = take_flag("--interpreted", arguments)
    env = environment.prepare(dev=True, interpreted=interpreted)
    env["STEMTIDE_CHROMIUM"] = chromium.find_or_install()
    form = "interpreted" if interpreted else "compiled"
    check = f"import sys, stemtide; sys.exit(stemtide.COMPILED is {interpreted})"
    run(PYTHON, "-c", check, env=env, failure=f"The {form} engine did not load.")

    client_status = 0
    if not arguments and client.has_tests():
        say("Running the client's tests")
        client_status = subprocess.call([client.npm(), "test"], cwd=client.WEB)
    say(f"Running pytest against the {form} engine")
    command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments]
    status = subprocess.call(command, cwd=ROOT, env=env)
    if client_status:
        raise SetupError("The client's tests failed; their output is above pytest's.")
    return status


def lint(arguments: list[str]) -> int:
    if arguments:
        raise SetupError("scripts/lint takes no arguments.")
    with environment.one_at_a_time():
        environment.install_libraries(dev=True)
        npm = client.npm()
    checks: dict[str, list[str | Path]] = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [environment.program("lint-imports"), "--no-logo"],
        "the client's check": [npm, "--prefix", client.WEB, "run", "check"],
    }
    failed = []
    for name, command in checks.items():
        say(f"Running {name}")
        # import-linter finds the package as Python would, and must not read the installed copy.
        env = environment.variables(PYTHONPATH=str(SRC) if name == "import-linter" else "")
        if subprocess.call(command, cwd=ROOT, env=env):
            failed.append(name)
    if failed:
        raise SetupError(f"Failed: {', '.join(failed)}.")
    return 0


def soak(arguments: list[str]) -> int:
    env = environment.prepare(dev=False)
    return subprocess.call([PYTHON, "-m", "tasks.soak", *arguments], cwd=ROOT / "scripts", env=env)


def check_release(arguments: list[str]) -> int:
    from tasks import release  # Its imports would slow scripts/play.

    return release.main(arguments)


def yardstick(arguments: list[str]) -> int:
    env = environment.prepare(dev=True)
    return subprocess.call([str(PYTHON), "-P", str(ROOT / "scripts" / "measure.py"), *arguments], env=env)


def honesty(arguments: list[str]) -> int:
    env = {**environment.prepare(dev=False), "PYTHONPATH": str(ROOT / "scripts"), "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.call([PYTHON, "-P", "-m", "tasks.honesty", *arguments], env=env)


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    "play": play,
    "build": build,
    "test": test,
    "lint": lint,
    "soak": soak,
    "check-release": check_release,
    "yardstick": yardstick,
    "honesty": honesty,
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
