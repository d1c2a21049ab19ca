// Solve: the best routes on a heat map. Digits that are changed here change on this screen only.

import { button, div, download, fill, h, hint } from "../dom.ts";
import type { Answer, Cell, Grid, Problems } from "../engine/api.ts";
import { indexOf } from "../map/cells.ts";
import { MapView } from "../map/map-view.ts";
import type { Line, Pen, Scene } from "../map/scene.ts";
import type { Session } from "../session.ts";
import { changesTo } from "../spoilers.ts";
import { CrucibleField } from "../widgets/crucible-field.ts";
import { keyHelp, legend, mapColumn, penSample } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { spoilerGate } from "../widgets/spoiler-gate.ts";
import { TripField } from "../widgets/trip-field.ts";
import { capitalised, cellName, counted } from "../words.ts";
import { CellEditor } from "./cell-editor.ts";

function penOf(index: number): Pen {
  return index === 0 ? "first" : "second";
}

export function linesOf(answers: Answer[]): Line[] {
  return answers.flatMap(({ path }, i) => (path ? [{ path, pen: penOf(i) }] : []));
}

function shortly({ heatLoss }: Answer): string {
  return `${heatLoss ?? "No route"}`;
}

function answerRow(answer: Answer, index: number): HTMLElement {
  const { title, runLimits, whyNoRoute } = answer;
  return div(
    "answer",
    h("p", { className: "keyed strong" }, penSample(penOf(index)), title),
    h("output", { ariaLabel: title }, shortly(answer)),
    h("p", { className: "quiet" }, capitalised(whyNoRoute || `runs of ${runLimits}`)),
  );
}

function describeChanges(own: Grid, scene: Scene): string[] {
  const { digits, ends } = changesTo(own, scene);
  const names = { from: "start", to: "goal" };
  return [
    ...ends.map((end) => `You moved the ${names[end]} to ${cellName(scene.trip[end])}.`),
    ...(digits > 0 ? [`You changed ${counted(digits, "digit")}.`] : []),
  ];
}

export class SolveScreen {
  readonly element: HTMLElement;
  readonly crucible: CrucibleField;
  readonly #trip: TripField;
  readonly #map: MapView;
  readonly #editor: CellEditor;
  readonly #notice = new Notice();
  readonly #gate = div("stack");
  readonly #changes = div("card stack changes");
  readonly #answers = div("stack");
  readonly #saveNotice = new Notice();
  /** Its button is not made anew with each answer, which could come in the middle of a click. */
  readonly #results = h(
    "div",
    { className: "card stack", tabIndex: -1, hidden: true },
    this.#answers,
    button("Save the picture", () => this.#savePicture()),
    this.#saveNotice.element,
  );

  constructor(readonly session: Session) {
    const { grid, palette, crucible } = session;
    this.crucible = new CrucibleField(crucible, ["both", 1, 2, "custom"], () => this.#solve());
    this.#trip = new TripField(grid, () => this.#solve());
    this.#map = new MapView(palette, { grid, trip: grid.corners, lines: [] }, "Heat map");
    this.#editor = new CellEditor(this.#map, {
      setDigit: (cell, digit) => this.#setDigit(cell, digit),
      moveEnd: (end, cell) => this.#trip.moveEnds({ [end]: cell }),
    });
    // On a narrow screen these are in a column. What an edit makes taller goes under the map.
    this.element = div(
      "beside-map solve",
      div(
        "card stack",
        this.crucible.element,
        this.#trip.element,
        this.#notice.element,
        this.#gate,
      ),
      mapColumn(
        [this.#map.element, this.#editor.element],
        legend(),
        keyHelp(["0–9", "set the digit"], ["S G", "start or goal here"]),
      ),
      div("stack", this.#results, this.#changes, this.#map.caption),
    );
  }

  get grid(): Grid {
    return this.#map.scene.grid;
  }

  #problems(): Problems {
    return { grid: this.grid, crucibles: this.crucible.read(), trip: this.#trip.read() };
  }

  #setDigit(cell: Cell, digit: number): void {
    const { grid } = this;
    this.#map.show({ grid: { ...grid, digits: grid.digits.with(indexOf(grid, cell), digit) } });
    this.#solve();
  }

  #undo(): void {
    const { grid } = this.session;
    this.#map.show({ grid });
    this.#trip.moveEnds(grid.corners);
    this.#map.canvas.focus({ preventScroll: true });
  }

  #solve(): void {
    const { engine, spoilers } = this.session;
    this.#map.show({ trip: this.#trip.value });
    this.#showChanges();
    const work = async (): Promise<void> => {
      engine.cancel();
      const problems = this.#problems();
      if (!spoilers.areAllowed(problems)) return this.#show([], this.#hiddenPanel(problems));
      // The old answers stay until the new ones come, so that nothing flickers. They soon fade.
      this.element.ariaBusy = "true";
      this.#show(await engine.run("solve", problems));
    };
    this.#notice.attempt(work, { tidyUp: () => this.#show([]) });
  }

  #savePicture(): void {
    this.#saveNotice.attempt(async () => {
      download("routes.svg", await this.session.engine.runNext("picture", this.#problems()));
    });
  }

  #showChanges(): void {
    const changes = describeChanges(this.session.grid, this.#map.scene);
    const note = [
      h("p", {}, ["This is not the puzzle's own question.", ...changes].join(" ")),
      button("Undo my changes", () => this.#undo(), "small"),
    ];
    fill(this.#changes, ...(changes.length > 0 ? note : []));
  }

  #show(answers: Answer[], gate: HTMLElement[] = []): void {
    const wasInGate = this.#gate.contains(document.activeElement);
    fill(this.#gate, ...gate);
    fill(this.#answers, ...answers.map(answerRow));
    fill(this.#editor.answers, answers.map((one) => `${one.title}: ${shortly(one)}`).join(", "));
    this.#results.hidden = answers.length === 0;
    this.element.ariaBusy = null;
    this.#map.show({ lines: linesOf(answers) });
    if (wasInGate) this.#results.focus({ preventScroll: true });
  }

  #hiddenPanel(problems: Problems): HTMLElement[] {
    const reveal = (): void => {
      this.session.spoilers.allow(problems);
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
