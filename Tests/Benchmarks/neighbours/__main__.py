"""Plays each kind of heavy work, at full size and a tenth of it, beside a quiet board.

    Tests/Benchmarks/run neighbours [--scale 0.1] [ROW ...]

The server has one core, and so one loop. LIFTBOARD_BINARY picks the build.
"""

import argparse
import os
import sys
import tempfile
import traceback
from http.client import HTTPException
from pathlib import Path

from contenders import GENERATOR_CORE
from websockets.exceptions import WebSocketException

from neighbours.rows import ROWS
from neighbours.trial import Trial


def play(row, scale, cache):
    """Prints one line of the table, and returns whether the row met its target."""
    try:
        with tempfile.TemporaryDirectory() as folder, Trial(folder, scale, cache) as trial:
            row(trial)
    except (AssertionError, OSError, HTTPException, WebSocketException, ValueError):
        traceback.print_exc()
        print(f"| {row.__name__} | {scale:g} | | | FAILED | |", flush=True)
        return False
    is_met = trial.longest_wait_ms < trial.target_ms
    print(
        f"| {row.__name__} | {scale:g} | {trial.longest_wait_ms:.0f} | {trial.target_ms} "
        f"| {'met' if is_met else 'MISSED'} | {', '.join(trial.figures)} |",
        flush=True,
    )
    return is_met


def main():
    parser = argparse.ArgumentParser(
        prog="neighbours",
        description=__doc__,
        epilog="rows:\n" + "\n".join(f"  {name:16} {row.__doc__}" for name, row in ROWS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("rows", nargs="*", metavar="ROW")
    parser.add_argument("--scale", type=float, action="append", help="default: 0.1 and 1")
    parser.add_argument("--cache", type=Path, help="keeps the long log's data folder between runs")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")

    os.sched_setaffinity(0, {GENERATOR_CORE})
    print("| row | scale | longest wait, ms | target, ms | result | other figures |")
    print("| --- | ---: | ---: | ---: | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        results = [
            play(ROWS[name], scale, options.cache or Path(scratch))
            for name in options.rows or ROWS
            for scale in options.scale or [0.1, 1]
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
