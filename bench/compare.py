#!/usr/bin/env python3
"""Race solvers on the same grids, in interleaved runs, and check their answers.

Each solver is NAME=COMMAND, with {} for the grid's path. The first is the reference: it gives the
right answers, and the others' times are shown as multiples of its time. The others get a copy of
the grid with nothing but digits and LF, since few can read anything else.

    bench/compare.py -s 'ours=build/clumsy-crucible {}' -s 'yours=./day17 {}' inputs/generated.txt

Prints tab-separated values, which plot.py draws. Peak memory needs GNU time.
"""

import argparse
import os
import random
import re
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path


def run(command, output):
    """Returns the milliseconds from spawn to exit, or None if the command failed."""
    output.seek(0)
    output.truncate()
    actions = [(os.POSIX_SPAWN_DUP2, output.fileno(), 1)]
    began = time.perf_counter()
    _, status = os.waitpid(os.posix_spawnp(command[0], command, {}, file_actions=actions), 0)
    return (time.perf_counter() - began) * 1000 if status == 0 else None


def peak_kib(command):
    report = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True)
    return report.stderr.split()[-1]


def answers_in(text):
    """The last two whole numbers that are neither a label nor a time."""
    return re.findall(r"(?<!\S)(?<!Part )\d+(?!\S| us)", text)[-2:]


def race(commands, options, output):
    """Returns each solver's times and its answers. A solver that fails has no times."""
    times = {name: [] for name in commands}
    answers = {}
    order = list(commands)
    for _ in range(options.runs):
        random.shuffle(order)
        for name in order[:]:
            elapsed = run(commands[name], output)
            if elapsed is None:
                order.remove(name)
                del times[name]
                continue
            output.seek(0)
            text = output.read().decode()
            if options.self_timed:
                elapsed = float(re.search(r"([\d.]+) us", text)[1]) / 1000
            times[name].append(elapsed)
            answers.setdefault(name, set()).add(tuple(answers_in(text)))
    return times, answers


def compare(grid, options, clean_copy, output):
    rows = re.findall(rb"\d+", grid.read_bytes())
    clean_copy.write_bytes(b"\n".join(rows) + b"\n")
    commands = {}
    for solver in options.solver:
        name, command = solver.split("=", 1)
        path = clean_copy if commands else grid
        commands[name] = [word.replace("{}", str(path)) for word in shlex.split(command)]
    reference = next(iter(commands))

    times, answers = race(commands, options, output)
    if reference not in times:
        raise SystemExit(f"{reference} failed on {grid}")
    for name, command in commands.items():
        figures = ["-"] * 4 + ["failed"]
        if name in times:
            median = statistics.median(times[name])
            ratio = median / statistics.median(times[reference])
            verdict = "right" if answers[name] == answers[reference] else "WRONG"
            figures = [f"{median:.3f}", f"{min(times[name]):.3f}", f"{ratio:.2f}"]
            figures += [peak_kib(command), "none" if answers[name] == {()} else verdict]
        print(grid.name, sum(map(len, rows)), name, *figures, sep="\t", flush=True)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("grids", nargs="+", type=Path)
    parser.add_argument("-s", "--solver", action="append", required=True, metavar="NAME=COMMAND")
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument(
        "--self-timed", action="store_true", help="take each time from the first 'N us' printed"
    )
    options = parser.parse_args()
    print("grid\tcells\tsolver\tmedian_ms\tleast_ms\tratio\tpeak_kib\tanswers")
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile(buffering=0) as output:
        for grid in options.grids:
            compare(grid, options, Path(folder) / "grid.txt", output)


if __name__ == "__main__":
    main()
