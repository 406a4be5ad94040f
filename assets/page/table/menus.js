/** The bar at the top, and what its buttons open. */

import { remember } from "../storage.js";
import { parts } from "./data.js";
import { classes, icon, iconButton, signpost } from "./pieces.js";
import { change, prefers, state } from "./state.js";
import { inOrder, readable } from "./voice.js";

/** @typedef {import("../dom.js").Tree} Tree */
/** @typedef {import("./data.js").Line} Line */

const MOST_LINES = 300;

/** @type {Line[]} */
let lines = [];
/** @type {Set<string>} Of those, and of the lines that are waiting to be announced. */
let keys = new Set();
let logs = 0;

/** @param {typeof state.dialog} dialog */
const opener = (dialog) => () => change({ dialog });
const closeDialog = opener("");
const toggleLog = () => change({ dialog: "", logIsOpen: !state.logIsOpen });

/** @returns {Tree} */
export function bar() {
  const { words, heading } = parts;
  return [
    "header",
    { key: "bar", class: "bar" },
    iconButton("menu", words.menu, { onclick: opener("menu") }),
    ["div", { class: "heading" }, ["h1", {}, heading[0]], ["p", {}, heading[1]]],
    iconButton("keyboard", words.help, { class: "round quiet roomy", onclick: opener("help") }),
    iconButton("log", words.log, { class: "round quiet roomy", onclick: toggleLog }),
    iconButton("chart", words.scores, { class: "round quiet upright", onclick: opener("scores") }),
    parts.alone
      ? iconButton("cards", words.newMatch, { opens: "matches" })
      : iconButton("chat", words.say, { onclick: opener("say") }),
  ];
}

/** It is filled only while it is open. @returns {Tree} */
export function dialog() {
  const { words } = parts;
  const name = state.dialog;
  const close = iconButton("close", words.close, { onclick: closeDialog });
  const header = ["header", {}, ["h2", { id: "table-dialog-title" }, words[name]], close];
  const props = {
    id: "table-dialog",
    "aria-labelledby": name && "table-dialog-title",
    // Not on "close", which comes late, when another may have been opened.
    oncancel: closeDialog,
    onclick: (/** @type {Event} */ { target }) => {
      if (target instanceof HTMLDialogElement) closeDialog();
    },
  };
  return ["dialog", props, name && header, name && { menu, scores, say, help, review }[name]()];
}

/** @returns {Tree} */
function menu() {
  const { words } = parts;
  /** @param {string} picture @param {string} label @param {object} props */
  const entry = (picture, label, props) => ["button", props, icon(picture), label];
  return [
    "div",
    { key: "menu", class: "stack menu" },
    [
      "div",
      { class: "pairs" },
      entry("chart", words.scores, { onclick: opener("scores") }),
      entry("log", words.log, { onclick: toggleLog }),
      entry("book", words.rules, { onclick: closeDialog, opens: "rules" }),
      parts.alone
        ? entry("cards", words.newMatch, { onclick: closeDialog, opens: "matches" })
        : entry("people", words.players, { onclick: closeDialog, opens: "players" }),
      entry("keyboard", words.help, { onclick: opener("help") }),
    ],
    preference("four-colour", words.fourColour),
    preference("still", words.still),
  ];
}

/** @param {import("./state.js").Preference} name @param {string} label @returns {Tree} */
function preference(name, label) {
  const onchange = () => {
    remember(name, prefers(name) ? "off" : "on");
    change();
  };
  const input = ["input", { type: "checkbox", role: "switch", checked: prefers(name), onchange }];
  return ["label", { class: "switch" }, label, input];
}

/** @returns {Tree} */
function scores() {
  const group = { tabindex: 0, role: "group", "aria-label": parts.words.scores };
  return ["div", { key: "scores", class: "pad-holder", ...group }, parts.pad];
}

/** @returns {Tree} */
function say() {
  const buttons = Object.entries(parts.words.phrases).map(([phrase, label]) => {
    return ["button", { onclick: closeDialog, tap: { type: "say", phrase } }, label];
  });
  return ["div", { key: "say", class: "pairs" }, ...buttons];
}

/** @returns {Tree} */
function help() {
  return ["div", { key: "help", class: "stack help", tabindex: 0 }, ...parts.help];
}

/** It is announced if it comes while the player waits. @returns {Tree} */
function review() {
  const lines = parts.review ?? [["p", { key: "wait" }, parts.words.reviewing]];
  return [
    "div",
    { key: "review", class: "stack review", tabindex: 0, "aria-live": "polite" },
    ...lines,
  ];
}

/** With the round so far, which is not announced. @param {Line[]} known */
export function startLog(known) {
  logs += 1;
  lines = known;
  keys = new Set(known.map(([key]) => key));
}

/** A line that is known already is not told again. @param {Line[]} told */
export function addToLog(told) {
  const log = logs;
  for (const line of told.filter(([key]) => !keys.has(key))) {
    keys.add(line[0]);
    inOrder(() => {
      if (log === logs) lines = [...lines, line].slice(-MOST_LINES);
      change();
    });
  }
}

/** Always there for a screen reader, and seen when it is open. @returns {Tree} */
export function log() {
  const { words } = parts;
  const isOpen = state.logIsOpen;
  const header = [
    "header",
    {},
    ["h2", {}, words.log],
    iconButton("close", words.close, { onclick: toggleLog }),
  ];
  const entries = lines.map(([key, text, spoken]) => {
    const isHeading = key.split(" ").length === 2;
    return ["p", { key, class: isHeading && "round" }, ...readable(text, spoken)];
  });
  const scroller = {
    key: "lines",
    class: "lines",
    ...(isOpen && { tabindex: 0, role: "group", "aria-label": words.log }),
  };
  return [
    "div",
    { key: "log", class: classes("log", isOpen ? "panel" : "visually-hidden") },
    isOpen ? header : signpost(words.log),
    // Orca would say a label before every line. voice.js makes it live, once it is in the page.
    ["div", scroller, ["div", { key: logs, role: "log", "aria-live": "off" }, ...entries]],
  ];
}
