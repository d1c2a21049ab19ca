// Check my route: the user's route on the grid, with its first bad step. No other route is shown.

import { button, div, fill, form, h, hint, labelled, submit } from "../dom.ts";
import type { CellOrder, CheckedRoute } from "../engine/api.ts";
import { describeCell } from "../map/describe-cell.ts";
import { MapView } from "../map/map-view.ts";
import type { Session } from "../session.ts";
import { key, keyHelp, legend, mapColumn } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { ProblemForm } from "../widgets/problem-form.ts";
import { TextBox } from "../widgets/text-box.ts";

export class CheckScreen {
  readonly element: HTMLElement;
  readonly #form: ProblemForm;
  readonly #map: MapView;
  readonly #box = new TextBox(">>v>>>^>>>\nR2 D1 R3 U1\n(0,0) (0,1) (0,2)");
  readonly #notice = new Notice();
  readonly #result = h("div", { className: "stack", role: "status" });
  readonly #cell = h("div", { className: "card described", role: "status" });

  constructor(readonly session: Session) {
    const { grid, palette } = session;
    this.#form = new ProblemForm(session, "one crucible", () => this.#check(null));
    this.#map = new MapView(palette, { grid, trip: grid.corners, lines: [] }, "Your route");
    this.#map.onSelect = (): void => this.#describeSelection();
    const route = form(
      () => (this.#box.text ? this.#check(null) : this.#box.element.focus()),
      labelled("Your route", this.#box.element),
      hint(
        "Paste what your solver prints: arrows, letters, cells, or the grid with the route drawn on it.",
      ),
      submit("Check"),
    );
    this.element = div(
      "beside-map",
      div("card stack", this.#form.element, route, this.#notice.element, this.#result),
      mapColumn(
        this.#map.element,
        legend(key("pen first", "Your route"), key("mark bad-step", "First bad step")),
        keyHelp(),
      ),
      this.#cell,
    );
  }

  #check(order: CellOrder | null): void {
    this.#notice.attempt(async () => {
      const { engine, grid } = this.session;
      engine.cancel();
      this.#show(null);
      const asked = this.#form.read();
      if (!asked) return;
      const { crucibles, trip } = asked;
      this.#map.show({ trip });
      if (this.#box.text === "") return;
      const text = new TextEncoder().encode(this.#box.text);
      this.#show(await engine.run("check", { grid, crucible: crucibles[0], trip, text, order }));
    });
  }

  #show(checked: CheckedRoute | null): void {
    const lines = checked ? [{ path: checked.path, pen: "first" as const }] : [];
    this.#map.show({ lines, badStep: checked?.badStep });
    this.#describeSelection();
    fill(this.#result, checked && this.#report(checked));
    if (checked) this.#result.scrollIntoView({ block: "nearest" });
  }

  #report({ verdict, notes, badStep, betterOrder }: CheckedRoute): HTMLElement {
    return div(
      `callout stack ${badStep ? "bad" : "good"}`,
      h("p", { className: "verdict" }, verdict),
      ...notes.map((note) => hint(note)),
      betterOrder && button(`Read the cells as ${betterOrder}`, () => this.#check(betterOrder)),
      badStep && button("Zoom to that step", () => this.#map.zoomTo(badStep.from)),
    );
  }

  #describeSelection(): void {
    const { scene, selected } = this.#map;
    fill(this.#cell, ...(selected ? describeCell(scene, selected) : []));
  }
}
