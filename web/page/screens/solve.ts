// Solve: the best routes on a heat map. Digits that are changed here change on this screen only.

import { button, div, download, fill, h, hint } from "../dom.ts";
import type { Answer, Cell, Grid, Problems } from "../engine/api.ts";
import { indexOf } from "../map/cells.ts";
import { MapView } from "../map/map-view.ts";
import type { Line, Pen } from "../map/scene.ts";
import type { Session } from "../session.ts";
import { keyHelp, legend, mapColumn, penSample } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { ProblemForm } from "../widgets/problem-form.ts";
import { spoilerGate } from "../widgets/spoiler-gate.ts";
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
    h("p", { className: "quiet sentence" }, whyNoRoute || `runs of ${runLimits}`),
  );
}

export class SolveScreen {
  readonly element: HTMLElement;
  readonly #form: ProblemForm;
  readonly #map: MapView;
  readonly #editor: CellEditor;
  readonly #notice = new Notice();
  readonly #results = h("div", { className: "stack", tabIndex: -1 });
  readonly #undo = button("Undo my changes", () => this.#setGrid(this.session.grid), "small");

  constructor(readonly session: Session) {
    const { grid, palette } = session;
    this.#form = new ProblemForm(session, "both parts too", () => this.#solve());
    this.#map = new MapView(palette, { grid, trip: grid.corners, lines: [] }, "Heat map");
    this.#editor = new CellEditor(this.#map, {
      setDigit: (cell, digit) => this.#setDigit(cell, digit),
      moveEnd: (end, cell) => this.#form.moveEnd(end, cell),
    });
    this.#editor.element.append(this.#undo);
    this.element = div(
      "beside-map",
      div("card stack", this.#form.element, this.#notice.element, this.#results),
      mapColumn(
        this.#map.element,
        legend(),
        keyHelp(["0–9", "set the digit"], ["S G", "start or goal here"]),
      ),
      this.#editor.element,
    );
    this.#setGrid(grid);
  }

  #setDigit(cell: Cell, digit: number): void {
    const { grid } = this.#map.scene;
    this.#setGrid({ ...grid, digits: grid.digits.with(indexOf(grid, cell), digit) });
  }

  #setGrid(grid: Grid): void {
    this.#undo.hidden = grid === this.session.grid;
    this.#map.show({ grid });
    this.#solve();
  }

  #solve(): void {
    this.#notice.attempt(
      async () => {
        const { engine, spoilers } = this.session;
        engine.cancel();
        const asked = this.#form.read();
        if (!asked) return this.#show([], []);
        const problems = { ...asked, grid: this.#map.scene.grid };
        if (!spoilers.areAllowed(asked.crucibles)) {
          return this.#show([], this.#hiddenPanel(problems), asked.trip);
        }
        // The old answers stay until the new ones come, so that nothing flickers.
        const answers = await engine.run("solve", problems);
        this.#show(answers, this.#answerPanel(answers, problems), asked.trip);
      },
      () => this.#show([], []),
    );
  }

  #show(answers: Answer[], panel: HTMLElement[], trip = this.#map.scene.trip): void {
    fill(this.#results, ...panel);
    this.#map.show({ trip, lines: linesOf(answers) });
    this.#editor.update();
  }

  #answerPanel(answers: Answer[], problems: Problems): HTMLElement[] {
    const save = (): void =>
      this.#notice.attempt(async () =>
        download("routes.svg", await this.session.engine.run("picture", problems)),
      );
    return [...answers.map(answerRow), button("Save the picture", save)];
  }

  #hiddenPanel({ crucibles }: Problems): HTMLElement[] {
    const reveal = (): void => {
      this.session.spoilers.allow(crucibles);
      this.#results.focus();
      this.#solve();
    };
    const action = crucibles.length > 1 ? "Show both answers" : "Show the answer";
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
