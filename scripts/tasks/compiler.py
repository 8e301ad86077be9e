"""Runs mypyc and the C compiler on the files named as arguments, and leaves the result in ./lib.

A program of its own, because mypyc and setuptools exit on errors and change global state.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import setup

# Strictness is for scripts/lint. Here it could only cost a user the compiled engine.
MYPY_FLAGS = ["--config-file=", f"--cache-dir={os.devnull}", "--follow-imports=silent"]
OPT_LEVEL = os.environ.get("STEMTIDE_OPT") or "2"
CORES = os.cpu_count() or 1


def optimiser_flags() -> list[str]:
    """The engine is one C file. GCC's link-time optimiser, where it works, shares that among the cores."""
    if sys.platform != "linux" or OPT_LEVEL == "0":
        return []
    # A shared library's visible functions could be replaced at run time, so they are never inlined.
    flags = [f"-flto={CORES}", "-fvisibility=hidden"]
    flags.append("-Wno-misleading-indentation")  # looking for it takes minutes in so long a file
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))
    trial = [*compiler, *flags, "-shared", "-fPIC", "-xc", "-", "-o", "trial.so"]
    done = subprocess.run(trial, input=b"int f(void) { return 0; }", capture_output=True, check=False)
    return flags if done.returncode == 0 else []


def leave_imports_unoptimised(source: Path) -> None:
    """Each module's body runs once, yet these long functions would take half of GCC's time."""
    body = re.compile(rb"^(?=char CPyDef_\w+__top_level__\(void\) \{)", re.MULTILINE)
    source.write_bytes(body.sub(b'__attribute__((optimize("O0"), noinline)) ', source.read_bytes()))


def main(sources: list[str]) -> None:
    # One group, so that calls between modules are plain C calls that can be inlined.
    extensions: list[Any] = mypycify(
        [*MYPY_FLAGS, *sources],
        group_name="stemtide",
        opt_level=OPT_LEVEL,
        debug_level="0",
        target_dir="c",
    )
    for extension in extensions:  # A new compiler's new warning is no reason to run interpreted.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
    library = extensions[0]  # The others only load their module from it.
    flags = optimiser_flags()
    library.extra_compile_args += flags
    library.extra_link_args += flags
    if flags:
        leave_imports_unoptimised(Path("c", "__native_stemtide.c"))

    # setuptools keeps any file that is newer than its C source, even one that an interrupted run left.
    unfinished = Path("unfinished")
    if unfinished.exists():
        shutil.rmtree("lib", ignore_errors=True)
    unfinished.touch()
    setup(
        name="stemtide",
        packages=[],
        ext_modules=extensions,
        script_args=["-q", "build_ext", "--build-lib=lib", "--build-temp=o", f"-j{CORES}"],
    )
    unfinished.unlink()


if __name__ == "__main__":
    main(sys.argv[1:])
