// Runs a Python solution in this worker, with Pyodide from the site's own folder.

import { guardWasmMemory } from "./memory.js";

/** @import {Interpreter, Outcome, Prepared} from "./protocol.js" */

/** About what Pyodide fetches. A host that compresses does not say. */
const DOWNLOAD_BYTES = 12_300_000;
const SIGINT = 2;

/**
 * @param {Prepared} prepared
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Interpreter>}
 */
export async function startPython({ pythonLoader, pythonDriver, timeLimit }, onProgress) {
  guardWasmMemory();
  const pyodide = await download(onProgress);
  pyodide.FS.writeFile("loader.py", pythonLoader);
  pyodide.FS.writeFile("driver.py", pythonDriver);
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
    [deadline, wasInterrupted] = [performance.now() + timeLimit, false];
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
    file: "solution.py",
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
 * Starts Pyodide, which has no report of progress, and counts the bytes that it fetches.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<import("pyodide").PyodideInterface>}
 */
async function download(onProgress) {
  onProgress(0);
  const indexURL = new URL("pyodide/", self.location.href).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const plainFetch = self.fetch;
  let received = 0;
  const count = (/** @type {Uint8Array} */ chunk) => onProgress(Math.min(1, (received += chunk.length) / DOWNLOAD_BYTES));
  /** @type {typeof fetch} */
  const countedFetch = async (...request) => {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    await response.clone().body?.pipeTo(new WritableStream({ write: count }));
    // Pyodide needs this type, which some hosts do not give.
    return response.url.endsWith(".wasm") ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
  };
  return new Promise((resolve, reject) => {
    // Pyodide only logs some failed downloads, and then waits for ever.
    self.fetch = (...request) => {
      const response = countedFetch(...request);
      response.catch(reject);
      return response;
    };
    loadPyodide({ indexURL, env: { PYTHONUNBUFFERED: "1", ONLINE_JUDGE: "true" } }).then(resolve, reject);
  });
}
