// Reports the keyboard, the pointer, fingers and files as plain events. Python gives them meaning.

const LONG_PRESS_MS = 450;
const SWIPE_STEP = 24; // points that a finger moves for one step of the wheel
const WHEEL_STEP = 50; // points that a touchpad scrolls for one

/** @typedef {(type: string, ...details: unknown[]) => void} Report */

/**
 * @param {HTMLInputElement} field
 * @param {(press: string) => string | undefined} nameOf no name leaves the key to the browser
 * @param {Report} report
 * @param {() => void} leave moves the focus out of the game
 */
export function watchKeys(field, nameOf, report, leave) {
  const mac = /Mac|iPhone|iPad/.test(navigator.userAgent);
  addEventListener("keydown", (event) => {
    const { key, code, shiftKey: shift, ctrlKey: ctrl, altKey: alt, metaKey: meta } = event;
    if (event.target !== field && event.target !== document.body) {
      if (key === "Escape") field.focus();
      return;
    }
    if (event.isComposing) return;
    const altGr = event.getModifierState("AltGraph");
    const name = nameOf(JSON.stringify({ key, code, shift, ctrl, alt, meta, alt_gr: altGr, mac }));
    if (!name) return;
    event.preventDefault();
    if (name === "shift+escape") leave();
    else if (!event.repeat) report("press", name, code || null); // a phone's keys have no place
    if (name === "return" && field.inputMode === "text") switchKeyboard(field);
  });
  addEventListener("keyup", ({ code }) => report("release", code));
  addEventListener("blur", () => report("release", null));

  // What comes with no key of its own: a phone's keyboard, dead keys, input methods and pasting.
  // The field keeps a space, since a phone sends no Backspace to an empty one.
  let before = " ";
  const reset = () => {
    field.value = before = " ";
  };
  const takeText = () => {
    const now = field.value;
    let same = 0;
    while (same < now.length && now[same] === before[same]) same++;
    if (now !== before) report("text", before.length - same, now.slice(same));
    before = now;
  };
  field.addEventListener("input", (event) => {
    // A phone's keyboard composes whole words, whose letters are wanted as they come.
    const isComposing = event instanceof InputEvent && event.isComposing;
    if (!isComposing || field.inputMode === "text") takeText();
    if (!isComposing) reset();
  });
  field.addEventListener("compositionend", () => {
    takeText();
    reset();
  });
  reset();
}

/** Show or put away a phone's keyboard. @param {HTMLInputElement} field */
export function switchKeyboard(field) {
  field.blur();
  field.inputMode = field.inputMode === "none" ? "text" : "none";
  field.focus();
}

/** @param {HTMLElement} canvas @param {(event: MouseEvent) => number[]} pointOf @param {Report} report */
export function watchPointer(canvas, pointOf, report) {
  /** @type {{y: number, isTap: boolean, timer: number} | undefined} */
  let finger;
  let scrolled = 0;
  const endTap = () => {
    clearTimeout(finger?.timer);
    if (finger) finger.isTap = false;
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") {
      if (event.button === 0 || event.button === 2) {
        report(event.button ? "right_click" : "click", pointOf(event));
      }
      return;
    }
    endTap();
    const hold = () => {
      endTap();
      report("right_click", pointOf(event));
    };
    if (event.isPrimary) {
      finger = { y: event.clientY, isTap: true, timer: setTimeout(hold, LONG_PRESS_MS) };
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") {
      report(event.buttons & 1 ? "drag" : "hover", pointOf(event));
    } else if (finger && event.isPrimary) {
      const steps = Math.trunc((event.clientY - finger.y) / SWIPE_STEP);
      if (!steps) return;
      endTap();
      finger.y += steps * SWIPE_STEP;
      report("scroll", steps, false);
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch" && finger?.isTap) report("tap", pointOf(event));
    endTap();
  });
  canvas.addEventListener("pointercancel", endTap);
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") report("hover", null);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
  const turnWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const isPoints = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    scrolled -= isPoints ? event.deltaY : Math.sign(event.deltaY) * WHEEL_STEP;
    if (Math.abs(scrolled) < WHEEL_STEP) return;
    report("scroll", Math.sign(scrolled), event.ctrlKey);
    scrolled = 0;
  };
  canvas.addEventListener("wheel", turnWheel, { passive: false });
}

/** The buttons and axes of each controller that has the standard layout. */
export function controllers() {
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad?.mapping === "standard");
  return /** @type {Gamepad[]} */ (pads).map(({ index, buttons, axes }) => ({
    index,
    buttons: buttons.map((button) => button.pressed),
    axes,
  }));
}
