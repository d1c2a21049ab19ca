import type { About, CellOrder, Grid } from "./engine/api.ts";
import type { Engine } from "./engine/engine.ts";
import type { Spoilers } from "./spoilers.ts";
import type { ChosenCrucible } from "./widgets/crucible-field.ts";
import type { LineEnds } from "./widgets/grid-file.ts";

/** What every screen needs. */
export interface App extends About {
  engine: Engine;
  /** What the user has said about their solver. It lasts from one grid to the next. */
  habits: { cellOrder: CellOrder | null };
}

/** One grid that the user has opened. */
export interface Session extends App {
  name: string;
  grid: Grid;
  notes: string[];
  lineEnds: LineEnds;
  spoilers: Spoilers;
  crucible: ChosenCrucible;
}
