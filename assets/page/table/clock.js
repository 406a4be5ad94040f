/** The time that is left for a turn, a slap, or the scores. */

import { parts } from "./data.js";
import { classes } from "./pieces.js";
import { state } from "./state.js";

const LAST_SECONDS = 5;

/** Null if no clock runs. */
export function secondsLeft() {
  const ends = [state.deadline ?? Infinity];
  if (parts.turn?.slap && parts.times.slap) ends.push(state.turnBeganAt + 1000 * parts.times.slap);
  const end = Math.min(...ends);
  return end === Infinity ? null : Math.max(0, Math.ceil((end - Date.now()) / 1000));
}

/** @returns {import("../dom.js").Tree} */
export function clock() {
  const left = secondsLeft();
  if (left === null) return null;
  const whole = parts.result ? left : parts.turn?.slap ? parts.times.slap : parts.times.turn;
  const props = {
    key: "clock",
    class: classes("clock", left <= LAST_SECONDS && "late"),
    role: "timer",
    "aria-label": parts.words.timeLeft,
    style: { "--share": String(left / (whole || 1)) },
  };
  return ["span", props, String(left)];
}
