// My answer is wrong: a verdict, and then experiments, for which the user runs their own solver.

import {
  button,
  type Child,
  div,
  fill,
  form,
  h,
  hint,
  labelled,
  scrollToShow,
  submit,
} from "../dom.ts";
import type { Part } from "../engine/api.ts";
import type { Claim, Explanation, Interview, Turn } from "../engine/diagnosis.ts";
import type { Session } from "../session.ts";
import { CrucibleField } from "../widgets/crucible-field.ts";
import { Notice } from "../widgets/notice.ts";
import { counted, sizeName } from "../words.ts";
import { conclusionView, matchesView } from "./findings.ts";
import { type Asked, answerInput, questionCard } from "./question-card.ts";

/** All that the user has told us about one part. */
interface Investigation {
  claim: Claim;
  explanation: Explanation;
  /** By the grid's text. An answer stays here when a correction means that it is not asked for. */
  answers: Map<string, Turn>;
}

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
      "Each grid is an experiment, so the bug need not be one that we know. Any language will do.",
    ),
    step(
      "See the fault",
      "You get a picture of what goes wrong, and what to look for in your code.",
    ),
  );
}

export class WrongAnswerScreen {
  readonly element: HTMLElement;
  readonly crucible: CrucibleField;
  readonly #limits = hint();
  readonly #answer = answerInput();
  readonly #isSizeFixed = h("input", { type: "checkbox" });
  readonly #notice = new Notice();
  readonly #history = div("card stack history");
  readonly #results = div("stack wide-column");
  readonly #investigations = new Map<Part, Investigation>();

