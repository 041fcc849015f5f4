// The button that switches between light and dark.

const THEME_KEY = "lowwater-theme";

/**
 * Applies the remembered theme, and makes `button` switch it.
 * @param {HTMLElement} button
 */
export function mountTheme(button) {
  const { dataset } = document.documentElement;
  try {
    const saved = localStorage.getItem(THEME_KEY);
    if (saved === "light" || saved === "dark") dataset.theme = saved;
  } catch {
    // Storage is switched off, so the system's theme applies.
  }
  button.addEventListener("click", () => {
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
    try {
      localStorage.setItem(THEME_KEY, dataset.theme);
    } catch {
      // The choice lasts until the page is closed.
    }
  });
}
