// Opens the built page in a browser, and runs the built program to compare it with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { browsers, launch, pageUrl } from "./browser.js";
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

export const heatLosses = (...question) => solved(...question).map((result) => result.heat_loss);

export const phone = { width: 360, height: 640 };
const desktop = { width: 1000, height: 700 };

/** No test waits for the clock. This only ends one that hangs. */
const timeout = Number(process.env.TEST_TIMEOUT_MS ?? 300_000);

const scratch = mkdtempSync(join(tmpdir(), "clumsy-crucible-"));
const started = [];
after(async () => {
  for (const browser of started) await browser.close();
  rmSync(scratch, { recursive: true });
});

async function openTab(browserName) {
  const browser = await launch(browserName);
  started.push(browser);
  const downloadPath = mkdtempSync(join(scratch, "downloads-"));
  const context = await browser.createBrowserContext({
    downloadBehavior: { policy: "allow", downloadPath },
  });
  const page = await context.newPage();
  const faults = [];
  const user = new User(page, scratch, downloadPath);
  page.setDefaultTimeout(0);
  page.on("request", (request) => {
    const isThePage = request.isNavigationRequest();
    if (!isThePage && !/^(blob|data):/.test(request.url())) faults.push(request.url());
  });
  page.on("dialog", (dialog) => user.answerDialog(dialog));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  return { page, faults, user };
}

/** A new tab costs more than most tests, and the page keeps nothing when it is loaded again. */
const tabs = {};

/**
 * A test on a freshly loaded page. It also fails if the page makes a request or logs an error,
 * which is what a request that the page's policy blocked would do.
 */
export function pageTest(name, body, { viewport = desktop, browserName = "Chromium" } = {}) {
  test(name, { timeout }, async () => {
    tabs[browserName] ??= openTab(browserName);
    const { page, faults, user } = await tabs[browserName];
    faults.length = 0;
    await page.setViewport(viewport);
    user.agrees = true;
    await user.visit(pageUrl.href);
    user.dialogs = [];
    await body(user, page, faults);
    assert.deepEqual(faults, []);
  });
}

/** For the page's main jobs. */
export function everyBrowserTest(name, body) {
  for (const browserName of Object.keys(browsers)) {
    pageTest(`${name} (${browserName})`, body, { browserName });
  }
}
