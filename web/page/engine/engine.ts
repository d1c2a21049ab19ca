// The page's end of the worker. There is one job at a time: a new one cancels the one before.

import type { Jobs, Place, Progress, WorkerMessage } from "./jobs.ts";

export class Cancelled extends Error {}

export class Refusal extends Error {
  constructor(
    message: string,
    readonly place: Place | null,
  ) {
    super(message);
  }
}

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Engine {
  /** Called with null when the job is over. */
  onProgress: (progress: Progress | null) => void = () => {};
  #worker = this.#startWorker();
  #job: { resolve(result: unknown): void; reject(error: Error): void } | null = null;
  #result: Promise<unknown> = Promise.resolve();

  async run<Name extends keyof Jobs>(name: Name, request: Jobs[Name][0]): Promise<Jobs[Name][1]> {
    this.cancel();
    const start = performance.now();
    this.onProgress({ phase: "working", share: -1 });
    this.#worker.postMessage({ name, request });
    this.#result = new Promise((resolve, reject) => {
      this.#job = { resolve, reject };
    });
    const result = await this.#result;
    performance.measure(name, { start });
    return result as Jobs[Name][1];
  }

  /** Waits for the job in hand, and fails if that does. */
  async runNext<Name extends keyof Jobs>(
    name: Name,
    request: Jobs[Name][0],
  ): Promise<Jobs[Name][1]> {
    while (this.#job) await this.#result;
    return this.run(name, request);
  }

  cancel(): void {
    this.#abort(new Cancelled());
  }

  #startWorker(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>): void => {
      if (worker !== this.#worker) return;
      if ("progress" in data) {
        this.onProgress(data.progress);
        return;
      }
      if ("result" in data) this.#job?.resolve(data.result);
      else this.#job?.reject(new Refusal(data.refusal.message, data.refusal.place));
      this.#endJob();
    };
    worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      this.#abort(new Error(`the solver failed (${event.message ?? "it could not be started"})`));
    };
    return worker;
  }

  /** A busy worker reads no messages, so the only way to stop it is to replace it. */
  #abort(reason: Error): void {
    if (!this.#job) return;
    this.#worker.terminate();
    this.#worker = this.#startWorker();
    this.#job.reject(reason);
    this.#endJob();
  }

  #endJob(): void {
    this.#job = null;
    this.onProgress(null);
  }
}
