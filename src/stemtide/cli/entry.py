"""Reads the command line, runs the command, and turns bad input into one message and status 2."""

import argparse
import io
import os
import sys
from typing import NoReturn

from stemtide.cli import (
    advise,
    backup,
    bench,
    prune,
    puzzles,
    replace_secret,
    replay,
    review,
    serve,
    simulate,
    train,
)
from stemtide.core.names import Names
from stemtide.lab.threads import default_to_one_thread
from stemtide.messages.catalogue import text
from stemtide.messages.errors import InvalidInput

_COMMANDS = {
    "serve": serve,
    "replay": replay,
    "advise": advise,
    "review": review,
    "puzzles": puzzles,
    "simulate": simulate,
    "train": train,
    "bench": bench,
    "backup": backup,
    "prune": prune,
    "replace-secret": replace_secret,
}
_BAD_INPUT = 2
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(_BAD_INPUT, text("cli.usage-error", {"command": self.prog, "text": message}) + "\n")


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *unused: object) -> None:
        from importlib.metadata import distributions

        versions = [each.version for each in distributions(name="stemtide")]
        print("stemtide", *versions[:1])  # a checkout that is run in place has none
        parser.exit()


def new_parser() -> argparse.ArgumentParser:
    # No abbreviated flags: a later flag would break the scripts that used them.
    parser = _Parser(prog="stemtide", description=text("cli.about"), allow_abbrev=False)
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help=text("cli.version"))
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, module in _COMMANDS.items():
        about = text(f"cli.{name}")
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _parse(words: list[str]) -> argparse.Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["serve", *words]
    elif not words[0].startswith("-") and words[0] not in _COMMANDS:
        raise InvalidInput("unknown-name", Names("command", list(_COMMANDS)).unknown(words[0]))
    parser = new_parser()
    if any(word.startswith(("--pass", "--not")) for word in words) and parser.parse_known_args(words)[1]:
        parser.error(text("cli.stray-words"))  # argparse would print what may be part of a secret
    return parser.parse_args(words)


def main(words: list[str] | None = None) -> int:
    default_to_one_thread()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # "São Paulo" must not crash a narrow console
    try:
        arguments = _parse(sys.argv[1:] if words is None else words)
        arguments.run(arguments)
        sys.stdout.flush()
    except InvalidInput as error:
        print(f"stemtide: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has what it wanted, as with `| head`; Python's own flush at exit must not fail either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
