"""Runs mypyc and the C compiler on the files named as arguments, and leaves the result in ./lib.

A program of its own, because mypyc and setuptools exit on errors and change global state.
"""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import setup

# Strictness is for scripts/lint. Here it could only cost a user the compiled engine.
MYPY_FLAGS = ["--config-file=", f"--cache-dir={os.devnull}", "--follow-imports=silent"]


def main(sources: list[str]) -> None:
    # One group, so that calls between modules are plain C calls that can be inlined.
    extensions: list[Any] = mypycify(
        [*MYPY_FLAGS, *sources],
        group_name="stemtide",
        opt_level=os.environ.get("STEMTIDE_OPT") or "2",
        debug_level="0",
        target_dir="c",
    )
    for extension in extensions:  # A new compiler's new warning is no reason to run interpreted.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]

    # setuptools keeps any file that is newer than its C source, even one that an interrupted run left.
    unfinished = Path("unfinished")
    if unfinished.exists():
        shutil.rmtree("lib", ignore_errors=True)
    unfinished.touch()
    setup(
        name="stemtide",
        packages=[],
        ext_modules=extensions,
        script_args=["-q", "build_ext", "--build-lib=lib", "--build-temp=o", f"-j{os.cpu_count() or 1}"],
    )
    unfinished.unlink()


if __name__ == "__main__":
    main(sys.argv[1:])
