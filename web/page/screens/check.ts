// Check my route: the user's route on the grid, with its first bad step. No other route is shown.

import { button, div, fill, form, h, hint, labelled, scrollToShow, submit } from "../dom.ts";
import type { CellOrder, CheckedRoute } from "../engine/api.ts";
import { untilItLoops } from "../map/cells.ts";
import { MapView } from "../map/map-view.ts";
import type { Session } from "../session.ts";
import { Choice } from "../widgets/choice.ts";
import { CrucibleField } from "../widgets/crucible-field.ts";
import { type FileTaker, filePicker, textOf } from "../widgets/files.ts";
import { key, keyHelp, legend, mapColumn } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { TextBox } from "../widgets/text-box.ts";
import { TripField } from "../widgets/trip-field.ts";

export class CheckScreen {
  readonly element: HTMLElement;
  readonly fileTaker: FileTaker = { takes: "a route", openFile: (file) => this.#openFile(file) };
  readonly crucible: CrucibleField;
  readonly #trip: TripField;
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
    this.crucible = new CrucibleField(session.crucible, [1, 2, "custom"], () => this.#check());
    this.#trip = new TripField(grid, () => this.#check());
    this.#map = new MapView(palette, { grid, trip: grid.corners, lines: [] }, "Your route");
    this.#order.value = habits.cellOrder;
    this.#order.element.oninput = (): void => this.#setOrder(this.#order.value);
    const route = form(
      () => (this.#box.text === "" ? this.#box.element.focus() : this.#check(this.#map.element)),
      labelled("Your route", this.#box.element),
      hint(
        "Paste what your solver prints, or drop the file: arrows, letters, cells, or the grid " +
          "with the route drawn on it.",
      ),
      this.crucible.element,
      this.#trip.element,
      this.#order.element,
      div("pair", submit("Check"), ...filePicker(this.fileTaker)),
    );
    // The notice names a bad field, also when it is folded away.
    route.noValidate = true;
    this.element = div(
      "beside-map",
      div("card stack", route, this.#notice.element, this.#result),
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
        this.#box.load(await textOf(file, this.session), file.name);
        this.#check(this.#map.element);
      },
      { fileName: file.name },
    );
  }

  #forget(): void {
    this.session.engine.cancel();
    this.#show(null);
  }

  /** Scrolls to the verdict, and to `alsoShown` if there is room. */
  #check(...alsoShown: Element[]): void {
    const { engine, grid } = this.session;
    const work = async (): Promise<void> => {
      this.#forget();
      this.#map.show({ trip: this.#trip.value });
      const [crucible] = this.crucible.read();
      const trip = this.#trip.read();
      const { text, fileName } = this.#box;
      if (text === "" && !fileName) return;
      const order = this.#order.value;
      this.#show(await engine.run("check", { grid, crucible, trip, text, order }));
      scrollToShow(...alsoShown, this.#result);
    };
    this.#notice.attempt(work, { fileName: this.#box.fileName });
  }

  #show(checked: CheckedRoute | null): void {
    const path = checked && untilItLoops(this.session.grid, checked.path);
    const lines = path ? [{ path, pen: "first" as const }] : [];
    if (checked?.badStep) this.#map.view.bringIntoView(checked.badStep.to);
    this.#map.show({ lines, badStep: checked?.badStep });
    fill(this.#result, checked && this.#report(checked));
  }

  #report({ verdict, notes, badStep, betterOrder }: CheckedRoute): HTMLElement {
    const [first = "", ...details] = verdict.split(/(?=\n)/);
    return div(
      `callout stack ${badStep ? "bad" : "good"}`,
      h("p", { className: "verdict" }, h("strong", {}, first), ...details),
      ...notes.map((note) => hint(note)),
      betterOrder && button(`Read the cells as ${betterOrder}`, () => this.#setOrder(betterOrder)),
      badStep && button("Zoom to that step", () => this.#map.zoomTo(badStep.to)),
    );
  }
}
