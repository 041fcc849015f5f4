// As much of Node.js as solutions use beside their function. The judge runs JavaScript in Node.js, and a worker differs.

/** The rest of these modules, which a browser cannot have. Requiring one does no harm until it is used. */
const NODE_MODULES = /^node:|^(assert|buffer|child_process|crypto|events|fs|os|path|perf_hooks|readline|stream|util|vm)(\/|$)/;

/**
 * The names that a solution finds around it, beyond the language's own.
 * @param {(text: string) => void} print
 * @returns {Record<string, unknown>}
 */
export function nodeGlobals(print) {
  const stream = {
    write(/** @type {unknown} */ text) {
      print(String(text));
      return true;
    },
  };
  const hrtime = Object.assign(() => [Math.floor(performance.now() / 1e3), Math.floor((performance.now() % 1e3) * 1e6)], {
    bigint: () => BigInt(Math.floor(performance.now() * 1e6)),
  });
  const process = lacking("process", { stdout: stream, stderr: stream, argv: [], env: { ONLINE_JUDGE: "true" }, hrtime, on() {} });
  /** @type {Record<string, unknown>} */
  const modules = { assert: assertModule(false), "assert/strict": assertModule(true), process, perf_hooks: { performance } };
  const require = (/** @type {string} */ name) => {
    const module = modules[name.replace(/^node:/, "")];
    if (module) return module;
    if (NODE_MODULES.test(name)) return lacking(name, {});
    // The judge knows these words of Node.js's.
    throw new Error(`Cannot find module '${name}'`);
  };
  return { ...workerNames(), process, require, module: { exports: {} }, exports: {}, global: globalThis, Buffer: lacking("Buffer", {}) };
}

/**
 * A worker has globals that cannot be assigned to, such as `self` and `location`. A solution that uses such a name
 * without declaring it needs a variable of its own.
 */
function workerNames() {
  /** @type {Record<string, unknown>} */
  const names = {};
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(scope))) {
      if (!get) continue;
      try {
        names[name] = get.call(globalThis);
      } catch {
        // The sandbox refuses the storage.
        names[name] = undefined;
      }
    }
  }
  return names;
}

/**
 * The object, on which any other method throws an error that blames the browser.
 * @template {object} T
 * @param {string} name
 * @param {T} object
 */
function lacking(name, object) {
  return new Proxy(object, {
    get(_object, key) {
      if (key in object || typeof key === "symbol") return Reflect.get(object, key);
      const refuse = function () {
        throw Object.assign(new Error(`${name}.${key} needs Node.js`), { name: "NotInBrowserError" });
      };
      return lacking(`${name}.${key}`, refuse);
    },
  });
}

/**
 * @param {boolean} isStrict
 * @returns {object}
 */
function assertModule(isStrict) {
  const ok = (/** @type {unknown} */ holds, message = "The expression evaluated to a falsy value") => {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  /** @typedef {(a: unknown, b: unknown) => boolean} Comparison */
  /** @type {(holds: Comparison) => (a: unknown, b: unknown, message?: string) => void} */
  const asserting = (holds) => (a, b, message) => holds(a, b) || ok(false, message ?? `${a} is not as expected beside ${b}`);
  /** @type {Comparison} */
  const equal = isStrict ? Object.is : (a, b) => a == b;
  /** @type {Comparison} A solution's tests compare numbers and lists of them. */
  const deepEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);
  const assert = Object.assign(ok, {
    ok,
    fail: (message = "Failed") => ok(false, message),
    equal: asserting(equal),
    notEqual: asserting((a, b) => !equal(a, b)),
    strictEqual: asserting(Object.is),
    notStrictEqual: asserting((a, b) => !Object.is(a, b)),
    deepEqual: asserting(deepEqual),
    deepStrictEqual: asserting(deepEqual),
  });
  return lacking("assert", Object.assign(assert, { strict: isStrict ? assert : assertModule(true) }));
}
