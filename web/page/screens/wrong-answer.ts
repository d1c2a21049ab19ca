// My answer is wrong: the diagnosis loop, with the user running their own solver at each turn.

import { button, div, fill, form, h, hint, labelled, submit } from "../dom.ts";
import type { Part } from "../engine/api.ts";
import type { Inquiry } from "../engine/diagnosis.ts";
import type { Session } from "../session.ts";
import { Choice } from "../widgets/choice.ts";
import { Notice } from "../widgets/notice.ts";
import { sizeName } from "../words.ts";
import { findings } from "./findings.ts";
import { answerInput, testCard } from "./test-card.ts";

function howItWorks(): HTMLElement {
  const step = (title: string, text: string): HTMLElement =>
    h("li", {}, h("h3", {}, title), hint(text));
  return h(
    "ol",
    { className: "card steps" },
    step(
      "Type the number that your solver printed",
      "You learn if it is too high or too low, and which known mistakes give that number.",
    ),
    step(
      "Run your solver on a few small grids",
      "Each grid is chosen to tell those mistakes apart. Any language will do.",
    ),
    step(
      "See the cause",
      "You get what to look for in your code, and the right and the mistaken route side by side.",
    ),
  );
}

export class WrongAnswerScreen {
  readonly element: HTMLElement;
  readonly #notice = new Notice();
  readonly #history = div("stack divided");
  readonly #results = div("stack", howItWorks());

  constructor(readonly session: Session) {
    const part = new Choice<Part>("Which part?", [
      [1, "Part 1"],
      [2, "Part 2"],
    ]);
    const limits = hint();
    const showLimits = (): void =>
      fill(limits, `Runs of ${session.parts[part.value - 1]?.inWords}.`);
    part.element.onchange = showLimits;
    showLimits();
    const input = answerInput();
    const begin = (): void =>
      this.#notice.attempt(() =>
        this.#ask({
          grid: session.grid,
          part: part.value,
          answer: input.value,
          turns: [],
          isSizeFixed: false,
        }),
      );
    const question = form(
      begin,
      part.element,
      limits,
      labelled("Your solver's answer", input),
      submit("Explain"),
      hint("This never shows the right answer."),
    );
    this.element = div(
      "beside-map",
      div("card stack", question, this.#notice.element, this.#history),
      this.#results,
    );
  }

  async #ask(inquiry: Inquiry): Promise<void> {
    const { session } = this;
    const found = await session.engine.run("diagnose", inquiry);
    const { verdict, isRight, notes, nextTest } = found;
    const banner = h(
      "div",
      { className: `callout stack ${isRight ? "good" : "bad"}`, tabIndex: -1 },
      h("h2", { className: "verdict" }, verdict),
      ...notes.map((note) => hint(note)),
    );
    const test = nextTest && testCard(nextTest, inquiry, session, (next) => this.#ask(next));
    fill(this.#results, banner, test, ...(isRight ? [] : findings(found, session)));
    this.#showHistory(inquiry);
    banner.focus();
  }

  #showHistory(inquiry: Inquiry): void {
    const { turns } = inquiry;
    const undo = (): void =>
      this.#notice.attempt(() => this.#ask({ ...inquiry, turns: turns.slice(0, -1) }));
    const items = turns.map(({ test, answer }) =>
      h(
        "li",
        {},
        answer ?? "skipped",
        " ",
        h("span", { className: "quiet" }, `on ${sizeName(test.grid)}`),
      ),
    );
    const list = [
      h("h3", {}, "Your answers to the tests"),
      h("ol", {}, ...items),
      button("Undo the last one", undo, "small"),
    ];
    fill(this.#history, ...(turns.length > 0 ? list : []));
  }
}
