/** Acts out what has happened, and then tells the table that the player has seen it. */

import { send } from "../socket.js";
import { parts } from "./data.js";
import { change, state } from "./state.js";

/** @typedef {Generator<number, void>} Script  Changes the state, and yields its pauses. */

// In milliseconds.
const OWN_MOVE = 700;
const MOVE = 1100;
const DEAL = 1300;
const BANNER = 1600;
const TURN_OVER = { few: 800, many: 500 };
const LAST_HAND = 700;
const SCORES = 900;
const BEFORE_STANDINGS = 4500;

/** @type {Script | null} */
let running = null;
let timer = 0;

/** Takes the place of whatever was being acted out. @param {import("./data.js").Motion} motion */
export function actOut(motion) {
  running = scriptFor(motion);
  state.banner = null;
  step();
}

/** A tap on anything but a control cuts a showdown's pause short. @param {Event} event */
export function hurry({ target }) {
  const isControl = target instanceof Element && target.closest("button, a, dialog, .log");
  if (running && !isControl && (state.stage === "hands" || state.banner)) step();
}

export function stopActing() {
  running = null;
  clearTimeout(timer);
}

function step() {
  clearTimeout(timer);
  const next = running?.next();
  if (next?.done === false) timer = setTimeout(step, next.value);
  else running = null;
  change();
}

/** @param {import("./data.js").Motion} motion @returns {Script} */
function* scriptFor(motion) {
  const { result, at } = parts;
  if (result && !motion.showdown) {
    state.stage = parts.standings ? "standings" : "hands";
    state.turned = Infinity;
    return;
  }
  state.stage = "play";
  if (motion.deal) yield DEAL;
  if (motion.seat !== undefined) yield motion.seat === parts.seat ? OWN_MOVE : MOVE;
  if (motion.banner) yield* announce(motion.banner);
  if (result) yield* showdown(result);
  else if (!parts.turn) send({ type: "seen", at });
}

/** @param {import("./data.js").Result} result @returns {Script} */
function* showdown({ hands, opening, inDoubt, catch: caught, closing }) {
  if (opening) yield* announce(opening);
  state.stage = "hands";
  for (state.turned = 0; state.turned < hands.length;) {
    const isLast = state.turned === hands.length - 1;
    const isSettled = !inDoubt || (caught && caught.after < state.turned);
    if (state.turned === 0 || (isLast && !isSettled)) yield LAST_HAND;
    state.turned += 1;
    yield hands.length < 5 ? TURN_OVER.few : TURN_OVER.many;
    if (caught?.after === state.turned - 1) yield* announce(caught);
  }
  state.turned = Infinity;
  for (const news of closing) {
    if (news === closing[0]) yield SCORES;
    yield* announce(news);
  }
  if (parts.standings) {
    yield BEFORE_STANDINGS;
    state.stage = "standings";
  }
}

/** @param {import("./data.js").Banner} banner @returns {Script} */
function* announce(banner) {
  state.banner = banner;
  yield BANNER;
  state.banner = null;
}
