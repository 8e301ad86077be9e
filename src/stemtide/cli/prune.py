"""`stemtide prune`: deletes old tables and uploaded records, and gives their room back to the disk."""

import argparse
import os
from dataclasses import asdict
from pathlib import Path

from stemtide.cli.serve import data_folder
from stemtide.core.fields import Field
from stemtide.messages.catalogue import text
from stemtide.messages.errors import invalid

_MOST_DAYS = 36_500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--older-than", type=int, required=True, metavar="DAYS", help=text("cli.prune.days"))
    parser.add_argument("--dry-run", action="store_true", help=text("cli.prune.dry-run"))
    parser.add_argument("--data", type=Path, metavar="DIR", help=text("cli.serve.data"))


def run(arguments: argparse.Namespace) -> None:
    from stemtide.server.store.database import DATABASE_NAME
    from stemtide.server.store.pruning import prune

    days = Field(arguments.older_than, "--older-than").number(1, _MOST_DAYS)
    path = data_folder(arguments) / DATABASE_NAME
    if not os.path.isfile(path):  # noqa: PTH113 - `Path.is_file` raises in a folder that is closed to us
        raise invalid("--data", "no-database", path=str(path.parent))
    pruned = prune(path, days, dry_run=arguments.dry_run)
    over, lobby = pruned.phases.count("over"), pruned.phases.count("lobby")
    counts = {"over": over, "lobby": lobby, "playing": len(pruned.phases) - over - lobby}
    print(text("cli.prune.would" if arguments.dry_run else "cli.prune.did", {"path": str(path)}))
    print(text("cli.prune.counts", asdict(pruned) | counts))
    if not arguments.dry_run:
        print(text("cli.prune.size", {"size": f"{path.stat().st_size / 1e6:.1f}"}))
