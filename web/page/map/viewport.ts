// Which part of a grid is on screen, and how large.

import type { Area, Cell, Grid } from "../engine/api.ts";

export interface Point {
  x: number;
  y: number;
}

const padding = 14;
const largestCell = 96;
const readableCell = 36;
/** A thinner grid is stretched to this, so that a route can be seen to move across it. */
const shortestSide = 120;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The rows or the columns. Places along it are in cells, and may be fractions. */
export class Axis {
  pixels = 0;
  cellSize = 1;
  #centre = 0;

  constructor(readonly cells: number) {}

  /** The cell size at which all of it is on screen. */
  get fittingSize(): number {
    return Math.max(this.pixels - 2 * padding, 1) / this.cells;
  }

  /** The cells on screen. `end` is one past the last. */
  get visible(): { first: number; end: number } {
    return { first: this.cellAt(0), end: this.cellAt(this.pixels) + 1 };
  }

  pixelOf(place: number): number {
    return (place - this.#centre) * this.cellSize + this.pixels / 2;
  }

  placeAt(pixel: number): number {
    return (pixel - this.pixels / 2) / this.cellSize + this.#centre;
  }

  cellAt(pixel: number): number {
    return clamp(Math.floor(this.placeAt(pixel)), 0, this.cells - 1);
  }

  /** Changes the cell size, and keeps what is at `pixel` there. */
  scale(cellSize: number, pixel: number): void {
    const place = this.placeAt(pixel);
    this.cellSize = Math.max(cellSize, Math.min(shortestSide / this.cells, this.fittingSize, 24));
    this.pan(pixel - this.pixelOf(place));
  }

  pan(pixels: number): void {
    const margin = Math.min((this.pixels / 2 - padding) / this.cellSize, this.cells / 2);
    this.#centre = clamp(this.#centre - pixels / this.cellSize, margin, this.cells - margin);
  }

  bringIntoView(cell: number): void {
    const pixel = this.pixelOf(cell + 0.5);
    const margin = Math.min(padding + 1.5 * this.cellSize, this.pixels / 2);
    this.pan(clamp(pixel, margin, this.pixels - margin) - pixel);
  }
}

export class Viewport {
  readonly x: Axis;
  readonly y: Axis;
  /** At 1 the whole grid is on screen. */
  #zoom = 1;

  constructor(grid: Grid) {
    this.x = new Axis(grid.cols);
    this.y = new Axis(grid.rows);
  }

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  get cellSize(): number {
    return Math.min(this.x.cellSize, this.y.cellSize);
  }

  get #fittingSize(): number {
    return Math.min(this.x.fittingSize, this.y.fittingSize, largestCell);
  }

  resize(width: number, height: number): void {
    this.x.pixels = width;
    this.y.pixels = height;
    this.zoom(1);
  }

  /** Puts an area in the middle, as close as shows all of it and the digits round it. */
  zoomTo({ top, left, rows, cols }: Area): void {
    const size = Math.min(this.x.pixels / (cols + 2), this.y.pixels / (rows + 2), readableCell);
    this.zoom(size / (this.#fittingSize * this.#zoom));
    this.x.pan(this.x.pixels / 2 - this.x.pixelOf(left + cols / 2));
    this.y.pan(this.y.pixels / 2 - this.y.pixelOf(top + rows / 2));
  }

  zoom(factor: number, about: Point = { x: this.x.pixels / 2, y: this.y.pixels / 2 }): void {
    const fitting = this.#fittingSize;
    this.#zoom = clamp(this.#zoom * factor, 1, largestCell / fitting);
    this.x.scale(fitting * this.#zoom, about.x);
    this.y.scale(fitting * this.#zoom, about.y);
  }

  pan({ x, y }: Point): void {
    this.x.pan(x);
    this.y.pan(y);
  }

  bringIntoView({ row, col }: Cell): void {
    this.x.bringIntoView(col);
    this.y.bringIntoView(row);
  }

  centreOf({ row, col }: Cell): Point {
    return { x: this.x.pixelOf(col + 0.5), y: this.y.pixelOf(row + 0.5) };
  }

  /** The nearest cell. */
  cellAt({ x, y }: Point): Cell {
    return { row: this.y.cellAt(y), col: this.x.cellAt(x) };
  }
}
