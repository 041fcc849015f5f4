// Follows one sandbox through a job, and notices when it is stuck or has crashed.

import { newRun, record } from "./protocol.js";

/** @import {Sandbox} from "../sandbox/sandbox.js" */
/** @import {Job, Made, Message, Progress, Report, Run} from "./protocol.js" */
/** @typedef {{report?: Report, unknownOffsets?: number[]}} Ending Without a report, another sandbox must go on with the job. */

const TICK_MS = 50;
/** Outside a run there is no time limit, and silence this long is only a reason to look for a crash. */
const IDLE_PATIENCE_MS = 2000;
const OUT_OF_MEMORY = { name: "MemoryError", message: "the browser ended the solution", line: null };

/**
 * Gives the job to the sandbox, and adds each run to `job.runs` as it ends.
 * @param {Sandbox} sandbox
 * @param {Job} job
 * @param {{onProgress: (progress: Progress) => void, onMade: (made: Made) => void}} listeners
 * @param {AbortSignal} signal
 * @returns {Promise<Ending>}
 */
export function supervise(sandbox, job, { onProgress, onMade }, signal) {
  /** @type {PromiseWithResolvers<Ending>} */
  const { promise, resolve, reject } = Promise.withResolvers();
  /** @type {Run | null} */
  let run = null;
  /** Until the solution first runs, only our own code can have sent a message. */
  let isTrusted = true;
  let began = 0;
  let patience = IDLE_PATIENCE_MS;
  let waited = 0;
  let lastTick = performance.now();

  /** @param {Message} message */
  function receive(message) {
    if ("begin" in message) {
      isTrusted = false;
      run = newRun();
      began = performance.now();
      patience = message.begin.patience;
      waited = 0;
    } else if ("event" in message && run) {
      record(run, message.event);
      if (!("output" in message.event)) waited = 0;
    } else if ("end" in message && run) {
      job.runs.push({ ...run, milliseconds: message.end.milliseconds });
      run = null;
      patience = IDLE_PATIENCE_MS;
      if (message.end.isBroken) finish({});
    } else if ("progress" in message) onProgress(message.progress);
    else if ("made" in message && isTrusted) onMade(message.made);
    else if ("report" in message || "unknownOffsets" in message) finish(message);
  }

  function tick() {
    // A late tick may come before answers that are waiting, so it counts for little.
    waited += Math.min(performance.now() - lastTick, patience / 2);
    lastTick = performance.now();
    if (waited <= patience) return;
    waited = 0;
    if (run) giveUpOn({ ...run, milliseconds: lastTick - began });
    else sandbox.hasCrashed().then((hasCrashed) => hasCrashed && !run && finish({}));
  }

  /** @param {Run} silent It counts as a time-out, unless the sandbox has crashed. */
  async function giveUpOn(silent) {
    stopListening();
    if (await sandbox.hasCrashed()) silent.exception = OUT_OF_MEMORY;
    job.runs.push(silent);
    resolve({});
  }

  /** @param {Ending} ending */
  function finish(ending) {
    stopListening();
    resolve(ending);
  }

  function stopListening() {
    clearInterval(watchdog);
    sandbox.port.onmessage = null;
  }

  const watchdog = setInterval(tick, TICK_MS);
  sandbox.port.onmessage = ({ data }) => receive(data);
  sandbox.failure.then(reject);
  signal.onabort = () => reject(signal.reason);
  sandbox.port.postMessage(job);
  return promise.finally(stopListening);
}
