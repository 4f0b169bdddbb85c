const SVG = "http://www.w3.org/2000/svg";

/** Strokes on a grid of 16. A stroke of no length is a dot. */
const PATHS = {
  activity: "M1.5 8h3l2-5 3 10 2-5h3",
  alert: "M8 2 1.75 13.25h12.5zM8 6.5v3M8 11.4v.01",
  archive: "M2 3h12v3H2zM3 6v7h10V6M6.5 8.75h3",
  back: "M10 3.5 5.5 8l4.5 4.5",
  bell: "M2.75 11.5h10.5L12 9.5V6.25a4 4 0 0 0-8 0V9.5zM6.5 13.75h3",
  board: "M2 2.5h12v11H2zM5.5 5v6M10.5 5v3.5",
  bolt: "M9 1.75 3.25 9.25H7.5L7 14.25l5.75-7.5H8.5z",
  calendar: "M2.5 3.5h11v10h-11zM2.5 6.75h11M5.5 2v2.5M10.5 2v2.5",
  card: "M2 4h12v8H2zM4.5 7h5",
  chart: "M2.5 2.5v11h11M5.75 10.5v-3M8.75 10.5v-6M11.75 10.5v-4.5",
  check: "m3.5 8.5 3 3 6-7",
  checklist: "M2.5 2.5h11v11h-11zM5.25 8.25l2 2 3.5-4.25",
  close: "m4 4 8 8M12 4l-8 8",
  collapse: "M1.5 8h4.75M4 5.5 6.5 8 4 10.5M14.5 8H9.75M12 5.5 9.5 8l2.5 2.5",
  command: "m3 4.5 3.5 3.5L3 11.5M8.5 11.5H13",
  columns: "M2.5 2.5h4v11h-4zM9.5 2.5h4v7h-4z",
  comment: "M2.5 3h11v8H7.5l-3 2.5V11h-2z",
  copy: "M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3",
  down: "M3.5 6 8 10.5 12.5 6",
  download: "M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M3 13.5h10",
  edit: "m10.5 2.75 2.75 2.75-7.5 7.5-3.25.5L3 10.25z",
  expand: "M6.5 8h-5M4 5.5 1.5 8 4 10.5M9.5 8h5M12 5.5 14.5 8 12 10.5",
  eye: "M1.5 8C3 5 5.25 3.5 8 3.5S13 5 14.5 8C13 11 10.75 12.5 8 12.5S3 11 1.5 8M8 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  file: "M3.5 2h6l3 3v9h-9zM9.25 2v3.25h3.25",
  filter: "M2.5 4h11M4.5 8h7M6.5 12h3",
  forbidden: "M8 2.25a5.75 5.75 0 1 0 0 11.5 5.75 5.75 0 0 0 0-11.5M4 4l8 8",
  forward: "M6 3.5 10.5 8 6 12.5",
  grip: "M6 4v.01M10 4v.01M6 8v.01M10 8v.01M6 12v.01M10 12v.01",
  history: "M2.6 9.5A5.6 5.6 0 1 0 3 5.5M2.5 2.5v3.25h3.25M8 5v3.25l2 1.25",
  image: "M2 3h12v10H2zM2 11l3.5-3.5 3 3 2-2L14 12M10.75 5.9v.01",
  inbox: "M2 9l2-6h8l2 6v4H2zM2 9h3.5l1 1.75h3l1-1.75H14",
  into: "M3.5 3v6.5h9M9.5 6.5l3 3-3 3",
  keyboard: "M1.5 4h13v8h-13zM4.5 6.75v.01M8 6.75v.01M11.5 6.75v.01M5.5 9.5h5",
  label: "M2.5 2.5H8l5.75 5.75-5.5 5.5L2.5 8zM5.5 5.5v.01",
  lanes: "M2.5 2.5h11v4h-11zM2.5 9.5h11v4h-11zM8 2.5v4M8 9.5v4",
  link: "m6.5 9.5 3-3M7.25 4.25l1-1a3.18 3.18 0 0 1 4.5 4.5l-1 1M8.75 11.75l-1 1a3.18 3.18 0 0 1-4.5-4.5l1-1",
  lock: "M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  more: "M3.5 8v.01M8 8v.01M12.5 8v.01",
  move: "M2.5 8h11M10 4.5 13.5 8 10 11.5",
  paperclip:
    "m13 7.5-5 5A3.18 3.18 0 0 1 3.5 8l5-5a2.12 2.12 0 0 1 3 3l-5 5A1.06 1.06 0 0 1 5 9.5L9.5 5",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  person:
    "M8 2.5a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5M3 13.75c.5-2.25 2.5-3.5 5-3.5s4.5 1.25 5 3.5",
  play: "M4.5 3v10l8-5z",
  plus: "M8 3v10M3 8h10",
  pointer: "M3 2v11.5l3.4-3.1 4.6-.15z",
  print: "M4.5 6V2.5h7V6M4.5 11.5H2V6h12v5.5h-2.5M4.5 9.5h7v4h-7z",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h2",
  repeat:
    "M2.5 7.5V7a2.5 2.5 0 0 1 2.5-2.5h8M11 2.25l2.25 2.25L11 6.75M13.5 8.5V9a2.5 2.5 0 0 1-2.5 2.5H3M5 9.25 2.75 11.5 5 13.75",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5l3 3",
  sort: "M4.5 3v10M2 10.5 4.5 13 7 10.5M9 4h5M9 7.5h3.5M9 11h2",
  stack: "M2.5 6.5h11v7h-11zM4 4.25h8M5.5 2h5",
  star: "m8 2 1.85 3.9 4.15.55-3.05 2.95.8 4.2L8 11.55 4.25 13.6l.8-4.2L2 6.45l4.15-.55z",
  table: "M2 3h12v10H2zM2 6.5h12M2 9.75h12M6 3v10",
  text: "M2.5 4h11M2.5 8h11M2.5 12h6",
  timer: "M8 4a5 5 0 1 0 0 10A5 5 0 0 0 8 4M8 6.5V9M6.25 1.75h3.5",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9",
  undo: "M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H8",
  unique: "M8 2l6 6-6 6-6-6z",
  upload: "M8 10.75v-8M4.75 5.75 8 2.5l3.25 3.25M3 13.5h10",
  vote: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M8 7a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}

/**
 * The page's own icon, which needs no request.
 * @param {string} [alt]
 */
export function logo(alt = "") {
  const src = document.querySelector("link[rel=icon]")?.getAttribute("href") ?? "";
  return Object.assign(new Image(), { src, alt });
}
