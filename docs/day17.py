"""The solver in "My answer is wrong". It passes every example, and it has a mistake."""

import heapq
import sys

MOVES = {">": (0, 1), "v": (1, 0), "<": (0, -1), "^": (-1, 0)}


def solve(grid: list[str], shortest: int, longest: int) -> tuple[int, str]:
    queue = [(0, 0, 0, (0, 1), 0, "")]
    seen = set()
    while True:
        loss, row, col, heading, run, route = heapq.heappop(queue)
        if (row, col) == (len(grid) - 1, len(grid[0]) - 1) and run >= shortest:
            return loss, route
        if (row, col, heading, run) in seen:
            continue
        seen.add((row, col, heading, run))
        for arrow, move in MOVES.items():
            r, c = row + move[0], col + move[1]
            allowed = run < longest if move == heading else run >= shortest
            reverses = move == (-heading[0], -heading[1])
            if allowed and not reverses and 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                new_run = run + 1 if move == heading else 1
                heapq.heappush(queue, (loss + int(grid[r][c]), r, c, move, new_run, route + arrow))


with open("input.txt") as file:
    loss, route = solve(file.read().split(), 4, 10)
print(route if "--route" in sys.argv else f"Part 2: {loss}")
