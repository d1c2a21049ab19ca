// Paints what lies over the cells: routes, the start and the goal, and what is pointed at.

import type { Cell, Palette } from "../engine/api.ts";
import { cellAt, indexOf, runAround, stepsInto } from "./cells.ts";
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
    if (scene.badStep) this.#badStep(scene.badStep.from, scene.badStep.to);
    if (scene.head) this.#frame(scene.head, palette.wrong);
    for (const cell of pointedAt) this.#frame(cell, palette.light);
  }

  /** Leaves out what is off screen or too small to see, as a route may have millions of steps. */
  #trace(cells: Int32Array): Path2D {
    const { view } = this;
    const line = new Path2D();
    let last: Point | null = null;
    for (let i = 0; i < cells.length; i++) {
      const point = view.centreOf(cellAt(this.scene.grid, cells[i] ?? 0));
      const margin = 20 + 2 * view.cellSize;
      const beyond = Math.max(-point.x, -point.y, point.x - view.x.pixels, point.y - view.y.pixels);
      const distance = last ? Math.abs(point.x - last.x) + Math.abs(point.y - last.y) : 0;
      if (beyond > margin) {
        last = null;
      } else if (!last) {
        line.moveTo(point.x, point.y);
        last = point;
      } else if (distance >= 1.5 || i === cells.length - 1) {
        line.lineTo(point.x, point.y);
        last = point;
      }
    }
    return line;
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
    this.#outlined(
      new Path2D(`M${start.x} ${start.y}L${x} ${y}`),
      this.palette.wrong,
      2.4 * this.#unit,
    );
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
