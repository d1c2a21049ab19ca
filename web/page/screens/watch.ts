// Watch the search: the plain one and the guided one, replayed side by side.

import { div, fill, h } from "../dom.ts";
import type { Problem, Recording } from "../engine/api.ts";
import type { Session } from "../session.ts";
import { key, legend } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { ProblemForm } from "../widgets/problem-form.ts";
import { spoilerGate } from "../widgets/spoiler-gate.ts";
import { Player } from "./player.ts";
import { SearchPane } from "./search-pane.ts";

const plainSearch = {
  title: "Plain search",
  unit: "state",
  about:
    "Dijkstra's algorithm. It always takes the cheapest state next, so it spreads in every " +
    "direction. A state is a cell, a direction and a run.",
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
  readonly #form: ProblemForm;
  readonly #notice = new Notice();
  readonly #controls = h("div", { tabIndex: -1 });
  readonly #stage = div("stack");

  constructor(readonly session: Session) {
    this.#form = new ProblemForm(session, "one crucible", () => this.#update());
    this.element = div(
      "stack",
      div("card watch-controls", this.#form.element, this.#controls),
      this.#notice.element,
      this.#stage,
    );
    this.#update();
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
      const asked = this.#form.read();
      const problems = { ...asked, grid };
      if (spoilers.areAllowed(problems)) {
        return this.#replay({ grid, crucible: asked.crucibles[0], trip: asked.trip });
      }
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
