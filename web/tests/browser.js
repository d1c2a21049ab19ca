import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const pageUrl = new URL("../../build/clumsy-crucible.html", import.meta.url);

/** The browser that CHROMIUM names, or else `chromium` on the PATH. */
export function launch() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
