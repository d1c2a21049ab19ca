import { div, h } from "../dom.ts";
import type { Pen } from "../map/scene.ts";

export function penSample(pen: Pen): HTMLElement {
  return h("span", { className: `pen ${pen}` });
}

/** One entry. The sample's look comes from its class. */
export function key(className: string, label: string): HTMLElement {
  return h("span", { className: "keyed" }, h("span", { className }), label);
}

export function legend(...more: HTMLElement[]): HTMLElement {
  return div(
    "legend quiet",
    key("ramp", "Heat 0 to 9"),
    key("mark start", "Start"),
    key("mark goal", "Goal"),
    ...more,
  );
}

/** How to work a map, with any keys that a screen adds. */
export function keyHelp(...more: [keys: string, action: string][]): HTMLElement {
  const help: typeof more = [
    ["← ↑ → ↓", "select a cell"],
    ["N P", "next or previous step"],
    ["Shift", "ten at a time"],
    ["+ −", "zoom"],
    ...more,
  ];
  const entries = help.flatMap(([keys, action]) => [
    h("dt", {}, h("kbd", {}, keys)),
    h("dd", {}, action),
  ]);
  return h(
    "details",
    { className: "key-help quiet" },
    h("summary", {}, "Keys for the map"),
    h("dl", {}, ...entries),
  );
}

/** A map and its controls, with the legend under them, to go beside a screen's cards. */
export function mapColumn(map: HTMLElement[], ...legends: HTMLElement[]): HTMLElement {
  return div("stack map-column", ...map, div("row spread under-map", ...legends));
}
