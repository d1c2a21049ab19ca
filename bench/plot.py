#!/usr/bin/env python3
"""Draw compare.py's output as time against grid size, on logarithmic axes.

    bench/plot.py < results.tsv > docs/scaling.svg

A solver's line has only the grids on which it was right.
"""

import csv
import math
import sys
from collections.abc import Callable, Iterator

# For each solver, its (side of the grid, milliseconds) points.
Lines = dict[str, list[tuple[float, float]]]

# Okabe and Ito's palette.
COLOURS = ["#0072b2", "#56b4e9", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#000000"]
LEFT, RIGHT, TOP, BOTTOM = 70, 560, 20, 360


def scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    return lambda value: start + (end - start) * math.log(value / low) / math.log(high / low)


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    words = words.replace("&", "&amp;").replace("<", "&lt;")
    return f'<text x="{x:.1f}" y="{y + 4:.1f}" text-anchor="{anchor}">{words}</text>'


def draw(lines: Lines) -> Iterator[str]:
    sides = sorted({side for line in lines.values() for side, _ in line})
    powers = [math.log10(time) for line in lines.values() for _, time in line]
    ticks = [10**power for power in range(math.floor(min(powers)), math.ceil(max(powers)) + 1)]
    x = scale(sides[0] / 1.2, sides[-1] * 1.2, LEFT, RIGHT)
    y = scale(ticks[0], ticks[-1], BOTTOM, TOP)

    yield '<svg xmlns="http://www.w3.org/2000/svg" width="740" height="410"'
    yield ' font-family="sans-serif" font-size="13"><rect width="100%" height="100%" fill="#fff"/>'
    for tick in ticks:
        yield f'<path d="M{LEFT} {y(tick):.1f}H{RIGHT}" stroke="#ddd"/>'
        yield text(LEFT - 8, y(tick), f"{tick:g} ms" if tick < 1000 else f"{tick // 1000} s", "end")
    for side in sides:
        yield text(x(side), BOTTOM + 14, f"{side:,.0f}")
    yield text((LEFT + RIGHT) / 2, BOTTOM + 36, "Side of the grid (both parts, whole process)")
    for i, (name, line) in enumerate(lines.items()):
        colour = COLOURS[i % len(COLOURS)]
        points = " ".join(f"{x(side):.1f},{y(time):.1f}" for side, time in sorted(line))
        yield f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        for side, time in line:
            yield f'<circle cx="{x(side):.1f}" cy="{y(time):.1f}" r="3.5" fill="{colour}"/>'
        yield f'<circle cx="{RIGHT + 24}" cy="{TOP + 22 * i}" r="5" fill="{colour}"/>'
        yield text(RIGHT + 36, TOP + 22 * i, name, "start")
    yield "</svg>"


def main() -> None:
    lines: Lines = {}
    for row in csv.DictReader(sys.stdin, delimiter="\t"):
        if row["answers"] == "right":
            point = (math.sqrt(int(row["cells"])), float(row["median_ms"]))
            lines.setdefault(row["solver"], []).append(point)
    print(*draw(lines), sep="\n")


if __name__ == "__main__":
    main()
