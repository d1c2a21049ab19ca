import type { Area, Cell, Grid, Path, Trip } from "../engine/api.ts";

/** These are also the classes of their samples in a legend. */
export type Pen = "first" | "second" | "wrong";

export interface Line {
  path: Path;
  pen: Pen;
}

/** How far a search has got with a cell. */
export enum Visit {
  NotYet,
  Earlier,
  JustNow,
}

/** All that a map shows. */
export interface Scene {
  grid: Grid;
  trip: Trip;
  lines: Line[];
  /** A step to mark as the one that is wrong. It may lead off the grid. */
  badStep?: Trip | null;
  /** The cells that a caption speaks of. */
  marked?: Cell[];
  /** What is on screen at first, if not the whole grid. */
  focus?: Area | null;
  /** Where a search is now. */
  head?: Cell | null;
  /** Its cells so far, if they are few. */
  trail?: Int32Array;
  visitOf?: (index: number) => Visit;
}
