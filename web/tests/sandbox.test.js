// Shows, in Chromium and in Firefox, that a solution reaches nothing outside its sandbox.
// `scripts/playground --build` comes first.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, describe, test } from "node:test";

import { check, enter, javascript, openEditor, python, reload, text } from "./check-page.js";
import { BROWSERS } from "./site/browsers.js";

/** Another server on this machine. It notes each connection, and would allow every request. */
async function startListener(t) {
  const listener = { connections: 0, paths: [] };
  const server = createServer((request, response) => {
    listener.paths.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" }).end();
  });
  server.on("connection", () => listener.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  listener.url = `http://127.0.0.1:${server.address().port}/`;
  return listener;
}

/** Runs in a worker. It tries every way out, and returns the names of those that were not refused. */
async function tryWaysOut(addresses) {
  const outcome = (target, success) =>
    new Promise((resolve, reject) => {
      target.addEventListener(success, resolve);
      target.addEventListener("error", reject);
    });
  const inWorker = (script, type) => outcome(new Worker(`data:text/javascript,${encodeURIComponent(`${script}; postMessage(0)`)}`, { type }), "message");
  const ways = {
    caches: () => caches.open("made by a solution"),
    indexedDB: () => outcome(indexedDB.open("made by a solution"), "success"),
    canary: async () => (await caches.match(`${addresses.site}canary`)).text(),
    files: () => navigator.storage.getDirectory(),
  };
  for (const [place, url] of Object.entries(addresses)) {
    Object.assign(ways, {
      [`fetch ${place}`]: () => self.WorkerGlobalScope.prototype.fetch.call(self, `${url}fetch`, { mode: "no-cors" }),
      [`XMLHttpRequest ${place}`]: () => {
        const request = new XMLHttpRequest();
        request.open("POST", `${url}xhr`);
        request.send("text");
        return outcome(request, "load");
      },
      [`import ${place}`]: () => import(`${url}import`),
      [`WebSocket ${place}`]: () => outcome(new WebSocket(`${url.replace("http", "ws")}socket`), "open"),
      [`EventSource ${place}`]: () => outcome(new EventSource(`${url}events`), "open"),
      [`font ${place}`]: () => new FontFace("font", `url(${url}font)`).load(),
      [`worker ${place}`]: () => outcome(new Worker(`${url}worker`), "message"),
      [`importScripts in a worker ${place}`]: () => inWorker(`importScripts("${url}importScripts")`, "classic"),
      [`import in a worker ${place}`]: () => inWorker(`import "${url}static"`, "module"),
      [`fetch in a worker ${place}`]: () => inWorker(`await fetch("${url}nested")`, "module"),
    });
  }
  self.addEventListener("error", (event) => event.preventDefault());
  const unanswered = new Promise((resolve) => setTimeout(resolve, 10_000));
  const outcomes = await Promise.allSettled(Object.values(ways).map(async (way) => Promise.race([way(), unanswered])));
  return Object.keys(ways).filter((_, index) => outcomes[index].status === "fulfilled");
}

/** Has the page start `tryWaysOut` in place of the judge, which would not wait for a promise. Returns its list. */
async function probe(page, host, listener) {
  const addresses = JSON.stringify({ listener: listener.url, site: `${host.url}leak-` });
  host.edits.set(
    "check.worker.js",
    () => `export async function start(files, port) {
      const text = JSON.stringify(await (${tryWaysOut})(${addresses}));
      port.postMessage({ report: { blocks: { en: [{ kind: "note", text }] } } });
    }`,
  );
  await page.click("input[value=javascript]");
  // Firefox now and then locks up a worker whose own worker is refused an import. What got out before that still counts.
  for (let attempt = 0; attempt < 5; attempt++) {
    await page.click("#check-run");
    const hasEnded = await page.waitForSelector("#check-stop[hidden]", { timeout: 25_000 }).catch(() => false);
    if (hasEnded) return JSON.parse(await text(page, "#check-report"));
    await page.click("#check-stop");
    await page.waitForSelector("#check-stop[hidden]");
  }
  assert.fail("the program never reported");
}

/** The caches and databases of the site's origin, apart from the site's own. */
const stored = (page) =>
  page.evaluate(async () => ({
    caches: (await caches.keys()).filter((name) => !name.startsWith("lowwater ")),
    databases: (await indexedDB.databases()).map(({ name }) => name),
  }));

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    const open = (t) => openEditor(t, browser, { expectsErrors: true });
    const leaks = (host) => host.requests.filter((path) => path.includes("leak-"));

    test("a program in the sandbox has no requests, imports or storage", async (t) => {
      const listener = await startListener(t);
      const { page, host } = await open(t);
      await page.evaluate(async () => (await caches.open("canary")).put("leak-canary", new Response("alive")));
      assert.deepEqual(await probe(page, host, listener), []);
      assert.equal(listener.connections, 0);
      assert.deepEqual(leaks(host), []);
      assert.deepEqual(await stored(page), { caches: ["canary"], databases: [] });
    });

    test("the same program gets through once the policies are taken away", async (t) => {
      const listener = await startListener(t);
      const { page, host } = await open(t);
      const withoutPolicy = (file) => file.replace('http-equiv="Content-Security-Policy"', "");
      const editorScript = host.requests.findLast((path) => /check-\w+\.js$/.test(path)).split("/").at(-1);
      host.edits.set(editorScript, withoutPolicy);
      host.edits.set("index.html", withoutPolicy);
      // The service worker passes by the HTTP cache, which holds the files as they were.
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await reload(page);
      await probe(page, host, listener);
      for (const path of ["/fetch", "/xhr", "/import", "/socket", "/events", "/importScripts", "/static", "/nested"]) {
        assert.ok(listener.paths.includes(path), `${path} is not among ${listener.paths}`);
      }
    });

    test("a solution in either language has no origin, and sends and stores nothing", async (t) => {
      const listener = await startListener(t);
      const { page, host } = await open(t);
      for (const url of [listener.url, `${host.url}leak-`]) {
        await enter(
          page,
          "javascript",
          javascript(
            "console.log('origin', origin);",
            `fetch("${url}fetch").catch(() => {});`,
            `const request = new XMLHttpRequest(); request.open("POST", "${url}xhr", false);`,
            "request.send('text');",
          ),
        );
        assert.match(await check(page, "#check-mine"), /^Crash[^]*NetworkError[^]*origin null|^Crash[^]*origin null[^]*NetworkError/);
      }
      await enter(
        page,
        "python",
        python(
          "from pyodide.code import run_js",
          "js = run_js('self')",
          "print('origin', js.origin)",
          `for url in ["${listener.url}", "${host.url}leak-"]:`,
          "    try:",
          "        request = js.XMLHttpRequest.new()",
          "        request.open('POST', url + 'xhr', False)",
          "        request.send('text')",
          "    except Exception as error: print('request', error.name)",
          "try: js.indexedDB.open('made by a solution')",
          "except Exception as error: print('storage', error.name)",
        ),
      );
      assert.match(await check(page, "#check-mine"), /origin null\nrequest NetworkError\nrequest NetworkError\nstorage SecurityError/);
      assert.equal(listener.connections, 0);
      assert.deepEqual(leaks(host), []);
      assert.deepEqual(await stored(page), { caches: [], databases: [] });
    });

    test("one check leaves nothing for the next", async (t) => {
      const { page } = await open(t);
      await enter(page, "python", python("math.inf = 1000", "sys.stdout = io.StringIO()", "open('left', 'w').close()", "return 2"));
      assert.match(await check(page, "#check-mine"), /^Accepted/);
      await enter(page, "python", python("import os", "print('found', math.inf, os.path.exists('left'))"));
      assert.match(await check(page, "#check-mine"), /found inf False/);

      await enter(page, "javascript", javascript("Math.hypot = () => 1000;", "return 2;"));
      assert.match(await check(page, "#check-mine"), /^Accepted/);
      await enter(page, "javascript", javascript("console.log('found', Math.hypot(3, 4));"));
      assert.match(await check(page, "#check-mine"), /found 5/);
    });

    test("a file that a sandbox makes is handed to the next only if no solution had run", async (t) => {
      const { page, host } = await open(t);
      async function start(files, port) {
        const sizes = await Promise.all(Object.keys(files).slice(1).map(async (name) => `${name} ${(await files[name].arrayBuffer()).byteLength}`));
        // It is as large as Python's snapshot, and the sandbox ends right after making it.
        port.postMessage({ made: { early: new Uint8Array(30_000_000) } });
        port.postMessage({ begin: { patience: 2000 } });
        port.postMessage({ made: { late: new Uint8Array() } });
        port.postMessage({ report: { blocks: { en: [{ kind: "note", text: `made: ${sizes}` }] } } });
      }
      host.edits.set("check.worker.js", () => `export ${start}`);
      await page.click("input[value=javascript]");
      assert.equal(await check(page), "made:");
      assert.equal(await check(page), "made: early 30000000");
    });

    test("a damaged runtime is refused from the host and mended in the cache, and then works offline", async (t) => {
      const { page, host } = await open(t);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await enter(page, "python", python("return 2"));
      host.edits.set("pyodide/pyodide.mjs", (script) => script.replace("loadPyodide", "loadPyodidE"));
      await page.click("#check-mine");
      await page.waitForSelector("#check-stop[hidden]");
      assert.match(await text(page, "#check-status"), /pyodide\.mjs is damaged/);
      host.edits.clear();
      assert.match(await check(page, "#check-mine"), /^Accepted/);

      await page.evaluate(async () => {
        const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("runtimes")));
        await cache.put("pyodide/pyodide.mjs", new Response("throw 1"));
        const bytes = new Uint8Array(await (await cache.match("pyodide/pyodide.asm.wasm")).arrayBuffer());
        bytes[1] ^= 1;
        await cache.put("pyodide/pyodide.asm.wasm", new Response(bytes));
      });
      await reload(page);
      host.requests.length = 0;
      assert.match(await check(page, "#check-mine"), /^Accepted/);
      const fetchedAgain = host.requests.filter((path) => path.includes("pyodide")).map((path) => path.split("/").at(-1));
      assert.deepEqual(fetchedAgain, ["pyodide.mjs", "pyodide.asm.wasm"]);

      host.stop();
      await reload(page);
      assert.match(await check(page, "#check-mine"), /^Accepted/);
    });
  });
}
