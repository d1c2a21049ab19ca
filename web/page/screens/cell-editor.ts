// Shows the cell that is selected on a map, and changes it.

import { button, div, fill, h, hint } from "../dom.ts";
import type { Cell, Trip } from "../engine/api.ts";
import { indexOf } from "../map/cells.ts";
import { describeCell } from "../map/describe-cell.ts";
import type { MapView } from "../map/map-view.ts";

export interface CellEdits {
  setDigit(cell: Cell, digit: number): void;
  moveEnd(end: keyof Trip, cell: Cell): void;
}

export class CellEditor {
  readonly element: HTMLElement;
  readonly #description = h("div", { className: "described", role: "status" });
  readonly #digits: HTMLButtonElement[];
  readonly #controls: HTMLElement;

  constructor(
    readonly map: MapView,
    edits: CellEdits,
  ) {
    const onSelected = (label: string, edit: (cell: Cell) => void): HTMLButtonElement =>
      button(label, () => map.selected && edit(map.selected), "small");
    this.#digits = map.palette.heat.map((background, digit) => {
      const key = onSelected(`${digit}`, (cell) => edits.setDigit(cell, digit));
      Object.assign(key.style, { background, color: map.palette.onHeat[digit] });
      return Object.assign(key, { ariaLabel: `Set the heat to ${digit}` });
    });
    const start = onSelected("Start here", (cell) => edits.moveEnd("from", cell));
    const goal = onSelected("Goal here", (cell) => edits.moveEnd("to", cell));
    this.#controls = div("stack", div("digits", ...this.#digits), div("row", start, goal));
    this.element = div("card stack", this.#description, this.#controls);

    const shortcuts: Record<string, HTMLElement> = {
      ...Object.fromEntries(this.#digits.entries()),
      s: start,
      g: goal,
    };
    map.canvas.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (!ctrlKey && !metaKey && !altKey) shortcuts[key.toLowerCase()]?.click();
    });
    map.onSelect = (): void => this.update();
    this.update();
  }

  update(): void {
    const { scene, selected } = this.map;
    this.#controls.hidden = !selected;
    if (!selected) {
      fill(
        this.#description,
        hint(
          "Select a cell on the map to see its step, change its digit, or move the start or the goal there.",
        ),
      );
      return;
    }
    fill(this.#description, ...describeCell(scene, selected));
    const heat = scene.grid.digits[indexOf(scene.grid, selected)];
    for (const [digit, key] of this.#digits.entries()) key.ariaPressed = `${digit === heat}`;
  }
}
