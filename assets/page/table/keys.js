/** The table's keys. game/text/aloud.py says which key has each command, and lists them. */

import { focusOn, playerActed } from "../focus.js";
import { send } from "../socket.js";
import * as choosing from "./choosing.js";
import { parts, seatAt } from "./data.js";
import { change, state } from "./state.js";
import { say } from "./voice.js";

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const COMMANDS = {
  hand: () => say(parts.hand?.spoken ?? parts.status.text),
  pile: () => say(parts.pile.spoken),
  others: () => say(...parts.others.map(player)),
  scores: () => say(parts.scores),
  hint: choosing.askForHint,
  draw: () => choosing.take(choosing.DECK),
  take,
  call: choosing.call,
  next,
  log: latestLine,
  help: () => change({ dialog: "help" }),
};

/** @param {number} seat */
function player(seat) {
  const { name, spoken } = seatAt(seat);
  return `${name}: ${spoken}`;
}

/** With a choice of cards, or no throw yet, it goes to the first. */
function take() {
  const places = choosing.offeredPlaces();
  if (state.selection && places.length < 2) choosing.take(places[0] ?? 0);
  else if (places.length) focusOn(document.querySelectorAll(".pile .slot")[places[0]]);
  else say(parts.pile.spoken);
}

function next() {
  if (parts.standings) focusOn(document.querySelector(".result"));
  else if (parts.result) send({ type: "next_round", at: parts.at });
  else say(parts.words.notOver);
}

/** To the part of it that is spoken. */
function latestLine() {
  const line = document.querySelector("[role=log] > :last-child");
  focusOn(line?.lastElementChild ?? line);
}

/** A letter is where the layout has it or, in another script, where a US keyboard has it. @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
}

addEventListener("keydown", (event) => {
  const isForUs = document.querySelector(".table") && !document.querySelector("dialog[open]");
  if (!isForUs || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const name = nameOf(event);
  const seat = /^[1-9]$/.test(name) ? parts.others[Number(name) - 1] : undefined;
  const command = seat === undefined ? COMMANDS[parts.words.keys[name]] : () => say(player(seat));
  if (!command) return;
  event.preventDefault();
  if (event.repeat) return;
  playerActed();
  command(event);
});
