/**
 * What a screen reader is told: the log's lines, whose turn it is, and the answer to a key.
 * A reader drops some of what reaches it together, so they come one at a time, after any move of
 * the focus.
 */

import { announced } from "../focus.js";
import { parts } from "./data.js";

/** @typedef {import("../dom.js").Tree} Tree */

// In milliseconds.
const TICK = 100;
const GAP = 450; // Chromium tells a reader of changes in batches, and not in their order
const AFTER_LOADING = 1200;

const KEPT = 4; // sentences, as a busy reader fetches one only when it gets to it
const CARD = /(?:10|[2-9AJQK])[♣♦♥♠]/g;
const MARKS_OF_DIRECTION = /[\u200e\u2066-\u2069]/g;

/** @type {(() => void)[]} */
const waiting = [];
let hushes = 0;
let said = 0;
let quietUntil = performance.now() + AFTER_LOADING;

const region = () => /** @type {HTMLElement} */ (document.getElementById("voice-part"));

/** @param {() => void} announce  Changes a live region. */
export function inOrder(announce) {
  announced();
  if (waiting.push(announce) === 1) setTimeout(announceNext, TICK);
}

/** @param {(string | null | undefined | false)[]} sentences */
export function say(...sentences) {
  const text = inWords(sentences.filter(Boolean).join(" "));
  const hushesBefore = hushes;
  if (!text) return;
  inOrder(() => {
    const line = document.createElement("p");
    // Orca says nothing if a text is the same as the last.
    line.textContent = text + (said++ % 2 ? "\u00a0" : "");
    if (hushes === hushesBefore) region().append(line);
    if (region().children.length > KEPT) region().firstChild?.remove();
  });
}

/** Takes back what `say` was given, which is no longer true. */
export function hush() {
  hushes += 1;
  region().replaceChildren();
}

/** The eye gets cards as signs, and the ear as words. @param {string} text @returns {Tree[]} */
export function readable(text, spoken = inWords(text)) {
  if (spoken === text) return [text];
  return [
    ["span", { "aria-hidden": "true" }, text],
    ["span", { class: "visually-hidden" }, spoken],
  ];
}

/** Behind a dialog nothing can be heard, so it waits. */
function announceNext() {
  const now = performance.now();
  const isReady =
    now >= quietUntil && !document.querySelector("dialog[open]") && !setLive("polite");
  const announce = isReady && waiting.shift();
  if (waiting.length) setTimeout(announceNext, TICK);
  if (!announce) return;
  quietUntil = now + GAP;
  announce();
}

/**
 * Chromium announces all that a live region holds when it appears, or comes out from behind a dialog.
 * @param {"polite" | "off"} wanted @returns {boolean} Whether that is a change.
 */
function setLive(wanted) {
  const others = document.querySelectorAll(
    `:is(#voice-part, [role=log]):not([aria-live=${wanted}])`,
  );
  for (const each of others) each.setAttribute("aria-live", wanted);
  return others.length > 0;
}

/** @param {string} text */
function inWords(text) {
  return text.replace(CARD, (name) => parts.words.cards[name]).replace(MARKS_OF_DIRECTION, "");
}

addEventListener("focusin", () => {
  quietUntil = Math.max(quietUntil, performance.now() + GAP);
});

new MutationObserver(() => setLive("off")).observe(document.body, {
  subtree: true,
  attributeFilter: ["open"],
});
