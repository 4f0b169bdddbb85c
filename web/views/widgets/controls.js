/** @import { Child } from "../../lib/dom.js" */
/** @import { IconName } from "./icons.js" */
import { h } from "../../lib/dom.js";
import { icon } from "./icons.js";

/** @typedef {(button: HTMLButtonElement) => void} OnPress */

/**
 * @param {string} label
 * @param {OnPress} onPress
 * @param {{icon?: IconName, look?: string}} [options] `look` is a class, such as `primary`.
 */
export function button(label, onPress, { icon: name, look = "" } = {}) {
  const element = h(
    "button",
    { type: "button", class: `button ${look}` },
    name && icon(name),
    h("span", {}, label),
  );
  element.addEventListener("click", () => onPress(element));
  return element;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {OnPress} onPress
 */
export function iconButton(name, label, onPress) {
  const element = h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label },
    icon(name),
  );
  element.addEventListener("click", () => onPress(element));
  return element;
}

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(isChecked: boolean) => void} onChange
 */
export function checkbox(label, checked, onChange) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "choice" }, input, label);
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string | undefined} chosen
 * @param {(value: string) => void} [onChange]
 */
export function select(options, chosen, onChange) {
  const element = h(
    "select",
    {},
    ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  control.setAttribute("aria-label", label);
  return h("label", { class: "labelled" }, h("span", {}, label), control);
}

/**
 * A form that the page handles itself. Enter submits it, except during a composition.
 * @param {string} look
 * @param {() => void} onSubmit
 * @param {Child[]} children
 */
export function form(look, onSubmit, ...children) {
  const element = h("form", { class: look }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

/** @param {string} label */
export function submitButton(label) {
  return h("button", { type: "submit", class: "button primary" }, label);
}

/**
 * A bar that is styled like the rest, which `<progress>` is not in every browser.
 * @param {string} label
 */
export function progressBar(label) {
  const element = h("div", { class: "progress", role: "progressbar", "aria-label": label });
  return {
    element,
    /** @param {number} fraction */
    show(fraction) {
      const percent = String(Math.floor(100 * fraction));
      if (element.getAttribute("aria-valuenow") === percent) return;
      element.setAttribute("aria-valuenow", percent);
      element.style.setProperty("--done", `${percent}%`);
    },
  };
}
