import type { About, Crucible, Grid } from "./engine/api.ts";
import type { Engine } from "./engine/engine.ts";
import type { LineEnds } from "./widgets/grid-file.ts";

/** What every screen needs. */
export interface App extends About {
  engine: Engine;
}

/** One grid that the user has opened. */
export interface Session extends App {
  name: string;
  grid: Grid;
  notes: string[];
  lineEnds: LineEnds;
  spoilers: Spoilers;
}

/** Which answers may be shown. On the user's own input, each part waits for its own click. */
export class Spoilers {
  readonly #allowed = new Set<number | "custom">();

  constructor(readonly isOwnInput: boolean) {}

  allow(crucibles: Crucible[]): void {
    for (const crucible of crucibles) this.#allowed.add(keyOf(crucible));
  }

  areAllowed(crucibles: Crucible[]): boolean {
    return !this.isOwnInput || crucibles.every((crucible) => this.#allowed.has(keyOf(crucible)));
  }
}

function keyOf(crucible: Crucible): number | "custom" {
  return typeof crucible === "number" ? crucible : "custom";
}
