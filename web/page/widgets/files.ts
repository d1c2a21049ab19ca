// The ways in which a user hands us a file.

import { button, h } from "../dom.ts";
import type { About } from "../engine/api.ts";

export interface FileTaker {
  /** What it reads a file as: "a grid". */
  readonly takes: string;
  openFile(file: File): void;
}

export async function bytesOf(
  source: Blob,
  { mostBytes }: About,
): Promise<Uint8Array<ArrayBuffer>> {
  // One byte over the limit is enough for the engine to refuse it.
  return new Uint8Array(await source.slice(0, mostBytes + 1).arrayBuffer());
}

export function filePicker(taker: FileTaker): HTMLElement[] {
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = (): void => {
    if (picker.files?.[0]) taker.openFile(picker.files[0]);
    picker.value = "";
  };
  return [button("Open a file…", () => picker.click()), picker];
}

/** Anywhere on the page. Text that is dragged into a box is left to the box. */
export function acceptDrops(taker: () => FileTaker): void {
  const { body } = document;
  body.ondragover = (event): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    body.dataset.dropping = taker().takes;
  };
  body.ondragleave = (): void => void delete body.dataset.dropping;
  body.ondrop = (event): void => {
    delete body.dataset.dropping;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    taker().openFile(file);
  };
}
