/**
 * A template tag that percent-encodes each value, so that it stays one segment of the path.
 * @param {TemplateStringsArray} parts
 * @param {string[]} segments
 */
export function path(parts, ...segments) {
  // A URL parser resolves these two even when they are percent-encoded.
  if (segments.some((segment) => segment === "." || segment === ".."))
    throw new URIError("A path segment cannot be a dot or two dots.");
  return String.raw(parts, ...segments.map(encodeURIComponent));
}

/**
 * A query string of the parameters that have a value.
 * @param {Record<string, string | number | undefined>} parameters
 */
export function query(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return given.map(([name, value = ""]) => `${name}=${encodeURIComponent(value)}`).join("&");
}

/**
 * The address, if it is one that is safe to offer as a link.
 * @param {string | undefined} text
 */
export function safeLink(text) {
  if (!text || !/^(https?:\/\/|mailto:)\S+$/i.test(text)) return null;
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/**
 * The web addresses in a text, without the punctuation that follows them.
 * @param {string} text
 * @returns {{start: number, end: number, url: URL}[]}
 */
export function linksIn(text) {
  if (!/http|www\./i.test(text)) return [];
  return [...text.matchAll(/\b(?:https?:\/\/|www\.)[^\s<>"“”«»，。、）]+/gi)].flatMap((found) => {
    let [address] = found;
    const ending = address.includes("(") ? /[.,;:!?'’\]]/ : /[.,;:!?'’\])]/;
    while (ending.test(address.slice(-1))) address = address.slice(0, -1);
    const url = safeLink(/^www\./i.test(address) ? `https://${address}` : address);
    return url ? { start: found.index, end: found.index + address.length, url } : [];
  });
}
