import assert from "node:assert/strict";
import { example, input, pageTest, pathOf, program, solved } from "./support.js";

async function check(user, route) {
  await user.paste(route);
  await user.click("Check");
  return user.page.locator(".verdict").textContent();
}

function programSays(route, ...options) {
  return program(["check", "--route", "-", ...options, pathOf("inputs/generated.txt")], route);
}

pageTest("a route gets the program's verdict, and a bad step is marked", async (user) => {
  await user.open(input);
  await user.click("Check my route");
  await user.click("Part 2");
  const [part1, part2] = solved(input);
  const drawn = program(["--part", "2", "--format", "map"], input).stdout;
  for (const route of [part2.moves, drawn, part1.moves, "R10 D10 ".repeat(14), "R5 U1"]) {
    const { stdout, status } = programSays(route, "--part", "2");
    assert.equal(await check(user, route), stdout);
    assert.equal((await user.pixels("--wrong")) > 0, status === 1, route);
  }
});

pageTest("cells can be read as x,y when that fits better", async (user) => {
  await user.open("1199\n9119\n9911\n9991\n");
  await user.click("Check my route");
  const route = "[(0,0),(1,0),(1,1),(2,1),(2,2),(3,2),(3,3)]";
  assert.match(await check(user, route), /not the least/);
  await user.click("Read the cells as x,y");
  assert.match(await user.text(".verdict"), /heat loss 6. That is the least/);
});

pageTest("text that holds no route is refused, with its place", async (user, page) => {
  await user.open(example);
  await user.click("Check my route");
  await user.paste("<b>hello</b>");
  await user.click("Check");
  const [, message] = programSays("<b>hello</b>", "--part", "1").stderr.match(/:\d+:\d+: (.*)/);
  assert.ok((await page.getByRole("alert").textContent()).includes(message));
  assert.match(await user.text(".excerpt"), /<b>hello<\/b>/);
});
