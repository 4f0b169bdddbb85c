/**
 * Lets a mouse pull a scroller sideways by its background, since most wheels only go up and down.
 * @param {HTMLElement} scroller
 * @param {string} background A selector for what counts as empty space.
 */
export function panByMouse(scroller, background) {
  scroller.addEventListener("pointerdown", (down) => {
    const isOnScrollbar =
      down.clientY > scroller.getBoundingClientRect().top + scroller.clientHeight;
    const isOnBackground = down.target instanceof Element && down.target.matches(background);
    if (down.pointerType !== "mouse" || down.button !== 0 || isOnScrollbar || !isOnBackground)
      return;
    const start = scroller.scrollLeft + down.clientX;
    const panning = new AbortController();
    const options = { signal: panning.signal };
    scroller.setPointerCapture(down.pointerId);
    scroller.addEventListener(
      "pointermove",
      (move) => scroller.scrollTo(start - move.clientX, 0),
      options,
    );
    scroller.addEventListener("lostpointercapture", () => panning.abort(), options);
    addEventListener("selectstart", (event) => event.preventDefault(), options);
  });
}
