/** What the page knows that the table does not: what is selected, open, or being acted out. */

import { recall } from "../storage.js";

export function freshTurn() {
  return {
    selection: 0,
    order: 0,
    /** A move is on its way. */
    sent: false,
    refusal: "",
    /** @type {import("./data.js").Hint | null} */
    hint: null,
    hinted: false,
    /** When the call button had its first tap. */
    armedAt: 0,
  };
}

export function freshState() {
  return {
    ...freshTurn(),
    justTaken: "",
    turnBeganAt: 0,
    /** @type {number | null} By Date.now(). */
    deadline: null,
    /** @type {"play" | "hands" | "standings"} */
    stage: "play",
    /** How many hands of the showdown are face up. Past the last, the scores show too. */
    turned: 0,
    /** @type {import("./data.js").Banner | null} */
    banner: null,
    /** @type {{name: string, text: string}[]} */
    said: [],
    /** @type {"" | "menu" | "scores" | "say" | "help" | "review"} */
    dialog: "",
    logIsOpen: false,
  };
}

export const state = freshState();

export const redraws = new EventTarget();

/** @param {Partial<typeof state>} changes */
export function change(changes = {}) {
  Object.assign(state, changes);
  redraws.dispatchEvent(new Event("redraw"));
}

/** Each is also a class of the document. @typedef {"four-colour" | "still"} Preference */

/** @param {Preference} name */
export function prefers(name) {
  const chosen = recall(name);
  if (chosen) return chosen === "on";
  return name === "still" && matchMedia("(prefers-reduced-motion: reduce)").matches;
}
