// The home page: boards, and with accounts also signing in, cards, the inbox and settings.

import { loadLanguage } from "../language/languages.js";
import { h, setAttribute } from "../lib/dom.js";
import { keepPageFiles } from "../offline/app.js";
import { Preferences } from "../sync/preferences.js";
import { readAdminKey, savedAdminKey } from "../sync/saved-keys.js";
import { applyTheme } from "../views/chrome/theme.js";
import { HomePage } from "../views/home/home-page.js";
import { HomeState } from "../views/home/home-state.js";
import { parseRoute } from "../views/home/route.js";
import { languagePicker } from "../views/widgets/language-picker.js";

const POLL_MS = 15_000;

await loadLanguage();
applyTheme(new Preferences());
const state = new HomeState((parseRoute(location.hash) ? savedAdminKey() : readAdminKey()) ?? "");
const page = new HomePage(/** @type {HTMLElement} */ (document.querySelector("main")), state);
document.body.append(h("footer", { class: "language" }, ...languagePicker()));
const loaded = state.load();
loaded.then(keepPageFiles);

for (const type of /** @type {const} */ (["dragenter", "dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setAttribute(document.body, "data-receiving", type === "dragenter" || type === "dragover");
    if (type !== "drop") return;
    const files = [...event.dataTransfer.files];
    loaded.then(() => page.receive(files));
  });
}

addEventListener("hashchange", () => {
  if (parseRoute(location.hash)) loaded.then(() => page.show());
  else location.reload();
});
// This also comes when Back shows the page as it was left.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) loaded.then(() => page.refresh());
});
setInterval(() => {
  if (state.session.account) page.refresh();
}, POLL_MS);
