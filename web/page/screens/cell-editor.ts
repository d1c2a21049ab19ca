// Changes the cell that is selected on a map. It stays in view with the map, and its size is fixed,
// so that nothing has to scroll.

import { button, div, h } from "../dom.ts";
import type { Cell, Trip } from "../engine/api.ts";
import { indexOf } from "../map/cells.ts";
import type { MapView } from "../map/map-view.ts";
import { capitalised, cellName } from "../words.ts";

export interface CellEdits {
  setDigit(cell: Cell, digit: number): void;
  moveEnd(end: keyof Trip, cell: Cell): void;
}

export class CellEditor {
  readonly element: HTMLElement;
  /** For a narrow screen, where the answers themselves are out of view. */
  readonly answers = h("p", { className: "strong brief-answers" });
  readonly #title = h("p", { className: "quiet" });
  readonly #digits: HTMLButtonElement[];
  readonly #controls: HTMLFieldSetElement;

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
    this.#controls = h(
      "fieldset",
      { className: "row" },
      div("digits", ...this.#digits),
      start,
      goal,
    );
    this.element = div("row cell-editor", this.#title, this.answers, this.#controls);

    const shortcuts: Record<string, HTMLElement> = {
      ...Object.fromEntries(this.#digits.entries()),
      s: start,
      g: goal,
    };
    map.canvas.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (!ctrlKey && !metaKey && !altKey) shortcuts[key.toLowerCase()]?.click();
    });
    map.onChange = (): void => this.#update();
    this.#update();
  }

  #update(): void {
    const { scene, selected } = this.map;
    this.#controls.disabled = !selected;
    this.#title.textContent = selected
      ? capitalised(cellName(selected))
      : "Select a cell to change it";
    const heat = selected && scene.grid.digits[indexOf(scene.grid, selected)];
    for (const [digit, key] of this.#digits.entries()) key.ariaPressed = `${digit === heat}`;
  }
}
