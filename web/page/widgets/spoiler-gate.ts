import { button, div, h } from "../dom.ts";

/** Stands in for an answer on the user's own input, until they ask for it. */
export function spoilerGate(reason: string, action: string, reveal: () => void): HTMLElement {
  return div(
    "callout stack",
    h("p", { className: "strong" }, "No spoilers"),
    h("p", {}, reason),
    button(action, reveal),
  );
}
