// Asks the user to run their solver on one small grid.

import { button, div, form, h, hint, labelled, submit } from "../dom.ts";
import type { Inquiry, Test } from "../engine/diagnosis.ts";
import type { Session } from "../session.ts";
import { gridFile } from "../widgets/grid-file.ts";
import { Notice } from "../widgets/notice.ts";
import { sizeName } from "../words.ts";

export function answerInput(): HTMLInputElement {
  return h("input", { required: true, autocomplete: "off", placeholder: "A number, or none" });
}

function meanings(test: Test): HTMLElement {
  const rows = test.meanings.flatMap(({ answer, meaning }) => [
    h("dt", {}, answer),
    h("dd", {}, meaning),
  ]);
  return h(
    "details",
    { open: true },
    h("summary", {}, "What each answer would mean"),
    h("dl", { className: "meanings" }, ...rows),
  );
}

export function testCard(
  test: Test,
  inquiry: Inquiry,
  session: Session,
  ask: (inquiry: Inquiry) => Promise<void>,
): HTMLElement {
  const notice = new Notice();
  const amend = (changes: Partial<Inquiry>): void =>
    notice.attempt(() => ask({ ...inquiry, ...changes }));
  const reply = (answer: string | null): void =>
    amend({ turns: [...inquiry.turns, { test, answer }] });
  const input = answerInput();
  const trouble = h(
    "details",
    {},
    h("summary", {}, "My solver gives no answer on this grid"),
    div(
      "row",
      button("Give me another grid", () => reply(null), "small"),
      !inquiry.isSizeFixed &&
        button(
          `It only reads ${sizeName(session.grid)} grids`,
          () => amend({ isSizeFixed: true }),
          "small",
        ),
    ),
  );
  return h(
    "section",
    { className: "card stack next-test" },
    h(
      "h2",
      {},
      `Test ${inquiry.turns.length + 1}: run part ${inquiry.part} of your solver on this ${sizeName(test.grid)} grid`,
    ),
    hint(
      "Give it this grid in place of your input. Keep a copy of your input, and do not change your code.",
    ),
    div(
      "test-columns",
      gridFile(test.text, session.lineEnds),
      div(
        "stack",
        form(
          () => reply(input.value),
          div("inline-form", labelled("Its answer on this grid", input), submit("Continue")),
        ),
        notice.element,
        meanings(test),
        trouble,
      ),
    ),
  );
}
