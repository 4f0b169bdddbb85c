// Which language the page speaks. A translation is fetched only when it is used.

import { Records } from "../lib/records.js";
import { useTranslation } from "./text.js";

/** Each by its own name, so that it can be found from any other. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  ja: "日本語",
  ar: "العربية",
};

/** @typedef {keyof typeof LANGUAGES} Language */

const TRANSLATIONS = {
  de: () => import("./de.js"),
  es: () => import("./es.js"),
  fr: () => import("./fr.js"),
  ja: () => import("./ja.js"),
  ar: () => import("./ar.js"),
};

/** @type {Records<string>} */
const records = new Records("preferences");

/** What this browser has chosen, or "" to go by its own settings. */
export function chosenLanguage() {
  return new Map(records.entries()).get("language") ?? "";
}

/**
 * The views are worded as they are made, so the page loads again. Unsent work is in storage.
 * @param {string} language
 */
export function chooseLanguage(language) {
  records.set("language", language);
  location.reload();
}

/**
 * The first of the tags that the page has a language for.
 * @param {readonly string[]} tags
 * @returns {Language}
 */
export function bestLanguage(tags) {
  const languages = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return /** @type {Language} */ (languages.find((it) => Object.hasOwn(LANGUAGES, it)) ?? "en");
}

/** Call it before any view is made. If the translation cannot be fetched, the page is English. */
export async function loadLanguage() {
  const choice = chosenLanguage();
  const language = bestLanguage([choice, ...navigator.languages]);
  const translation =
    language === "en" ? undefined : await TRANSLATIONS[language]().catch(() => {});
  // Dates follow the browser's own region, unless the person has asked for another language.
  const isBrowsers = !choice || navigator.language.split("-")[0] === language;
  if (translation || language === "en")
    useTranslation(language, translation?.messages ?? {}, isBrowsers ? undefined : language);
  if (!translation) return;
  document.documentElement.lang = language;
  document.documentElement.dir = language === "ar" ? "rtl" : "ltr";
}
