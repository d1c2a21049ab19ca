// What holds for the page as a whole.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { pageUrl } from "./browser.js";
import { browser, example, generated, pageTest } from "./support.js";
import { User } from "./user.js";

test("the file is under 1.5 MB", () => {
  assert.ok(readFileSync(pageUrl).length < 1_500_000);
});

test("on a static host it asks for nothing more, and is not allowed to", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(pageUrl));
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const user = new User(await browser.newPage());
  t.after(() => user.page.close());
  await user.page.goto(`http://127.0.0.1:${server.address().port}/day17/`);
  await user.click("Example 1");
  assert.deepEqual(await user.answers(), [102, 94]);
  await assert.rejects(user.page.evaluate(() => fetch("/more")));
  assert.deepEqual(asked, ["/day17/"]);
});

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
  await user.open(generated("2000", "uniform"));
  await user.click("My answer is wrong");
  await user.type("Your solver's answer", 99_999);
  await page.getByRole("button", { name: "Explain" }).click();
  await user.click("Cancel");
  assert.match(await user.text(".notice"), /Cancelled/);
  await user.click("Change grid");
  await user.click("Example 1");
  assert.deepEqual(await user.answers(), [102, 94]);
});

pageTest("a keyboard alone leads from an input to its answers", async (user, page) => {
  const tabTo = async (name) => {
    for (let presses = 0; presses < 20; presses++) {
      await page.keyboard.press("Tab");
      if ((await page.evaluate(() => document.activeElement.textContent)) === name) return;
    }
    assert.fail(`Tab does not reach ${name}`);
  };
  await page.keyboard.insertText(example);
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
    for (const tool of await page.locator("nav a").allTextContents()) {
      await user.click(tool);
      assert.equal(await width(), 320, tool);
    }
  },
  { viewport: { width: 320, height: 640 }, colorScheme: "dark" },
);
