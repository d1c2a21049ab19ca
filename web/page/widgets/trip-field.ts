// Asks for a start and a goal. Each screen has its own.

import { div, h, hint, integerInput, labelled, requireValid } from "../dom.ts";
import type { Cell, Grid, Trip } from "../engine/api.ts";

class CellInput {
  readonly element: HTMLElement;
  readonly #row: HTMLInputElement;
  readonly #col: HTMLInputElement;

  constructor(
    name: string,
    grid: Grid,
    readonly corner: Cell,
  ) {
    this.#row = integerInput(corner.row, 0, grid.rows - 1);
    this.#col = integerInput(corner.col, 0, grid.cols - 1);
    this.element = div(
      "pair",
      labelled(`${name} row`, this.#row),
      labelled(`${name} column`, this.#col),
    );
  }

  get value(): Cell {
    if (this.element.querySelector(":invalid")) return this.corner;
    return { row: this.#row.valueAsNumber, col: this.#col.valueAsNumber };
  }

  set value(cell: Cell) {
    this.#row.valueAsNumber = cell.row;
    this.#col.valueAsNumber = cell.col;
  }
}

export class TripField {
  readonly element: HTMLElement;
  readonly #from: CellInput;
  readonly #to: CellInput;

  constructor(
    grid: Grid,
    readonly onChange: () => void,
  ) {
    this.#from = new CellInput("Start", grid, grid.corners.from);
    this.#to = new CellInput("Goal", grid, grid.corners.to);
    this.element = h(
      "details",
      { oninput: onChange },
      h("summary", {}, "Start and goal"),
      div("stack", this.#from.element, this.#to.element, hint("Counted from 0.")),
    );
  }

  /** The trip to draw. An end with a bad field is at its corner. */
  get value(): Trip {
    return { from: this.#from.value, to: this.#to.value };
  }

  /** The trip to solve. Throws if a field is bad. */
  read(): Trip {
    requireValid(this.element);
    return this.value;
  }

  moveEnds({ from, to }: Partial<Trip>): void {
    if (from) this.#from.value = from;
    if (to) this.#to.value = to;
    this.onChange();
  }
}
