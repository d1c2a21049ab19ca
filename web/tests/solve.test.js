import assert from "node:assert/strict";
import {
  everyBrowserTest,
  example,
  generated,
  heatLosses,
  input,
  pageTest,
  phone,
  program,
} from "./support.js";

const picture = (text, ...options) => program(["--format", "svg", ...options], text).stdout;

pageTest("answers and pictures are the program's, on grids of every shape", async (user) => {
  const recipes = [["1x1"], ["4x4"], ["5x900"], ["300x7", "uniform"], ["201", "maze"]];
  for (const text of [input, ...recipes.map((recipe) => generated(...recipe))]) {
    await user.open(text);
    await user.click("Show both answers");
    assert.deepEqual(await user.answers(), heatLosses(text));
    assert.equal(await user.save("Save the picture"), picture(text));
  }
});

everyBrowserTest("any crucible, start and goal can be asked for", async (user) => {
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
  assert.equal(await user.text(".bad"), "“Shortest run” must not be more than “Longest run”.");
  await user.type("Longest run", 4);
  await user.type("Start row", 141);
  assert.equal(await user.text(".bad"), "“Start row” must be a whole number from 0 to 140.");
});

pageTest("the first click after typing acts, also if the answer comes during it", async (user) => {
  await user.click("Example 1");
  await user.click("Custom");
  await user.type("Shortest run", 3);
  assert.equal(await user.save("Save the picture"), picture(example, "--min-run=3", "--max-run=5"));
  await user.holdEngine();
  await user.type("Longest run", 6);
  const place = await user.placeOf("Save the picture");
  const saved = await user.download(() => user.clickAt(place, () => user.releaseEngine()));
  assert.equal(saved, picture(example, "--min-run=3", "--max-run=6"));
});

pageTest("what is saved during a solve is new, and the solve goes on", async (user) => {
  await user.click("Example 1");
  for (const [part, button, expected] of [
    [2, "Save the picture", picture(example, "--part=2")],
    [1, "Save grid", example],
  ]) {
    await user.holdEngine();
    await user.click(`Part ${part}`);
    await user.click(button);
    assert.equal(await user.download(() => user.releaseEngine()), expected);
    assert.deepEqual(await user.answers(), heatLosses(example, `--part=${part}`));
  }
});

pageTest("a step shows its run and the heat so far", async (user, page) => {
  await user.click("Example 2");
  await user.click("Part 2");
  await page.mouse.move(...(await user.placeOnMap(7.5 / 12, 0.5)));
  const step =
    /Row 2, column 7: heat 9\s+Step 9. Heat so far: 25\s+Cell 2 of a run of 4, going down/;
  assert.match(await user.text(".tooltip"), step);
  await user.pressOnMap("Shift+N", "p");
  assert.match(await user.text(".described"), step);
});

everyBrowserTest(
  "a changed digit or end moves the route, is saved, and can be undone",
  async (user) => {
    await user.click("Example 1");
    await user.pressOnMap("ArrowRight", "0");
    const changed = `20${example.slice(2)}`;
    assert.deepEqual(await user.answers(), heatLosses(changed));
    assert.equal(await user.save("Save the picture"), picture(changed));
    assert.equal(await user.save("Save grid"), changed);
    await user.click("Goal here");
    assert.deepEqual(await user.answers(), heatLosses(changed, "--to", "0,1"));
    assert.match(
      await user.text(".changes"),
      /the goal to row 0, column 1\. You changed 1 digit\./,
    );
    await user.pressOnMap("Shift+ArrowDown", "s");
    assert.match(await user.text(".changes"), /the start to row 10, column 1/);
    await user.click("Undo my changes");
    assert.deepEqual(await user.answers(), [102, 94]);
    assert.equal(await user.text(".changes"), "");
  },
);

pageTest("the tooltip follows a digit that is changed by key", async (user, page) => {
  await user.click("Example 2");
  await user.click("Part 2");
  const [x, y] = await user.placeOnMap(7.5 / 12, 0.5);
  await user.clickAt([x, y]);
  await page.mouse.move(x + 1, y);
  await user.press("2");
  assert.match(await user.text(".tooltip"), /heat 2\s+Step 9. Heat so far: 18/);
});

pageTest("a picture that is tried again is of the question on screen", async (user) => {
  await user.click("Example 1");
  await user.holdEngine();
  await user.click("Save the picture");
  await user.press("Escape");
  await user.releaseEngine();
  await user.pressOnMap("Shift+ArrowDown", "g");
  assert.equal(await user.save("Try again"), picture(example, "--to=10,0"));
});

pageTest("the note of changes and the map follow, also while a field is bad", async (user) => {
  await user.click("Example 1");
  await user.click("Custom");
  await user.type("Longest run", 1);
  const unchanged = await user.pixels("--heat-0");
  await user.pressOnMap("ArrowRight", "0", "ArrowDown", "g");
  assert.match(await user.text(".changes"), /the goal.*1 digit/);
  await user.click("Undo my changes");
  assert.equal(await user.text(".changes"), "");
  assert.equal(await user.pixels("--heat-0"), unchanged);
});

for (const [screen, viewport, answers] of [
  ["a desktop", undefined, ".answer"],
  ["a phone", phone, ".brief-answers"],
]) {
  pageTest(
    `on ${screen} an edit shows its answer, and moves neither the map nor the buttons`,
    async (user) => {
      await user.click("Example 1");
      const cell = await user.placeOnMap(0.3, 0.1);
      const tops = () => Promise.all(["canvas", ".digits"].map((part) => user.topOf(part)));
      const before = await tops();
      await user.clickAt(cell);
      for (const edit of ["Set the heat to 9", "Set the heat to 0", "Goal here"]) {
        await user.click(edit);
        assert.deepEqual(await tops(), before);
        assert.ok(await user.isOnScreen(answers));
        const [part1, part2] = await user.answers();
        assert.equal(
          (await user.texts(".brief-answers")).join(),
          `Part 1: ${part1}, Part 2: ${part2 ?? "No route"}`,
        );
      }
      assert.match(await user.text(".described"), /heat 0/);
    },
    { viewport },
  );
}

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

  const middle = await user.placeOnMap(0.5, 0.5);
  const column = async () => Number((await user.text(".tooltip")).match(/column (\d+)/)[1]);
  await page.mouse.move(...middle);
  await page.mouse.wheel({ deltaY: -5000 });
  await page.waitForSelector(".zoomed");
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
