// Calls a JavaScript solution in LeetCode's or GeeksforGeeks' form. language.rs describes the protocol.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const SOURCE = "solution.cjs";
const SIZE_NAME = /^(m|n|r|c|h|w|rows?|cols?|columns|height|width)$/i;
const [name, inputPath, answersPath] = process.argv.slice(2);
const LIBRARIES = {
  _: () => require("lodash"),
  PriorityQueue: () => require("@datastructures-js/priority-queue").PriorityQueue,
  MinPriorityQueue: () => require("@datastructures-js/priority-queue").MinPriorityQueue,
  MaxPriorityQueue: () => require("@datastructures-js/priority-queue").MaxPriorityQueue,
  Queue: () => require("@datastructures-js/queue").Queue,
  Deque: () => require("@datastructures-js/deque").Deque,
};

for (const [global, load] of Object.entries(LIBRARIES)) {
  try {
    Object.assign(globalThis, { [global]: load() });
  } catch {
    // A solution that uses the name is told what this machine lacks.
  }
}

/** @type {(file: string) => string} */
const read = (file) => fs.readFileSync(`${__dirname}/${file}`, "utf8");

/**
 * Runs the solution's top level, where its own tests may try to end the process.
 * @param {string} wanted The name of a function or a class.
 * @returns {{found: any, failedTest: number | null}}
 */
function loadSolution(wanted) {
  const { exit } = process;
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ""}) was called`);
  };
  try {
    return vm.runInThisContext(read("loader.js"))(read(SOURCE), wanted, { require, module: { exports: {} }, exports: {} }, SOURCE);
  } finally {
    process.exit = exit;
  }
}

/**
 * GeeksforGeeks calls a method, which takes the grid alone, or before or after its sizes.
 * @param {any} Solution
 * @returns {((grid: number[][]) => unknown) | null}
 */
function methodOf(Solution) {
  const method = Solution && new Solution()[name];
  if (typeof method !== "function") return null;
  const lastParameter = String(method).match(/(\w+)[\s,]*\)/)?.[1] ?? "";
  const isGridFirst = method.length < 3 || SIZE_NAME.test(lastParameter);
  return (grid) => {
    const sizes = [grid.length, grid[0].length];
    return new Solution()[name](...(isGridFirst ? [grid, ...sizes] : [...sizes, grid]));
  };
}

try {
  if (!process.env.LOWWATER_OUTPUT) {
    for (const way of ["log", "table", "debug", "info", "dir", "warn", "error"]) console[way] = () => {};
  }
  const isMethod = name === "minPoints";
  const { found, failedTest } = loadSolution(isMethod ? "Solution" : name);
  const solve = isMethod ? methodOf(found) : found;
  if (!solve) {
    const lacksClass = isMethod && !found && read(SOURCE).includes(name);
    throw Object.assign(new Error(name), { name: lacksClass ? "MissingClassError" : "MissingFunctionError" });
  }
  const lines = fs.readFileSync(inputPath, "utf8").split("\n").values();
  const numbers = () => lines.next().value.split(" ").map(Number);
  const answers = fs.openSync(answersPath, "w");
  fs.writeSync(answers, `ready ${failedTest ?? ""}\n`);
  for (let [count] = numbers(); count > 0; count--) {
    const result = solve(Array.from({ length: numbers()[0] }, numbers));
    fs.writeSync(answers, `${typeof result === "number" ? result : JSON.stringify(result)}\n`);
  }
} catch (error) {
  const frames = String(error?.stack).split("\n").filter((line) => line.includes("at ") && line.includes(SOURCE));
  fs.writeSync(2, `\nlowwater: uncaught\n${[error, ...frames.slice(0, 5)].join("\n")}\n`);
  process.exit(1);
}
