import assert from "node:assert/strict";
import { example, generated, input, pageTest, program, solved } from "./support.js";

const heatLosses = (...question) => solved(...question).map((result) => result.heat_loss);

pageTest("answers and pictures are the program's, on grids of every shape", async (user) => {
  const recipes = [["1x1"], ["4x4"], ["5x900"], ["300x7", "uniform"], ["201", "maze"]];
  for (const text of [input, ...recipes.map((recipe) => generated(...recipe))]) {
    await user.open(text);
    await user.click("Show both answers");
    assert.deepEqual(await user.answers(), heatLosses(text));
    assert.equal(await user.save("Save the picture"), program(["--format", "svg"], text).stdout);
  }
});

pageTest("any crucible, start and goal can be asked for", async (user, page) => {
  await user.click("A generated grid");
  await user.click("Custom");
  await user.type("Shortest run", 3);
  await user.type("Longest run", "");
  await user.click("Start and goal");
  await user.type("Start row", 100);
  await user.type("Goal column", 9);
  const options = ["--min-run", "3", "--from", "100,0", "--to", "140,9"];
  assert.deepEqual(await user.answers(), heatLosses(generated("141"), ...options));

  await user.type("Longest run", 2);
  assert.deepEqual(await user.answers(), []);
  assert.equal(await page.locator(".notice .bad").count(), 1);
});

pageTest("a step shows its run and the heat so far", async (user, page) => {
  await user.click("Example 2");
  await user.click("Part 2");
  const { width, height } = await page.locator("canvas").boundingBox();
  await page.locator("canvas").hover({ position: { x: width * (7.5 / 12), y: height / 2 } });
  const step =
    /Row 2, column 7: heat 9\s+Step 9. Heat so far: 25\s+Cell 2 of a run of 4, going down/;
  assert.match(await user.text(".tooltip"), step);
  await page.locator("canvas").focus();
  await user.press("Shift+N", "p");
  assert.match(await user.text(".described"), step);
});

pageTest("changing a digit or the goal moves the route", async (user, page) => {
  await user.click("Example 1");
  await page.locator("canvas").focus();
  await user.press("ArrowRight", "0");
  const changed = `20${example.slice(2)}`;
  assert.deepEqual(await user.answers(), heatLosses(changed));
  assert.equal(await user.save("Save the picture"), program(["--format", "svg"], changed).stdout);
  await user.click("Undo my changes");
  assert.deepEqual(await user.answers(), [102, 94]);
  await user.click("Goal here");
  assert.deepEqual(await user.answers(), heatLosses(example, "--to", "0,1"));
});

pageTest("a route of a million steps is drawn with few lines", async (user, page) => {
  await page.evaluate(() => {
    const { lineTo } = Path2D.prototype;
    window.linesDrawn = 0;
    Path2D.prototype.lineTo = function (x, y) {
      window.linesDrawn++;
      lineTo.call(this, x, y);
    };
  });
  await user.open(generated("5x500000"));
  await user.click("Show both answers");
  const lines = await page.evaluate(() => window.linesDrawn);
  assert.ok(lines > 100 && lines < 20_000, `${lines}`);
});

pageTest("1410x1410 can be pasted, solved, zoomed and panned", async (user, page) => {
  const text = generated("1410");
  await user.paste(text);
  await user.click("Show both answers");
  assert.deepEqual(await user.answers(), heatLosses(text));
  assert.ok((await user.pixels("--route-0")) > 100);

  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const middle = [x + width / 2, y + height / 2];
  const column = async () => Number((await user.text(".tooltip")).match(/column (\d+)/)[1]);
  await page.mouse.move(...middle);
  await page.mouse.wheel(0, -5000);
  await user.wait();
  assert.equal(await user.pixels("--route-0"), 0);
  await page.mouse.move(middle[0] + 1, middle[1]);
  const before = await column();
  await page.mouse.down();
  await page.mouse.move(middle[0] - 192, middle[1]);
  await page.mouse.up();
  await page.mouse.move(middle[0], middle[1]);
  assert.equal(await column(), before + 2);
  await user.click("Fit the grid");
  assert.ok((await user.pixels("--route-0")) > 100);
});
