// A canvas that shows a scene, and keeps up with its own size.

import { div, h } from "../dom.ts";
import type { Cell, Palette } from "../engine/api.ts";
import { paintDigits, paintHeat } from "./paint-heat.ts";
import { MarkPainter } from "./paint-marks.ts";
import type { Scene } from "./scene.ts";
import { clamp, Viewport } from "./viewport.ts";

export class Picture {
  readonly canvas: HTMLCanvasElement;
  readonly element: HTMLElement;
  readonly view: Viewport;
  pointedAt: Cell[] = [];
  #isPaintDue = false;

  /** Later scenes must have a grid of the same size. */
  constructor(
    readonly palette: Palette,
    public scene: Scene,
    description: string,
  ) {
    this.canvas = h("canvas", { role: "img", ariaLabel: description });
    this.element = div("map", this.canvas);
    this.element.style.aspectRatio = `${clamp(scene.grid.cols / scene.grid.rows, 1, 2)}`;
    this.view = new Viewport(scene.grid);
    new ResizeObserver(() => this.#resize()).observe(this.canvas);
  }

  show(changes: Partial<Scene>): void {
    this.scene = { ...this.scene, ...changes };
    this.repaint();
  }

  repaint(): void {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    requestAnimationFrame(() => {
      this.#isPaintDue = false;
      this.#paint();
    });
  }

  #resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0) return;
    this.canvas.width = Math.round(clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(clientHeight * devicePixelRatio);
    const isFirst = this.view.x.pixels === 0;
    this.view.resize(clientWidth, clientHeight);
    if (isFirst && this.scene.focus) this.view.zoomTo(this.scene.focus);
    this.#paint();
  }

  #paint(): void {
    const { canvas, scene, view, palette } = this;
    const context = canvas.getContext("2d");
    if (!context || view.x.pixels === 0) return;
    this.element.classList.toggle("zoomed", view.isZoomed);
    context.setTransform(canvas.width / view.x.pixels, 0, 0, canvas.height / view.y.pixels, 0, 0);
    context.clearRect(0, 0, view.x.pixels, view.y.pixels);
    paintHeat(context, scene, view, palette);
    paintDigits(context, scene, view, palette);
    new MarkPainter(context, scene, view, palette).paint(this.pointedAt);
  }
}
