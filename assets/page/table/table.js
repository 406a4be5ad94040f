/** The table: takes in what Python sends, and keeps the document in step with it. */

import "./keys.js";
import { patch } from "../dom.js";
import { keepingFocus, land, openDialog } from "../focus.js";
import { expire, myTurn } from "./choosing.js";
import { secondsLeft } from "./clock.js";
import { parts } from "./data.js";
import { addToLog, bar, dialog, log, startLog } from "./menus.js";
import { measure, moveCards } from "./motion.js";
import { narrate } from "./narration.js";
import { classes, same } from "./pieces.js";
import { play } from "./play.js";
import { banner, phrases, showdown, standings } from "./results.js";
import { actOut, hurry, stopActing } from "./script.js";
import { change, freshState, freshTurn, prefers, redraws, state } from "./state.js";
import { hush, say } from "./voice.js";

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
  const wasShown = root !== null;
  /** @type {Partial<typeof parts>} */
  const before = wasShown ? { ...parts } : {};
  const places = measure(element);
  root = element;
  ticker ||= setInterval(tick, TICK);
  Object.assign(parts, changed);
  // A deal is not acted out again after a break.
  const motion = sat && wasShown && same(before.at, parts.at) ? undefined : sentMotion;
  const moved =
    !wasShown || Boolean(motion) || !same(before.at, parts.at) || !same(before.turn, parts.turn);
  // In another match, after a skip or after a long break, the player is told only how things stand.
  const isElsewhere =
    Boolean(sat) && (before.at?.match !== parts.at.match || before.at.round !== parts.at.round);
  const isNewLog = isElsewhere || language !== document.documentElement.lang;
  language = document.documentElement.lang;
  if (isNewLog) startLog(told ?? []);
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
  if (!wasShown && !document.querySelector("dialog[open]")) land();
  if (moved && parts.turn?.slap) document.getElementById("slap")?.focus();
  if (!isNewLog) addToLog(told ?? []);
  narrate(before, moved, isElsewhere);
  say(refused, state.hint === hint && hint?.spoken);
}

export function hide() {
  stopActing();
  clearInterval(ticker);
  hush();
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

function tick() {
  expire();
  if (secondsLeft() === shownSeconds) return;
  draw();
  const { seconds, text } = parts.words.hurry;
  if (myTurn()?.throws && shownSeconds === seconds) say(text);
}

function draw() {
  keepingFocus(() => root && drawIn(root));
}

/** @param {HTMLElement} root */
function drawIn(root) {
  const { result, standings: final } = parts;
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
  patch(root, [["div", { class: look }, bar(), ...body, phrases(), banner(), log(), dialog()]]);
  root.querySelector(".hands .next")?.scrollIntoView({ block: "nearest" });
  const box = /** @type {HTMLDialogElement} */ (document.getElementById("table-dialog"));
  if (state.dialog && !box.open) openDialog(box);
  if (!state.dialog && box.open) box.close();
}

redraws.addEventListener("redraw", draw);
addEventListener("resize", draw);
addEventListener("click", hurry); // on the table itself, a reader would call everything clickable
