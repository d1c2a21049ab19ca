import { button } from "../dom.ts";

/** Unlike navigator.clipboard, this works on a host with no HTTPS. */
export function copyButton(label: string, text: string, className: string): HTMLElement {
  const fillClipboard = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    element.textContent = "Copied";
  };
  const copy = (): void => {
    document.addEventListener("copy", fillClipboard);
    // Some browsers copy only when something is selected.
    getSelection()?.selectAllChildren(element);
    document.execCommand("copy");
    getSelection()?.removeAllRanges();
    document.removeEventListener("copy", fillClipboard);
  };
  const element = button(label, copy, className);
  return element;
}
