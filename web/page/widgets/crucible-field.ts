// Asks which crucible. The answer is kept in the session, so it carries over between the screens.

import { div, h, integerInput, labelled, requireValid } from "../dom.ts";
import type { Crucible, Part } from "../engine/api.ts";
import { Choice } from "./choice.ts";

type Mode = Part | "both" | "custom";

export class ChosenCrucible {
  mode: Mode = "both";
  /** The part that was last chosen. A screen that does not offer the mode shows this. */
  part: Part = 1;
  /** As they were typed. */
  minRun = "2";
  maxRun = "5";
}

const labels: Record<Mode, string> = { both: "Both", 1: "Part 1", 2: "Part 2", custom: "Custom" };

export class CrucibleField {
  readonly element: HTMLElement;
  readonly #mode: Choice<Mode>;
  readonly #minRun = integerInput(1, 1);
  readonly #maxRun = Object.assign(integerInput(1, 1), {
    required: false,
    placeholder: "No limit",
  });
  readonly #limits = h(
    "fieldset",
    { className: "pair" },
    labelled("Shortest run", this.#minRun),
    labelled("Longest run", this.#maxRun),
  );
  #shown = "";

  constructor(
    readonly chosen: ChosenCrucible,
    readonly modes: Mode[],
    readonly onChange: () => void,
  ) {
    this.#mode = new Choice(
      "Crucible",
      modes.map((mode) => [mode, labels[mode]]),
    );
    this.element = div("stack", this.#mode.element, this.#limits);
    // A change event would come while the next click is half made, and could move its button.
    this.element.oninput = (): void => {
      const mode = this.#mode.value;
      Object.assign(chosen, { mode, minRun: this.#minRun.value, maxRun: this.#maxRun.value });
      if (typeof mode === "number") chosen.part = mode;
      this.update();
    };
  }

  /** Shows the session's choice, and calls onChange if it is new to this screen. */
  update(): void {
    const { mode, part, minRun, maxRun } = this.chosen;
    this.#mode.value = this.modes.includes(mode) ? mode : part;
    if (this.#minRun.value !== minRun) this.#minRun.value = minRun;
    if (this.#maxRun.value !== maxRun) this.#maxRun.value = maxRun;
    const isCustom = this.#mode.value === "custom";
    this.#limits.hidden = this.#limits.disabled = !isCustom;
    const shown = isCustom
      ? `${minRun} to ${maxRun} ${this.#maxRun.validity.valid}`
      : `${this.#mode.value}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.onChange();
  }

  /** Throws if a limit is bad. */
  read(): [Crucible, ...Crucible[]] {
    const mode = this.#mode.value;
    if (mode !== "custom") return mode === "both" ? [1, 2] : [mode];
    requireValid(this.#limits);
    const minRun = this.#minRun.valueAsNumber;
    const maxRun = this.#maxRun.value === "" ? null : this.#maxRun.valueAsNumber;
    if (maxRun !== null && minRun > maxRun) {
      throw new Error("“Shortest run” must not be more than “Longest run”.");
    }
    return [{ minRun, maxRun }];
  }
}
