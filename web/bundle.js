// node bundle.js ENGINE-FOLDER OUTPUT: puts the engine, the script, the styles and the licence
// notices into one HTML file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [engine, output] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => readFileSync(here(path), "utf8");

/** What is compiled into the page, besides our own code. */
const libraries = ["fmt", "highway", "emscripten", "musl", "llvm"];

function bundle(entry, options) {
  const common = { bundle: true, minify: true, write: false, target: "es2022" };
  return buildSync({ entryPoints: [here(entry)], ...common, ...options }).outputFiles[0].text;
}

const packedEngine = resolve(engine, "engine.wasm.gz");
writeFileSync(packedEngine, gzipSync(readFileSync(resolve(engine, "engine.wasm"))));
const worker = bundle("page/engine/worker.ts", {
  alias: {
    "engine-loader": resolve(engine, "engine.js"),
    "engine-gzip": packedEngine,
  },
  loader: { ".gz": "binary" },
});
const script = bundle("page/main.ts", {
  format: "esm",
  define: { WORKER_SOURCE: JSON.stringify(worker) },
});
const style = bundle("page/style/all.css");

// The browser enforces that nothing is fetched or sent, and that no other script runs.
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

const notices = ["../LICENSE", ...libraries.map((name) => `../licenses/${name}.txt`)]
  .map(read)
  .join(`\n${"=".repeat(40)}\n\n`);

const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  style: `<style>${style}</style>`,
  notices: notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  script: `<script type="module">${script}</script>`,
};
writeFileSync(
  output,
  read("page/index.html").replace(/<!-- (\w+) -->/g, (_, name) => parts[name]),
);
