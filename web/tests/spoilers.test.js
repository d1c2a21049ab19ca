import assert from "node:assert/strict";
import { heatLosses, input, pageTest } from "./support.js";

const [part1, part2] = heatLosses(input);

async function assertHidden(user, ...answers) {
  const text = (await user.texts("main")).join();
  for (const answer of answers) assert.ok(!text.includes(answer), text);
  if (await user.count("canvas")) assert.equal(await user.pixels("--route-0"), 0);
}

pageTest("no screen gives away the answer or the route of the user's input", async (user) => {
  await user.open(input);
  await user.pressOnMap("n", "ArrowDown", "5");
  await assertHidden(user, part1, part2);
  assert.doesNotMatch(await user.text(), /Save the picture/);
  for (const tool of await user.texts("nav a")) {
    await user.click(tool);
    await user.click("Part 2");
    await assertHidden(user, part1, part2);
  }
  assert.equal(await user.count("canvas"), 0);
});

pageTest("a cancelled picture cannot be tried again for a hidden answer", async (user) => {
  await user.open(input);
  await user.click("Part 1");
  await user.click("Show the answer");
  await user.holdEngine();
  await user.click("Save the picture");
  await user.press("Escape");
  await user.releaseEngine();
  assert.match(await user.text(), /Try again/);
  await user.click("Part 2");
  assert.doesNotMatch(await user.text(), /Try again/);
});

pageTest("one click shows one part, on one input", async (user) => {
  await user.open(input);
  await user.click("Part 1");
  await user.click("Show the answer");
  assert.deepEqual(await user.answers(), [part1]);
  assert.ok((await user.pixels("--route-0")) > 100);
  await user.click("Part 2");
  await assertHidden(user, part2);
  await user.click("Both");
  await assertHidden(user, part2);
  await user.click("Show both answers");
  await user.open(input);
  await assertHidden(user, part1, part2);
});

pageTest("the answer to another question does not show the puzzle's own", async (user) => {
  await user.open(input);
  await user.click("Custom");
  await user.click("Show the answer");
  await user.type("Shortest run", 1);
  assert.deepEqual(await user.answers(), heatLosses(input, "--min-run=1", "--max-run=5"));
  await user.type("Longest run", 3);
  await assertHidden(user, part1);

  await user.click("Both");
  for (const edit of ["g", "0"]) {
    await user.pressOnMap("Shift+ArrowRight", edit);
    assert.deepEqual(await user.answers(), []);
    await user.click("Show both answers");
    assert.equal((await user.answers()).length, 2);
    await user.click("Undo my changes");
    await assertHidden(user, part1, part2);
  }
  await user.click("Watch the search");
  assert.equal(await user.count("canvas"), 0);
});
