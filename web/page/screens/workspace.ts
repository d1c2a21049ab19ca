// The frame round the tools: which grid is open, and a tab for each tool.

import { button, div, download, fill, h, hint } from "../dom.ts";
import type { Session } from "../session.ts";
import { Notice } from "../widgets/notice.ts";
import { sizeName } from "../words.ts";
import { type Screen, type Tool, tools } from "./tools.ts";

export class Workspace {
  readonly element: HTMLElement;
  screen: Screen | null = null;
  /** Of the tool that was last open. */
  hash = "#solve";
  readonly #title: HTMLElement;
  readonly #tabs = tools.map(({ hash, title }) => h("a", { href: hash }, title));
  readonly #body = h("div");
  /** Each is made when it is first opened, and then keeps its state. */
  readonly #screens = new Map<Tool, Screen>();

  constructor(readonly session: Session) {
    const { engine, grid, name, notes } = session;
    const notice = new Notice();
    const save = (): void =>
      notice.attempt(async () =>
        download("grid.txt", await engine.runNext("write", { grid: this.screen?.grid ?? grid })),
      );
    this.#title = h("h1", { tabIndex: -1 }, name);
    this.element = div(
      "stack",
      div(
        "toolbar",
        div(
          "row opened",
          this.#title,
          hint(sizeName(grid)),
          div(
            "row",
            h("a", { href: "#start", className: "button small" }, "Change grid"),
            button("Save grid", save, "small"),
          ),
        ),
        h("nav", { ariaLabel: "Tools" }, ...this.#tabs),
      ),
      notes.length > 0 && div("callout", ...notes.map((note) => h("p", {}, note))),
      notice.element,
      this.#body,
    );
  }

  get hasAnswers(): boolean {
    return [...this.#screens.values()].some((screen) => screen.hasAnswers);
  }

  focus(): void {
    this.#title.focus({ preventScroll: true });
  }

  /** Returns whether `hash` names a tool. */
  open(hash: string): boolean {
    const tool = tools.find((each) => each.hash === hash);
    if (!tool) return false;
    const screen = this.#screens.get(tool) ?? new tool.Screen(this.session);
    this.#screens.set(tool, screen);
    this.screen = screen;
    this.hash = hash;
    if (this.#body.firstChild !== screen.element) fill(this.#body, screen.element);
    for (const tab of this.#tabs) tab.ariaCurrent = tab.hash === hash ? "page" : null;
    screen.crucible.update();
    return true;
  }
}
