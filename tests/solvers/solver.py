"""A part 1 solver that reads input.txt, with the habits and bugs that its arguments name."""

import heapq
import os
import sys
import time

HABITS = set(sys.argv[1:])

with open("input.txt") as file:
    grid = [[int(digit) for digit in line] for line in file.read().split()]
if "pads-to-30" in HABITS:
    grid = [(row + [0] * 30)[:30] for row in (grid + [[]] * 30)[:30]]
side = len(grid)


def solve():
    queue = [(0, 0, 0, 0), (0, 0, 0, 1)]
    seen = set()
    while queue:
        loss, row, col, is_vertical = heapq.heappop(queue)
        if (row, col) == (side - 1, side - 1):
            return loss
        key = (row * 25 + col if "packed-key" in HABITS else (row, col), is_vertical)
        if key in seen:
            continue
        seen.add(key)
        for sign in (1, -1):
            total = loss
            for length in range(1, 4):
                r, c = (row + sign * length, col) if is_vertical else (row, col + sign * length)
                if 0 <= r < side and 0 <= c < side:
                    total += grid[r][c]
                    heapq.heappush(queue, (total, r, c, 1 - is_vertical))
    return None


if "needs-11" in HABITS:
    assert side >= 11
if "needs-30" in HABITS:
    assert side == 30
if "slow" in HABITS and side > 25:
    time.sleep(60)

answer = solve()
if "adds-start" in HABITS:
    answer += grid[0][0]
if "flaky" in HABITS:
    with open("runs", "a") as runs:
        runs.write("x")
    answer += os.path.getsize("runs") % 2
if "silent-on-6" not in HABITS or side != 6:
    print(answer)
