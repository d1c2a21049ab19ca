// What bundle.js supplies.

declare const WORKER_SOURCE: string;

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "engine-gzip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "engine-loader" {
  export default function load(options: { wasmBinary: ArrayBuffer }): Promise<{
    run(
      name: string,
      request: object,
      onProgress: (phase: string, share: number) => void,
    ): import("./engine/jobs.ts").Outcome;
  }>;
}
