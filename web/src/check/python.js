// Runs a Python solution in this worker, with Pyodide.

import { ROOT, importFile } from "../sandbox/files.js";
import { guardWasmMemory } from "./memory.js";

/** @import {PyodideInterface} from "pyodide" */
/** @import {Files} from "../sandbox/sandbox.js" */
/** @import {Interpreter, Made, Outcome, Prepared} from "./protocol.js" */

const SIGINT = 2;
/** Python's memory once it has started and imported the driver. Restoring it is several times as fast as starting. */
const SNAPSHOT = "python.snapshot";

/**
 * @param {Prepared} prepared
 * @param {Files} files
 * @param {(made: Made) => void} keep
 * @returns {Promise<Interpreter>}
 */
export async function startPython(prepared, files, keep) {
  guardWasmMemory();
  const pyodide = files[SNAPSHOT] ? await loadPyodide({ _loadSnapshot: files[SNAPSHOT].arrayBuffer() }) : await startAfresh(prepared, keep);
  const instance = pyodide.runPython("import driver; driver.Instance()");
  const [load, answer] = [instance.load.copy(), instance.answer.copy()];
  pyodide.setStdin({ stdin: () => null });

  // Python polls this for Ctrl-C. Stopping it so spares the seconds that a new worker takes to start it.
  let deadline = Infinity;
  let wasInterrupted = false;
  const interrupts = {
    get 0() {
      if (performance.now() < deadline) return 0;
      [deadline, wasInterrupted] = [Infinity, true];
      return SIGINT;
    },
    set 0(_cleared) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (interrupts));

  let isBroken = false;
  /** @type {(step: () => string) => Outcome} */
  const timed = (step) => {
    [deadline, wasInterrupted] = [performance.now() + prepared.timeLimit, false];
    try {
      const outcome = JSON.parse(step());
      return wasInterrupted ? { timeout: true } : outcome;
    } catch (error) {
      if (wasInterrupted) return { timeout: true };
      // Python itself has ended, most often because the browser's stack has.
      isBroken = true;
      const { name = "Error", message = "" } = /** @type {Partial<Error>} */ (error);
      return { exception: { name, message, line: null } };
    } finally {
      deadline = Infinity;
    }
  };
  return {
    grace: 1000,
    isBroken: () => isBroken,
    load({ source, name }, purpose, print) {
      const decoder = new TextDecoder();
      const write = (/** @type {Uint8Array} */ bytes) => {
        print(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      };
      pyodide.setStdout({ write });
      pyodide.setStderr({ write });
      return timed(() => load(source, name, purpose));
    },
    answer: (grid) => timed(() => answer(JSON.stringify(grid))),
  };
}

/**
 * @param {Prepared} prepared
 * @param {(made: Made) => void} keep
 */
async function startAfresh({ pythonLoader, pythonWatcher, pythonDriver }, keep) {
  const pyodide = await loadPyodide({ _makeSnapshot: true });
  pyodide.FS.writeFile("loader.py", pythonLoader);
  pyodide.FS.writeFile("watcher.py", pythonWatcher);
  pyodide.FS.writeFile("driver.py", pythonDriver);
  pyodide.runPython("import driver");
  const snapshot = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  keep({ [SNAPSHOT]: snapshot });
  return pyodide;
}

/**
 * @param {object} options
 * @returns {Promise<PyodideInterface>}
 */
async function loadPyodide(options) {
  const loader = await importFile("pyodide/pyodide.mjs");
  const { default: createPyodideModule } = await importFile("pyodide/pyodide.asm.mjs");
  const env = { PYTHONUNBUFFERED: "1", ONLINE_JUDGE: "true" };
  return loader.loadPyodide({ indexURL: `${ROOT}pyodide/`, createPyodideModule, env, ...options });
}
