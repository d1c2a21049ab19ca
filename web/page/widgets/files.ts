// The ways in which a user hands us a file.

import { button, h } from "../dom.ts";
import type { About } from "../engine/api.ts";

export interface FileTaker {
  /** What it reads a file as: "a grid". */
  readonly takes: string;
  openFile(file: File): void;
}

/** Unlike File.text(), a FileReader also decodes the UTF-16 that PowerShell writes. */
export function textOf(file: File, { mostBytes, tooManyBytes }: About): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > mostBytes) throw new Error(tooManyBytes);
    const reader = new FileReader();
    reader.onload = (): void => resolve(`${reader.result}`);
    reader.onerror = (): void => reject(reader.error);
    reader.readAsText(file);
  });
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
