// The place on a screen that says why some work did not finish.

import { button, div, fill, h } from "../dom.ts";
import type { Place } from "../engine/api.ts";
import { Cancelled, Refusal } from "../engine/engine.ts";

function excerpt({ line, excerpt }: Place): HTMLElement {
  const lines = excerpt.map(({ number, before, at, after }) =>
    h(
      "div",
      {},
      h("span", { className: "quiet" }, `${number}`),
      before,
      number === line ? h("mark", {}, at || " ") : at,
      after,
    ),
  );
  return h("pre", { className: "excerpt" }, ...lines);
}

function explanation(error: Error): HTMLElement {
  const place = error instanceof Refusal && error.place;
  return div(
    "callout bad stack",
    place && h("p", { className: "strong" }, `Line ${place.line}, column ${place.column}`),
    h("p", { className: "sentence" }, error.message),
    place && excerpt(place),
  );
}

export class Notice {
  readonly element = h("div", { className: "notice", role: "alert" });
  #attempts = 0;

  /** Does `work`. If that throws, and is still the latest attempt, this tidies up and says why. */
  attempt(work: () => Promise<void>, tidyUp: () => void = () => {}): void {
    const mine = ++this.#attempts;
    fill(this.element);
    work().catch((error: Error) => {
      if (mine !== this.#attempts) return;
      tidyUp();
      const retry = button("Try again", () => this.attempt(work, tidyUp));
      const isCancelled = error instanceof Cancelled;
      fill(
        this.element,
        isCancelled ? div("callout row", "Cancelled.", retry) : explanation(error),
      );
      this.element.scrollIntoView({ block: "nearest" });
    });
  }
}
