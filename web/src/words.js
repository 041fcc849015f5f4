// The words of the page around the lesson, in English and in Chinese. `{name}` stands for a value.

/** @typedef {"en" | "zh"} Language */
/** @typedef {keyof typeof WORDS} Sentence */

export const LANGUAGE_TAGS = { en: "en", zh: "zh-Hans" };

export const WORDS = {
  title: { en: "Dungeon Game playground", zh: "地下城游戏演练场" },
  tagline: { en: "LeetCode 174, on your own grid and with your own code", zh: "力扣 174：用自己的网格学，拿自己的代码试" },
  otherLanguage: { en: "中文", zh: "English" },
  theme: { en: "Switch between light and dark", zh: "切换浅色或深色" },
  loading: { en: "Loading…", zh: "正在加载…" },
  cannotStart: {
    en: "The playground could not start. Check the connection and reload. It must be served by a web server, and needs a browser from 2024 or later.",
    zh: "演练场无法启动，请检查网络后刷新。本页需要通过 Web 服务器访问，并使用 2024 年或更新的浏览器。",
  },
  cannotLoadEditor: { en: "The editor could not be loaded. Check the connection and reload.", zh: "编辑器加载失败，请检查网络后刷新。" },
  privacy: {
    en: "Everything runs in your browser. This page sends nothing that you type, and the code that you check has no network.",
    zh: "一切都在你的浏览器里运行。本页不会上传你输入的内容，被检查的代码也无法联网。",
  },
  licences: { en: "Licences", zh: "开源许可" },

  views: { en: "What to do with the dungeon", zh: "选择功能" },
  lesson: { en: "Learn", zh: "看讲解" },
  check: { en: "Check my code", zh: "检查我的代码" },

  dungeon: { en: "Your dungeon", zh: "你的地下城" },
  rows: { en: "Rows", zh: "行数" },
  columns: { en: "Columns", zh: "列数" },
  addRow: { en: "Add a row", zh: "增加一行" },
  removeRow: { en: "Remove the last row", zh: "删除最后一行" },
  addColumn: { en: "Add a column", zh: "增加一列" },
  removeColumn: { en: "Remove the last column", zh: "删除最后一列" },
  cell: { en: "Row {row}, column {col}", zh: "第 {row} 行，第 {col} 列" },
  cellsHelp: {
    en: "Type in any cell: a negative number hurts, and a positive one heals. Your browser's Back undoes a change.",
    zh: "每个格子都能改：负数扣血，正数加血。浏览器的“后退”可以撤销修改。",
  },
  random: { en: "Random", zh: "随机生成" },
  trap: { en: "Trap for forward", zh: "正推的反例" },
  classic: { en: "Classic", zh: "经典示例" },
  paste: { en: "Paste…", zh: "粘贴…" },
  copyLink: { en: "Copy link", zh: "复制链接" },
  pasteHelp: { en: "A LeetCode example, an array from your code, or cells from a spreadsheet:", zh: "力扣的示例、代码里的数组，或表格里的单元格都可以：" },
  usePaste: { en: "Use this grid", zh: "使用这个网格" },

  drewRandom: { en: "A random {rows}×{cols} dungeon.", zh: "已随机生成 {rows}×{cols} 的地下城。" },
  drewTrap: { en: "Going forward gets this {rows}×{cols} dungeon wrong.", zh: "在这个 {rows}×{cols} 的地下城上，正推会算错。" },
  pasted: { en: "Read a {rows}×{cols} grid.", zh: "已读入 {rows}×{cols} 的网格。" },
  copied: { en: "The link to this dungeon is copied.", zh: "已复制这个地下城的链接。" },
  cannotCopy: { en: "The browser refused to copy. The address bar holds the same link.", zh: "浏览器不允许复制。地址栏里就是同一个链接。" },
  badCell: {
    en: "({row},{col}) takes one whole number from -{most} to {most}.",
    zh: "({row},{col}) 只能填一个 -{most} 到 {most} 之间的整数。",
  },
  unchanged: { en: "Your dungeon is unchanged.", zh: "你的地下城没有改动。" },
  badAddress: { en: "The grid in the address cannot be used, so this is the classic one.", zh: "链接里的网格无法使用，这里显示的是经典示例。" },
  noWalls: { en: "Every cell needs a number: the lesson has no walls.", zh: "每个格子都必须是数字，讲解不支持墙。" },
  flagsAreTheProgram: {
    en: "Options that begin with -- belong to the lowwater program. Here, change the text instead.",
    zh: "以 -- 开头的选项属于 lowwater 命令行程序；在这里请直接修改文本。",
  },

  // One for each kind of Refusal in crates/lowwater-web/src/grid.rs.
  unreadable: { en: "This cannot be read as a grid.", zh: "无法把这段文本读成网格。" },
  severalGrids: { en: "This text holds {count} grids. Keep only one.", zh: "这段文本里有 {count} 个网格，请只保留一个。" },
  tooManyCells: {
    en: "This grid is {rows}×{cols}, and the page takes up to {most}×{most}. The lowwater program takes larger ones.",
    zh: "这个网格是 {rows}×{cols}，而本页最大支持 {most}×{most}。更大的网格请用 lowwater 命令行程序。",
  },
  decimals: {
    en: "This grid has decimals, and the lesson is about whole numbers. The lowwater program solves grids with decimals.",
    zh: "这个网格里有小数，而讲解只针对整数。带小数的网格请用 lowwater 命令行程序求解。",
  },
  wall: {
    en: "({row},{col}) is a wall, and the lesson is about grids without walls. The lowwater program solves grids with walls.",
    zh: "({row},{col}) 是墙，而讲解只针对没有墙的网格。带墙的网格请用 lowwater 命令行程序求解。",
  },
  cellTooLarge: {
    en: "({row},{col}) is too large: the page takes cells from -{most} to {most}.",
    zh: "({row},{col}) 的数太大了：本页只支持 -{most} 到 {most}。",
  },
};

/** @type {(language: Language, sentence: Sentence, values?: Record<string, unknown>) => string} */
export const say = (language, sentence, values = {}) => WORDS[sentence][language].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * Fills in the text of each element with `data-words`, and the name of each with `data-label`.
 * @param {Language} language
 */
export function translatePage(language) {
  document.documentElement.lang = LANGUAGE_TAGS[language];
  document.title = `${say(language, "title")} · lowwater`;
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = say(language, /** @type {Sentence} */ (element.getAttribute("data-words")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(language, /** @type {Sentence} */ (element.getAttribute("data-label"))));
  }
}
