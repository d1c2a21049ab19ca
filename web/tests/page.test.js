// What holds for the page as a whole.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { pageUrl } from "./browser.js";
import { example, heatLosses, pageTest } from "./support.js";

test("the file is under 1.5 MB", () => {
  assert.ok(readFileSync(pageUrl).length < 1_500_000);
});

pageTest(
  "on a static host it asks for nothing more, and is not allowed to",
  async (user, page, faults) => {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(pageUrl));
    })
      .listen(0, "127.0.0.1")
      .unref();
    await once(server, "listening");
    await user.visit(`http://127.0.0.1:${server.address().port}/day17/`);
    await user.click("Example 1");
    assert.deepEqual(await user.answers(), [102, 94]);
    assert.deepEqual(faults, []);
    await assert.rejects(page.evaluate(() => fetch("/more")));
    await user.wait();
    assert.deepEqual(asked, ["/day17/"]);
    assert.match(faults.splice(0).join(), /Content Security Policy/);
  },
);

pageTest("it carries the licence notices", async (user) => {
  await user.click("Licences");
  const notices = await user.text("footer pre");
  for (const holder of [
    "clumsy-crucible",
    "Victor Zverovich",
    "Apache",
    "Emscripten",
    "Rich Felker",
  ]) {
    assert.ok(notices.includes(holder), holder);
  }
});

pageTest("long work can be cancelled, and the page works after it", async (user, page) => {
  await user.click("Example 1");
  await user.holdEngine();
  await user.click("Part 2");
  await page.waitForSelector(".busy", { visible: true });
  await Promise.all([
    new Promise((done) => page.once("workerdestroyed", done)),
    user.click("Cancel"),
  ]);
  await user.releaseEngine();
  assert.match(await user.text(".callout.row"), /Cancelled/);
  assert.deepEqual(await user.answers(), []);
  await user.click("Try again");
  assert.deepEqual(await user.answers(), [94]);
});

pageTest("the crucible carries over from screen to screen", async (user) => {
  const chosen = async (tool) => {
    await user.click(tool);
    return (await user.texts(".choice :has(> :checked)"))[0];
  };
  await user.click("Example 1");
  assert.deepEqual([await chosen("Check my route"), await chosen("Solve")], ["Part 1", "Both"]);
  await user.click("Part 2");
  for (const tool of await user.texts("nav a")) assert.equal(await chosen(tool), "Part 2");
  await user.click("Custom");
  await user.type("Longest run", 6);
  assert.deepEqual(
    [await chosen("My answer is wrong"), await chosen("Solve")],
    ["Part 2", "Custom"],
  );
  assert.deepEqual(await user.answers(), heatLosses(example, "--min-run=2", "--max-run=6"));
});

pageTest("a keyboard alone leads from an input to its answers", async (user, page) => {
  const tabTo = async (name) => {
    for (let presses = 0; presses < 20; presses++) {
      await page.keyboard.press("Tab");
      if ((await page.evaluate(() => document.activeElement.textContent)) === name) return;
    }
    assert.fail(`Tab does not reach ${name}`);
  };
  await page.keyboard.sendCharacter(example);
  await tabTo("Use this grid");
  await user.press("Enter");
  await tabTo("Show both answers");
  await user.press("Enter");
  assert.deepEqual(await user.answers(), [102, 94]);
  await tabTo("Save the picture");
});

pageTest(
  "every screen fits a phone",
  async (user, page) => {
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(await width(), 320);
    await user.click("Example 1");
    for (const tool of await user.texts("nav a")) {
      await user.click(tool);
      assert.equal(await width(), 320, tool);
    }
  },
  { viewport: { width: 320, height: 640 } },
);
