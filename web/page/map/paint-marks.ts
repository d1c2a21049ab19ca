// Paints what lies over the cells: routes, the start and the goal, and what is pointed at.

import type { Cell, Palette } from "../engine/api.ts";
import { cellAt, indexOf, runAround, stepsInto } from "./cells.ts";
import { sampleRoute } from "./sample-route.ts";
import type { Pen, Scene } from "./scene.ts";
import { clamp, type Point, type Viewport } from "./viewport.ts";

export class MarkPainter {
  /** The width of a thin line. It grows with the cells. */
  readonly #unit: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly scene: Scene,
    readonly view: Viewport,
    readonly palette: Palette,
  ) {
    this.#unit = clamp(view.cellSize / 11, 1.5, 4);
    context.lineCap = context.lineJoin = "round";
  }

  paint(pointedAt: Cell[]): void {
    const { scene, palette } = this;
    if (scene.trail && this.view.cellSize < 2) this.#trail(scene.trail);
    for (const cell of pointedAt) this.#runsThrough(cell);
    const pens: Record<Pen, [colour: string, width: number]> = {
      first: [palette.routes[0], 2.4 * this.#unit],
      second: [palette.routes[1], this.#unit],
      wrong: [palette.wrong, 2.4 * this.#unit],
    };
    const lines = scene.lines.map(({ path, pen }) => [this.#trace(path.cells), pens[pen]] as const);
    for (const [line, [, width]] of lines) this.#stroke(line, palette.dark, width + 2.5);
    for (const [line, [colour, width]] of lines) this.#stroke(line, colour, width);

    const size = 3 + 1.8 * this.#unit;
    this.#solid(circle(this.view.centreOf(scene.trip.from), size));
    this.#solid(diamond(this.view.centreOf(scene.trip.to), 1.35 * size));
    for (const cell of scene.marked ?? []) this.#frame(cell, palette.wrong);
    if (scene.badStep) this.#badStep(scene.badStep.from, scene.badStep.to);
    if (scene.head) this.#frame(scene.head, palette.wrong);
    for (const cell of pointedAt) this.#frame(cell, palette.light);
  }

  #trace(cells: Int32Array): Path2D {
    const line = new Path2D();
    for (const piece of sampleRoute(cells, this.scene.grid, this.view)) {
      for (const [i, { x, y }] of piece.entries()) {
        const [before, after] = [piece[i - 1], piece[i + 1]];
        if (!before) line.moveTo(x, y);
        else if (!after || !isBetween(before, { x, y }, after)) line.lineTo(x, y);
      }
    }
    return line;
  }

  /** Tiny cells are not all painted, so a thin trail of them needs dots to be seen. */
  #trail(cells: Int32Array): void {
    this.context.fillStyle = this.palette.routes[0];
    for (const index of cells) {
      const { x, y } = this.view.centreOf(cellAt(this.scene.grid, index));
      this.context.fillRect(x - 1, y - 1, 2, 2);
    }
  }

  #runsThrough(cell: Cell): void {
    for (const { path } of this.scene.lines) {
      for (const step of stepsInto(path, indexOf(this.scene.grid, cell))) {
        const { first, last } = runAround(path, step);
        const run = this.#trace(path.cells.subarray(first - 1, last + 1));
        this.#stroke(run, `${this.palette.light}90`, 7 + 2.8 * this.#unit);
      }
    }
  }

  /** A cross in a ring, so that it does not depend on its colour. */
  #badStep(from: Cell, to: Cell): void {
    const start = this.view.centreOf(from);
    const edge = (cells: number, place: number): number => clamp(place, -0.5, cells - 0.5);
    const { rows, cols } = this.scene.grid;
    const { x, y } = this.view.centreOf({ row: edge(rows, to.row), col: edge(cols, to.col) });
    const isJump = Math.abs(to.row - from.row) + Math.abs(to.col - from.col) > 1;
    this.context.setLineDash(isJump ? [0, 5 * this.#unit] : []);
    this.#outlined(
      new Path2D(`M${start.x} ${start.y}L${x} ${y}`),
      this.palette.wrong,
      2.4 * this.#unit,
    );
    this.context.setLineDash([]);
    this.#solid(circle({ x, y }, 11), this.palette.wrong);
    this.#stroke(new Path2D(`M${x - 4} ${y - 4}l8 8m0-8l-8 8`), this.palette.dark, 2.5);
  }

  #frame(cell: Cell, colour: string): void {
    const { x, y } = this.view.centreOf(cell);
    const width = Math.max(this.view.x.cellSize, 9);
    const height = Math.max(this.view.y.cellSize, 9);
    const frame = new Path2D();
    frame.rect(x - width / 2, y - height / 2, width, height);
    this.#outlined(frame, colour, 2);
  }

  #solid(shape: Path2D, colour = this.palette.light): void {
    this.#stroke(shape, this.palette.dark, 4);
    this.context.fillStyle = colour;
    this.context.fill(shape);
  }

  #outlined(shape: Path2D, colour: string, width: number): void {
    this.#stroke(shape, this.palette.dark, width + 2.5);
    this.#stroke(shape, colour, width);
  }

  #stroke(shape: Path2D, colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(shape);
  }
}

function isBetween(a: Point, b: Point, c: Point): boolean {
  const isInLine = (a.x === b.x && b.x === c.x) || (a.y === b.y && b.y === c.y);
  return isInLine && (b.x - a.x + b.y - a.y) * (c.x - b.x + c.y - b.y) > 0;
}

function circle({ x, y }: Point, radius: number): Path2D {
  const shape = new Path2D();
  shape.arc(x, y, radius, 0, 2 * Math.PI);
  return shape;
}

function diamond({ x, y }: Point, radius: number): Path2D {
  return new Path2D(
    `M${x} ${y - radius}L${x + radius} ${y}L${x} ${y + radius}L${x - radius} ${y}z`,
  );
}
