/** What a tap on a card or a button does. Python has already said what each one means. */

import { land } from "../focus.js";
import { send } from "../socket.js";
import { parts } from "./data.js";
import { change, state } from "./state.js";
import { hush, say } from "./voice.js";

export const DECK = -1;

// In milliseconds.
const DOUBLE_TAP = 250;
const CALL_STAYS_ARMED = 4000;
const GIVE_UP = 3000;

export function myTurn() {
  return state.sent ? null : parts.turn;
}

/** The throw that the selected cards make, or else why they make none. */
export function selected() {
  const { hand } = parts;
  const index = hand?.selections[state.selection] ?? -1;
  if (!hand || index < 0) return { why: hand?.reasons[~index] ?? "" };
  const { after, orders } = hand.throws[index];
  return { after, orders, order: orders[state.order], takes: myTurn()?.throws?.[index] };
}

/** @param {number} place @returns {string} Empty if that card can be taken now. */
export function whyNotTake(place) {
  const { why, takes } = selected();
  const sentences = myTurn()?.sentences;
  if (!sentences) return parts.own?.noThrow ?? "";
  return takes ? sentences[takes.refusals[place + 1]] : (why ?? "");
}

export function offeredPlaces() {
  return (state.selection ? selected().takes?.offered : myTurn()?.offered) ?? [];
}

/** @param {number} selection */
function select(selection) {
  if (!state.sent) change({ selection, order: 0, refusal: "", hint: null, armedAt: 0 });
}

/** @param {number} place */
export function tapCard(place) {
  const slap = myTurn()?.slap;
  if (slap === 1 << place) play("slap");
  else if (slap) refuse(whyNotTake(DECK));
  else select(state.selection ^ (1 << place));
}

/** @param {number} selection */
export function tapSuggestion(selection) {
  select(selection === state.selection ? 0 : selection);
}

export function nextOrder() {
  change({ order: (state.order + 1) % (selected().orders?.length ?? 1) });
}

/** With nothing selected, a joker that can be swapped selects its card. @param {number} place */
export function take(place) {
  if (state.sent || !parts.own) return;
  const swap = myTurn()?.swaps?.find((each) => each.place === place);
  const why = whyNotTake(place);
  const taken = place === DECK ? "stock" : parts.pile.cards[place]?.card;
  if (!taken) return refuse(parts.pile.caption);
  if (swap && !state.selection) select(swap.selection);
  else if (why) refuse(why);
  else play(`${selected().order?.cards.join(" ")} > ${taken}`);
}

/** A finger must tap twice, and not by a bounce. A key cannot slip. @param {UIEvent} event */
export function call(event) {
  if (state.sent) return;
  const why = parts.own?.noCall || (state.selection ? parts.words.deselect : "");
  const now = Date.now();
  if (why) refuse(why);
  else if (event.detail === 0 || (state.armedAt && now - state.armedAt >= DOUBLE_TAP)) play("call");
  else if (!state.armedAt) arm(now);
}

/** @param {number} now */
function arm(now) {
  change({ armedAt: now, refusal: "" });
  say(parts.words.tapAgain);
}

/** Does what has fallen due. */
export function expire() {
  const now = Date.now();
  if (myTurn()?.slap && parts.times.slap && now >= state.turnBeganAt + 1000 * parts.times.slap) {
    play("keep", "timed_out");
  } else if (state.armedAt && now - state.armedAt > CALL_STAYS_ARMED) {
    change({ armedAt: 0 });
  }
}

export function askForHint() {
  if (!parts.hints) return refuse(parts.words.noHints);
  if (!myTurn()) return refuse(parts.words.hintInTurn);
  change({ hint: { text: parts.words.thinking }, refusal: "" });
  send({ type: "table", data: { hint: true } });
}

/** @param {string} move @param {string} [mark] */
export async function play(move, mark = state.hinted ? "hinted" : undefined) {
  const { at, turn } = parts;
  if (!myTurn()) return;
  const selection = move === "slap" ? turn?.slap : state.selection;
  hush();
  land(); // back at the hand, before anything is said
  change({ sent: true, selection, refusal: "", hint: null, armedAt: 0 });
  await send({ type: "act", at, move, mark });
  // If the table says nothing, the player can try again: `at` keeps a move from being made twice.
  await new Promise((done) => setTimeout(done, GIVE_UP));
  if (state.sent && parts.turn === turn && parts.at === at) change({ sent: false });
}

/** @param {string} refusal */
function refuse(refusal) {
  change({ refusal, armedAt: 0 });
  say(refusal);
}
