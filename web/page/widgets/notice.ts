// The place on a screen that says why some work did not finish.

import { button, div, fill, h, scrollToShow } from "../dom.ts";
import { Cancelled, Refusal } from "../engine/engine.ts";
import type { Place } from "../engine/jobs.ts";
import { capitalised } from "../words.ts";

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

function explanation(error: Error, fileName = ""): HTMLElement {
  const place = error instanceof Refusal && error.place;
  const line = fileName ? `${fileName}, line` : "Line";
  const where = place ? `${line} ${place.line}, column ${place.column}` : fileName;
  return div(
    "callout bad stack",
    where !== "" && h("p", { className: "strong" }, where),
    h("p", {}, capitalised(error.message)),
    place && excerpt(place),
  );
}

interface IfItFails {
  tidyUp?: () => void;
  /** Of the file that the work reads. */
  fileName?: string;
}

export class Notice {
  readonly element = h("div", { className: "notice", role: "alert" });
  #attempts = 0;

  /**
   * Does `work`. If that throws, and is still the latest attempt, this tidies up and says why.
   * "Try again" calls `work` again, so it must read the screen's fields itself.
   */
  attempt(work: () => Promise<void>, ifItFails: IfItFails = {}): void {
    const mine = ++this.#attempts;
    fill(this.element);
    this.element.ariaBusy = "true";
    const end = (error?: Error): void => {
      if (mine !== this.#attempts) return;
      this.element.ariaBusy = null;
      if (!error) return;
      ifItFails.tidyUp?.();
      const retry = button("Try again", () => this.attempt(work, ifItFails));
      fill(
        this.element,
        error instanceof Cancelled
          ? div("callout row", "Cancelled.", retry)
          : explanation(error, ifItFails.fileName),
      );
      scrollToShow(this.element);
    };
    work().then(() => end(), end);
  }
}
