// Asks the user to run their solver on one small grid.

import { button, div, form, h, hint, labelled, submit } from "../dom.ts";
import type { Question, Reply } from "../engine/diagnosis.ts";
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

/** A question, with any earlier reply to it, and the reason to doubt that. */
export type Asked = Question & Partial<Reply> & { warning?: string };

export function questionCard(
  title: string,
  { text, answer, warning }: Asked,
  session: Session,
  onReply: (reply: Reply) => Promise<void>,
): HTMLElement {
  const notice = new Notice();
  const input = answerInput(answer ?? "");
  const replyButton = (label: string, reply: Reply): HTMLElement =>
    button(label, () => notice.attempt(() => onReply(reply)), "small");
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
        "stack reply",
        form(
          () => notice.attempt(() => onReply({ answer: input.value })),
          div("inline-form", labelled("Its answer on this grid", input), submit("Continue")),
        ),
        notice.element,
        !!warning &&
          h(
            "div",
            { className: "callout bad stack warning", role: "alert" },
            warning,
            div(
              "row",
              replyButton(`It really answers ${answer} on this grid`, {
                answer: answer ?? null,
                isConfirmed: true,
              }),
            ),
          ),
        div(
          "row",
          hint("If it crashes, or never ends:"),
          replyButton("Skip this grid", { answer: null }),
        ),
      ),
    ),
  );
}
