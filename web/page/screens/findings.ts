// What the diagnosis has found: causes, with their advice and a picture of each at work.

import { type Child, div, h, hint } from "../dom.ts";
import type { Path } from "../engine/api.ts";
import type { Cause, Comparison, Diagnosis, Explanation } from "../engine/diagnosis.ts";
import { Picture } from "../map/picture.ts";
import type { Pen } from "../map/scene.ts";
import type { Session } from "../session.ts";
import { gridFile } from "../widgets/grid-file.ts";
import { penSample } from "../widgets/legend.ts";

function figure(
  { grid }: Comparison,
  caption: string,
  path: Path | null,
  pen: Pen,
  session: Session,
): HTMLElement {
  const scene = { grid, trip: grid.corners, lines: path ? [{ path, pen }] : [] };
  return h(
    "figure",
    {},
    h("figcaption", { className: "keyed strong" }, penSample(pen), caption),
    new Picture(session.palette, scene, path ? `${caption}. Moves: ${path.moves}` : caption)
      .element,
  );
}

function rightFigure(shown: Comparison, session: Session): HTMLElement {
  return figure(shown, `Right: ${shown.rightAnswer}`, shown.rightPath, "first", session);
}

function causeView({ advice, comparison: shown }: Cause, session: Session): HTMLElement {
  const wrong = figure(shown, `Mistaken: ${shown.wrongAnswer}`, shown.wrongPath, "wrong", session);
  return div(
    "stack",
    h("p", { className: "advice" }, advice),
    hint("This is what it does on a small grid, which is not your input:"),
    div("side-by-side", rightFigure(shown, session), wrong),
    h(
      "details",
      {},
      h("summary", {}, "Get this grid, to test your fix"),
      gridFile(shown.text, session.lineEnds),
    ),
  );
}

function diagnosisView({ id, causes }: Diagnosis, open: boolean, session: Session): HTMLElement {
  const views = causes.flatMap((cause) => [
    causes.length > 1 && h("h3", {}, cause.id),
    causeView(cause, session),
  ]);
  return h(
    "details",
    { className: "diagnosis", open },
    h("summary", {}, id),
    div("stack", ...views),
  );
}

function counterexampleView(shown: Comparison, session: Session): HTMLElement {
  return h(
    "section",
    { className: "card stack" },
    h("h2", {}, "A small grid to debug"),
    h(
      "p",
      {},
      `Your solver's answer on this grid was ${shown.wrongAnswer}. Print its route, and compare that with this one.`,
    ),
    div("test-columns", gridFile(shown.text, session.lineEnds), rightFigure(shown, session)),
  );
}

export function findings(found: Explanation, session: Session): Child[] {
  const { matches, suspects, isConfirmed, nextTest, counterexample } = found;
  const isOver = !nextTest;
  const heading = isOver ? "What we know" : "What we know so far";
  return [
    h(
      "section",
      { className: "card stack findings" },
      h("h2", {}, isConfirmed ? "The cause" : heading),
      h("p", {}, found.certainty),
      ...matches.map((match) => diagnosisView(match, matches.length === 1, session)),
      suspects.length > 0 && hint(found.doubt),
      ...suspects.map((suspect) =>
        diagnosisView(suspect, isOver && suspects.length === 1, session),
      ),
    ),
    isOver && !isConfirmed && counterexample && counterexampleView(counterexample, session),
  ];
}
