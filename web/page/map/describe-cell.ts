// Says what is at a cell: its heat, and each step of a route that enters it.

import { type Child, div, h, hint } from "../dom.ts";
import type { Cell } from "../engine/api.ts";
import { penSample } from "../widgets/legend.ts";
import { capitalised, cellName, directionName } from "../words.ts";
import { indexOf, runAround, stepsInto } from "./cells.ts";
import type { Line, Scene } from "./scene.ts";

function describeStep({ path, pen }: Line, step: number): HTMLElement {
  const { first, last } = runAround(path, step);
  const direction = directionName(path.moves.charAt(step - 1));
  const heat = h("p", {}, `Step ${step}. Heat so far: ${path.heat[step]}`);
  const run = hint(`Cell ${step - first + 1} of a run of ${last - first + 1}, going ${direction}`);
  return div("keyed", penSample(pen), h("div", {}, heat, run));
}

export function describeCell({ grid, lines }: Scene, cell: Cell): Child[] {
  const index = indexOf(grid, cell);
  return [
    h("p", { className: "strong" }, `${capitalised(cellName(cell))}: heat ${grid.digits[index]}`),
    ...lines.flatMap((line) => stepsInto(line.path, index).map((step) => describeStep(line, step))),
  ];
}
