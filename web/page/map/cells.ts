// Finding cells in the engine's flat arrays.

import type { Cell, Grid, Path } from "../engine/api.ts";

export function indexOf(grid: Grid, { row, col }: Cell): number {
  return row * grid.cols + col;
}

export function cellAt(grid: Grid, index: number): Cell {
  return { row: Math.floor(index / grid.cols), col: index % grid.cols };
}

/** The first and last of the equal moves around a step. Steps count from 1. */
export function runAround({ moves }: Path, step: number): { first: number; last: number } {
  let first = step;
  let last = step;
  while (moves[first - 2] === moves[step - 1]) first--;
  while (moves[last] === moves[step - 1]) last++;
  return { first, last };
}

/** A back-trace that loops prints the same cells for ever. This keeps a few of its rounds. */
export function untilItLoops(grid: Grid, path: Path): Path {
  const mostVisits = 4;
  const visits = new Uint8Array(grid.digits.length);
  for (const [step, index] of path.cells.entries()) {
    if (visits[index] === mostVisits) return { ...path, cells: path.cells.subarray(0, step) };
    visits[index] = (visits[index] ?? 0) + 1;
  }
  return path;
}

/** Every step that enters a cell. A route may cross itself. */
export function stepsInto({ cells }: Path, index: number): number[] {
  const steps = [];
  for (let step = cells.indexOf(index, 1); step > 0; step = cells.indexOf(index, step + 1)) {
    steps.push(step);
  }
  return steps;
}
