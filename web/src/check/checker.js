// The page's side of a check: it starts the worker, and replaces one that is stuck. protocol.js gives the plan.

import { newRun, record } from "./protocol.js";

/** @import {Job, Message, Progress, Report, Run, Submission} from "./protocol.js" */

const TICK = 50;

export class Checker {
  #module;
  /** @type {Worker | null} A worker that has Python loaded, and nothing to do. */
  #idlePython = null;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Submission} submission
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal Stops the check, which then throws.
   * @returns {Promise<Report>}
   */
  async check(submission, onProgress, signal) {
    const isPython = submission.codeLanguage === "python";
    /** @type {Job} */
    const job = { ...submission, module: this.#module, runs: [] };
    for (;;) {
      const worker = (isPython && this.#idlePython) || new Worker("check.worker.js", { type: "module" });
      if (isPython) this.#idlePython = null;
      let report = null;
      try {
        report = await supervise(worker, job, onProgress, signal);
      } finally {
        if (report && isPython) this.#idlePython = worker;
        else worker.terminate();
      }
      if (report) return report;
    }
  }
}

/**
 * Gives the job to the worker, and adds each run to `job.runs` as it ends.
 * @param {Worker} worker
 * @param {Job} job
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Report | null>} Null if another worker must go on with the job.
 */
function supervise(worker, job, onProgress, signal) {
  /** @type {Run | null} */
  let run = null;
  let [patience, waited, began, lastTick] = [0, 0, 0, performance.now()];
  const endRun = (/** @type {number} */ milliseconds) => {
    if (run) job.runs.push({ ...run, milliseconds });
    run = null;
  };

  let watchdog = 0;
  /** @type {Promise<Report | null>} */
  const promise = new Promise((resolve, reject) => {
    watchdog = window.setInterval(() => {
      // A late tick may come before answers that are waiting, so it counts for little.
      waited += Math.min(performance.now() - lastTick, patience / 2);
      lastTick = performance.now();
      if (run && waited > patience) {
        endRun(lastTick - began);
        resolve(null);
      }
    }, TICK);
    worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
      if ("begin" in data) {
        [run, patience, waited, began] = [newRun(), data.begin.patience, 0, performance.now()];
      } else if ("event" in data && run) {
        record(run, data.event);
        if (!("output" in data.event)) waited = 0;
      } else if ("end" in data) {
        endRun(data.end.milliseconds);
        if (data.end.isBroken) resolve(null);
      } else if ("progress" in data) onProgress(data.progress);
      else if ("report" in data) resolve(data.report);
      else if ("error" in data) reject(new Error(data.error));
    };
    worker.onerror = (event) => reject(new Error(event.message ?? "check.worker.js"));
    signal.onabort = () => reject(signal.reason);
    worker.postMessage(job);
  });
  return promise.finally(() => {
    clearInterval(watchdog);
    worker.onmessage = worker.onerror = signal.onabort = null;
  });
}
