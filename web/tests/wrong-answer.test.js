// The test plays the user. Their solver is the one in solver.js.

import assert from "node:assert/strict";
import { bugs, search } from "./solver.js";
import { everyBrowserTest, example, generated, pageTest, phone, program } from "./support.js";

/** Smaller than a real input, so that the verdict is quick. */
const input = generated("40");

const faultySolver = (bug, part) => (text) => search(text, part, bugs[bug]).answer;
const rightSolver = (text) => search(text, 1).answer;

async function explain(user, answer) {
  await user.type("Your solver's answer", answer);
  await user.click("Explain");
}

async function begin(user, text, part, answer) {
  await user.open(text);
  await user.click("My answer is wrong");
  await user.click(`Part ${part}`);
  await explain(user, answer);
}

const question = (user) => user.text(".question pre");
const history = (user) => user.texts(".history li > :nth-child(2)");

async function reply(user, answer) {
  // The field has the focus already, with any earlier answer selected.
  await user.page.keyboard.type(`${answer}`);
  await user.press("Enter");
}

/** Gives the number of grids. */
async function answerAll(user, solver) {
  while (await user.count(".question")) await reply(user, solver(await question(user)));
  return (await history(user)).length;
}

everyBrowserTest(
  "a known mistake is shown and named, and the answer stays secret",
  async (user) => {
    const solver = faultySolver("a start that is paid for", 1);
    await begin(user, input, 1, solver(input));
    const options = ["explain", "--part", "1", "--answer", solver(input)];
    assert.equal(await user.text(".verdict"), program(options, input).stdout.split("\n")[0]);
    const { mistakes } = JSON.parse(program([...options, "--format", "json"], input).stdout);
    const ids = mistakes.map(({ id }) => id);
    assert.deepEqual(await user.texts(".matches .diagnosis > summary"), ids);

    assert.ok((await answerAll(user, solver)) <= 8);
    assert.equal(await user.count(".finding"), 1);
    assert.match(await user.text(".finding h2"), /counts-start-cell/);
    assert.ok((await user.pixels("--route-0", ".finding canvas")) > 100);
    assert.ok(!(await user.text()).includes(rightSolver(input)));

    await user.click("Copy report");
    const report = await user.clipboard();
    assert.match(report, /part 1 is too high.*counts-start-cell/s);
    for (const secret of [rightSolver(input), solver(input), input.slice(0, 20)]) {
      assert.ok(!report.includes(secret), secret);
    }
  },
);

/** Whether the first picture has a route or marks. */
async function isDrawn(user) {
  const drawn = (colour) => user.pixels(colour, ".finding figure:first-child canvas");
  return (await drawn("--route-0")) + (await drawn("--wrong")) > 100;
}

for (const [bug, part, answer, viewport] of [
  ["a wrong table of turns", 1, 110, phone],
  ["a key by position", 1, 110],
  ["free skipped cells", 2, 90],
  ["a limit on one axis", 1, 90],
]) {
  pageTest(
    `${bug} gets a finding, with a grid that the solver gets wrong`,
    async (user, page) => {
      const solver = faultySolver(bug, part);
      await begin(user, example, part, answer);
      assert.ok((await answerAll(user, solver)) <= 12);
      assert.ok(await user.isOnScreen(".finding h2"));
      assert.ok(await isDrawn(user));
      await user.click("Get the failing grid, to test your fix", ".finding");
      const failing = await user.save("Save as a file", ".finding");
      assert.notEqual(solver(failing), search(failing, part).answer);
      await user.click("Copy report");
      assert.match(await user.clipboard(), /(^ *\d.*\n){2}/m);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    },
    { viewport },
  );
}

pageTest("the map zooms to a finding on a large grid", async (user) => {
  const solver = faultySolver("a limit on one axis", 1);
  await begin(user, generated("60"), 1, 100);
  await user.click("My solver reads only 60 × 60 grids");
  await answerAll(user, solver);
  assert.ok(await user.count(".finding .zoomed"));
  assert.ok(await isDrawn(user));
});

pageTest("a right solver gets no finding, and learns what to run", async (user) => {
  await begin(user, example, 1, 103);
  assert.ok((await answerAll(user, rightSolver)) <= 12);
  assert.equal(await user.count(".finding, .failure"), 0);
  assert.match(await user.text(".next-step"), /clumsy-crucible stress --part 1/);
});

