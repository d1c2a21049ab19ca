import assert from "node:assert/strict";
import {
  everyBrowserTest,
  example,
  generated,
  heatLosses,
  input,
  pageTest,
  program,
} from "./support.js";

pageTest("the examples are solved at once", async (user) => {
  await user.click("Example 1");
  assert.deepEqual(await user.answers(), [102, 94]);
  await user.click("Change grid");
  await user.click("Example 2");
  assert.deepEqual(await user.answers(), [59, 71]);
});

everyBrowserTest("a grid can be pasted, typed or dropped", async (user) => {
  await user.paste(input);
  await user.click("Show both answers");
  assert.deepEqual(await user.answers(), heatLosses(input));

  await user.click("Change grid");
  await user.type("Your puzzle input", "12\n34");
  await user.click("Use this grid");
  await user.click("Show both answers");
  assert.deepEqual(await user.answers(), [6, null]);

  await user.drop(example);
  assert.equal(await user.text("h1"), "dropped.txt");
  await user.click("Show both answers");
  assert.deepEqual(await user.answers(), [102, 94]);
});

pageTest("a file is read as the program reads it, notes included", async (user) => {
  const text = `\uFEFFMy input\r\n${example.replaceAll("\n", "\r\n")}`;
  await user.open(text);
  const [, note] = program([], text).stderr.match(/note: (.*)/);
  assert.ok((await user.text()).includes(note));
  await user.click("Show both answers");
  assert.deepEqual(await user.answers(), [102, 94]);
});

pageTest("there is a way back to the open grid, as it was", async (user) => {
  await user.click("Example 1");
  await user.click("Watch the search");
  await user.click("Step");
  for (const leave of [() => user.click("Change grid"), () => user.drop("not a grid")]) {
    await leave();
    assert.ok(await user.isOnScreen(".way-back"));
    await user.click("← Back to Example 1");
    assert.deepEqual(await user.texts(".count"), ["1", "1"]);
  }
});

pageTest("a grid that is tried again is the one in the box", async (user) => {
  await user.holdEngine();
  await user.paste(example);
  await user.press("Escape");
  await user.releaseEngine();
  await user.type("Your puzzle input", "12\n34");
  await user.click("Try again");
  assert.match(await user.text(".opened"), /2 × 2/);
});

pageTest("a generated grid is the program's", async (user) => {
  await user.click("Generate a grid of another size or style");
  await user.type("Rows", 21);
  await user.type("Columns", 61);
  await user.type("Seed", 7);
  await user.click("Maze");
  await user.click("Generate");
  assert.equal(await user.save("Save grid"), generated("21x61", "maze", 7));
});

pageTest("bad input gets the program's message, and its place is marked", async (user) => {
  for (const [text, marked] of [
    [`${input.slice(0, 500)}O${input.slice(501)}`, "O"],
    ["123\r\n1é3\r\n123\r\n", "é"],
    ["1234\n123\n1234\n", " "],
    ["", " "],
  ]) {
    await user.open(text);
    const [, line, column, message] = program([], text).stderr.match(/:(\d+):(\d+): (.*)/);
    const shown = await user.text(".bad");
    assert.ok(shown.includes(`input.txt, line ${line}, column ${column}`), shown);
    assert.ok(shown.includes(message.slice(1)), shown);
    assert.equal(await user.text("mark"), marked);
  }
});

pageTest("a bad letter is quoted as it was typed", async (user) => {
  await user.paste("123\n1x3\n123\n");
  // This is the text as it is drawn, after any CSS.
  assert.match(await user.text(".notice"), /^Line 2, column 2\s+[^X]*'x'/);
});

pageTest("a user's text stays text", async (user) => {
  const markup = "<img src=x>";
  await user.open(`123\n123\n1${markup}\n123\n`);
  assert.ok((await user.text(".excerpt")).includes(markup));
  await user.open(example, markup);
  assert.equal(await user.text("h1"), markup);
  assert.equal(await user.count("img"), 0);
});

pageTest("a grid too large for a browser is refused", async (user) => {
  await user.open(generated("2001x2000"));
  assert.match(await user.text(".notice"), /2001x2000 is too large.*4 million cells/);
  await user.drop("1", (32 << 20) + 1);
  assert.match(await user.text(".notice"), /dropped.txt.*too large.*32 MiB/s);
  await user.click("Generate a grid of another size or style");
  await user.type("Rows", 2_000_000_000);
  await user.click("Generate");
  assert.match(await user.text(".notice"), /too large/);
});
