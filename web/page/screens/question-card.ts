// Asks the user to run their solver on one small grid.

import { button, div, form, h, hint, labelled, submit } from "../dom.ts";
import type { Question } from "../engine/diagnosis.ts";
import type { Session } from "../session.ts";
import { gridFile } from "../widgets/grid-file.ts";
import { Notice } from "../widgets/notice.ts";

export function answerInput(value = ""): HTMLInputElement {
  return h("input", {
    required: true,
    autocomplete: "off",
    placeholder: "Number or none",
    value,
  });
}

export function questionCard(
  title: string,
  { text, answer }: Question & { answer?: string | null },
  session: Session,
  reply: (answer: string | null) => Promise<void>,
): HTMLElement {
  const notice = new Notice();
  const input = answerInput(answer ?? "");
  return h(
    "section",
    { className: "card stack question" },
    h("h2", {}, title),
    hint(
      "Give it this grid in place of your input. Keep a copy of your input, and do not change your code.",
    ),
    div(
      "test-columns",
      gridFile(text, session.lineEnds),
      div(
        "stack",
        form(
          () => notice.attempt(() => reply(input.value)),
          div("inline-form", labelled("Its answer on this grid", input), submit("Continue")),
        ),
        notice.element,
        div(
          "row",
          hint("If it crashes, or never ends:"),
          button("Skip this grid", () => notice.attempt(() => reply(null)), "small"),
        ),
      ),
    ),
  );
}
