// A row of radio buttons.

import { div, h } from "../dom.ts";

let groups = 0;

export class Choice<Value> {
  readonly element: HTMLFieldSetElement;
  value: Value;

  /** The first option is chosen at first. */
  constructor(title: string, options: [[Value, string], ...[Value, string][]]) {
    const name = `choice-${groups++}`;
    [[this.value]] = options;
    const radios = options.map(([value, label], i) => {
      const onchange = (): void => {
        this.value = value;
      };
      return h("label", {}, h("input", { type: "radio", name, checked: i === 0, onchange }), label);
    });
    this.element = h("fieldset", {}, h("legend", {}, title), div("choice", ...radios));
  }
}
