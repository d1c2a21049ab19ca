// Values as they are written on the page.

import type { Cell, Grid } from "./engine/api.ts";

const directions: Record<string, string> = { ">": "right", v: "down", "<": "left", "^": "up" };

export function directionName(arrow: string): string {
  return directions[arrow] ?? arrow;
}

export function cellName({ row, col }: Cell): string {
  return `row ${row}, column ${col}`;
}

export function sizeName({ rows, cols }: Grid): string {
  return `${rows} × ${cols}`;
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}
