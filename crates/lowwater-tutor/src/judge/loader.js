// Loads a JavaScript solution as the judge does. It needs nothing of Node.js, so a browser can use it too.
// The script's value is one function.

/**
 * Runs the source, and finds what the judge calls. Once that is there, an error is taken for a failing test.
 * @param {string} source
 * @param {string} name The function's or the class's.
 * @param {Record<string, unknown>} globals Names that the source may use, and may also declare.
 * @param {string} file What a stack trace calls the source.
 * @returns {{found: Function | null, failedTest: number | null}} `failedTest` is the test's line.
 */
(function load(source, name, globals, file) {
  /** @type {() => unknown} Reads the name in the source's own scope. */
  let lookUp = () => null;
  const find = () => {
    try {
      const value = lookUp();
      return typeof value === "function" ? value : null;
    } catch {
      // The name is not declared, or not yet.
      return null;
    }
  };

  // The source begins on the first line, so that its lines keep their numbers. Its own directive no longer comes first.
  const directive = /^["']use strict["']/m.test(source) ? '"use strict";' : "";
  const opening = `({ ${Object.keys(globals)} }, lowwaterOffer) => function () {${directive} lowwaterOffer(() => ${name});`;
  // Called in this way, `eval` sees only the globals.
  const start = globalThis.eval(`${opening}${source.replace(/^#!/, "//")}\n}\n//# sourceURL=${file}`);
  try {
    start(globals, (/** @type {() => unknown} */ offered) => (lookUp = offered))();
    return { found: find(), failedTest: null };
  } catch (error) {
    if (!find()) throw error;
    const places = error instanceof Error ? String(error.stack).split(`${file}:`).slice(1) : [];
    return { found: find(), failedTest: parseInt(places.at(-1) ?? "") || null };
  }
});
