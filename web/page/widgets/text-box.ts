// A box for a grid or a route. A browser freezes on megabytes in a box, so those are kept aside.

import { h } from "../dom.ts";
import { grouped } from "../words.ts";

const longestShown = 100_000;

export class TextBox {
  readonly element: HTMLTextAreaElement;
  #keptAside: string | null = null;

  /** `onPaste` is called when a paste has replaced all of the text. */
  constructor(
    readonly placeholder: string,
    onPaste: () => void = () => {},
  ) {
    this.element = h("textarea", {
      placeholder,
      wrap: "off",
      spellcheck: false,
      autocapitalize: "off",
    });
    this.element.oninput = (): void => this.#keepAside(null);
    this.element.onpaste = (event): void => {
      const text = event.clipboardData?.getData("text") ?? "";
      const { selectionStart, selectionEnd, value } = this.element;
      if (selectionEnd - selectionStart < value.length && text.length <= longestShown) return;
      event.preventDefault();
      this.text = text;
      onPaste();
    };
  }

  get text(): string {
    return this.#keptAside ?? this.element.value;
  }

  set text(text: string) {
    const isLong = text.length > longestShown;
    this.element.value = isLong ? "" : text;
    this.#keepAside(isLong ? text : null);
  }

  #keepAside(text: string | null): void {
    this.#keptAside = text;
    this.element.placeholder = text
      ? `${grouped(text.length)} characters were pasted: too many to show here.`
      : this.placeholder;
  }
}