pageTest("a number that cannot be from the grid is doubted, and shows no cause", async (user) => {
  await begin(user, input, 1, 5000);
  const first = await question(user);
  await reply(user, 5000);
  assert.match(await user.text(".warning"), /Is your solver reading this grid\?/);
  assert.deepEqual([await question(user), await history(user)], [first, []]);
  await reply(user, rightSolver(first));
  assert.equal(await user.count(".warning"), 0);
  while (!(await user.count(".warning"))) await reply(user, 500);
  await user.click("It really answers 500 on this grid");
  await answerAll(user, () => 500);
  assert.equal(await user.count(".finding"), 0);
});

pageTest("if every grid is skipped, it says so, and offers grids of one size", async (user) => {
  await begin(user, example, 1, 103);
  while (await user.count(".question")) await user.click("Skip this grid");
  assert.match(await user.text(".next-step"), /Nothing was tested/);
  await user.click("My solver reads only 13 × 13 grids", ".next-step");
  assert.match(await question(user), /^(\d{13}\n){13}$/);
});

pageTest("a right answer is called right, and a bad one is refused", async (user) => {
  await begin(user, example, 2, 94);
  assert.equal(await user.text(".verdict"), "94 is right for part 2.");
  assert.equal(await user.count(".question, .matches"), 0);
  await explain(user, "9x9");
  assert.match(await user.text(".bad"), /answer must be/);
  await explain(user, 95);
  await reply(user, "9x9");
  assert.match(await user.text(".question .bad"), /answer must be/);
  assert.deepEqual(await history(user), []);
});

pageTest("any earlier answer can be corrected, and the later ones are kept", async (user) => {
  await begin(user, example, 1, 103);
  const first = await question(user);
  for (let turn = 0; turn < 3; turn++) await reply(user, rightSolver(await question(user)));
  const [before, next] = [await history(user), await question(user)];
  await user.click("Change answer 1");
  assert.equal(await question(user), first);
  const tooHigh = Number(rightSolver(first)) + 1;
  await reply(user, tooHigh);
  assert.equal((await history(user))[0], `${tooHigh} is too high`);
  await user.click("Change answer 1");
  await reply(user, rightSolver(first));
  assert.deepEqual([await history(user), await question(user)], [before, next]);
});

pageTest("a changed answer or part loses its verdict, but not the investigation", async (user) => {
  await begin(user, example, 1, 103);
  await reply(user, rightSolver(await question(user)));
  const before = await history(user);
  await user.click("Explain");
  assert.deepEqual(await history(user), before);

  await user.click("Part 2");
  assert.equal(await user.count(".verdict, .history li"), 0);
  await user.click("Part 1");
  assert.deepEqual(await history(user), before);

  await user.type("Your solver's answer", 104);
  assert.equal(await user.count(".verdict"), 0);
  await user.click("Explain");
  await user.click("No: keep my answers");
  assert.deepEqual(await history(user), before);
  await explain(user, 105);
  await user.click("Yes: start again");
  assert.deepEqual(await history(user), []);
});

pageTest("a small grid suits the user's solver, and each choice can be undone", async (user) => {
  await begin(user, input.trimEnd().replaceAll("\n", "\r\n"), 2, 999);
  const saved = await user.save("Save as a file", ".question");
  assert.match(saved, /^(\d+\r\n)+\d+$/);
  await user.click("Copy", ".question");
  assert.equal(await user.clipboard(), saved);

  const first = await question(user);
  await user.click("Skip this grid");
  const second = await question(user);
  assert.notEqual(second, first);
  assert.deepEqual(await history(user), ["skipped"]);

  await user.click("My solver reads only 40 × 40 grids");
  assert.match(await question(user), /^(\d{40}\n){40}$/);
  await user.click("My solver reads only 40 × 40 grids");
  assert.equal(await question(user), second);
});

pageTest(
  "after a change of code it asks for the new answer, and keeps no old one",
  async (user) => {
    await begin(user, example, 1, 103);
    const first = await question(user);
    await reply(user, rightSolver(first));
    await user.click("I changed my code: start again");
    assert.equal(await user.count(".verdict, .question, .history li"), 0);
    await reply(user, 103);
    assert.deepEqual([await question(user), await history(user)], [first, []]);
  },
);

pageTest("it asks before a reload or another grid loses the answers", async (user, page) => {
  await begin(user, example, 1, 103);
  await reply(user, rightSolver(await question(user)));
  const before = await history(user);
  user.agrees = false;
  await page.evaluate(() => location.reload());
  await user.drop(await question(user));
  assert.deepEqual([user.dialogs, await history(user)], [["beforeunload", "confirm"], before]);

  user.agrees = true;
  await user.drop(example);
  await page.reload();
  assert.equal(user.dialogs.length, 3);
});
