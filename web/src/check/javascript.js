// Runs a JavaScript solution in this worker.

import { printingConsole } from "./console.js";
import { guardMemory } from "./memory.js";

/** @import {Exception, Grid, Interpreter, Outcome} from "./protocol.js" */

const FILE = "solution.js";
/** Called under another name, `eval` sees only the globals. */
const evaluate = eval;
/** Throws the source's syntax error, or else null before any of it runs. */
const parse = new Function("source", "eval('throw null;' + source)");

/** @returns {Interpreter} */
export function startJavaScript() {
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
    file: FILE,
    grace: 100,
    isBroken: () => false,
    load: ({ source, name }, purpose, print) =>
      caught(() => {
        // An assignment to an undeclared name makes a global, which a fresh instance must not see.
        for (const key of Object.keys(globalThis)) if (!builtIn.has(key)) Reflect.deleteProperty(globalThis, key);
        const exception = syntaxError(source);
        if (exception) return { exception };

        // The source begins on the first line, so that its lines keep their numbers.
        const found = `return typeof ${name} === "function" ? ${name} : null`;
        const start = evaluate(`(console, module, exports, require) => function () {${source}\n;${found}}\n//# sourceURL=${FILE}`);
        solve = start(printingConsole(purpose === "observing" ? print : null), { exports: {} }, {}, noModule)();
        return solve === null ? { exception: { name: "MissingFunctionError", message: name, line: null } } : { answer: "" };
      }),
    answer: (grid) =>
      caught(() => {
        const result = solve(grid);
        return { answer: String(typeof result === "number" ? result : JSON.stringify(result)) };
      }),
  };
}

/** Fails as Node.js does, whose words the judge knows. */
function noModule(/** @type {string} */ name) {
  throw new Error(`Cannot find module '${name}'`);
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
