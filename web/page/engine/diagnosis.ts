// The data of the diagnosis loop. Every sentence in it comes from the engine.

import type { Grid, Part, Path } from "./api.ts";

/** A small grid for the user to run their solver on. */
export interface Test {
  grid: Grid;
  text: string;
  /** The id of the diagnosis that it is meant to confirm, if any. */
  favourite: string;
  meanings: { answer: string; meaning: string }[];
}

/** All that the user has told us. Answers are as they were typed. */
export interface Inquiry {
  grid: Grid;
  part: Part;
  answer: string;
  /** An answer is null if the solver gave none. */
  turns: { test: Test; answer: string | null }[];
  isSizeFixed: boolean;
}

/** A small grid, with a right result and a wrong one. */
export interface Comparison {
  grid: Grid;
  text: string;
  rightAnswer: string;
  rightPath: Path;
  wrongAnswer: string;
  wrongPath: Path | null;
}

export interface Cause {
  id: string;
  advice: string;
  comparison: Comparison;
}

/** Mistakes that are made together. */
export interface Diagnosis {
  id: string;
  causes: Cause[];
}

export interface Explanation {
  verdict: string;
  isRight: boolean;
  notes: string[];
  certainty: string;
  isConfirmed: boolean;
  matches: Diagnosis[];
  doubt: string;
  suspects: Diagnosis[];
  nextTest: Test | null;
  counterexample: Comparison | null;
}
