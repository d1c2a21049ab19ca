// The screens that work on a grid.

import type { Grid } from "../engine/api.ts";
import type { Session } from "../session.ts";
import type { CrucibleField } from "../widgets/crucible-field.ts";
import type { FileTaker } from "../widgets/files.ts";
import { CheckScreen } from "./check.ts";
import { SolveScreen } from "./solve.ts";
import { WatchScreen } from "./watch.ts";
import { WrongAnswerScreen } from "./wrong-answer.ts";

export interface Screen {
  readonly element: HTMLElement;
  /** Its first update starts the screen's work. */
  readonly crucible: CrucibleField;
  /** If it shows a grid of its own. */
  readonly grid?: Grid;
  /** If a file that is dropped on it is not a new grid. */
  readonly fileTaker?: FileTaker;
  /** If it holds answers that the user has run their solver for. */
  readonly hasAnswers?: boolean;
}

export interface Tool {
  hash: string;
  title: string;
  summary: string;
  Screen: new (session: Session) => Screen;
}

export const tools: Tool[] = [
  {
    hash: "#solve",
    title: "Solve",
    summary: "See the best routes on a heat map. Change a digit, and see them move.",
    Screen: SolveScreen,
  },
  {
    hash: "#wrong",
    title: "My answer is wrong",
    summary: "Type your number, try a few small grids, and learn what to look for in your code.",
    Screen: WrongAnswerScreen,
  },
  {
    hash: "#check",
    title: "Check my route",
    summary: "Paste the route that your solver prints, and see its first bad step.",
    Screen: CheckScreen,
  },
  {
    hash: "#watch",
    title: "Watch the search",
    summary: "Step through plain Dijkstra and a guided search, side by side.",
    Screen: WatchScreen,
  },
];
