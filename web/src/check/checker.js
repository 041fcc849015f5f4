// The page's side of a check: it starts a sandbox, and replaces one that is stuck. protocol.js gives the plan.

import { loadRuntime } from "../sandbox/runtimes.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { Compiler } from "./cpp/compiler.js";
import { CODE_LANGUAGES } from "./languages.js";
import { supervise } from "./supervise.js";

/** @import {Rust} from "../rust.js" */
/** @import {Files} from "../sandbox/sandbox.js" */
/** @import {CodeLanguage, Job, Made, Progress, Report, Submission} from "./protocol.js" */
/** @typedef {{program: Blob, files: Files}} Contents What a sandbox is handed. */

/** How many sandboxes in a row may end before they finish a run. */
const MAX_FALSE_STARTS = 3;

export class Checker {
  #judge;
  #rust;
  /** @type {Partial<Record<CodeLanguage, Contents>>} */
  #contents = {};
  /** @type {Compiler | null} */
  #compiler = null;

  /**
   * @param {Blob} judge The site's WebAssembly.
   * @param {Promise<Rust>} rust The same, started in the page.
   */
  constructor(judge, rust) {
    this.#rust = rust;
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
    const compiled = codeLanguage === "cpp" ? await this.#compile(submission.source, onProgress, signal) : null;
    this.#contents[codeLanguage] ??= {
      program: await fetchProgram("check.worker.js", signal),
      files: { "lowwater.wasm": this.#judge, ...(compiled ? {} : await fetchRuntime(codeLanguage, onProgress, signal)) },
    };
    const { program, files } = this.#contents[codeLanguage];
    const onMade = (/** @type {Made} */ made) => {
      for (const [path, bytes] of Object.entries(made)) files[path] = new Blob([bytes]);
    };

    /** @type {Job} */
    const job = { ...submission, compiled, runs: [] };
    let falseStarts = 0;
    while (falseStarts < MAX_FALSE_STARTS) {
      signal.throwIfAborted();
      const runsBefore = job.runs.length;
      const sandbox = new Sandbox(program, files);
      const { report, unknownOffsets } = await supervise(sandbox, job, { onProgress, onMade }, signal).finally(() => sandbox.close());
      if (report) return report;
      if (unknownOffsets && compiled && "program" in compiled) await this.#compiler?.locate(compiled, unknownOffsets, signal);
      else falseStarts = job.runs.length > runsBefore ? 0 : falseStarts + 1;
    }
    throw new Error("the browser keeps ending the sandbox");
  }

  /**
   * @param {string} source
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal
   */
  async #compile(source, onProgress, signal) {
    this.#compiler ??= new Compiler({
      program: await fetchProgram("compiler.worker.js", signal),
      files: await fetchRuntime("cpp", onProgress, signal),
    });
    onProgress({ stage: "compiling", fraction: null });
    const rust = await this.#rust;
    const submitted = rust({ check: { prepare: { source } } }).source;
    return this.#compiler.compile(submitted, signal);
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function fetchProgram(path, signal) {
  const response = await fetch(path, { signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Blob([await response.text()], { type: "text/javascript" });
}

/**
 * @param {CodeLanguage} codeLanguage
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Files>}
 */
async function fetchRuntime(codeLanguage, onProgress, signal) {
  const { runtime } = CODE_LANGUAGES[codeLanguage];
  if (!runtime) return {};
  const showProgress = (/** @type {number | null} */ fraction) => onProgress({ stage: "loading", fraction });
  showProgress(0);
  const files = await loadRuntime(runtime, showProgress, signal);
  // It has yet to start, which takes an unknown time.
  showProgress(null);
  return files;
}
