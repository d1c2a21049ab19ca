// The jobs that the C++ in bridge/ does, and the worker's replies.

import type * as api from "./api.ts";
import type { Claim, Explanation, Inquiry, Interview } from "./diagnosis.ts";

/** Each job's request and result. */
export interface Jobs {
  about: [object, api.About];
  read: [{ text: string }, { grid: api.Grid; notes: string[] }];
  write: [{ grid: api.Grid }, string];
  generate: [api.Recipe, api.Grid];
  solve: [api.Problems, api.Answer[]];
  picture: [api.Problems, string];
  explain: [Claim, Explanation];
  interview: [Inquiry, Interview];
  check: [api.Problem & { text: string; order: api.CellOrder | null }, api.CheckedRoute];
  watch: [api.Problem, { plain: api.Recording; guided: api.Recording }];
}

/** Where a text is bad, with the lines around it. */
export interface Place {
  line: number;
  column: number;
  excerpt: { number: number; before: string; at: string; after: string }[];
}

export interface Progress {
  phase: string;
  share: number;
}

export type Outcome = { result: unknown } | { refusal: { message: string; place: Place | null } };
export type WorkerMessage = Outcome | { progress: Progress };
