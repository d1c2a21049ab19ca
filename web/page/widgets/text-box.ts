// A box for a grid or a route. A browser freezes on megabytes in a box, so those are kept aside.

import { h } from "../dom.ts";
import { grouped } from "../words.ts";

const longestShown = 100_000;

export class TextBox {
  readonly element: HTMLTextAreaElement;
  /** Of the file that the text came from, until the text is changed. */
  fileName = "";
  #keptAside: Uint8Array<ArrayBuffer> | null = null;

  /** `onPaste` is called when a paste has replaced all of the text. */
  constructor(
    readonly placeholder: string,
    { onChange, onPaste }: { onChange?: () => void; onPaste?: () => void },
  ) {
    this.element = h("textarea", {
      placeholder,
      wrap: "off",
      spellcheck: false,
      autocapitalize: "off",
    });
    this.element.oninput = (): void => {
      this.fileName = "";
      this.#keptAside = null;
      this.element.placeholder = placeholder;
      onChange?.();
    };
    this.element.onpaste = (event): void => {
      const text = event.clipboardData?.getData("text") ?? "";
      const { selectionStart, selectionEnd, value } = this.element;
      if (selectionEnd - selectionStart < value.length && text.length <= longestShown) return;
      event.preventDefault();
      this.load(new TextEncoder().encode(text));
      onChange?.();
      onPaste?.();
    };
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#keptAside ?? new TextEncoder().encode(this.element.value);
  }

  /** The engine gets these very bytes, whatever the box makes of them. */
  load(bytes: Uint8Array<ArrayBuffer>, fileName = ""): void {
    this.fileName = fileName;
    this.#keptAside = bytes;
    const isLong = bytes.length > longestShown;
    const decoder = new TextDecoder(bytes[0] === 0xff ? "utf-16" : "utf-8");
    this.element.value = isLong ? "" : decoder.decode(bytes);
    this.element.placeholder = isLong
      ? `${grouped(bytes.length)} bytes were read:\ntoo many to show here.`
      : this.placeholder;
  }
}
