// The editor's sentences, in English and in Chinese. `{name}` stands for a value.
import { REFUSALS } from "./refusals.js";

/** @typedef {"en" | "zh"} Language */
/** @typedef {keyof typeof WORDS} Sentence */

export const WORDS = {
  dungeon: { en: "Your dungeon", zh: "你的地下城" },
  undo: { en: "Undo", zh: "撤销" },
  redo: { en: "Redo", zh: "重做" },
  rows: { en: "Rows", zh: "行数" },
  columns: { en: "Columns", zh: "列数" },
  addRow: { en: "Add a row", zh: "增加一行" },
  removeRow: { en: "Remove the last row", zh: "删除最后一行" },
  addColumn: { en: "Add a column", zh: "增加一列" },
  removeColumn: { en: "Remove the last column", zh: "删除最后一列" },
  random: { en: "Random", zh: "随机生成" },
  trap: { en: "Tricky", zh: "易错例子" },
  example: { en: "Example", zh: "示例" },
  paste: { en: "Paste…", zh: "粘贴…" },
  pasteHelp: { en: "A LeetCode example, an array from your code, or cells from a spreadsheet:", zh: "力扣的示例、代码里的数组，或表格里的单元格都可以：" },
  usePaste: { en: "Use this as the dungeon", zh: "用它作为地下城" },
  copyLink: { en: "Copy link", zh: "复制链接" },
  cell: { en: "Row {row}, column {col}", zh: "第 {row} 行，第 {col} 列" },
  // This sets the height of the messages' place, so no fault of typing may be longer.
  cellsHelp: {
    en: "Type or paste in any cell. A negative number hurts, and a positive one heals. Tab and Enter move on; Esc and then Tab leaves.",
    zh: "每个格子都能输入或粘贴：负数扣血，正数加血。按 Tab 或回车到下一格；先按 Esc 再按 Tab 可离开表格。",
  },

  badCell: {
    en: "Row {row}, column {col} needs a whole number, such as -3. It stays at {kept}.",
    zh: "第 {row} 行第 {col} 列要填整数，例如 -3。这一格仍是 {kept}。",
  },
  hugeCell: {
    en: "Row {row}, column {col} must be within ±{most}. It stays at {kept}.",
    zh: "第 {row} 行第 {col} 列不能超出 ±{most}。这一格仍是 {kept}。",
  },
  badSize: {
    en: "A dungeon has from 1 to {side} rows and columns. It stays at {rows}×{cols}.",
    zh: "行数和列数都要在 1 到 {side} 之间。地下城仍是 {rows}×{cols}。",
  },

  drewRandom: { en: "This is a random {rows}×{cols} dungeon.", zh: "已随机生成 {rows}×{cols} 的地下城。" },
  drewTrap: { en: "Going forward gets this {rows}×{cols} dungeon wrong.", zh: "在这个 {rows}×{cols} 的地下城上，正推会算错。" },
  pasted: { en: "Your dungeon is now this {rows}×{cols} grid.", zh: "地下城已换成这个 {rows}×{cols} 的网格。" },
  filled: { en: "Pasted {height}×{width} cells at row {row}, column {col}.", zh: "已从第 {row} 行第 {col} 列起粘贴 {height}×{width} 个格子。" },
  grew: { en: "The dungeon grew to {rows}×{cols}.", zh: "地下城扩大到了 {rows}×{cols}。" },
  skipped: {
    en: "Some of the text was left out, as headings, labels, a size or blank lines, so check the cells.",
    zh: "有些内容被当作标题、标签、尺寸或空行略过了，请核对一下格子。",
  },
  copied: { en: "The link to the {rows}×{cols} dungeon below is copied.", zh: "已复制下面这个 {rows}×{cols} 地下城的链接。" },
  cannotCopy: { en: "The browser refused to copy. The address bar holds the same link.", zh: "浏览器不允许复制。地址栏里就是同一个链接。" },

  unchanged: { en: "Nothing was pasted.", zh: "没有粘贴成功。" },
  brokenLink: { en: "The link that you opened is broken, so the dungeon below is not the one in it.", zh: "你打开的链接已损坏，下面显示的不是链接里的地下城。" },
  seeCell: { en: "See row {row}, column {col}.", zh: "请看第 {row} 行第 {col} 列。" },
  ...REFUSALS,
};

/** @type {(language: Language, sentence: Sentence, values?: Record<string, unknown>) => string} */
export const say = (language, sentence, values = {}) => WORDS[sentence][language].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
