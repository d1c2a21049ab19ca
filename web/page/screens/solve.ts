// Solve: the best routes on a heat map. Digits that are changed here change on this screen only.

import { button, div, download, fill, h, hint } from "../dom.ts";
import type { Answer, Cell, Grid, Problems } from "../engine/api.ts";
import { indexOf } from "../map/cells.ts";
import { MapView } from "../map/map-view.ts";
import type { Line, Pen } from "../map/scene.ts";
import type { Session } from "../session.ts";
import { changesTo } from "../spoilers.ts";
import { keyHelp, legend, mapColumn, penSample } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { ProblemForm } from "../widgets/problem-form.ts";
import { spoilerGate } from "../widgets/spoiler-gate.ts";
import { capitalised, cellName, counted } from "../words.ts";
import { CellEditor } from "./cell-editor.ts";

function penOf(index: number): Pen {
  return index === 0 ? "first" : "second";
}

export function linesOf(answers: Answer[]): Line[] {
  return answers.flatMap(({ path }, i) => (path ? [{ path, pen: penOf(i) }] : []));
}

function answerRow({ title, runLimits, heatLoss, whyNoRoute }: Answer, index: number): HTMLElement {
  return div(
    "answer",
    h("p", { className: "keyed strong" }, penSample(penOf(index)), title),
    h("output", { ariaLabel: title }, heatLoss === null ? "No route" : `${heatLoss}`),
    h("p", { className: "quiet" }, capitalised(whyNoRoute || `runs of ${runLimits}`)),
  );
}

function describeChanges(own: Grid, problems: Problems): string[] {
  const { digits, ends } = changesTo(own, problems);
  const names = { from: "start", to: "goal" };
  return [
    ...ends.map((end) => `You moved the ${names[end]} to ${cellName(problems.trip[end])}.`),
    ...(digits > 0 ? [`You changed ${counted(digits, "digit")}.`] : []),
  ];
}

export class SolveScreen {
  readonly element: HTMLElement;
  readonly #form: ProblemForm;
  readonly #map: MapView;
  readonly #editor: CellEditor;
  readonly #notice = new Notice();
  readonly #changes = div("callout stack changes");
  readonly #results = h("div", { className: "stack results", tabIndex: -1 });
  /** It is not made anew with each answer, which could come in the middle of a click. */
  readonly #save = button("Save the picture", () => this.#savePicture());
  readonly #saveNotice = new Notice();

  constructor(readonly session: Session) {
    const { grid, palette } = session;
    this.#form = new ProblemForm(session, "both parts too", () => this.#solve());
    this.#map = new MapView(palette, { grid, trip: grid.corners, lines: [] }, "Heat map");
    this.#editor = new CellEditor(this.#map, {
      setDigit: (cell, digit) => this.#setDigit(cell, digit),
      moveEnd: (end, cell) => this.#form.moveEnds({ [end]: cell }),
    });
    this.element = div(
      "beside-map",
      div(
        "card stack",
        this.#form.element,
        this.#notice.element,
        this.#results,
        this.#changes,
        this.#save,
        this.#saveNotice.element,
      ),
      mapColumn(
        [this.#map.element, this.#editor.element],
        legend(),
        keyHelp(["0–9", "set the digit"], ["S G", "start or goal here"]),
      ),
      this.#map.caption,
    );
    this.#solve();
  }

  get grid(): Grid {
    return this.#map.scene.grid;
  }

  #problems(): Problems {
    return { ...this.#form.read(), grid: this.grid };
  }

  #setDigit(cell: Cell, digit: number): void {
    const { grid } = this;
    this.#map.show({ grid: { ...grid, digits: grid.digits.with(indexOf(grid, cell), digit) } });
    this.#solve();
  }

  #undo(): void {
    const { grid } = this.session;
    this.#map.show({ grid });
    this.#form.moveEnds(grid.corners);
    this.#results.focus();
  }

  #solve(): void {
    this.#notice.attempt(
      async () => {
        const { engine, spoilers } = this.session;
        engine.cancel();
        this.#editor.update();
        const problems = this.#problems();
        this.#map.show({ trip: problems.trip });
        this.#showChanges(problems);
        if (!spoilers.areAllowed(problems)) return this.#show([], this.#hiddenPanel(problems));
        // The old answers stay until the new ones come, so that nothing flickers. They soon fade.
        this.#results.ariaBusy = "true";
        const answers = await engine.run("solve", problems);
        this.#show(answers, answers.map(answerRow));
      },
      { tidyUp: () => this.#show([], []) },
    );
  }

  #savePicture(): void {
    const problems = this.#problems();
    this.#saveNotice.attempt(async () => {
      download("routes.svg", await this.session.engine.runNext("picture", problems));
    });
  }

  #showChanges(problems: Problems): void {
    const changes = describeChanges(this.session.grid, problems);
    const note = [
      h("p", {}, ["This is not the puzzle's own question.", ...changes].join(" ")),
      button("Undo my changes", () => this.#undo(), "small"),
    ];
    this.#keepingEditorStill(() => fill(this.#changes, ...(changes.length > 0 ? note : [])));
  }

  #show(answers: Answer[], panel: HTMLElement[]): void {
    this.#keepingEditorStill(() => {
      fill(this.#results, ...panel);
      this.#results.ariaBusy = null;
      this.#save.hidden = answers.length === 0;
    });
    this.#map.show({ lines: linesOf(answers) });
  }

  /** On a narrow screen the results are above the editor, and would push it about. */
  #keepingEditorStill(change: () => void): void {
    const top = (): number => this.#editor.element.getBoundingClientRect().top;
    const before = top();
    change();
    if (this.element.querySelector(".map-column:is(:hover, :focus-within)")) {
      scrollBy(0, top() - before);
    }
  }

  #hiddenPanel(problems: Problems): HTMLElement[] {
    const reveal = (): void => {
      this.session.spoilers.allow(problems);
      this.#results.focus();
      this.#solve();
    };
    const action = problems.crucibles.length > 1 ? "Show both answers" : "Show the answer";
    return [
      spoilerGate(
        "This is your own input, so the answer and its route are hidden.",
        action,
        reveal,
      ),
      h("a", { href: "#wrong", className: "button primary" }, "Find my mistake"),
      hint("That keeps the answer hidden."),
    ];
  }
}
