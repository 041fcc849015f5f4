// The learner's code in each language, kept in this browser's storage and nowhere else.

/** @import {CodeLanguage} from "./protocol.js" */

const PREFIX = "lowwater.check.";

/** @type {Record<CodeLanguage, string>} The form that the judge calls. */
export const TEMPLATES = {
  javascript: `/**
 * @param {number[][]} dungeon
 * @return {number}
 */
var calculateMinimumHP = function(dungeon) {
    
};
`,
  python: `class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        `,
};

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} False if storage is forbidden or full.
 */
export function keep(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
