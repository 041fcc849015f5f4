// What passes between the page, the worker and the judge (crates/lowwater-web/src/check/runner.rs).
//
// The judge and the solution share one worker in a sandbox, because the judge must wait for each answer. Only the
// page can end an endless loop, by closing that sandbox. So the worker tells the page each event of each run, and a
// new worker replays the finished runs to a new judge, which asks the same questions in the same order.
//
// No sandbox runs two checks, so no check can affect the next. To spare later sandboxes a slow start, an
// interpreter may send the page files that it has made, but only before the first run. C++ is compiled
// beforehand, in a sandbox of its own. Only that one can tell a crash's line, so at a crash in a new place the
// worker asks the page, and a new worker repeats the run.

/** @import {Places} from "./cpp/places.js" */

/**
 * @typedef {number[][]} Grid
 * @typedef {"cpp" | "javascript" | "python"} CodeLanguage
 * @typedef {Record<string, Uint8Array<ArrayBuffer>>} Made Files that an interpreter made. They travel as bytes, because
 *   a blob may not outlive the process of the sandbox that made it.
 * @typedef {"answers" | "observing" | "python2_division" | "watching"} Purpose Only "observing" keeps what is printed.
 * @typedef {{name: string, message: string, line: number | null}} Exception
 *
 * @typedef {object} Run What one instance of the solution did. With too few answers and no exception, it timed out.
 * @property {boolean} loaded
 * @property {number | null} [failedTest] The line of its own test that failed as it was loaded.
 * @property {string[]} answers
 * @property {string} output
 * @property {Exception | null} exception
 * @property {number} milliseconds
 *
 * @typedef {{loaded: true, failedTest: number | null} | {answer: string} | {output: string} | {exception: Exception}} RunEvent
 * @typedef {{stage: "loading" | "compiling" | "testing" | "shrinking" | "naming", fraction: number | null}} Progress
 * @typedef {{verdict: string, grid?: Grid | null, line: number | null, canBeMended?: boolean, blocks: Record<string, any[]>}} Report
 *
 * @typedef {{codeLanguage: CodeLanguage, source: string, grid: Grid | null}} Submission
 * @typedef {{program: Uint8Array<ArrayBuffer>, places: Places}} Program
 * @typedef {Program | {errors: string}} Compiled What clang made of C++.
 * @typedef {Submission & {compiled: Compiled | null, runs: Run[]}} Job The page's one message.
 *
 * @typedef {{begin: {patience: number}} | {event: RunEvent} | {end: {milliseconds: number, isBroken: boolean}}
 *   | {progress: Progress} | {made: Made} | {unknownOffsets: number[]} | {report: Report}} Message The worker's
 *   messages. It is to be ended if a run goes for `patience` milliseconds without an answer, or leaves its
 *   interpreter broken.
 *
 * @typedef {object} Prepared The judge's reply to `prepare`.
 * @property {string} source
 * @property {string} name The function to call.
 * @property {string} javaScriptLoader
 * @property {string} pythonLoader
 * @property {string} pythonWatcher
 * @property {string} pythonDriver
 * @property {number} timeLimit Milliseconds for one grid.
 * @property {number} maxOutput
 *
 * @typedef {{answer: string} | {exception: Exception} | {timeout: true}} Outcome
 * @typedef {object} Interpreter
 * @property {number} grace Milliseconds past the time limit in which it may stop a solution by itself.
 * @property {(prepared: Prepared, purpose: Purpose, print: (text: string) => void) => Outcome} load Its answer is the
 *   line of the solution's own test that failed, or empty.
 * @property {(grid: Grid) => Outcome} answer Asks the instance that was loaded last.
 * @property {() => boolean} isBroken
 */

/** @returns {Run} */
export function newRun() {
  return { loaded: false, answers: [], output: "", exception: null, milliseconds: 0 };
}

/**
 * @param {Run} run
 * @param {RunEvent} event
 */
export function record(run, event) {
  if ("answer" in event) run.answers.push(event.answer);
  else if ("output" in event) run.output += event.output;
  else Object.assign(run, event);
}
