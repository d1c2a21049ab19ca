// Check my route: the user's route on the grid, with its first bad step. No other route is shown.

import { button, div, fill, form, h, hint, labelled, submit } from "../dom.ts";
import type { CellOrder, CheckedRoute } from "../engine/api.ts";
import { MapView } from "../map/map-view.ts";
import type { Session } from "../session.ts";
import { Choice } from "../widgets/choice.ts";
import { bytesOf, type FileTaker, filePicker } from "../widgets/files.ts";
import { key, keyHelp, legend, mapColumn } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { ProblemForm } from "../widgets/problem-form.ts";
import { TextBox } from "../widgets/text-box.ts";

export class CheckScreen {
  readonly element: HTMLElement;
  readonly fileTaker: FileTaker = { takes: "a route", openFile: (file) => this.#openFile(file) };
  readonly #form: ProblemForm;
  readonly #map: MapView;
  readonly #box = new TextBox(">>v>>>^>>>\nR2 D1 R3 U1\n(0,0) (0,1) (0,2)", {
    onChange: () => this.#notice.attempt(async () => this.#forget()),
  });
  readonly #order = new Choice<CellOrder | null>("Read cells as", [
    [null, "Automatic"],
    ["row,col", "row,col"],
    ["x,y", "x,y"],
  ]);
  readonly #notice = new Notice();
  readonly #result = h("div", { className: "stack", role: "status" });

  constructor(readonly session: Session) {
    const { grid, palette, habits } = session;
    this.#form = new ProblemForm(session, "one crucible", () => this.#check());
    this.#map = new MapView(palette, { grid, trip: grid.corners, lines: [] }, "Your route");
    this.#order.value = habits.cellOrder;
    this.#order.element.oninput = (): void => this.#setOrder(this.#order.value);
    const route = form(
      () => (this.#box.bytes.length > 0 ? this.#checkAndLook() : this.#box.element.focus()),
      labelled("Your route", this.#box.element),
      hint(
        "Paste what your solver prints, or drop the file: arrows, letters, cells, or the grid " +
          "with the route drawn on it.",
      ),
      this.#order.element,
      div("pair", submit("Check"), ...filePicker(this.fileTaker)),
    );
    this.element = div(
      "beside-map",
      div("card stack", this.#form.element, route, this.#notice.element, this.#result),
      mapColumn(
        [this.#map.element],
        legend(key("pen first", "Your route"), key("mark bad-step", "First bad step")),
        keyHelp(),
      ),
      this.#map.caption,
    );
  }

  #setOrder(order: CellOrder | null): void {
    this.session.habits.cellOrder = this.#order.value = order;
    this.#check();
  }

  #openFile(file: File): void {
    this.#notice.attempt(
      async () => {
        this.#box.load(await bytesOf(file, this.session), file.name);
        this.#checkAndLook();
      },
      { fileName: file.name },
    );
  }

  #forget(): void {
    this.session.engine.cancel();
    this.#show(null);
  }

  #check(then: () => void = () => {}): void {
    const { engine, grid } = this.session;
    const { bytes: text, fileName } = this.#box;
    const work = async (): Promise<void> => {
      this.#forget();
      const { crucibles, trip } = this.#form.read();
      this.#map.show({ trip });
      if (text.length === 0 && !fileName) return;
      const order = this.#order.value;
      this.#show(await engine.run("check", { grid, crucible: crucibles[0], trip, text, order }));
      then();
    };
    this.#notice.attempt(work, { fileName });
  }

  /** Scrolls to the result. A check that follows a key press must leave its field in view. */
  #checkAndLook(): void {
    this.#check(() => {
      for (const part of [this.#map.element, this.#result])
        part.scrollIntoView({ block: "nearest" });
    });
  }

  #show(checked: CheckedRoute | null): void {
    const lines = checked ? [{ path: checked.path, pen: "first" as const }] : [];
    if (checked?.badStep) this.#map.view.bringIntoView(checked.badStep.to);
    this.#map.show({ lines, badStep: checked?.badStep });
    fill(this.#result, checked && this.#report(checked));
  }

  #report({ verdict, notes, badStep, betterOrder }: CheckedRoute): HTMLElement {
    return div(
      `callout stack ${badStep ? "bad" : "good"}`,
      h("p", { className: "verdict" }, verdict),
      ...notes.map((note) => hint(note)),
      betterOrder && button(`Read the cells as ${betterOrder}`, () => this.#setOrder(betterOrder)),
      badStep && button("Zoom to that step", () => this.#map.zoomTo(badStep.to)),
    );
  }
}
