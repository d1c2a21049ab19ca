// One recorded search, shown as it stood after some number of states.

import { div, h, hint } from "../dom.ts";
import type { Palette, Problem, Recording } from "../engine/api.ts";
import { cellAt } from "../map/cells.ts";
import { MapView } from "../map/map-view.ts";
import { Visit } from "../map/scene.ts";
import { cellName, counted, directionName, grouped } from "../words.ts";

/** A search with more states covers an area, and needs no help to be seen. */
const longestTrail = 10_000;

export class SearchPane {
  readonly element: HTMLElement;
  readonly #map: MapView;
  readonly #count = h("span", { className: "count" });
  readonly #state = hint();
  /** For each cell, the number of the first state there, counted from 1. */
  readonly #firstVisit: Uint32Array;

  constructor(
    { title, unit, about }: { title: string; unit: string; about: string },
    readonly recording: Recording,
    { grid, trip }: Problem,
    palette: Palette,
  ) {
    this.#firstVisit = new Uint32Array(grid.digits.length).fill(-1);
    const { cells } = recording;
    for (let i = cells.length; i > 0; i--) this.#firstVisit[cells[i - 1] ?? 0] = i;
    this.#map = new MapView(palette, { grid, trip, lines: [] }, title);
    this.element = h(
      "section",
      { className: "search", ariaLabel: title },
      div(
        "row spread",
        h("h2", {}, title),
        h("p", {}, this.#count, ` of ${counted(this.states, unit)}`),
      ),
      this.#map.element,
      this.#state,
      hint(about),
    );
  }

  get states(): number {
    return this.recording.cells.length;
  }

  showAfter(states: number): void {
    const { cells, path } = this.recording;
    const { grid } = this.#map.scene;
    const shown = Math.min(states, this.states);
    const isOver = shown === this.states;
    const recent = isOver ? shown : shown - Math.ceil(shown / 30);
    const visitOf = (index: number): Visit => {
      const first = this.#firstVisit[index] ?? 0;
      if (first > shown) return Visit.NotYet;
      return first > recent ? Visit.JustNow : Visit.Earlier;
    };
    const latest = cells[shown - 1];
    const head = isOver || latest === undefined ? null : cellAt(grid, latest);
    const trail = this.states <= longestTrail ? cells.subarray(0, shown) : undefined;
    this.#map.show({
      visitOf,
      head,
      trail,
      lines: isOver && path ? [{ path, pen: "second" }] : [],
    });
    this.#count.textContent = grouped(shown);
    this.#state.textContent = this.#describe(shown);
  }

  follow(): void {
    const { view, scene } = this.#map;
    view.bringIntoView(scene.head ?? (scene.lines.length > 0 ? scene.trip.to : scene.trip.from));
  }

  #describe(shown: number): string {
    const { moves, heat, heatLoss } = this.recording;
    const { head } = this.#map.scene;
    if (head) {
      const direction = directionName(moves.charAt(shown - 1));
      return `At ${cellName(head)}, going ${direction}. Heat so far: ${heat[shown - 1]}.`;
    }
    if (shown < this.states) return "Not started.";
    return heatLoss === null
      ? "Finished: there is no route."
      : `Finished, with heat loss ${heatLoss}.`;
  }
}
