import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";

export const pageUrl = new URL("../../build/clumsy-crucible.html", import.meta.url);

function onPath(...names) {
  const script = names.map((name) => `command -v ${name}`).join(" || ");
  return execFileSync("sh", ["-c", script]).toString().trim();
}

/** The one that CHROMIUM or FIREFOX names, or else the one on the PATH. */
export const browsers = {
  Chromium: () => ({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update"].concat(
      process.getuid?.() === 0 ? "--no-sandbox" : [],
    ),
  }),
  Firefox: () => ({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
  }),
};

export function launch(name) {
  return puppeteer.launch({ ...browsers[name](), timeout: 0, protocolTimeout: 0 });
}
