// The data of a diagnosis. Every sentence in it comes from the engine.

import type { Cell, Grid, Part, Path } from "./api.ts";

/** What the solver printed for the user's own input. Answers are as they were typed. */
export interface Claim {
  grid: Grid;
  part: Part;
  answer: string;
}

/** A small grid for the user to run their solver on. */
export interface Question {
  grid: Grid;
  text: string;
}

export interface Turn extends Question {
  /** Null if the solver gave none. */
  answer: string | null;
}

export interface Inquiry extends Claim {
  turns: Turn[];
  isSizeFixed: boolean;
}

export interface Figure {
  caption: string;
  grid: Grid;
  path: Path | null;
  marked: Cell[];
}

/** A known mistake, and what it does on a small grid. */
export interface Cause {
  id: string;
  advice: string;
  text: string;
  right: Figure;
  mistaken: Figure;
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
  matches: Diagnosis[];
}

export interface Finding {
  message: string;
  advice: string;
  pictures: Figure[];
}

/** A small grid that the solver gets wrong. */
export interface Failure {
  text: string;
  answer: string;
  right: Figure;
}

export interface Conclusion {
  findings: Finding[];
  mistakes: Diagnosis[];
  suspected: Diagnosis[];
  failure: Failure | null;
  strengths: string;
  nextStep: string;
  command: string;
  report: string;
}

/** It has either a question or a conclusion. */
export interface Interview {
  /** For each turn: "right", "too high" and so on. */
  verdicts: string[];
  mostQuestions: number;
  question: Question | null;
  conclusion: Conclusion | null;
}
