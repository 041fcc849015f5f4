// The languages that the page runs.

/** @import {CodeLanguage} from "./protocol.js" */

/**
 * In the order in which they are offered. A `runtime` is one of those in build/runtimes.js, and a `template` is the
 * form that the judge calls.
 * @type {Record<CodeLanguage, {name: string, runtime: string | null, template: string}>}
 */
export const CODE_LANGUAGES = {
  python: {
    name: "Python",
    runtime: "pyodide",
    template: `class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        `,
  },
  cpp: {
    name: "C++",
    runtime: "clang",
    template: `class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        
    }
};
`,
  },
  javascript: {
    name: "JavaScript",
    runtime: null,
    template: `/**
 * @param {number[][]} dungeon
 * @return {number}
 */
var calculateMinimumHP = function(dungeon) {
    
};
`,
  },
};
