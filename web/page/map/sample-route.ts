// A route may have millions of steps. Painting and pointing look only at those that can be seen.

import type { Cell, Grid } from "../engine/api.ts";
import { cellAt } from "./cells.ts";
import type { Axis, Point, Viewport } from "./viewport.ts";

export interface Sample extends Point {
  cell: Cell;
}

/** In pixels. */
const finestDetail = 2;
const margin = 20;

/** How many steps it takes to get from a pixel to the screen's margin. */
function stepsToScreen(axis: Axis, pixel: number): number {
  return Math.floor((Math.max(-pixel, pixel - axis.pixels) - margin) / axis.cellSize);
}

/** The pieces of a route that are on screen. Where cells are tiny, only every few are taken. */
export function sampleRoute(cells: Int32Array, grid: Grid, view: Viewport): Sample[][] {
  const stride = Math.max(Math.floor(finestDetail / view.cellSize), 1);
  const pieces: Sample[][] = [[]];
  for (let step = 0, isOver = false; !isOver; ) {
    isOver = step >= cells.length - 1;
    const cell = cellAt(grid, cells[Math.min(step, cells.length - 1)] ?? 0);
    const { x, y } = view.centreOf(cell);
    const away = Math.max(stepsToScreen(view.x, x), stepsToScreen(view.y, y));
    if (away <= stride) pieces.at(-1)?.push({ x, y, cell });
    else if (pieces.at(-1)?.length) pieces.push([]);
    step += Math.max(away - stride, stride);
  }
  return pieces;
}
