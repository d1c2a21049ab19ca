// Makes elements. A string always becomes a text node, so a user's text is never read as HTML.

export type Child = Node | string | null | false;

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== null && child !== false);
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...present(children));
}

export function div(className: string, ...children: Child[]): HTMLDivElement {
  return h("div", { className }, ...children);
}

/** A remark in small print. */
export function hint(...children: Child[]): HTMLParagraphElement {
  return h("p", { className: "quiet" }, ...children);
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, label);
}

export function form(onSubmit: () => void, ...children: Child[]): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return h("form", { className: "stack", onsubmit }, ...children);
}

export function submit(label: string): HTMLButtonElement {
  return h("button", { className: "primary" }, label);
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return h("label", { className: "field" }, h("span", {}, label), control);
}

export function integerInput(value: number, min: number, max = 2 ** 31 - 1): HTMLInputElement {
  const range = { min: `${min}`, max: `${max}` };
  return h("input", { type: "number", required: true, value: `${value}`, ...range });
}

/** Throws if an integerInput in `fields` is bad. */
export function requireValid(fields: Element): void {
  const bad = fields.querySelector<HTMLInputElement>("input:invalid");
  if (!bad) return;
  const label = bad.labels?.[0]?.textContent;
  throw new Error(`“${label}” must be a whole number from ${bad.min} to ${bad.max}.`);
}

/** If they do not all fit, the later ones win. A number field that is being typed in stays in view. */
export function scrollToShow(...elements: Element[]): void {
  const field = document.querySelectorAll("[type=number]:focus");
  for (const element of [...elements, ...field]) element.scrollIntoView({ block: "nearest" });
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
