import { t } from "../../language/text.js";

// A `User-Agent` also names what the browser is built on, so the most particular come first.
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  macOS: /Macintosh/,
  Linux: /Linux/,
};

/**
 * Such as "Firefox on Linux".
 * @param {string} userAgent
 */
export function browserName(userAgent) {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (patterns) => Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0],
  );
  if (browser && system) return t("credentials.browserOn", { browser, system });
  return browser ?? (userAgent || t("credentials.unknownBrowser"));
}
