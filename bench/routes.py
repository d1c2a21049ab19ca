#!/usr/bin/env python3
"""Time `check` on very long texts, with one or more builds of the program.

Each build is NAME=PROGRAM. The first is the reference: the others' times are also shown as
multiples of its time.

    bench/routes.py before=old/clumsy-crucible after=build/clumsy-crucible

Prints tab-separated values: the exit code, the least CPU time of several runs, and the peak memory.
The exit code is 0 for a best route, 1 for any other, and 2 for a refusal.
"""

import argparse
import os
import random
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

GRID = Path(__file__).resolve().parent.parent / "inputs" / "example.txt"
BEST_ROUTE = "0,0 0,8 4,8 4,12 12,12\n"


def looping_cells(lines: int) -> Iterator[str]:
    """A back-trace that never reaches the start."""
    return ("0,0 0,1\n" for _ in range(lines))


def looping_moves(lines: int) -> Iterator[str]:
    return ("<>"[line % 2] + "\n" for line in range(1, lines + 1))


def search_log(lines: int) -> Iterator[str]:
    """One line for each state that a search takes from its queue, and then the route."""
    pick = random.Random(17).randrange
    for line in range(lines):
        heading = ("RIGHT", "DOWN", "LEFT", "UP")[pick(4)]
        yield f"pop ({pick(13)}, {pick(13)}) {heading} run={pick(10)} heat={line // 1000}\n"
    yield "Route: " + BEST_ROUTE


def mixed_log(lines: int) -> Iterator[str]:
    """The same, but with several kinds of line in turn."""
    kinds = ("pop", "push", "skip")
    return (line.replace("pop", kinds[i % 3]) for i, line in enumerate(search_log(lines)))


def too_many_arrows(lines: int) -> Iterator[str]:
    """A hundred arrows in place of each line, and one more."""
    yield from ("><" * 50 for _ in range(lines))
    yield ">"


TEXTS: tuple[Callable[[int], Iterator[str]], ...] = (
    looping_cells,
    looping_moves,
    search_log,
    mixed_log,
    too_many_arrows,
)


@dataclass(order=True)
class Run:
    seconds: float
    megabytes: float
    exit_code: int


def run_once(program: str, route: str) -> Run:
    command = [program, "check", "--part", "2", "--route", route, str(GRID)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    return Run(seconds, usage.ru_maxrss * 1024 / 1e6, os.waitstatus_to_exitcode(status))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("builds", nargs="+", metavar="NAME=PROGRAM")
    parser.add_argument("--lines", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    programs = dict(build.split("=", 1) for build in options.builds)

    print("text", "text_mb", "build", "exit_code", "cpu_seconds", "ratio", "peak_mb", sep="\t")
    for text in TEXTS:
        with tempfile.NamedTemporaryFile("w") as file:
            file.writelines(text(options.lines))
            file.flush()
            size = f"{file.tell() / 1e6:.0f}"
            rounds = [
                [run_once(program, file.name) for program in programs.values()]
                for _ in range(options.runs)
            ]
        best = [min(runs) for runs in zip(*rounds)]
        for name, run in zip(programs, best):
            ratio = run.seconds / max(best[0].seconds, 1e-6)
            figures = f"{run.seconds:.2f}\t{ratio:.3f}\t{run.megabytes:.0f}"
            print(text.__name__, size, name, run.exit_code, figures, sep="\t", flush=True)


if __name__ == "__main__":
    main()
