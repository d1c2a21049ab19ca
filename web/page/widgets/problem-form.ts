// Asks for a crucible, a start and a goal.

import { div, form, h, hint, integerInput, labelled } from "../dom.ts";
import type { Cell, Crucible, Trip } from "../engine/api.ts";
import type { Session } from "../session.ts";
import { Choice } from "./choice.ts";

type Mode = "both" | 1 | 2 | "custom";

function labelOf(input: HTMLInputElement): string {
  return `“${input.labels?.[0]?.textContent}”`;
}

class CellInput {
  readonly element: HTMLElement;
  readonly #row: HTMLInputElement;
  readonly #col: HTMLInputElement;

  constructor(name: string, { grid }: Session, cell: Cell) {
    this.#row = integerInput(cell.row, 0, grid.rows - 1);
    this.#col = integerInput(cell.col, 0, grid.cols - 1);
    this.element = div(
      "pair",
      labelled(`${name} row`, this.#row),
      labelled(`${name} column`, this.#col),
    );
  }

  get value(): Cell {
    return { row: this.#row.valueAsNumber, col: this.#col.valueAsNumber };
  }

  set value(cell: Cell) {
    this.#row.valueAsNumber = cell.row;
    this.#col.valueAsNumber = cell.col;
  }
}

export class ProblemForm {
  readonly element: HTMLFormElement;
  readonly #mode: Choice<Mode>;
  readonly #minRun = integerInput(2, 1);
  readonly #maxRun = Object.assign(integerInput(5, 1), {
    required: false,
    placeholder: "No limit",
  });
  readonly #ends: Record<keyof Trip, CellInput>;

  constructor(
    session: Session,
    offer: "one crucible" | "both parts too",
    readonly onChange: () => void,
  ) {
    const modes: [[Mode, string], ...[Mode, string][]] = [
      [1, "Part 1"],
      [2, "Part 2"],
      ["custom", "Custom"],
    ];
    if (offer === "both parts too") modes.unshift(["both", "Both"]);
    this.#mode = new Choice("Crucible", modes);
    const { from, to } = session.grid.corners;
    this.#ends = {
      from: new CellInput("Start", session, from),
      to: new CellInput("Goal", session, to),
    };
    const endsPanel = h(
      "details",
      {},
      h("summary", {}, "Start and goal"),
      div("stack", this.#ends.from.element, this.#ends.to.element, hint("Counted from 0.")),
    );
    const limits = h(
      "fieldset",
      { className: "pair" },
      labelled("Shortest run", this.#minRun),
      labelled("Longest run", this.#maxRun),
    );
    const showLimits = (): void => {
      limits.hidden = limits.disabled = this.#mode.value !== "custom";
    };
    this.element = form(onChange, this.#mode.element, limits, endsPanel);
    // A change event would come while the next click is half made, and could move its button.
    this.element.oninput = (): void => {
      showLimits();
      onChange();
    };
    showLimits();
  }

  /** Throws if a field is bad. */
  read(): { crucibles: [Crucible, ...Crucible[]]; trip: Trip } {
    const bad = this.element.querySelector<HTMLInputElement>("input:invalid");
    if (bad)
      throw new Error(`${labelOf(bad)} must be a whole number from ${bad.min} to ${bad.max}.`);
    const trip = { from: this.#ends.from.value, to: this.#ends.to.value };
    const mode = this.#mode.value;
    if (mode !== "custom") return { crucibles: mode === "both" ? [1, 2] : [mode], trip };
    const minRun = this.#minRun.valueAsNumber;
    const maxRun = this.#maxRun.value === "" ? null : this.#maxRun.valueAsNumber;
    if (maxRun !== null && minRun > maxRun) {
      throw new Error(`${labelOf(this.#minRun)} must not be more than ${labelOf(this.#maxRun)}.`);
    }
    return { crucibles: [{ minRun, maxRun }], trip };
  }

  moveEnds({ from, to }: Partial<Trip>): void {
    if (from) this.#ends.from.value = from;
    if (to) this.#ends.to.value = to;
    this.onChange();
  }
}
