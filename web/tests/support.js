// Opens the built page in Chromium, and runs the built program to compare it with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, pageUrl } from "./browser.js";
import { User } from "./user.js";

const root = new URL("../../", import.meta.url);
export const pathOf = (path) => fileURLToPath(new URL(path, root));
export const example = readFileSync(pathOf("inputs/example.txt"), "utf8");
export const input = readFileSync(pathOf("inputs/generated.txt"), "utf8");

/** The program's stdout and stderr. */
export function program(words, text = "") {
  const options = { input: text, encoding: "utf8", maxBuffer: 1 << 26 };
  const run = spawnSync(pathOf("build/clumsy-crucible"), words, options);
  assert.ifError(run.error);
  return run;
}

export function solved(text, ...options) {
  return JSON.parse(program(["--format", "json", ...options], text).stdout).results;
}

export function generated(size, style = "puzzle", seed = 1) {
  return program(["generate", "--size", size, "--style", style, "--seed", `${seed}`]).stdout;
}

export const browser = await launch();
after(() => browser.close());

/**
 * A test on a fresh page. It also fails if the page makes a request or logs an error, which is
 * what a request that the page's policy blocked would do.
 */
export function pageTest(name, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.context().on("request", (request) => {
      const url = request.url();
      if (url !== pageUrl.href && !/^(blob|data):/.test(url)) faults.push(url);
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    try {
      await page.goto(pageUrl.href);
      await page.locator("textarea").waitFor();
      await body(new User(page), page);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}
