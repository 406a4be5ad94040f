/**
 * Keeps the focus from being lost. Moving it makes a screen reader drop what it is saying, so at
 * the table it moves only in answer to the player. At any other time, a focused element that is no
 * longer wanted stays where it is, unseen, until the player leaves it.
 */

let answering = true; // nothing has been announced since the player last did something

export function playerActed() {
  answering = true;
}

export function announced() {
  answering = false;
}

/** Whether an element that is no longer wanted has to stay. @param {Node} node @returns {node is Element} */
export function mustStay(node) {
  if (!(node instanceof Element && node.contains(document.activeElement))) return false;
  return (
    node.hasAttribute("data-gone") ||
    (!answering && node.matches(".table *") && !node.closest("dialog"))
  );
}

/** Changes the document, and then sees that the focus is somewhere. @param {() => void} change */
export function keepingFocus(change) {
  const before = document.activeElement;
  change();
  if (before === document.body || document.activeElement !== document.body) return;
  if (before instanceof HTMLElement) before.focus({ preventScroll: true }); // it may only have moved
  if (document.activeElement === document.body) land();
}

/** Puts the focus where the player has most to do: on the last element with `data-landing`. */
export function land() {
  const landings = [...document.querySelectorAll("[data-landing]")];
  focusOn(
    document.querySelector("dialog[open] h2") ??
      landings.filter((each) => !each.closest("[data-gone]")).at(-1) ??
      document.querySelector("#screen-part :is(h2, input)"),
  );
}

/** A reader starts at its title, and reads on from there. @param {HTMLElement | null} dialog */
export function openDialog(dialog) {
  if (!(dialog instanceof HTMLDialogElement)) return;
  dialog.showModal();
  focusOn(dialog);
  // Orca says nothing of a focus that comes just as the rest of the page goes.
  const toTitle = () => document.activeElement === dialog && focusOn(dialog.querySelector("h2"));
  setTimeout(toTitle, 100);
}

/** @param {Element | null | undefined} place */
export function focusOn(place) {
  if (!(place instanceof HTMLElement)) return;
  if (place.tabIndex < 0) place.tabIndex = -1;
  place.focus({ preventScroll: place.matches(".visually-hidden") });
}

/** @param {Event} event */
function pressed(event) {
  if (!(event.target instanceof Element && event.target.closest("[data-gone]"))) return;
  event.stopPropagation();
  event.preventDefault();
  land();
}

addEventListener("click", playerActed, true);
addEventListener("click", pressed, true);
addEventListener("keydown", (event) => event.key === "Enter" && pressed(event), true);

addEventListener("focusin", () => {
  for (const gone of document.querySelectorAll("[data-gone]")) {
    if (!gone.contains(document.activeElement)) gone.remove();
  }
});
