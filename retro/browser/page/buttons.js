// The buttons beside the picture. Python says which there are.

import { switchKeyboard } from "./input.js";

/** @typedef {{label: string, key: string, name: string}} Wanted */

/**
 * @param {HTMLElement} group
 * @param {(Wanted | null)[]} wanted with a null for each empty place
 * @param {HTMLInputElement} field takes the game's keys
 * @param {import("./input.js").Report} report
 */
export function showButtons(group, wanted, field, report) {
  /** @param {Wanted} wanted */
  const button = ({ label, key, name }) => {
    const made = Object.assign(document.createElement("button"), { textContent: label });
    made.ariaLabel = name;
    for (const type of ["mousedown", "contextmenu"]) {
      made.addEventListener(type, (event) => event.preventDefault()); // the field keeps the focus
    }
    if (key === "keyboard") made.addEventListener("click", () => switchKeyboard(field));
    else actAsKey(made, key, field, report);
    return made;
  };
  if (group.contains(document.activeElement)) field.focus();
  group.replaceChildren(
    ...wanted.map((each) => (each ? button(each) : document.createElement("span"))),
  );
}

/**
 * A finger presses the key as it lands, and holds it.
 * @param {HTMLElement} button @param {string} key @param {HTMLInputElement} field
 * @param {import("./input.js").Report} report
 */
function actAsKey(button, key, field, report) {
  let wasPointedAt = false;
  button.addEventListener("pointerdown", () => {
    wasPointedAt = true;
    report("press", key, "finger");
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(type, () => report("release", "finger"));
  }
  button.addEventListener("keydown", () => {
    wasPointedAt = false;
  });
  button.addEventListener("click", () => {
    if (!wasPointedAt) report("press", key, null); // by a keyboard or a screen reader
    wasPointedAt = false;
    if (key === "return" && field.inputMode === "text") switchKeyboard(field);
    else field.focus();
  });
}
