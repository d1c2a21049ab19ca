// Play, pause and step: one clock, counted in states, for searches of different lengths.

import { button, div, h } from "../dom.ts";
import { clamp } from "../map/viewport.ts";

/** The clock speeds up when a search ends, so that each takes about this long to watch. */
const secondsPerSearch = 7;
const slowestStatesPerSecond = 6;
/** A zoomed map that followed a faster search would only flicker. */
const fastestFollowed = 40;

export interface Replay {
  readonly states: number;
  showAfter(states: number): void;
  /** Brings the latest state into view. */
  follow(): void;
}

/** It works before the searches have come, and then carries on with them. */
export class Player {
  readonly element: HTMLElement;
  readonly #playButton = button("Play", () => this.#setPlaying(!this.#isPlaying), "primary");
  readonly #slider = h("input", { type: "range", value: "0", ariaLabel: "Place in the search" });
  #replays: Replay[] = [];
  #end = Number.POSITIVE_INFINITY;
  #time = 0;
  #isPlaying = false;
  #frame = 0;

  constructor() {
    const pauseAt = (time: number): void => {
      this.#setPlaying(false);
      this.#seek(time);
      this.#follow();
    };
    this.#slider.oninput = (): void => pauseAt(this.#slider.valueAsNumber);
    this.element = div(
      "row player",
      this.#playButton,
      button("Step back", () => pauseAt(Math.floor(this.#time) - 1)),
      button("Step", () => pauseAt(Math.floor(this.#time) + 1)),
      this.#slider,
    );
  }

  load(replays: Replay[]): void {
    this.#replays = replays;
    this.#end = Math.max(...replays.map(({ states }) => states));
    this.#slider.max = `${this.#end}`;
    this.#seek(this.#time);
    this.#setPlaying(this.#isPlaying);
  }

  #seek(time: number): void {
    this.#time = clamp(time, 0, this.#end);
    this.#slider.valueAsNumber = Math.floor(this.#time);
    for (const replay of this.#replays) replay.showAfter(Math.floor(this.#time));
  }

  #follow(): void {
    for (const replay of this.#replays) replay.follow();
  }

  #setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    this.#playButton.textContent = isPlaying ? "Pause" : "Play";
    cancelAnimationFrame(this.#frame);
    if (!isPlaying || this.#replays.length === 0) return;
    if (this.#time === this.#end) this.#seek(0);
    this.#advance(performance.now());
  }

  #advance(since: number): void {
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      const ends = this.#replays.map(({ states }) => states).filter((end) => end > this.#time);
      const nextEnd = Math.min(this.#end, ...ends);
      const pace = Math.max(nextEnd / secondsPerSearch, slowestStatesPerSecond);
      this.#seek(this.#time + (pace * Math.min(now - since, 200)) / 1000);
      if (pace <= fastestFollowed) this.#follow();
      if (this.#time < this.#end && this.element.isConnected) this.#advance(now);
      else this.#setPlaying(false);
    });
  }
}
