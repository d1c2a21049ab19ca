// The data that goes to the C++ in bridge/, and comes back.

export interface Cell {
  row: number;
  col: number;
}

export interface Trip {
  from: Cell;
  to: Cell;
}

/** A rectangle of cells. */
export interface Area {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

export interface Grid {
  rows: number;
  cols: number;
  /** Row by row. A cell's place in here is its index. */
  digits: Uint8Array;
  /** The puzzle's own trip. */
  corners: Trip;
}

export type Part = 1 | 2;
export type Crucible = Part | RunLimits;

export interface RunLimits {
  minRun: number;
  maxRun: number | null;
}

export interface Problem {
  grid: Grid;
  crucible: Crucible;
  trip: Trip;
}

export interface Problems {
  grid: Grid;
  crucibles: Crucible[];
  trip: Trip;
}

export interface Path {
  /** An arrow for each step. */
  moves: string;
  /** The index of the start, and then of each cell entered. */
  cells: Int32Array;
  /** The heat lost up to each of those. */
  heat: Int32Array;
}

export interface Answer {
  title: string;
  runLimits: string;
  heatLoss: number | null;
  path: Path | null;
  whyNoRoute: string;
}

/** The direction, cell and heat loss of each state that a search settled, in order. */
export interface Recording {
  moves: string;
  cells: Int32Array;
  heat: Int32Array;
  /** Why the sweep gave no guide, if it was asked for one. */
  whyUnguided: string;
  heatLoss: number | null;
  path: Path | null;
}

export interface Palette {
  dark: string;
  light: string;
  heat: string[];
  onHeat: string[];
  routes: [string, string];
  wrong: string;
}

export interface About {
  mostBytes: number;
  /** The refusal of a longer input. */
  tooManyBytes: string;
  parts: (RunLimits & { part: Part; inWords: string })[];
  palette: Palette;
}

export interface Recipe {
  rows: number;
  cols: number;
  style: string;
  seed: number;
}

export type CellOrder = "row,col" | "x,y";

export interface CheckedRoute {
  verdict: string;
  notes: string[];
  /** As far as it stays on the grid. */
  path: Path;
  badStep: Trip | null;
  betterOrder: CellOrder | null;
}
