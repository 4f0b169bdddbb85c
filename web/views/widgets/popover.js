/** @import { Action } from "../../actions/registry.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { OnPress } from "./controls.js" */
/** @import { IconName } from "./icons.js" */
import { INLINE, offsetOfBox } from "../../lib/axis.js";
import { closest, fill, h, isComposing, isTextInput } from "../../lib/dom.js";
import { clamp } from "../../lib/geometry.js";
import { Signal } from "../../lib/signal.js";
import { button } from "./controls.js";

const MARGIN = 8;
/** With less room than this under its anchor, a popover opens above it. */
const FOOT = 48;
const CONTROLS =
  ":is(button, input, select, textarea, a[href]):not(:disabled, [hidden], [hidden] *)";

/** @type {Popover | undefined} */
let current;

/** A small dialog beside what opened it. There is one at a time, and the board stays live behind it. */
export class Popover {
  closed = new Signal();
  /** Escape never saves, so a popover that saves when it closes checks this. */
  wasEscaped = false;
  #anchor;
  #anchorBox;
  #isOver;
  #opener;
  #open = new AbortController();
  #resizes = new ResizeObserver(() => this.#position());

  /**
   * @param {HTMLElement} anchor
   * @param {string} label
   * @param {{isOver?: boolean}} [placing] Over the anchor and as wide as it, instead of below it.
   */
  constructor(anchor, label, { isOver = false } = {}) {
    current?.close();
    current = this;
    this.#anchor = anchor;
    this.#anchorBox = anchor.getBoundingClientRect();
    this.#isOver = isOver;
    this.#opener = document.activeElement;
    this.element = h("div", {
      class: "popover",
      role: "dialog",
      "aria-label": label,
      tabindex: -1,
      "data-over": isOver,
    });
    if (isOver) this.element.style.width = `${this.#anchorBox.width}px`;
    document.body.append(this.element);
    this.#resizes.observe(this.element);

    const options = { signal: this.#open.signal };
    this.element.addEventListener("keydown", (event) => this.#press(event));
    addEventListener("pointerdown", (event) => this.#pressOutside(event), {
      ...options,
      capture: true,
    });
    // The focus is elsewhere once the control that had it has gone. Escape is still meant for this.
    addEventListener("keydown", (event) => this.#escapeOutside(event), {
      ...options,
      capture: true,
    });
    addEventListener("resize", () => this.#position(), options);
  }

  /** @param {Child[]} children */
  show(...children) {
    fill(this.element, ...children);
    this.#position();
    (this.#controls()[0] ?? this.element).focus({ preventScroll: true });
    return this;
  }

  /**
   * A menu's row, which closes the menu and then acts.
   * @param {IconName} icon
   * @param {string} label
   * @param {OnPress} onPress
   * @param {string} [look]
   */
  item(icon, label, onPress, look = "") {
    /** @type {OnPress} */
    const choose = (pressed) => {
      this.close();
      onPress(pressed);
    };
    return button(label, choose, { icon, look: `menu-item ${look}` });
  }

  /**
   * A row for each action that is on offer.
   * @param {(Action | false | undefined)[]} actions
   * @param {HTMLElement} [anchor] Where the popovers go that they open.
   */
  rows(actions, anchor = this.#anchor) {
    return actions.map(
      (action) =>
        action && this.item(action.icon, action.label, () => action.run(anchor), action.look),
    );
  }

  close() {
    if (current !== this) return;
    current = undefined;
    this.#open.abort();
    this.#resizes.disconnect();
    const hadFocus =
      this.element.contains(document.activeElement) || document.activeElement === document.body;
    if (hadFocus && this.#opener instanceof HTMLElement)
      this.#opener.focus({ preventScroll: true });
    this.element.remove();
    this.closed.emit();
  }

  #position() {
    const { top, bottom } = this.#anchorBox;
    const start = offsetOfBox(INLINE, new DOMRect(0, 0, innerWidth, 0), this.#anchorBox);
    const { offsetWidth: width, offsetHeight: height, style } = this.element;
    const isAtFoot = innerHeight - bottom < FOOT && top > height + MARGIN;
    const beside = isAtFoot ? top - height - 4 : bottom + 4;
    const wanted = this.#isOver ? top : beside;
    style.insetInlineStart = `${clamp(start, MARGIN, innerWidth - width - MARGIN)}px`;
    style.top = `${clamp(wanted, MARGIN, innerHeight - height - MARGIN)}px`;
  }

  #controls() {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(CONTROLS)]);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    event.stopPropagation();
    if (isComposing(event)) return;
    this.wasEscaped = event.key === "Escape";
    if (this.wasEscaped) return this.close();
    const hasOwnArrows =
      isTextInput(event.target) &&
      !(event.target instanceof HTMLInputElement && event.target.type === "search");
    const controls = this.#controls();
    const index = controls.indexOf(/** @type {HTMLElement} */ (event.target));
    let step = hasOwnArrows ? 0 : ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? 0);
    if (event.key === "Tab" && index === (event.shiftKey ? 0 : controls.length - 1))
      step = event.shiftKey ? -1 : 1;
    if (step === 0) return;
    event.preventDefault();
    controls.at((index + step) % controls.length)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #escapeOutside(event) {
    if (event.key === "Escape" && !closest(event.target, ".popover, dialog")) this.#press(event);
  }

  /** @param {PointerEvent} event */
  #pressOutside({ target }) {
    if (!(target instanceof Node) || this.element.contains(target)) return;
    this.close();
    if (!this.#anchor.matches("button") || !this.#anchor.contains(target)) return;
    // The press that closed it would otherwise open it again.
    const spent = new AbortController();
    const options = { capture: true, once: true, signal: spent.signal };
    addEventListener("click", (click) => click.stopPropagation(), options);
    addEventListener("pointerup", () => setTimeout(() => spent.abort()), options);
  }
}
