"""What the launchers in this folder run. Without a POSIX shell, call it yourself: py scripts/run.py play."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python can get here)
        sys.exit("Stemtide needs Python 3.11 or newer. Found: " + sys.version.split()[0])

    from tasks.commands import main

    sys.exit(main(sys.argv[1:]))
