// A box for a grid or a route. A browser freezes on megabytes in a box, so a note stands in for those.

import { h } from "../dom.ts";
import { grouped } from "../words.ts";

const longestShown = 100_000;

export class TextBox {
  readonly element: HTMLTextAreaElement;
  /** The last whole text that was pasted or opened, and what the box made of it. */
  #loaded = { text: "", fileName: "", shown: "" };

  /** `onPaste` is called when a paste has replaced all of the text. */
  constructor(
    placeholder: string,
    { onChange, onPaste }: { onChange?: () => void; onPaste?: () => void },
  ) {
    this.element = h("textarea", {
      placeholder,
      wrap: "off",
      spellcheck: false,
      autocapitalize: "off",
      oninput: onChange,
    });
    // An edit replaces all of the note, as it cannot be made in the text behind it.
    this.element.onbeforeinput = (): void => {
      if (this.text.length > longestShown && this.#isUnedited) this.element.select();
    };
    this.element.onpaste = (event): void => {
      const text = event.clipboardData?.getData("text") ?? "";
      const { selectionStart, selectionEnd, value } = this.element;
      if (selectionEnd - selectionStart < value.length && text.length <= longestShown) return;
      event.preventDefault();
      this.load(text);
      onChange?.();
      onPaste?.();
    };
  }

  /** With its own line ends, until it is edited. */
  get text(): string {
    return this.#isUnedited ? this.#loaded.text : this.element.value;
  }

  get fileName(): string {
    return this.#isUnedited ? this.#loaded.fileName : "";
  }

  load(text: string, fileName = ""): void {
    const note = `[${grouped(text.length)} characters:\ntoo many to show here]`;
    this.element.value = text.length > longestShown ? note : text;
    this.#loaded = { text, fileName, shown: this.element.value };
  }

  get #isUnedited(): boolean {
    return this.element.value === this.#loaded.shown;
  }
}
