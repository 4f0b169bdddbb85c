/** @import { Messages } from "../actions/messages.js" */
/** @import { Attachment } from "../model/protocol.js" */
/** @import { BoardApi } from "../sync/api.js" */
/** @import { Progress, RequestOptions } from "../sync/http.js" */

import { t } from "../language/text.js";
import { saveFile } from "../lib/files.js";
import { randomId } from "../lib/ids.js";
import { Signal } from "../lib/signal.js";
import { explain } from "../sync/http.js";

/** @typedef {{api: BoardApi, messages: Messages}} DownloadServices */

/** Quicker downloads get no notice, which would only flicker. */
const NOTICE_DELAY_MS = 500;

/**
 * @param {DownloadServices} services
 * @param {Pick<Attachment, "id" | "name">} file
 */
export function downloadAttachment({ api, messages }, { id, name }) {
  return withProgress(messages, name, async (options) => {
    saveFile(await api.download(id, options), name);
  });
}

/**
 * @param {DownloadServices} services
 * @param {string} format
 * @param {string} name Of the file to save.
 */
export function downloadExport({ api, messages }, format, name) {
  return withProgress(messages, name, async (options) => {
    const { bytes, missing } = await api.export(format, options);
    saveFile(bytes, name);
    if (missing.count === 0) return;
    const quote = [...missing.names, ...(missing.count > missing.names.length ? ["…"] : [])];
    messages.show({
      text: t("download.missingFiles", { count: missing.count }),
      quote: quote.join("\n"),
      isProblem: true,
    });
  });
}

/**
 * Runs a download, with a notice that shows its progress and can cancel it.
 * @param {Messages} messages
 * @param {string} name
 * @param {(options: RequestOptions) => Promise<void>} download
 */
async function withProgress(messages, name, download) {
  const topic = randomId();
  const abort = new AbortController();
  /** @type {Signal<Progress>} */
  const progress = new Signal();
  /** @type {Progress} */
  let latest = { bytes: 0 };
  progress.on((value) => {
    latest = value;
  });
  const timer = setTimeout(() => {
    const actions = [{ label: t("common.cancel"), run: () => abort.abort() }];
    messages.show({ topic, text: t("download.running", { name }), progress, actions });
    progress.emit(latest);
  }, NOTICE_DELAY_MS);
  try {
    await download({ signal: abort.signal, onProgress: (value) => progress.emit(value) });
  } catch (error) {
    const text = t("download.failed", { name, reason: explain(error) });
    if (!abort.signal.aborted) messages.show({ text, isProblem: true });
  }
  clearTimeout(timer);
  messages.withdraw(topic);
}
