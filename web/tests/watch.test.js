import assert from "node:assert/strict";
import { example, generated, pageTest, program } from "./support.js";

const counts = async (page) => (await page.locator(".count").allTextContents()).map(Number);

function statesSettled(engine) {
  const { stderr } = program(["--part", "2", "--engine", engine, "--stats"], example);
  return Number(stderr.match(/states settled (\d+)/)[1]);
}

pageTest("both searches end with the program's counts of states", async (user, page) => {
  await user.click("Example 1");
  await user.click("Watch the search");
  await user.click("Part 2");
  await page.getByRole("slider").press("End");
  assert.deepEqual(await counts(page), [statesSettled("plain"), statesSettled("auto")]);
  assert.equal(await page.getByText("Finished, with heat loss 94.").count(), 2);
});

pageTest("the searches can be stepped, played and paused", async (user, page) => {
  await user.click("Example 1");
  await user.click("Watch the search");
  for (const button of ["Step", "Step", "Step back"]) await user.click(button);
  assert.deepEqual(await counts(page), [1, 1]);
  await user.click("Play");
  await page.waitForFunction(() => Number(document.querySelector(".count").textContent) > 2);
  await user.click("Pause");
  const paused = await counts(page);
  await page.waitForTimeout(400);
  assert.deepEqual(await counts(page), paused);
});

pageTest("a search too long to replay is refused", async (user) => {
  await user.open(generated("1410"));
  await user.click("Watch the search");
  await user.click("Show the search and the answer");
  assert.match(await user.text("main"), /too many to replay/);
});

pageTest("a search that could not be guided says so", async (user) => {
  await user.open(generated("4x4"));
  await user.click("Watch the search");
  await user.click("Part 2");
  await user.click("Show the search and the answer");
  assert.match(await user.text(".search"), /there is no route.*no guide here: \w/s);
});
