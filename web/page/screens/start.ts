// The first screen: every way to open a grid.

import example1 from "../../../inputs/example.txt";
import example2 from "../../../inputs/example2.txt";
import { button, div, fill, form, h, hint, labelled, submit } from "../dom.ts";
import type { Recipe } from "../engine/api.ts";
import { Picture } from "../map/picture.ts";
import type { App, Session } from "../session.ts";
import { Spoilers } from "../spoilers.ts";
import { ChosenCrucible } from "../widgets/crucible-field.ts";
import { type FileTaker, filePicker, textOf } from "../widgets/files.ts";
import { lineEndsOf, usualLineEnds } from "../widgets/grid-file.ts";
import { key } from "../widgets/legend.ts";
import { Notice } from "../widgets/notice.ts";
import { TextBox } from "../widgets/text-box.ts";
import { generatorForm, usualRecipe } from "./generator.ts";
import { linesOf } from "./solve.ts";
import { tools } from "./tools.ts";

type Whose = "own" | "public";

export class StartScreen implements FileTaker {
  readonly takes = "a grid";
  readonly element: HTMLElement;
  readonly #box = new TextBox("Paste the rows of digits here,\nor drop the file on this page.", {
    onPaste: () => this.#readBox(),
  });
  readonly #notice = new Notice();
  readonly #wayBack = h("a", { className: "button small way-back", hidden: true });
  readonly #sample = h("figure", { className: "stack" });

  constructor(
    readonly app: App,
    readonly onOpen: (session: Session) => void,
  ) {
    const intro = div(
      "stack intro",
      this.#wayBack,
      h("h1", {}, "Right on the example, ", h("em", {}, "wrong on your input?")),
      h(
        "p",
        { className: "lead" },
        "Paste your day 17 input, and find out what your solver gets wrong. " +
          "The answer stays hidden until you ask for it.",
      ),
      div("card stack", this.#ownInput(), this.#notice.element, this.#otherGrids()),
    );
    const summaries = tools.map(({ title, summary }) =>
      h("li", {}, h("h2", {}, title), hint(summary)),
    );
    this.element = h(
      "div",
      {},
      div("hero", intro, this.#sample),
      h("ul", { className: "tools" }, ...summaries),
    );
  }

  focus(): void {
    this.#box.element.focus({ preventScroll: true });
    this.#box.element.select();
  }

  /** To the grid that is open. */
  offerWayBack(name: string, href: string): void {
    Object.assign(this.#wayBack, { href, textContent: `← Back to ${name}`, hidden: false });
  }

  openFile(file: File): void {
    location.hash = "start";
    const { name } = file;
    this.#notice.attempt(async () => this.#read(name, await textOf(file, this.app), "own"), {
      fileName: name,
    });
  }

  async drawSample(): Promise<void> {
    const { engine, palette } = this.app;
    const grid = await engine.run("generate", { ...usualRecipe, rows: 71, cols: 71 });
    const answers = await engine.run("solve", { grid, crucibles: [1, 2], trip: grid.corners });
    const scene = { grid, trip: grid.corners, lines: linesOf(answers) };
    const caption = "Both best routes go round the hot middle of this generated grid.";
    fill(
      this.#sample,
      new Picture(palette, scene, "A heat map with two routes").element,
      h(
        "figcaption",
        { className: "legend quiet" },
        key("pen first", "Part 1"),
        key("pen second", "Part 2"),
        caption,
      ),
    );
  }

  #ownInput(): HTMLElement {
    return form(
      () => this.#readBox(),
      labelled("Your puzzle input", this.#box.element),
      div("row", submit("Use this grid"), ...filePicker(this)),
    );
  }

  #otherGrids(): HTMLElement {
    const example = (name: string, text: string): HTMLElement =>
      button(name, () => this.#notice.attempt(() => this.#read(name, text, "public")), "small");
    return div(
      "stack divided",
      div(
        "row",
        hint("Or try"),
        example("Example 1", example1),
        example("Example 2", example2),
        button("A generated grid", () => this.#generate(() => usualRecipe), "small"),
      ),
      generatorForm((readRecipe) => this.#generate(readRecipe)),
    );
  }

  #readBox(): void {
    this.#notice.attempt(() => this.#read("Your input", this.#box.text, "own"));
  }

  async #read(name: string, text: string, whose: Whose): Promise<void> {
    const { grid, notes } = await this.app.engine.run("read", { text });
    this.#open({ name, grid, notes, lineEnds: lineEndsOf(text) }, whose);
  }

  #generate(readRecipe: () => Recipe): void {
    this.#notice.attempt(async () => {
      const recipe = readRecipe();
      const grid = await this.app.engine.run("generate", recipe);
      const name = `Generated, seed ${recipe.seed}`;
      this.#open({ name, grid, notes: [], lineEnds: usualLineEnds }, "public");
    });
  }

  #open(input: Pick<Session, "name" | "grid" | "notes" | "lineEnds">, whose: Whose): void {
    const spoilers = new Spoilers(whose === "own" ? input.grid : null, this.app.parts);
    this.onOpen({ ...this.app, ...input, spoilers, crucible: new ChosenCrucible() });
  }
}
