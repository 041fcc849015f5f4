// Runs a program with no network and no origin: in a worker, inside a sandboxed frame.
//
// The frame's `sandbox` attribute takes away the origin, and with it the site's storage and caches. Its policy
// takes away the network. So the page hands over, as blobs, every file that the program needs.

import { FRAME_HTML } from "./frame.js";

/** @typedef {Record<string, Blob>} Files By their paths in the site. */

/** The frame itself does no work, so it is this slow only if its process has ended. */
const PING_PATIENCE_MS = 2000;

export class Sandbox {
  #frame = document.createElement("iframe");
  #toFrame = new MessageChannel();
  #toProgram = new MessageChannel();
  #onPingAnswered = () => {};

  /** The page's end of the channel to the program. What arrives on it is not to be trusted. */
  port = this.#toProgram.port1;

  /** @type {Promise<Error>} Settles at the first error that the program does not catch. */
  failure = new Promise((resolve) => {
    this.#toFrame.port1.onmessage = ({ data }) => (data === null ? this.#onPingAnswered() : resolve(new Error(data)));
  });

  /**
   * @param {Blob} program A JavaScript module that exports `start(files, port)`.
   * @param {Files} files
   */
  constructor(program, files) {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME_HTML;
    // A frame with no origin can only be addressed as "*".
    frame.onload = () => frame.contentWindow?.postMessage({ program, files }, "*", [this.#toFrame.port2, this.#toProgram.port2]);
    document.body.append(frame);
  }

  /**
   * Chromium gives the frame a process of its own, and ends it without a word when the program fills its heap.
   * @returns {Promise<boolean>}
   */
  hasCrashed() {
    return new Promise((resolve) => {
      this.#onPingAnswered = () => resolve(false);
      this.#toFrame.port1.postMessage(null);
      setTimeout(resolve, PING_PATIENCE_MS, true);
    });
  }

  /** Ends the program, with any workers that it has started. */
  close() {
    this.#frame.remove();
    this.#toFrame.port1.close();
    this.port.close();
  }
}
