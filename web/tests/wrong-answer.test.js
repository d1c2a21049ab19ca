// The test plays the user. Their solver is the faulty one that the C++ tests use.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { example, input, pageTest, pathOf, program, solved } from "./support.js";

function faultySolver(fault, part) {
  return (text) =>
    execFileSync(pathOf("build/tests/faulty-solver"), [fault], { input: text })
      .toString()
      .match(`Part ${part}: (\\w+)`)[1];
}

async function begin(user, text, part, answer) {
  await user.open(text);
  await user.click("My answer is wrong");
  await user.click(`Part ${part}`);
  await user.type("Your solver's answer", answer);
  await user.click("Explain");
}

const saveTest = (user) => user.save("Save as a file", ".next-test");

async function answerEveryTest(user, solver) {
  for (let turn = 0; await user.count(".next-test"); turn++) {
    assert.ok(turn < 10, "the tests do not end");
    await user.type("Its answer on this grid", solver(await user.text(".next-test pre")));
    await user.click("Continue");
  }
}

for (const [fault, part] of [
  ["counts-start-cell", 1],
  ["max-run-too-long", 2],
]) {
  pageTest(`the loop ends on ${fault}, and keeps the answer secret`, async (user) => {
    const solver = faultySolver(fault, part);
    await begin(user, input, part, solver(input));
    const options = ["explain", "--part", `${part}`, "--answer", solver(input)];
    assert.equal(await user.text(".verdict"), program(options, input).stdout.split("\n")[0]);
    const { mistakes, suspected } = JSON.parse(
      program([...options, "--format", "json"], input).stdout,
    );
    const listed = () => user.texts(".diagnosis > summary");
    assert.deepEqual(
      await listed(),
      [...mistakes, ...suspected].map(({ id }) => id),
    );

    await answerEveryTest(user, solver);
    assert.match(await user.text(".findings"), /^The cause\n/);
    assert.deepEqual(await listed(), [fault]);
    assert.equal(
      await user.text(".advice"),
      mistakes.find(({ id }) => id === fault).causes[0].advice,
    );
    assert.equal(await user.count(".findings canvas"), 2);
    assert.ok((await user.pixels("--wrong")) > 100);
    assert.ok(!(await user.text()).includes(solved(input)[part - 1].heat_loss));
  });
}

pageTest("an unknown bug gets a small grid and its right route, and no name", async (user) => {
  const solver = (text) => 7 * solved(text)[0].heat_loss + 1000;
  await begin(user, example, 1, solver(example));
  await answerEveryTest(user, solver);
  assert.equal(await user.count(".diagnosis"), 0);
  const [{ heat_loss: right }] = solved(await user.text(".grid-text"));
  assert.equal(await user.text("figcaption"), `Right: ${right}`);
});

pageTest("a right answer is called right, and a bad one is refused", async (user) => {
  await begin(user, example, 2, 94);
  assert.equal(await user.text(".verdict"), "94 is right for part 2.");
  assert.equal(await user.count(".next-test, .findings"), 0);
  await user.type("Your solver's answer", "9x");
  await user.click("Explain");
  assert.match(await user.text(".notice"), /answer must be a whole number/);
});

pageTest("a small grid suits the user's solver, and a turn can be undone", async (user) => {
  await begin(user, input.trimEnd().replaceAll("\n", "\r\n"), 1, solved(input)[0].heat_loss + 1);
  const first = await saveTest(user);
  assert.match(first, /^(\d+\r\n)+\d+$/);
  await user.click("Copy", ".next-test");
  assert.equal(await user.clipboard(), first);

  await user.click("My solver gives no answer on this grid");
  await user.click("Give me another grid");
  assert.notEqual(await saveTest(user), first);
  await user.click("Undo the last one");
  assert.equal(await saveTest(user), first);

  await user.click("My solver gives no answer on this grid");
  await user.click("It only reads 141 × 141 grids");
  assert.match(await saveTest(user), /^(\d{141}\r\n){140}\d{141}$/);
});
