// Hands a grid to the user, for their own solver to read.

import { button, div, download, h } from "../dom.ts";
import { copyButton } from "./copy-button.ts";

/** A solver may depend on the line ends of its input, and on a final one. */
export interface LineEnds {
  areCrlf: boolean;
  hasFinal: boolean;
}

export const usualLineEnds: LineEnds = { areCrlf: false, hasFinal: true };

export function lineEndsOf(text: string): LineEnds {
  return { areCrlf: text.includes("\r"), hasFinal: text.endsWith("\n") };
}

export function gridFile(text: string, { areCrlf, hasFinal }: LineEnds): HTMLElement {
  const file = (hasFinal ? text : text.trimEnd()).replaceAll("\n", areCrlf ? "\r\n" : "\n");
  const shown = h("pre", { className: "grid-text", tabIndex: 0 }, text);
  const copy = copyButton("Copy", file, "small");
  const save = button("Save as a file", () => download("small-grid.txt", file), "small");
  return div("stack", shown, div("row", copy, save));
}
