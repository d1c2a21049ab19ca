// Watch the search: the plain one and the guided one, replayed side by side.

import { div, fill, h } from "../dom.ts";
import type { Problem, Recording } from "../engine/api.ts";
import type { Session } from "../session.ts";
import { CrucibleField } from "../widgets/crucible-field.ts";
import { key, legend } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { spoilerGate } from "../widgets/spoiler-gate.ts";
import { TripField } from "../widgets/trip-field.ts";
import { Player } from "./player.ts";
import { SearchPane } from "./search-pane.ts";

const plainSearch = {
  title: "Plain search",
  unit: "state",
  about:
    "Dijkstra's algorithm. It always takes the cheapest state next, so it spreads in every " +
    "direction. A state is a cell, a direction and a run. Two shortcuts are used, so your own " +
    "search may count several times as many. A run shorter than the minimum is not a state. And " +
    "a state is skipped if its cell and direction were already reached with a shorter run.",
};
const guidedSearch = {
  title: "Guided search",
  unit: "turn",
  about:
    "The same search, after a quick sweep has found the heat still to lose from each cell. It " +
    "skips every state that is not on a best route, and stops only where such a route turns or " +
    "ends. So its count is in a different unit: one turn may pass several states. The sweep's " +
    "own work is not counted.",
};

function unguided({ whyUnguided }: Recording): typeof guidedSearch {
  const about = `The sweep gave no guide here: ${whyUnguided}.`;
  return { ...guidedSearch, unit: plainSearch.unit, about };
}

export class WatchScreen {
  readonly element: HTMLElement;
  readonly crucible: CrucibleField;
  readonly #trip: TripField;
  readonly #notice = new Notice();
  readonly #controls = h("div", { tabIndex: -1 });
  readonly #stage = div("stack");

  constructor(readonly session: Session) {
    this.crucible = new CrucibleField(session.crucible, [1, 2, "custom"], () => this.#update());
    this.#trip = new TripField(session.grid, () => this.#update());
    this.element = div(
      "stack",
      div(
        "card watch-controls",
        div("stack", this.crucible.element, this.#trip.element),
        this.#controls,
      ),
      this.#notice.element,
      this.#stage,
    );
  }

  #update(): void {
    const clear = (): void => {
      fill(this.#controls);
      fill(this.#stage);
    };
    const work = async (): Promise<void> => {
      const { engine, grid, spoilers } = this.session;
      engine.cancel();
      clear();
      const [crucible] = this.crucible.read();
      const trip = this.#trip.read();
      const problems = { grid, crucibles: [crucible], trip };
      if (spoilers.areAllowed(problems)) return this.#replay({ grid, crucible, trip });
      const reveal = (): void => {
        spoilers.allow(problems);
        this.#controls.focus();
        this.#update();
      };
      const reason = "The search ends on the answer to your own input, and shows its route.";
      fill(this.#controls, spoilerGate(reason, "Show the search and the answer", reveal));
    };
    this.#notice.attempt(work, { tidyUp: clear });
  }

  async #replay(problem: Problem): Promise<void> {
    const { engine, palette } = this.session;
    const player = new Player();
    fill(this.#controls, player.element);
    const { plain, guided } = await engine.run("watch", problem);
    const panes = [
      new SearchPane(plainSearch, plain, problem, palette),
      new SearchPane(
        guided.whyUnguided ? unguided(guided) : guidedSearch,
        guided,
        problem,
        palette,
      ),
    ];
    player.load(panes);
    fill(
      this.#stage,
      div("side-by-side", ...panes.map((pane) => pane.element)),
      legend(
        key("mark reached", "Reached"),
        key("mark just-reached", "Just reached"),
        key("pen second", "Best route"),
      ),
    );
  }
}
