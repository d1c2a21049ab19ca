// The data of a diagnosis. Every sentence in it comes from the engine.

import type { Area, Cell, Grid, Part, Path } from "./api.ts";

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

export interface Reply {
  /** Null if the solver gave none. */
  answer: string | null;
  /** Whether the user has kept it after a warning. */
  isConfirmed?: boolean;
}

export type Turn = Question & Reply;

export interface Inquiry extends Claim {
  turns: Turn[];
  isSizeFixed: boolean;
}

export interface Figure {
  caption: string;
  grid: Grid;
  path: Path | null;
  marked: Cell[];
  /** What to zoom to, on a large grid. */
  focus: Area | null;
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
  title: string;
  message: string;
  advice: string;
  pictures: Figure[];
  /** A grid that the solver gets wrong. */
  text: string;
}

/** A grid that the solver gets wrong, for a cause that was not found. */
export interface Failure {
  text: string;
  answer: string;
  right: Figure;
}

export interface Conclusion {
  findings: Finding[];
  failure: Failure | null;
  /** Whether every grid was skipped. */
  isUntested: boolean;
  nextStep: string;
  command: string;
  report: string;
}

/** It has either a question or a conclusion. */
export interface Interview {
  /** For each turn: "right", "too high" and so on. */
  verdicts: string[];
  mostQuestions: number;
  /** Why the last answer is doubted, if it is. The question is then the last one again. */
  warning: string;
  question: Question | null;
  conclusion: Conclusion | null;
}
