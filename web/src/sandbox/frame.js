// What a sandbox's frame holds. It is text, because a frame with no origin cannot load a file while offline.

/** Scripts may be made from text and from blobs, but nothing may be loaded from anywhere. Workers inherit this. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src data:";

/** Starts the program. A blob's address works only for the origin that made it, so the worker makes its own. */
const WORKER_SCRIPT = `
  onmessage = ({ data: { program, files }, ports: [port] }) => {
    onmessage = null;
    import(URL.createObjectURL(program)).then(({ start }) => start(files, port)).catch(reportError);
  };
`;

/**
 * Starts the worker, reports its errors, and answers each ping with null.
 * The frame inherits the page's policy too, in which build/site.js allows this script by its hash.
 */
export const FRAME_SCRIPT = `
  onmessage = ({ source, data, ports: [framePort, programPort] }) => {
    if (source !== parent) return;
    const worker = new Worker("data:text/javascript,${encodeURIComponent(WORKER_SCRIPT)}", { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      framePort.postMessage(event.message || "the sandbox's worker did not start");
    };
    worker.postMessage(data, [programPort]);
    framePort.onmessage = () => framePort.postMessage(null);
  };
`;

export const FRAME_HTML = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
