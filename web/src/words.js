// The words of the page around the course, in English and in Chinese. `{name}` stands for a value.

/** @typedef {"en" | "zh"} Language */
/** @typedef {keyof typeof WORDS} Sentence */

export const LANGUAGE_TAGS = { en: "en", zh: "zh-Hans" };

export const WORDS = {
  title: { en: "Dungeon Game", zh: "地下城游戏" },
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

  editDungeon: { en: "Change the dungeon", zh: "修改地下城" },
  closeEditor: { en: "Done", zh: "完成" },
  dungeon: { en: "Your dungeon", zh: "你的地下城" },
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
