"""Finds a Chromium for the browser tests, and gets one if there is none."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from tasks.common import SetupError, run, say
from tasks.environment import PYTHON, variables

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def playwrights_own() -> str | None:
    command = [str(PYTHON), "-c", ASK_PLAYWRIGHT]
    path = subprocess.run(
        command, env=variables(), capture_output=True, text=True, check=False
    ).stdout.strip()
    return path if Path(path).is_file() else None


def from_apt() -> str | None:
    """Debian's package comes with the system libraries that Chromium needs, but only root can install it."""
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return None
    if platform.freedesktop_os_release()["ID"] != "debian":  # Ubuntu's package is only a pointer to a snap.
        return None
    say("Installing Chromium with apt-get")
    env = variables(DEBIAN_FRONTEND="noninteractive")
    try:
        run("apt-get", "update", env=env, failure="apt-get could not update its lists.")
        run("apt-get", "install", "-y", "chromium", env=env, failure="apt-get could not install Chromium.")
    except SetupError as error:
        say(str(error))
    return on_path()


def from_playwright() -> str:
    say("Downloading Playwright's Chromium")
    failure = (
        "The browser tests need Chromium, and Playwright could not download it. "
        "Install it (on Debian: apt install chromium), or set STEMTIDE_CHROMIUM to its path."
    )
    run(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium", env=variables(), failure=failure)
    path = playwrights_own()
    if not path:
        raise SetupError(failure)
    return path


def find_or_install() -> str:
    if chosen := os.environ.get("STEMTIDE_CHROMIUM"):
        path = shutil.which(chosen)
        if not path:
            raise SetupError(f"STEMTIDE_CHROMIUM is {chosen}, which is not a program.")
        return str(Path(path).absolute())
    return on_path() or playwrights_own() or from_apt() or from_playwright()
