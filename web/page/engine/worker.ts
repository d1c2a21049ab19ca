// Runs the WebAssembly, away from the thread that draws the page.

import packed from "engine-gzip";
import load from "engine-loader";
import type { WorkerMessage } from "./jobs.ts";

const millisecondsPerReport = 100;
const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
const engine = new Response(unpacked).arrayBuffer().then((wasmBinary) => load({ wasmBinary }));

function send(message: WorkerMessage): void {
  postMessage(message);
}

self.onmessage = async ({
  data,
}: MessageEvent<{ name: string; request: object }>): Promise<void> => {
  let lastReport = performance.now();
  const report = (phase: string, share: number): void => {
    if (performance.now() - lastReport < millisecondsPerReport) return;
    lastReport = performance.now();
    send({ progress: { phase, share } });
  };
  try {
    send((await engine).run(data.name, data.request, report));
  } catch (error) {
    // A rejected promise would not reach the page.
    reportError(error);
  }
};
