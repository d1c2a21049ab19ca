import assert from "node:assert/strict";
import { search } from "./solver.js";
import { everyBrowserTest, example, generated, pageTest, program } from "./support.js";

const counts = async (user) => (await user.texts(".count")).map(Number);

function statesSettled(engine) {
  const { stderr } = program(["--part", "2", "--engine", engine, "--stats"], example);
  return Number(stderr.match(/states settled (\d+)/)[1]);
}

everyBrowserTest("both searches end with the program's counts of states", async (user) => {
  await user.click("Example 1");
  await user.click("Watch the search");
  await user.click("Part 2");
  await user.click("Place in the search");
  await user.press("End");
  assert.deepEqual(await counts(user), [statesSettled("plain"), statesSettled("auto")]);
  assert.match(await user.text(), /(Finished, with heat loss 94.*){2}/s);
  assert.match(await user.text(), /of \d+ states.*of \d+ turns.*different unit/s);
});

/** Stops the page's clock. The result moves it on, and waits for the frame that shows it. */
async function stopClock(user) {
  await user.page.evaluate(() => {
    window.now = 0;
    performance.now = () => window.now;
  });
  return async () => {
    await user.page.evaluate(() => (window.now += 200));
    await user.wait();
  };
}

pageTest("the searches can be stepped, played and paused", async (user) => {
  const tick = await stopClock(user);
  await user.click("Example 1");
  await user.click("Watch the search");
  for (const button of ["Step", "Step", "Step back"]) await user.click(button);
  assert.deepEqual(await counts(user), [1, 1]);
  await user.click("Play");
  await tick();
  await user.click("Pause");
  const paused = await counts(user);
  assert.ok(paused[0] > 1);
  await tick();
  assert.deepEqual(await counts(user), paused);
});

pageTest("the first click on Play acts, also before the search has come", async (user) => {
  const tick = await stopClock(user);
  await user.click("Example 1");
  await user.click("Watch the search");
  await user.click("Custom");
  await user.holdEngine();
  await user.type("Longest run", 6);
  await user.click("Play");
  await user.releaseEngine();
  await tick();
  assert.ok((await counts(user))[0] > 0);
});

pageTest("a zoomed map follows the search", async (user) => {
  await user.click("A generated grid");
  await user.click("Watch the search");
  await user.pressOnMap("=", "=", "=");
  for (const action of ["Step", "Place in the search", "Step back"]) {
    await user.click(action);
    assert.ok((await user.pixels("--wrong", ".search:first-child canvas")) > 0, action);
  }
});

/** The caption's shortcut: a state that may turn stands for the longer runs there too. */
function withLongerRuns(minRun) {
  return ({ row, col, way, run }) =>
    Array.from({ length: run < minRun ? 1 : 10 }, (_, more) => `${[row, col, way, run + more]}`);
}

pageTest("the plain search counts what its caption says", async (user) => {
  await user.open(generated("60"));
  await user.click("Show both answers");
  await user.click("Watch the search");
  for (const [part, minRun] of [
    [1, 1],
    [2, 4],
  ]) {
    await user.click(`Part ${part}`);
    const [, shown] = (await user.text()).replaceAll(",", "").match(/of (\d+) states/);
    const expected = search(generated("60"), part, { keysOf: withLongerRuns(minRun) }).states;
    // The order of ties changes the count a little.
    assert.ok(Math.abs(shown / expected - 1) < 0.05, `${shown} against ${expected}`);
  }
});

pageTest("a search too long to replay is refused", async (user) => {
  await user.open(generated("1000"));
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
