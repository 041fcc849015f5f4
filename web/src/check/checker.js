// The page's side of a check: it starts a sandbox, and replaces one that is stuck. protocol.js gives the plan.

import { loadRuntime } from "../sandbox/runtimes.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { supervise } from "./supervise.js";

/** @import {Files} from "../sandbox/sandbox.js" */
/** @import {CodeLanguage, Job, Made, Progress, Report, Submission} from "./protocol.js" */

/** @type {Record<CodeLanguage, {name: string, stage: Progress["stage"]} | null>} What each language needs fetched. */
const RUNTIMES = { javascript: null, python: { name: "pyodide", stage: "python" } };
/** How many sandboxes in a row may end before they finish a run. */
const MAX_FALSE_STARTS = 3;

export class Checker {
  #judge;
  /** @type {Partial<Record<CodeLanguage, {program: Blob, files: Files}>>} What each language's sandboxes are handed. */
  #contents = {};

  /** @param {Blob} judge The site's WebAssembly. */
  constructor(judge) {
    this.#judge = judge;
  }

  /**
   * @param {Submission} submission
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal Stops the check, which then throws.
   * @returns {Promise<Report>}
   */
  async check(submission, onProgress, signal) {
    const { codeLanguage } = submission;
    this.#contents[codeLanguage] ??= await this.#fetchContents(codeLanguage, onProgress, signal);
    const { program, files } = this.#contents[codeLanguage];
    const onMade = (/** @type {Made} */ made) => {
      for (const [path, bytes] of Object.entries(made)) files[path] = new Blob([bytes]);
    };

    /** @type {Job} */
    const job = { ...submission, runs: [] };
    let falseStarts = 0;
    while (falseStarts < MAX_FALSE_STARTS) {
      signal.throwIfAborted();
      const runsBefore = job.runs.length;
      const sandbox = new Sandbox(program, files);
      const report = await supervise(sandbox, job, { onProgress, onMade }, signal).finally(() => sandbox.close());
      if (report) return report;
      falseStarts = job.runs.length > runsBefore ? 0 : falseStarts + 1;
    }
    throw new Error("the browser keeps ending the sandbox");
  }

  /**
   * @param {CodeLanguage} codeLanguage
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal
   */
  async #fetchContents(codeLanguage, onProgress, signal) {
    const response = await fetch("check.worker.js", { signal });
    if (!response.ok) throw new Error(`check.worker.js: ${response.status}`);
    const program = new Blob([await response.text()], { type: "text/javascript" });
    const files = { "lowwater.wasm": this.#judge };
    const runtime = RUNTIMES[codeLanguage];
    if (runtime) {
      const showProgress = (/** @type {number | null} */ fraction) => onProgress({ stage: runtime.stage, fraction });
      showProgress(0);
      Object.assign(files, await loadRuntime(runtime.name, showProgress, signal));
      // It has yet to start, which takes an unknown time.
      showProgress(null);
    }
    return { program, files };
  }
}
