"""Builds the browser client with Vite, under build/, whenever a file that it is made from has changed."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from tasks.common import BUILD, PACKAGE, ROOT, SetupError, Stamp, files_under, run, say

WEB = ROOT / "web"
OUTPUT = BUILD / "client"
OLDEST_NODE = (20, 19)  # As Vite requires.


def sources() -> list[Path]:
    """The client's own files, and the message catalogues and maps that it shares with the engine."""
    return [*files_under(WEB, without=[WEB / "dist"]), *sorted(PACKAGE.rglob("*.json"))]


def has_tests() -> bool:
    return "test" in json.loads((WEB / "package.json").read_bytes())["scripts"]


def node_version() -> str:
    need = f"The browser client needs Node {OLDEST_NODE[0]}.{OLDEST_NODE[1]} or newer"
    node = shutil.which("node")
    if not node:
        raise SetupError(f"{need}, and node is not on PATH.")
    found = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout.strip()
    numbers = re.match(r"v(\d+)\.(\d+)", found)
    if not numbers or (int(numbers[1]), int(numbers[2])) < OLDEST_NODE:
        raise SetupError(f"{need}. Found: {found or 'a node that does not run'}.")
    return found


def npm() -> str:
    """npm's path, once the client's packages are installed."""
    node = node_version()
    program = shutil.which("npm")
    if not program:
        raise SetupError("The browser client needs npm, which is not on PATH.")
    stamp = Stamp(WEB / "node_modules" / ".stamp", node, WEB / "package.json", WEB / "package-lock.json")
    if not stamp.fresh:
        say("Installing the client's packages into web/node_modules")
        with stamp.renewing():
            flags = ("--include=dev", "--no-audit", "--no-fund")
            run(program, "ci", *flags, cwd=WEB, failure="npm could not install the client's packages.")
    return program


def build() -> Path:
    """Bring the built client up to date, and return its folder."""
    stamp = Stamp(BUILD / "client.stamp", *sources())
    if not (stamp.fresh and (OUTPUT / "index.html").is_file()):
        program = npm()
        say("Building the browser client")
        with stamp.renewing():
            shutil.rmtree(OUTPUT, ignore_errors=True)
            command = (program, "run", "build", "--", "--outDir", OUTPUT)
            run(*command, cwd=WEB, failure="The browser client did not build.")
    return OUTPUT


def wheel_files() -> dict[Path, str]:
    return {build(): "stemtide/server/client"}
