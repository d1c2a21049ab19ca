// A picture that can be zoomed, panned and pointed at, with a mouse, fingers or keys.

import { button, div, fill, h, scrollToShow } from "../dom.ts";
import type { Cell, Palette } from "../engine/api.ts";
import { cellAt, indexOf } from "./cells.ts";
import { describeCell } from "./describe-cell.ts";
import { listenForGestures } from "./gestures.ts";
import { Picture } from "./picture.ts";
import { sampleRoute } from "./sample-route.ts";
import type { Scene } from "./scene.ts";
import { clamp, type Point } from "./viewport.ts";

const arrowKeys: Record<string, Cell> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const zoomKeys: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };
const routeKeys: Record<string, number> = { n: 1, p: -1 };

/** In pixels. A pointer this near to a route points at the route. */
const reach = 8;

export class MapView extends Picture {
  selected: Cell | null = null;
  /** Called when the scene or the selection has changed. */
  onChange: () => void = () => {};
  /** Describes the selected cell. The screen chooses where it goes. */
  readonly caption = h("div", { className: "card described", role: "status" });
  readonly #tooltip = div("tooltip");
  #pointer: Point | null = null;
  /** The route and step that the keys last led to, since routes cross each other and themselves. */
  #followed: { cells: Int32Array; step: number } | null = null;

  constructor(palette: Palette, scene: Scene, description: string) {
    super(palette, scene, description);
    Object.assign(this.canvas, { tabIndex: 0, role: "application" });
    const zoomButton = (label: string, ariaLabel: string, factor: number): HTMLElement =>
      Object.assign(
        button(label, () => this.#zoom(factor, this.#focus())),
        { ariaLabel },
      );
    this.element.append(
      this.#tooltip,
      div(
        "zoom",
        zoomButton("+", "Zoom in", 2),
        zoomButton("−", "Zoom out", 0.5),
        zoomButton("Fit", "Fit the grid", 0),
      ),
    );
    this.canvas.addEventListener("keydown", (event) => this.#press(event));
    listenForGestures(this.canvas, {
      drag: (by) => {
        this.view.pan(by);
        this.repaint();
      },
      zoom: (factor, about) => this.#zoom(factor, about),
      hover: (at) => this.#hover(at),
      tap: (at) => this.select(this.#pick(at)),
    });
  }

  select(cell: Cell): void {
    this.selected = cell;
    this.view.bringIntoView(cell);
    this.#pointer = null;
    this.show({});
  }

  override show(changes: Partial<Scene>): void {
    super.show(changes);
    this.#hover(this.#pointer);
    fill(this.caption, ...(this.selected ? describeCell(this.scene, this.selected) : []));
    this.onChange();
  }

  /** Comes close enough to a cell to read the digits round it. */
  zoomTo({ row, col }: Cell): void {
    this.view.zoomTo({ top: row, left: col, rows: 1, cols: 1 });
    this.repaint();
    scrollToShow(this.element);
  }

  /** What the zoom buttons and keys keep in place. */
  #focus(): Point | undefined {
    const cell =
      this.selected ?? this.scene.badStep?.to ?? this.scene.marked?.[0] ?? this.scene.head;
    return cell ? this.view.centreOf(cell) : undefined;
  }

  #zoom(factor: number, about: Point | undefined): boolean {
    const wasZoomed = this.view.isZoomed;
    this.view.zoom(factor, about);
    this.#hover(null);
    return wasZoomed || this.view.isZoomed;
  }

  #pick(at: Point): Cell {
    const { view, scene } = this;
    let nearest = view.cellAt(at);
    let least = view.cellSize < 2 * reach ? reach : 0;
    for (const { path } of scene.lines) {
      for (const { x, y, cell } of sampleRoute(path.cells, scene.grid, view).flat()) {
        const distance = Math.abs(x - at.x) + Math.abs(y - at.y);
        if (distance < least) [nearest, least] = [cell, distance];
      }
    }
    return nearest;
  }

  #hover(at: Point | null): void {
    this.#pointer = at;
    const hovered = at && this.#pick(at);
    this.pointedAt = [hovered, this.selected].filter((cell) => cell !== null);
    fill(this.#tooltip, ...(hovered ? describeCell(this.scene, hovered) : []));
    if (at) {
      const { offsetWidth, offsetHeight, style } = this.#tooltip;
      const left = clamp(at.x + 16, 0, this.view.x.pixels - offsetWidth);
      const top = at.y > this.view.y.pixels / 2 ? at.y - offsetHeight - 20 : at.y + 20;
      style.translate = `${left}px ${top}px`;
    }
    this.repaint();
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { grid, trip } = this.scene;
    const here = this.selected ?? trip.from;
    const arrow = arrowKeys[event.key];
    const factor = zoomKeys[event.key];
    const steps = routeKeys[event.key.toLowerCase()];
    const stride = event.shiftKey ? 10 : 1;
    if (arrow) {
      const row = clamp(here.row + arrow.row * stride, 0, grid.rows - 1);
      this.select({ row, col: clamp(here.col + arrow.col * stride, 0, grid.cols - 1) });
    } else if (factor) {
      this.#zoom(factor, this.#focus());
    } else if (steps) {
      this.#followRoute(here, steps * stride);
    } else {
      return;
    }
    event.preventDefault();
  }

  #followRoute(here: Cell, steps: number): void {
    const { grid, lines } = this.scene;
    const index = indexOf(grid, here);
    const places = lines.map(({ path: { cells } }) => ({ cells, step: cells.indexOf(index) }));
    const followed = this.#followed;
    if (
      followed?.cells[followed.step] === index &&
      places.some((p) => p.cells === followed.cells)
    ) {
      places.unshift(followed);
    }
    const place = places.find(({ step }) => step >= 0) ?? places[0];
    if (!place) return;
    const step = clamp(place.step + steps, 0, place.cells.length - 1);
    this.#followed = { cells: place.cells, step };
    this.select(cellAt(grid, place.cells[step] ?? index));
  }
}
