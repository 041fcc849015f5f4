// Runs a JavaScript solution in this worker.

import { printingConsole } from "./console.js";
import { guardMemory } from "./memory.js";
import { nodeGlobals } from "./node.js";

/** @import {Exception, Grid, Interpreter, Outcome, Prepared} from "./protocol.js" */

const FILE = "solution.js";
/** Called under another name, `eval` sees only the globals. */
const evaluate = eval;
/** Throws the source's syntax error, or else null before any of it runs. */
const parse = new Function("source", "eval('throw null;' + source)");

/**
 * @param {Prepared} prepared
 * @returns {Interpreter}
 */
export function startJavaScript({ javaScriptLoader }) {
  /** The function of crates/lowwater-tutor/src/judge/loader.js. */
  const runTopLevel = evaluate(javaScriptLoader);
  const builtIn = new Set(Object.keys(globalThis));
  const resetMemoryCount = guardMemory();
  /** @type {(grid: Grid) => unknown} */
  let solve;

  /** @type {(step: () => Outcome) => Outcome} */
  const caught = (step) => {
    resetMemoryCount();
    try {
      return step();
    } catch (error) {
      return { exception: describe(error) };
    }
  };
  return {
    grace: 100,
    isBroken: () => false,
    load: ({ source, name }, purpose, print) =>
      caught(() => {
        // An assignment to an undeclared name makes a global, which a fresh instance must not see.
        for (const key of Object.keys(globalThis)) if (!builtIn.has(key)) Reflect.deleteProperty(globalThis, key);
        const exception = syntaxError(source);
        if (exception) return { exception };

        const globals = { ...nodeGlobals(print), console: printingConsole(purpose === "observing" ? print : null) };
        const { found, failedTest } = runTopLevel(source, name, globals, FILE);
        if (!found) return { exception: { name: "MissingFunctionError", message: name, line: null } };
        solve = found;
        return { answer: String(failedTest ?? "") };
      }),
    answer: (grid) =>
      caught(() => {
        const result = solve(grid);
        return { answer: String(typeof result === "number" ? result : JSON.stringify(result)) };
      }),
  };
}

/**
 * @param {string} source
 * @returns {Exception | null}
 */
function syntaxError(source) {
  try {
    parse(source);
  } catch (error) {
    if (error === null) return null;
    // A syntax error's stack does not hold its line, but the event that reports it does.
    const exception = describe(error);
    const readLine = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      exception.line = Math.min(event.lineno, source.trimEnd().split("\n").length) || null;
    };
    self.addEventListener("error", readLine, { once: true });
    reportError(error);
    return exception;
  }
  return null;
}

/**
 * @param {unknown} error
 * @returns {Exception}
 */
function describe(error) {
  if (!(error instanceof Error)) return { name: "Error", message: String(error), line: null };
  const line = String(error.stack).split(`${FILE}:`)[1];
  return { name: String(error.name), message: String(error.message), line: parseInt(line) || null };
}
