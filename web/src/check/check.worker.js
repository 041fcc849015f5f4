// The program in a check's sandbox, which judges one solution. protocol.js gives the plan.

import { startRust } from "../rust.js";
import { serveFiles } from "../sandbox/files.js";
import { startCpp } from "./cpp/interpreter.js";
import { startJavaScript } from "./javascript.js";
import { newRun, record } from "./protocol.js";
import { startPython } from "./python.js";

/** @import {Files} from "../sandbox/sandbox.js" */
/** @import {Grid, Interpreter, Job, Message, Outcome, Prepared, Purpose, Run, RunEvent} from "./protocol.js" */

const MAX_ANSWER = 300;
/** A compiler's first errors fit in this. */
const MAX_MESSAGE = 10_000;
/** The answer of a watched run comes with its tables. */
const MAX_WATCHED = 4_000_000;

// A solution shares the globals, and may assign to them by accident.
const now = performance.now.bind(performance);

/** @type {(message: Message) => void} */
let send;

/**
 * @param {Files} files
 * @param {MessagePort} port
 */
export async function start(files, port) {
  send = port.postMessage.bind(port);
  serveFiles(files);
  /** @type {Job} */
  const job = await new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });
  const { codeLanguage, source, grid, runs } = job;

  const module = await WebAssembly.compile(await files["lowwater.wasm"].arrayBuffer());
  const rust = await startRust(module, (question) => {
    if (!question.progress) return runs.shift() ?? runSolution(interpreter, prepared, question);
    if (runs.length === 0) send({ progress: question.progress });
    return null;
  });
  /** @type {Prepared} */
  const prepared = rust({ check: { prepare: { source } } });
  const interpreter = await startInterpreter(job, prepared, files);
  if (runs.length === 0) send({ progress: { stage: "testing", fraction: 0 } });
  send({ report: rust({ check: { judge: { codeLanguage, source: prepared.source, grid } } }) });
}

/**
 * @param {Job} job
 * @param {Prepared} prepared
 * @param {Files} files
 * @returns {Interpreter | Promise<Interpreter>}
 */
function startInterpreter({ codeLanguage, compiled }, prepared, files) {
  if (compiled) return startCpp(compiled, (unknownOffsets) => send({ unknownOffsets }));
  return codeLanguage === "python" ? startPython(prepared, files, (made) => send({ made })) : startJavaScript(prepared);
}

/**
 * Gives the grids in turn to a fresh instance of the solution.
 * @param {Interpreter} interpreter
 * @param {Prepared} prepared
 * @param {{purpose: Purpose, grids: Grid[]}} question
 * @returns {Run}
 */
function runSolution(interpreter, prepared, { purpose, grids }) {
  const run = newRun();
  const tell = (/** @type {RunEvent} */ event) => {
    record(run, event);
    send({ event });
  };
  const print = (/** @type {string} */ text) => {
    // One character too many tells the judge that the output was cut.
    const room = prepared.maxOutput + 1 - run.output.length;
    if (purpose === "observing" && room > 0) tell({ output: cut(text, room) });
  };
  /** The step's answer, or null if the run ends here. */
  const attempt = (/** @type {() => Outcome} */ step) => {
    const started = now();
    const outcome = step();
    if ("exception" in outcome) {
      const { name, message, line } = outcome.exception;
      tell({ exception: { name: cut(name, MAX_ANSWER), message: cut(message, MAX_MESSAGE), line } });
    }
    const room = purpose === "watching" ? MAX_WATCHED : MAX_ANSWER;
    return "answer" in outcome && now() - started <= prepared.timeLimit ? cut(outcome.answer, room) : null;
  };

  send({ begin: { patience: prepared.timeLimit + interpreter.grace } });
  const started = now();
  const loaded = attempt(() => interpreter.load(prepared, purpose, print));
  if (loaded !== null) {
    tell({ loaded: true, failedTest: parseInt(loaded) || null });
    for (const grid of grids) {
      const answer = attempt(() => interpreter.answer(grid));
      if (answer === null) break;
      tell({ answer });
    }
  }
  run.milliseconds = now() - started;
  send({ end: { milliseconds: run.milliseconds, isBroken: interpreter.isBroken() } });
  return run;
}

/**
 * The text's beginning, without the halves of characters that Rust would refuse.
 * @param {string} text
 * @param {number} length
 */
function cut(text, length) {
  return text.slice(0, length).replace(/\p{Surrogate}/gu, "\ufffd");
}