  constructor(readonly session: Session) {
    this.crucible = new CrucibleField(session.crucible, [1, 2], () => this.#showPart());
    const claim = form(
      () => this.#notice.attempt(() => this.#explain()),
      this.crucible.element,
      this.#limits,
      labelled("Your solver's answer", this.#answer),
      submit("Explain"),
      hint("This never shows the right answer."),
    );
    this.#answer.oninput = (): void => this.#clear();
    this.#isSizeFixed.oninput = (): void => this.#resume();
    this.element = div(
      "beside-map",
      div(
        "card stack",
        claim,
        h("label", { className: "row quiet divided" }, this.#isSizeFixed, this.#oneSize),
        this.#notice.element,
      ),
      this.#results,
      this.#history,
    );
  }

  get hasAnswers(): boolean {
    return [...this.#investigations.values()].some(({ answers }) => answers.size > 0);
  }

  get #oneSize(): string {
    return `My solver reads only ${sizeName(this.session.grid)} grids`;
  }

  get #claim(): Claim {
    const { grid, crucible } = this.session;
    return { grid, part: crucible.part, answer: this.#answer.value.trim() };
  }

  #showPart(): void {
    const { part } = this.#claim;
    fill(this.#limits, `Runs of ${this.session.parts[part - 1]?.inWords}.`);
    this.#answer.value = this.#investigations.get(part)?.claim.answer ?? this.#answer.value;
    this.#clear();
    this.#resume();
  }

  #clear(): void {
    this.#notice.attempt(async () => this.session.engine.cancel());
    fill(this.#results, howItWorks());
    fill(this.#history);
  }

  /** Goes on with the investigation of the answer that is in the field, if there is one. */
  #resume(): void {
    const { part, answer } = this.#claim;
    const begun = this.#investigations.get(part);
    if (begun?.claim.answer === answer) this.#notice.attempt(() => this.#goOn(begun, []));
  }

  /** New code may give new answers in both parts, on the user's input too. */
  #startAgain(): void {
    this.#investigations.clear();
    this.#answer.value = "";
    this.#clear();
    const request = "Run your new code on your input, and type its new answer.";
    fill(this.#results, h("h2", { className: "callout" }, request));
    this.#answer.focus({ preventScroll: true });
    scrollToShow(this.#results, this.#answer);
  }

  async #explain(): Promise<void> {
    const { engine } = this.session;
    const claim = this.#claim;
    const before = this.#investigations.get(claim.part);
    if (before?.claim.answer === claim.answer) return this.#goOn(before, []);
    const fresh = { claim, explanation: await engine.run("explain", claim), answers: new Map() };
    if (fresh.explanation.isRight) {
      this.#investigations.delete(claim.part);
      return this.#show(fresh.explanation);
    }
    if (!before?.answers.size) return this.#goOn(fresh, []);
    const option = (label: string, answers: Investigation["answers"]): HTMLElement =>
      button(label, () => this.#notice.attempt(() => this.#goOn({ ...fresh, answers }, [])));
    const answered = counted(before.answers.size, "small grid");
    this.#show(
      fresh.explanation,
      div(
        "card stack question",
        h("h2", {}, `Have you changed your code since you ran it on ${answered}?`),
        div(
          "row",
          option("Yes: start again", new Map()),
          option("No: keep my answers", before.answers),
        ),
      ),
    );
  }

  /** From `turns`, through every question that has been answered before. */
  async #goOn(before: Investigation, turns: Turn[]): Promise<void> {
    const { claim, explanation, answers } = before;
    const inquiry = { ...claim, turns, isSizeFixed: this.#isSizeFixed.checked };
    const interview = await this.session.engine.run("interview", inquiry);
    for (const turn of turns) answers.set(turn.text, turn);
    this.#investigations.set(claim.part, before);
    const { question, warning, conclusion } = interview;
    const known = question && !warning && answers.get(question.text);
    if (known) return this.#goOn(before, [...turns, known]);

    const ask = (index: number, asked: Asked): HTMLElement => {
      const { grid, text } = asked;
      const earlier = turns.slice(0, index);
      // A user who has said that the solver reads our grids is not asked that again.
      const isConfirmed = earlier.some((turn) => turn.isConfirmed);
      return questionCard(
        `Grid ${index + 1} of at most ${interview.mostQuestions}: run part ${claim.part} of your solver on this ${sizeName(grid)} grid`,
        asked,
        this.session,
        (reply) => this.#goOn(before, [...earlier, { grid, text, isConfirmed, ...reply }]),
      );
    };
    const accepted = warning ? turns.slice(0, -1) : turns;
    const fixSize =
      !this.#isSizeFixed.checked &&
      button(this.#oneSize, () => this.#isSizeFixed.click(), "primary");
    // What one number suggests is of no use beside what the experiments have shown.
    const isFound = conclusion !== null && conclusion.findings.length > 0;
    this.#show(
      isFound ? { ...explanation, notes: [] } : explanation,
      question && ask(accepted.length, { ...answers.get(question.text), ...question, warning }),
      ...(conclusion ? conclusionView(conclusion, this.session, fixSize) : []),
      !isFound && matchesView(explanation, this.session),
    );
    this.#showHistory(accepted, interview, (index, turn) =>
      this.#show(explanation, ask(index, turn)),
    );
  }

  #show(explanation: Explanation, ...cards: Child[]): void {
    const banner = h(
      "div",
      { className: `callout stack ${explanation.isRight ? "good" : "bad"}`, tabIndex: -1 },
      h("h2", { className: "verdict" }, explanation.verdict),
      ...explanation.notes.map((note) => hint(note)),
    );
    fill(this.#results, banner, ...cards);
    // The arrow keys that chose another part must be able to go back.
    if (this.crucible.element.contains(document.activeElement)) return;
    const field = this.#results.querySelector("input");
    const top = this.#results.querySelector(".question, .finding, .failure, .next-step") ?? banner;
    (field ?? banner).focus({ preventScroll: true });
    field?.select();
    scrollToShow(top, banner, field?.closest(".reply") ?? banner);
  }

  #showHistory(
    turns: Turn[],
    { verdicts }: Interview,
    change: (index: number, turn: Turn) => void,
  ): void {
    const rows = turns.map((turn, i) =>
      h(
        "li",
        { className: "row" },
        hint(`Grid ${i + 1}`),
        h("p", {}, turn.answer === null ? "" : `${turn.answer} is `, verdicts[i] ?? ""),
        Object.assign(
          button("Change", () => change(i, turn), "small"),
          { ariaLabel: `Change answer ${i + 1}` },
        ),
      ),
    );
    const list = [
      h("h3", {}, "Your solver's answers"),
      h("ol", {}, ...rows),
      button("I changed my code: start again", () => this.#startAgain(), "small"),
    ];
    fill(this.#history, ...(turns.length > 0 ? list : []));
  }
}
