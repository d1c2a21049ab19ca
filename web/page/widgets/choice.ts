// A row of radio buttons.

import { div, h } from "../dom.ts";

let groups = 0;

export class Choice<Value> {
  readonly element: HTMLFieldSetElement;
  readonly #radios: HTMLInputElement[];

  /** The first option is chosen at first. */
  constructor(
    title: string,
    readonly options: [Value, string][],
  ) {
    const name = `choice-${groups++}`;
    this.#radios = options.map((_, i) => h("input", { type: "radio", name, checked: i === 0 }));
    const labels = options.map(([, label], i) => h("label", {}, this.#radios[i] ?? null, label));
    this.element = h("fieldset", {}, h("legend", {}, title), div("choice", ...labels));
  }

  get value(): Value {
    return this.options.find((_, i) => this.#radios[i]?.checked)?.[0] as Value;
  }

  set value(value: Value) {
    for (const [i, radio] of this.#radios.entries()) radio.checked = this.options[i]?.[0] === value;
  }
}
