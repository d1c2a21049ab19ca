#!/usr/bin/env python3
"""Race solvers on the same grids, in interleaved runs, and check their answers.

Each solver is NAME=COMMAND. It gets the grid on standard input, and {} stands for the grid's path.
The first is the reference: it gives the right answers, and the others' times are shown as multiples
of its time. The others get a copy of the grid with nothing but digits and LF, since few can read
anything else.

    bench/compare.py -s 'ours=build/clumsy-crucible {}' -s 'yours=./day17 {}' inputs/generated.txt

Prints tab-separated values, which plot.py draws. Peak memory needs GNU time. If a solver fails
or is wrong, it says why on standard error and exits 1.
"""

import argparse
import os
import random
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

Answers = tuple[str, ...]
NO_VARIABLES: dict[str, str] = {}


@dataclass
class Solver:
    name: str
    command: list[str]
    grid: str
    milliseconds: list[float] = field(default_factory=list)
    answers: set[Answers] = field(default_factory=set)
    # Why it left the race, or empty.
    failure: str = ""


def answers_in(text: str) -> Answers:
    """The last two whole numbers that are neither a label nor a time."""
    return tuple(re.findall(r"(?<!\S)(?<!Part )\d+(?!\S| us)", text)[-2:])


def run_once(solver: Solver, self_timed: bool, output: IO[bytes]) -> None:
    """Adds the time from spawn to exit and the answers to `solver`, or sets its failure."""
    output.seek(0)
    output.truncate()
    actions = [
        (os.POSIX_SPAWN_OPEN, 0, solver.grid, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_DUP2, output.fileno(), 1),
    ]
    began = time.perf_counter()
    try:
        process = os.posix_spawnp(
            solver.command[0], solver.command, NO_VARIABLES, file_actions=actions
        )
    except OSError as error:
        solver.failure = f"cannot start {solver.command[0]}: {error.strerror}"
        return
    code = os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])
    elapsed = (time.perf_counter() - began) * 1000
    if code != 0:
        solver.failure = f"it exited with {code}" if code > 0 else f"signal {-code} ended it"
        return
    output.seek(0)
    text = output.read().decode(errors="replace")
    if self_timed:
        printed = re.search(r"(\d+\.?\d*) us", text)
        if not printed:
            solver.failure = "it printed no time such as '123 us', which --self-timed needs"
            return
        elapsed = float(printed[1]) / 1000
    solver.milliseconds.append(elapsed)
    solver.answers.add(answers_in(text))


def peak_kib(solver: Solver) -> str:
    with Path(solver.grid).open("rb") as grid:
        command = ["time", "-f", "%M", *solver.command]
        report = subprocess.run(command, stdin=grid, capture_output=True, check=False)
    return report.stderr.split()[-1].decode()


def in_words(answers: set[Answers]) -> str:
    return ", and on another run ".join(" ".join(some) or "no number" for some in sorted(answers))


def report(solver: Solver, reference: Solver) -> tuple[list[str], str]:
    """Returns the solver's columns from median_ms on, and what was wrong with it, if anything."""
    if solver.failure:
        return ["-"] * 4 + ["failed"], f"failed: {solver.failure}"
    median = statistics.median(solver.milliseconds)
    ratio = median / statistics.median(reference.milliseconds)
    figures = [f"{median:.3f}", f"{min(solver.milliseconds):.3f}", f"{ratio:.2f}"]
    figures.append(peak_kib(solver))
    if solver.answers == {()}:
        return figures + ["none"], ""
    if solver.answers == reference.answers:
        return figures + ["right"], ""
    return figures + ["WRONG"], (
        f"is wrong: it printed {in_words(solver.answers)}, "
        f"where {reference.name} printed {in_words(reference.answers)}"
    )


def compare(grid: Path, options: argparse.Namespace, clean_copy: Path, output: IO[bytes]) -> bool:
    """Returns whether every solver ran, and none was wrong."""
    rows = re.findall(rb"\d+", grid.read_bytes())
    clean_copy.write_bytes(b"\n".join(rows) + b"\n")
    solvers: list[Solver] = []
    for name, command in options.solver:
        path = str(clean_copy if solvers else grid)
        words = [word.replace("{}", path) for word in shlex.split(command)]
        solvers.append(Solver(name, words, path))

    for _ in range(options.runs):
        for solver in random.sample(solvers, len(solvers)):
            if not solver.failure:
                run_once(solver, options.self_timed, output)
    if solvers[0].failure:
        raise SystemExit(f"{solvers[0].name} failed on {grid}: {solvers[0].failure}")

    all_right = True
    for solver in solvers:
        figures, fault = report(solver, solvers[0])
        print(grid.name, sum(map(len, rows)), solver.name, *figures, sep="\t", flush=True)
        if fault:
            print(f"{grid}: {solver.name} {fault}", file=sys.stderr)
            all_right = False
    return all_right


def name_and_command(text: str) -> tuple[str, str]:
    name, _, command = text.partition("=")
    if not command.strip():
        raise argparse.ArgumentTypeError(f"write NAME=COMMAND, not {text!r}")
    return name, command


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("grids", nargs="+", type=Path)
    parser.add_argument(
        "-s",
        "--solver",
        action="append",
        required=True,
        type=name_and_command,
        metavar="NAME=COMMAND",
    )
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument(
        "--self-timed", action="store_true", help="take each time from the first 'N us' printed"
    )
    options = parser.parse_args()
    print("grid\tcells\tsolver\tmedian_ms\tleast_ms\tratio\tpeak_kib\tanswers")
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile(buffering=0) as output:
        clean_copy = Path(folder) / "grid.txt"
        results = [compare(grid, options, clean_copy, output) for grid in options.grids]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
