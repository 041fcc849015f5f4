// Calls a JavaScript solution in LeetCode's form. language.rs describes the protocol.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const SOURCE = "solution.cjs";
const [inputPath, answersPath] = process.argv.slice(3);
const LIBRARIES = {
  _: () => require("lodash"),
  PriorityQueue: () => require("@datastructures-js/priority-queue").PriorityQueue,
  MinPriorityQueue: () => require("@datastructures-js/priority-queue").MinPriorityQueue,
  MaxPriorityQueue: () => require("@datastructures-js/priority-queue").MaxPriorityQueue,
  Queue: () => require("@datastructures-js/queue").Queue,
};

for (const [name, load] of Object.entries(LIBRARIES)) {
  try {
    Object.assign(globalThis, { [name]: load() });
  } catch {
    // A solution that uses the name is told what this machine lacks.
  }
}

try {
  Object.assign(globalThis, { require, module: { exports: {} }, exports: {} });
  if (!process.env.LOWWATER_OUTPUT) {
    for (const name of ["log", "table", "debug", "info", "dir", "warn", "error"]) console[name] = () => {};
  }
  vm.runInThisContext(fs.readFileSync(`${__dirname}/${SOURCE}`, "utf8"), { filename: SOURCE });
  const solve = vm.runInThisContext("calculateMinimumHP");
  const lines = fs.readFileSync(inputPath, "utf8").split("\n").values();
  const numbers = () => lines.next().value.split(" ").map(Number);
  const answers = fs.openSync(answersPath, "w");
  fs.writeSync(answers, "ready\n");
  for (let [count] = numbers(); count > 0; count--) {
    const result = solve(Array.from({ length: numbers()[0] }, numbers));
    fs.writeSync(answers, `${typeof result === "number" ? result : JSON.stringify(result)}\n`);
  }
} catch (error) {
  const frames = String(error?.stack).split("\n").filter((line) => line.includes("at ") && line.includes(SOURCE));
  fs.writeSync(2, `\nlowwater: uncaught\n${[error, ...frames.slice(0, 5)].join("\n")}\n`);
  process.exit(1);
}
