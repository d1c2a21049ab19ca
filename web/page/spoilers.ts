// Which answers may be shown.

import type { About, Crucible, Grid, Problems, Trip } from "./engine/api.ts";
import { indexOf } from "./map/cells.ts";

/** How a question differs from the puzzle's own, apart from its crucible. */
export function changesTo(
  own: Grid,
  { grid, trip }: { grid: Grid; trip: Trip },
): { digits: number; ends: (keyof Trip)[] } {
  const isMoved = (end: keyof Trip): boolean =>
    indexOf(own, trip[end]) !== indexOf(own, own.corners[end]);
  let digits = 0;
  for (let i = 0; grid !== own && i < own.digits.length; i++) {
    if (grid.digits[i] !== own.digits[i]) digits++;
  }
  return { digits, ends: (["from", "to"] as const).filter(isMoved) };
}

/**
 * On the user's own input, each part's answer waits for its own click. That click shows the part's
 * variants too, but a click for a variant does not show the puzzle's answer.
 */
export class Spoilers {
  readonly #allowed = new Set<string>();

  constructor(
    readonly ownInput: Grid | null,
    readonly parts: About["parts"],
  ) {}

  allow(problems: Problems): void {
    for (const { part, variant } of this.#kindsOf(problems)) this.#allowed.add(part + variant);
  }

  areAllowed(problems: Problems): boolean {
    return this.#kindsOf(problems).every(
      ({ part, variant }) => this.#allowed.has(part) || this.#allowed.has(part + variant),
    );
  }

  #kindsOf(problems: Problems): { part: string; variant: string }[] {
    if (!this.ownInput) return [];
    const { digits, ends } = changesTo(this.ownInput, problems);
    const variant = `${ends.length > 0 ? " moved" : ""}${digits > 0 ? " edited" : ""}`;
    return problems.crucibles.map((crucible) => ({ part: this.#partOf(crucible), variant }));
  }

  /** A custom crucible may have the limits of a part. */
  #partOf(crucible: Crucible): string {
    if (typeof crucible === "number") return `${crucible}`;
    const same = this.parts.find(
      ({ minRun, maxRun }) => minRun === crucible.minRun && maxRun === crucible.maxRun,
    );
    return `${same?.part ?? "custom"}`;
  }
}
