"""The checks that are too slow for every change: real installs, other browsers, long fuzzing, rebuilds."""

import argparse
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tasks import chromium, environment, rebuild
from tasks.common import ROOT, SetupError, expect, run, say
from tasks.environment import PYTHON
from tasks.installed import COMPILERS, NODE, Installed


def build_sdist(folder: Path) -> Path:
    command = (PYTHON, "-m", "hatchling", "build", "--target", "sdist", "--directory", folder)
    run(*command, env=environment.variables(), failure="The sdist did not build.")
    return next(folder.glob("*.tar.gz"))


def from_wheel(folder: Path) -> None:
    """A wheel, built from the sdist, needs neither Node nor a compiler."""
    command = (PYTHON, "-m", "pip", "wheel", "--no-deps", "--no-cache-dir", build_sdist(folder))
    run(*command, cwd=folder, env=environment.variables(), failure="The wheel did not build.")
    installed = Installed(folder, next(folder.glob("*.whl")), without=(NODE, COMPILERS))
    expect(installed.compiled, "The engine is not compiled.")
    installed.check_serves_the_game()


def from_git(folder: Path) -> None:
    """The last commit, installed from a git URL, is compiled and serves the game."""
    installed = Installed(folder, f"git+{ROOT.as_uri()}")
    expect(installed.compiled, "The engine is not compiled.")
    installed.check_serves_the_game()


def without_compiler(folder: Path) -> None:
    """Without a compiler the game is served by the interpreted engine, with a notice."""
    installed = Installed(folder, build_sdist(folder), without=(COMPILERS,))
    expect(not installed.compiled, "The engine claims to be compiled.")
    output = installed.check_serves_the_game()
    expect("interpreted" in output, f"The server gave no notice of the interpreted engine:\n{output}")


def without_node(folder: Path) -> None:
    """Without Node the engine is installed, and `serve` says what is missing."""
    installed = Installed(folder, build_sdist(folder), without=(NODE,))
    expect(installed.compiled, "The engine is not compiled.")
    with installed.server() as server:
        output = server.log.read_text()
    expect("Node" in output and "Traceback" not in output, f"The server did not ask for Node:\n{output}")


def fuzz(games: int, folder: Path) -> None:
    harness, env = ROOT / "tests" / "harness.py", environment.prepare(dev=True)
    flags = f"--games={games}", f"--jobs={os.cpu_count() or 1}"
    run(PYTHON, harness, *flags, cwd=folder, env=env, failure="Random play found a fault.", quiet=False)


def follow(games: int, folder: Path) -> None:
    mirror, env = ROOT / "tests" / "following" / "mirror.py", environment.prepare(dev=True)
    run(PYTHON, mirror, str(games), cwd=folder, env=env, failure="A followed game differed.", quiet=False)


def review(deals: int, folder: Path) -> None:
    survey, env = ROOT / "tests" / "review" / "survey.py", environment.prepare(dev=True)
    run(
        PYTHON,
        survey,
        str(deals),
        cwd=folder,
        env=env,
        failure="A reason or an accuracy was wrong.",
        quiet=False,
    )


def fuzz_longer(tests: str, folder: Path) -> None:
    command = (PYTHON, "-m", "pytest", "-nauto", f"--basetemp={folder}/tests", tests)
    env = {**environment.prepare(dev=True), "STEMTIDE_FUZZ": "30"}
    run(*command, env=env, failure=f"Fuzzing found a fault: see {tests}.", quiet=False)


# For each browser, the programs that it needs and their Debian packages.
BROWSERS = {
    "firefox": {"firefox-esr": "firefox-esr"},
    "webkit": {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"},
}


def play_in(browser: str, folder: Path) -> None:
    def missing() -> list[str]:
        return [package for program, package in BROWSERS[browser].items() if not shutil.which(program)]

    chromium.from_apt(missing())
    expect(not missing(), f"The browser is not installed (on Debian: apt install {' '.join(missing())}).")
    env = environment.prepare(dev=False)
    command = (PYTHON, "-m", "tasks.browsers", browser, folder)
    run(*command, cwd=ROOT / "scripts", env=env, failure="The game was not played to its end.", quiet=False)


def passes(name: str, check: Callable[[Path], None]) -> bool:
    say(f"Checking: {name}")
    start = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="stemtide-", ignore_cleanup_errors=True) as folder:
        try:
            check(Path(folder))
        except (SetupError, OSError) as error:
            say(f"{name} FAILED. {error}")
            return False
    say(f"{name} passed in {time.monotonic() - start:.0f} s")
    return True


def main(arguments: list[str]) -> int:
    checks: dict[str, Callable[[Path], None]] = {
        "wheel": from_wheel,
        "git": from_git,
        "no-compiler": without_compiler,
        "no-node": without_node,
        **{name: partial(play_in, name) for name in BROWSERS},
        "fuzz": lambda folder: fuzz(options.games, folder),
        "following": partial(follow, 400),
        "reviews": partial(review, 10),
        "server-fuzz": partial(fuzz_longer, "tests/server/test_fuzz.py"),
        "days-fuzz": partial(fuzz_longer, "tests/server/test_days_fuzz.py"),
        "turn-fuzz": partial(fuzz_longer, "tests/puzzles/test_outlook.py"),
        "talk-fuzz": partial(fuzz_longer, "tests/server/test_talk_fuzz.py"),
        "win-fuzz": partial(fuzz_longer, "tests/agents/test_wins.py"),
        "rebuild": rebuild.check,
    }
    parser = argparse.ArgumentParser(prog="scripts/check-release", description=__doc__)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"{', '.join(checks)} (default: all)")
    parser.add_argument("--games", type=int, default=2000, help="games to fuzz (default: %(default)s)")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.checks if name not in checks]:
        parser.error(f"unknown check {unknown[0]!r}; choose from {', '.join(checks)}")

    with environment.build_lock():
        environment.install_libraries(dev=False)
    failed = [name for name in options.checks or checks if not passes(name, checks[name])]
    if failed:
        raise SetupError(f"Failed: {', '.join(failed)}.")
    return 0
