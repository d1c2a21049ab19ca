// Asks for the recipe of a random grid.

import { div, form, h, integerInput, labelled, requireValid, submit } from "../dom.ts";
import type { Recipe } from "../engine/api.ts";
import { Choice } from "../widgets/choice.ts";

export const usualRecipe: Recipe = { rows: 141, cols: 141, style: "puzzle", seed: 1 };

export function generatorForm(generate: (readRecipe: () => Recipe) => void): HTMLElement {
  const rows = integerInput(usualRecipe.rows, 1);
  const cols = integerInput(usualRecipe.cols, 1);
  const seed = integerInput(usualRecipe.seed, 0, Number.MAX_SAFE_INTEGER);
  const numbers = div(
    "pair",
    labelled("Rows", rows),
    labelled("Columns", cols),
    labelled("Seed", seed),
  );
  const style = new Choice("Style", [
    ["puzzle", "Like an input"],
    ["uniform", "Uniform"],
    ["maze", "Maze"],
  ]);
  const readRecipe = (): Recipe => {
    requireValid(numbers);
    return {
      rows: rows.valueAsNumber,
      cols: cols.valueAsNumber,
      seed: seed.valueAsNumber,
      style: style.value,
    };
  };
  return h(
    "details",
    {},
    h("summary", {}, "Generate a grid of another size or style"),
    form(() => generate(readRecipe), numbers, style.element, submit("Generate")),
  );
}
