// What the diagnosis has found, with its advice and its pictures.

import { type Child, div, h, hint } from "../dom.ts";
import type {
  Cause,
  Conclusion,
  Diagnosis,
  Explanation,
  Failure,
  Figure,
  Finding,
} from "../engine/diagnosis.ts";
import { MapView } from "../map/map-view.ts";
import { Picture } from "../map/picture.ts";
import type { Pen } from "../map/scene.ts";
import type { Session } from "../session.ts";
import { copyButton } from "../widgets/copy-button.ts";
import { gridFile } from "../widgets/grid-file.ts";
import { penSample } from "../widgets/legend.ts";

/** The digits of a larger grid cannot be read without zooming. */
const largestPlainSide = 18;

function card(className: string, title: string, ...children: Child[]): HTMLElement {
  return h("section", { className: `card stack ${className}` }, h("h2", {}, title), ...children);
}

function figure(
  { caption, grid, path, marked, focus }: Figure,
  pen: Pen,
  session: Session,
): HTMLElement {
  const scene = { grid, trip: grid.corners, lines: path ? [{ path, pen }] : [], marked, focus };
  const View = Math.max(grid.rows, grid.cols) > largestPlainSide ? MapView : Picture;
  const sample = path
    ? penSample(pen)
    : marked.length > 0 && h("span", { className: "mark framed" });
  return h(
    "figure",
    {},
    h("figcaption", { className: "keyed strong" }, sample, caption),
    new View(session.palette, scene, path ? `${caption}. Moves: ${path.moves}` : caption).element,
  );
}

function gridToKeep(text: string, session: Session): HTMLElement {
  const summary = h("summary", {}, "Get the failing grid, to test your fix");
  return h("details", {}, summary, gridFile(text, session.lineEnds));
}

function causeView({ advice, text, right, mistaken }: Cause, session: Session): HTMLElement {
  return div(
    "stack",
    h("p", { className: "advice" }, advice),
    hint("This is what it does on a small grid, which is not your input:"),
    div("side-by-side", figure(right, "first", session), figure(mistaken, "wrong", session)),
    gridToKeep(text, session),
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

function findingView(
  { title, message, advice, pictures, text }: Finding,
  session: Session,
): HTMLElement {
  return card(
    "finding",
    title,
    h("p", { className: "advice" }, message),
    div("figures", ...pictures.map((picture) => figure(picture, "first", session))),
    h("p", { className: "callout" }, advice),
    gridToKeep(text, session),
  );
}

function failureView({ text, answer, right }: Failure, session: Session): HTMLElement {
  return card(
    "failure",
    "A grid that your solver gets wrong",
    h("p", {}, `Its answer was ${answer}. The picture shows the right route.`),
    div("test-columns", gridFile(text, session.lineEnds), figure(right, "first", session)),
  );
}

export function matchesView({ certainty, matches }: Explanation, session: Session): HTMLElement {
  return card(
    "matches",
    "From your number alone",
    h("p", {}, certainty),
    ...matches.map((match) => diagnosisView(match, matches.length === 1, session)),
  );
}

/** `ifUntested` is offered when every grid was skipped. */
export function conclusionView(found: Conclusion, session: Session, ifUntested: Child): Child[] {
  const nextStep = h("p", { className: "advice" }, found.nextStep);
  if (found.isUntested)
    return [card("next-step", "What to do next", nextStep, div("row", ifUntested))];
  return [
    ...found.findings.map((finding) => findingView(finding, session)),
    found.failure && failureView(found.failure, session),
    card(
      "next-step",
      "What to do next",
      nextStep,
      hint("The command-line program can run your solver on many more grids:"),
      h("pre", { className: "command" }, found.command),
      div(
        "row",
        copyButton("Copy report", found.report, "primary"),
        hint("Plain text for a forum post. It has neither your input nor its answer."),
      ),
    ),
  ];
}
