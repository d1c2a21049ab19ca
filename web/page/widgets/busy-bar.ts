// Shows the engine's progress, with a way to cancel. Its style keeps it out of sight at first.

import { button, h } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import { capitalised } from "../words.ts";

export function busyBar(engine: Engine): HTMLElement {
  const phase = h("span");
  const bar = h("progress", { ariaLabel: "Progress" });
  const cancel = button("Cancel", () => engine.cancel());
  const element = h("div", { className: "busy", hidden: true }, phase, bar, cancel);
  engine.onProgress = (progress): void => {
    element.hidden = !progress;
    if (!progress) return;
    phase.textContent = `${capitalised(progress.phase)}…`;
    if (progress.share < 0) bar.removeAttribute("value");
    else bar.value = progress.share;
  };
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") engine.cancel();
  });
  return element;
}
