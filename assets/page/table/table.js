/** The table: takes in what Python sends, and keeps the document in step with it. */

import { patch } from "../dom.js";
import { expire, myTurn } from "./choosing.js";
import { secondsLeft } from "./clock.js";
import { parts } from "./data.js";
import { addToLog, bar, clearLog, dialog, log } from "./menus.js";
import { measure, moveCards } from "./motion.js";
import { classes } from "./pieces.js";
import { play } from "./play.js";
import { banner, phrases, showdown, standings } from "./results.js";
import { actOut, hurry, stopActing } from "./script.js";
import { change, freshState, freshTurn, prefers, redraws, state } from "./state.js";

/** @typedef {Partial<import("./data.js").Parts> & import("./data.js").News} Update */

// In milliseconds.
const TICK = 200;
const PHRASE = 4000;
const BUZZ = [90, 60, 90];

/** @type {HTMLElement | null} */
let root = null;
let ticker = 0;
let language = "";
/** @type {number | null} */
let shownSeconds = null;

/** @param {HTMLElement} element @param {Update} update @param {boolean} fresh  After a break. */
export function show(element, update, fresh) {
  const { sat, seconds, log: told, said, motion: sentMotion, refused, hint, ...changed } = update;
  const before = { ...parts };
  const places = measure(element);
  const wasShown = root !== null;
  root = element;
  ticker ||= setInterval(tick, TICK);
  Object.assign(parts, changed);
  // A deal is not acted out again after a break.
  const motion = sat && wasShown && same(before.at, parts.at) ? undefined : sentMotion;
  const moved =
    !wasShown || Boolean(motion) || !same(before.at, parts.at) || !same(before.turn, parts.turn);
  if (language !== document.documentElement.lang || before.at?.match !== parts.at.match) clearLog();
  language = document.documentElement.lang;
  addToLog(told ?? []);
  if (fresh || seconds !== undefined) {
    state.deadline = typeof seconds === "number" ? Date.now() + 1000 * seconds : null;
  }
  if (sat || refused) Object.assign(state, { sent: false, hint: null, refusal: refused ?? "" });
  if (moved) nextPosition(before, motion ?? {});
  if (hint !== undefined) takeHint(hint);
  for (const phrase of said ?? []) hear(phrase);
  if (moved || (sat && state.stage === "play")) actOut(motion ?? {});
  else change();
  if (motion && !prefers("still")) moveCards(element, places, motion);
}

export function hide() {
  stopActing();
  clearInterval(ticker);
  clearLog();
  Object.assign(state, freshState());
  root = null;
  ticker = 0;
}

/** Cards that were selected ahead of the turn stay so. @param {Partial<typeof parts>} before @param {import("./data.js").Motion} motion */
function nextPosition(before, motion) {
  const isOwnMove = motion.seat === parts.seat;
  const keeps = !isOwnMove && !motion.deal && same(before.hand?.cards, parts.hand?.cards);
  const { selection, order } = state;
  Object.assign(state, freshTurn(), keeps && { selection, order }, { turnBeganAt: Date.now() });
  if (!keeps) state.justTaken = motion.drew ?? motion.took ?? "";
  // A browser allows no buzz before the first tap.
  if (parts.turn && !before.turn && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZ);
}

/** @param {import("./data.js").Hint | null} hint */
function takeHint(hint) {
  state.hint = state.sent ? null : hint;
  if (!state.hint) return;
  Object.assign(state, {
    hinted: true,
    selection: state.hint.selection ?? 0,
    order: state.hint.order ?? 0,
  });
}

/** @param {{name: string, text: string}} phrase */
function hear(phrase) {
  state.said = [...state.said.filter((each) => each.name !== phrase.name), phrase].slice(-2);
  setTimeout(() => change({ said: state.said.filter((each) => each !== phrase) }), PHRASE);
}

/** @param {unknown} one @param {unknown} other */
function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

function tick() {
  expire();
  if (secondsLeft() !== shownSeconds) draw();
}

function draw() {
  if (!root) return;
  const { result, standings: final } = parts;
  const focused = document.activeElement;
  const hadFocus = root.contains(focused);
  for (const name of /** @type {const} */ (["four-colour", "still"])) {
    document.documentElement.classList.toggle(name, prefers(name));
  }
  document.title = myTurn() ? parts.title : parts.heading[0];
  shownSeconds = secondsLeft();
  const isPlaying = !result || state.stage === "play";
  const body = isPlaying
    ? play()
    : final && state.stage === "standings"
      ? standings(final)
      : showdown(result);
  const look = classes(
    "table",
    isPlaying ? "in-play" : "after-play",
    !parts.own && "watching",
    state.hint && "advised",
  );
  const props = { class: look, tabindex: -1, onclick: hurry };
  patch(root, [["div", props, bar(), ...body, phrases(), banner(), log(), dialog()]]);
  root.querySelector(".hands .next")?.scrollIntoView({ block: "nearest" });
  const box = /** @type {HTMLDialogElement} */ (document.getElementById("table-dialog"));
  if (state.dialog && !box.open) box.showModal();
  if (!state.dialog && box.open) box.close();
  if (hadFocus && document.activeElement === document.body) keepFocus(root, focused, box);
}

/** The focused element has moved or gone. @param {Element} table @param {Element | null} was @param {HTMLDialogElement} box */
function keepFocus(table, was, box) {
  const fallback = box.open
    ? box.querySelector("button")
    : (table.querySelector(".hand") ?? table.firstElementChild);
  const next = was?.isConnected ? was : fallback;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

redraws.addEventListener("redraw", draw);
addEventListener("resize", draw);
