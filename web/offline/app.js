// The page's side of service-worker.js. Browsers have one only on HTTPS and on localhost.

/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { BASE } from "../sync/api.js";

/** Has the browser keep the page's files, or fetch those of a new version. */
export async function keepPageFiles() {
  try {
    const address = new URL("service-worker.js", BASE);
    const known = await navigator.serviceWorker.getRegistration(BASE);
    if (known?.scope === BASE.href) await known.update();
    else await navigator.serviceWorker.register(address);
  } catch {
    // The page works without it, and tries again when it next connects.
  }
}

/**
 * Offers to reload once the server has a newer page than this. Drafts and unsent changes are in
 * storage, so nothing is lost, but the moment is the person's to choose.
 * @param {Pick<Page, "connection" | "messages">} services
 */
export function followUpgrades({ connection, messages }) {
  if (!("serviceWorker" in navigator)) return;
  // An upgrade restarts the server, and so ends the connection.
  connection.changed.on(() => connection.reachesServer && keepPageFiles());
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (import.meta.url.startsWith(data.assets)) return;
    const actions = [{ label: t("upgrade.reload"), run: () => location.reload() }];
    messages.show({ text: t("upgrade.ready"), actions, isLasting: true, topic: "upgrade" });
  });
}
