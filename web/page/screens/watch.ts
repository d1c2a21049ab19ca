// Watch the search: the plain one and the guided one, replayed side by side.

import { div, fill, h } from "../dom.ts";
import type { Problem } from "../engine/api.ts";
import type { Session } from "../session.ts";
import { key, legend } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { ProblemForm } from "../widgets/problem-form.ts";
import { spoilerGate } from "../widgets/spoiler-gate.ts";
import { Player } from "./player.ts";
import { SearchPane } from "./search-pane.ts";

const plainSearch = {
  title: "Plain search",
  about:
    "Dijkstra's algorithm. It always takes the cheapest state next, so it spreads in every " +
    "direction. A state is a cell, a direction and a run.",
};
const guidedSearch = {
  title: "Guided search",
  about:
    "The same search, after a quick sweep has found the heat still to lose from each cell. It " +
    "skips every state that is not on a best route. The sweep's own work is not counted here.",
};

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
    this.#notice.attempt(async () => {
      const { engine, grid, spoilers } = this.session;
      engine.cancel();
      fill(this.#controls);
      fill(this.#stage);
      const asked = this.#form.read();
      if (!asked) return;
      const { crucibles, trip } = asked;
      if (spoilers.areAllowed(crucibles))
        return this.#replay({ grid, crucible: crucibles[0], trip });
      const reveal = (): void => {
        spoilers.allow(crucibles);
        this.#controls.focus();
        this.#update();
      };
      const reason = "The search ends on the answer to your own input, and shows its route.";
      fill(this.#controls, spoilerGate(reason, "Show the search and the answer", reveal));
    });
  }

  async #replay(problem: Problem): Promise<void> {
    const { engine, palette } = this.session;
    const { plain, guided } = await engine.run("watch", problem);
    const panes = [
      new SearchPane(plainSearch, plain, problem, palette),
      new SearchPane(guidedSearch, guided, problem, palette),
    ];
    const showAfter = (states: number): void => {
      for (const pane of panes) pane.showAfter(states);
    };
    fill(
      this.#controls,
      new Player(
        panes.map((pane) => pane.states),
        showAfter,
      ).element,
    );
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
