/** @import { Messages } from "../actions/messages.js" */
/** @import { Attachment } from "../model/protocol.js" */
/** @import { BoardApi, MissingFiles } from "../sync/api.js" */
/** @import { Progress, RequestOptions } from "../sync/http.js" */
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
    messages.show({ text: describeMissing(missing), quote: quote.join("\n"), isProblem: true });
  });
}

/** @param {MissingFiles} missing */
function describeMissing({ count }) {
  return count === 1
    ? "The export lacks 1 attached file, which is missing on the server."
    : `The export lacks ${count} attached files, which are missing on the server.`;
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
    const actions = [{ label: "Cancel", run: () => abort.abort() }];
    messages.show({ topic, text: `Downloading “${name}”…`, progress, actions });
    progress.emit(latest);
  }, NOTICE_DELAY_MS);
  try {
    await download({ signal: abort.signal, onProgress: (value) => progress.emit(value) });
  } catch (error) {
    const text = `“${name}” was not downloaded. ${explain(error)}`;
    if (!abort.signal.aborted) messages.show({ text, isProblem: true });
  }
  clearTimeout(timer);
  messages.withdraw(topic);
}
