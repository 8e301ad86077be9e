"""The flags that say where games are played."""

import argparse
import os

from stemtide.core.fields import Field
from stemtide.messages.catalogue import text

_MOST_JOBS = 1024


def add_job_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--jobs", type=int, metavar="J", help=text("cli.simulate.jobs"))
    where.add_argument("--cluster", metavar="ADDRESS", help=text("cli.simulate.cluster"))


def jobs_asked(arguments: argparse.Namespace) -> int:
    return Field(arguments.jobs, "--jobs").otherwise(_usable_cores()).number(1, _MOST_JOBS)


def _usable_cores() -> int:
    """A batch system or a container can allow fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
