import assert from "node:assert/strict";
import {
  everyBrowserTest,
  example,
  input,
  pageTest,
  pathOf,
  phone,
  program,
  solved,
} from "./support.js";

async function check(user, route) {
  await user.paste(route);
  await user.click("Check");
  return user.text(".verdict");
}

function programSays(route, ...options) {
  return program(["check", "--route", "-", ...options, pathOf("inputs/generated.txt")], route);
}

everyBrowserTest("a route gets the program's verdict, and a bad step is marked", async (user) => {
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

pageTest("the choice of row,col or x,y lasts", async (user) => {
  const grid = "1199\n9119\n9911\n9991\n";
  const route = "[(0,0),(1,0),(1,1),(2,1),(2,2),(3,2),(3,3)]";
  const best = /heat loss 6. That is the least/;
  await user.open(grid);
  await user.click("Check my route");
  assert.match(await check(user, route), /not the least/);
  await user.click("Read the cells as x,y");
  assert.match(await user.text(".verdict"), best);
  assert.match(await check(user, `Route: ${route}`), best);
  await user.open(grid);
  await user.click("Check my route");
  assert.match(await check(user, route), best);
  await user.click("row,col");
  assert.match(await user.text(".verdict"), /not the least/);
});

pageTest("a bad route is shown as it was read, with the order of its cells", async (user) => {
  await user.click("Example 1");
  await user.click("Check my route");
  await user.click("x,y");
  assert.match(await check(user, "0,0 1,0 2,0 3,0 4,0 4,1"), /row,col.*x,y.*R4 D1/s);
  await check(user, "row=0 col=0\nrow=0 col=1\nrow=1 col=1\nrow=1 col=2");
  await user.click("Read the cells as row,col");
  assert.match(await user.text(".verdict"), /R1 D1 R1/);
});

pageTest("the verdict goes when the route is changed", async (user) => {
  await user.click("Example 1");
  await user.click("Check my route");
  for (const change of [() => user.type("Your route", "v"), () => user.paste("vv")]) {
    assert.match(await check(user, ">>>>"), /Illegal/);
    await change();
    assert.equal(await user.count(".verdict"), 0);
    assert.equal(await user.pixels("--wrong"), 0);
  }
});

for (const [screen, viewport] of [
  ["a low window", { width: 1000, height: 500 }],
  ["a phone", phone],
]) {
  pageTest(
    `on ${screen} the bad step and each new verdict come into view`,
    async (user) => {
      await user.open(input);
      await user.click("Check my route");
      await check(user, "R3 D3 ".repeat(40));
      await user.click("Zoom to that step");
      await check(user, ">>>>");
      assert.ok((await user.pixels("--wrong")) > 100);
      assert.ok(await user.isOnScreen("canvas"));
      assert.ok(await user.isOnScreen(".verdict"));
      assert.equal(await user.count(".zoomed"), 1);
      for (const choice of ["Part 2", "x,y", "Custom"]) {
        await user.page.evaluate(() => scrollTo(0, 0));
        await user.click(choice);
        assert.ok(await user.isOnScreen(".verdict"), choice);
      }
      await user.type("Longest run", 3);
      assert.ok(await user.isOnScreen(":focus"));
    },
    { viewport },
  );
}

pageTest("a route file can be opened or dropped", async (user) => {
  await user.open(input);
  await user.click("Check my route");
  const [{ moves }] = solved(input);
  await user.pickFile(moves, "route.txt");
  assert.equal(await user.text(".verdict"), programSays(moves, "--part", "1").stdout);
  await user.drop(">>>>");
  assert.match(await user.text(".verdict"), /step 4/);
  assert.equal(await user.text("h1"), "input.txt");
  await user.pickFile("hello", "notes.txt");
  assert.match(await user.text(".bad"), /^notes.txt, line 1/);
});

everyBrowserTest("a UTF-16 file gives the same as a UTF-8 one", async (user) => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  await user.open(utf16(input));
  await user.click("Check my route");
  const [{ moves }] = solved(input);
  for (const file of [utf16(moves), utf16(moves).swap16()]) {
    await user.pickFile(file, "route.txt");
    assert.equal(await user.text(".verdict"), programSays(moves, "--part", "1").stdout);
  }
});

everyBrowserTest("a route too long to show can be deleted, or typed over", async (user, page) => {
  await user.click("Example 1");
  await user.click("Check my route");
  for (const [key, left] of [
    ["Backspace", ""],
    ["v", "v"],
  ]) {
    assert.match(await check(user, "><".repeat(60_000)), /step 2/);
    await page.focus("textarea");
    await user.press(key);
    assert.equal(await page.$eval("textarea", (box) => box.value), left);
    assert.equal(await user.count(".verdict"), 0);
    await user.click("Check");
    assert.equal(await user.count(".verdict"), left.length);
  }
});

pageTest("of a route that loops, only a few rounds are drawn and described", async (user) => {
  await user.click("Example 1");
  await user.click("Check my route");
  await user.drop("0,0\n0,1\n", 20_000);
  assert.match(await user.text(".verdict"), /step 2/);
  await user.pressOnMap("ArrowRight");
  assert.equal(await user.count(".described .keyed"), 4);
});

pageTest("text that holds no route is refused, with its place", async (user) => {
  await user.open(example);
  await user.click("Check my route");
  await user.paste("<b>hello</b>");
  await user.click("Check");
  const [, message] = programSays("<b>hello</b>", "--part", "1").stderr.match(/:\d+:\d+: (.*)/);
  assert.ok((await user.text(".bad")).includes(message.slice(1)));
  assert.match(await user.text(".excerpt"), /<b>hello<\/b>/);
});
