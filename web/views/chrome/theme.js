/** @import { Preferences } from "../../sync/preferences.js" */

/** @param {Preferences} preferences */
export function applyTheme({ theme }) {
  document.documentElement.dataset.theme = theme;
}
