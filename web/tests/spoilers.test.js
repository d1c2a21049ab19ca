import assert from "node:assert/strict";
import { input, pageTest, solved } from "./support.js";

const [part1, part2] = solved(input).map((result) => result.heat_loss);

async function assertHidden(user, ...answers) {
  const text = await user.page.locator("main").textContent();
  for (const answer of answers) assert.ok(!text.includes(answer), text);
  if (await user.page.locator("canvas").count()) assert.equal(await user.pixels("--route-0"), 0);
}

pageTest("no screen gives away the answer or the route of the user's input", async (user, page) => {
  await user.open(input);
  await page.locator("canvas").focus();
  await user.press("n", "ArrowDown", "5");
  await assertHidden(user, part1, part2);
  assert.equal(await page.getByText("Save the picture").count(), 0);
  for (const tool of await page.locator("nav a").allTextContents()) {
    await user.click(tool);
    await user.click("Part 2");
    await assertHidden(user, part1, part2);
  }
  assert.equal(await page.locator("canvas").count(), 0);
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
