// Play, pause and step: one clock, counted in states, for searches of different lengths.

import { button, div, h } from "../dom.ts";
import { clamp } from "../map/viewport.ts";

/** The clock speeds up when a search ends, so that each takes about this long to watch. */
const secondsPerSearch = 7;
const slowestStatesPerSecond = 6;

export class Player {
  readonly element: HTMLElement;
  readonly #playButton = button("Play", () => this.#setPlaying(!this.#isPlaying), "primary");
  readonly #slider: HTMLInputElement;
  readonly #end: number;
  #time = 0;
  #isPlaying = false;
  #frame = 0;

  constructor(
    readonly lengths: number[],
    readonly show: (states: number) => void,
  ) {
    this.#end = Math.max(...lengths);
    const pauseAt = (time: number): void => {
      this.#setPlaying(false);
      this.#seek(time);
    };
    this.#slider = h("input", { type: "range", max: `${this.#end}`, ariaLabel: "States settled" });
    this.#slider.oninput = (): void => pauseAt(this.#slider.valueAsNumber);
    this.element = div(
      "row player",
      this.#playButton,
      button("Step back", () => pauseAt(Math.floor(this.#time) - 1)),
      button("Step", () => pauseAt(Math.floor(this.#time) + 1)),
      this.#slider,
    );
    this.#seek(0);
  }

  #seek(time: number): void {
    this.#time = clamp(time, 0, this.#end);
    this.#slider.valueAsNumber = Math.floor(this.#time);
    this.show(Math.floor(this.#time));
  }

  #setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    this.#playButton.textContent = isPlaying ? "Pause" : "Play";
    cancelAnimationFrame(this.#frame);
    if (!isPlaying) return;
    if (this.#time === this.#end) this.#seek(0);
    this.#advance(performance.now());
  }

  #advance(since: number): void {
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      const nextEnd = Math.min(this.#end, ...this.lengths.filter((length) => length > this.#time));
      const pace = Math.max(nextEnd / secondsPerSearch, slowestStatesPerSecond);
      this.#seek(this.#time + (pace * Math.min(now - since, 200)) / 1000);
      if (this.#time < this.#end && this.element.isConnected) this.#advance(now);
      else this.#setPlaying(false);
    });
  }
}
