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

/** The engine's messages begin in lower case, or with a quotation of the user's text. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}
