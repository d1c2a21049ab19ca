// node web/bench.js GRID...: times the solving of both parts in the page, from the request to the
// worker until its reply, routes included.

import { readFileSync } from "node:fs";
import { launch, pageUrl } from "./tests/browser.js";
import { User } from "./tests/user.js";

const repeats = 9;
const browser = await launch("Chromium");
for (const path of process.argv.slice(2)) {
  const user = new User(await browser.newPage());
  await user.visit(pageUrl.href);
  await user.drop(readFileSync(path, "utf8"));
  await user.page.evaluate(() => performance.clearMeasures());
  await user.click("Show both answers");
  for (let i = 0; i < repeats; i++) {
    await user.page.$eval(".solve details", (trip) => trip.dispatchEvent(new Event("input")));
    await user.wait();
  }
  const [first, ...later] = await user.page.evaluate(() =>
    performance.getEntriesByName("solve").map((entry) => entry.duration),
  );
  const median = later.sort((a, b) => a - b)[(repeats - 1) / 2];
  console.log(`${path}: ${first.toFixed(1)} ms at first, then ${median.toFixed(1)} ms`);
  await user.page.close();
}
await browser.close();
