/** The bar at the top, and what its buttons open. */

import { remember } from "../storage.js";
import { parts } from "./data.js";
import { classes, icon, iconButton } from "./pieces.js";
import { change, prefers, state } from "./state.js";

/** @typedef {import("../dom.js").Tree} Tree */

const MOST_LINES = 300;

/** @type {Map<string, string>} */
const lines = new Map();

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
    iconButton("log", words.log, { class: "round quiet roomy", onclick: toggleLog }),
    iconButton("chart", words.scores, { class: "round quiet upright", onclick: opener("scores") }),
    iconButton("chat", words.say, { onclick: opener("say") }),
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
  return ["dialog", props, name && header, name && { menu, scores, say }[name]()];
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
      entry("people", words.players, { onclick: closeDialog, opens: "players" }),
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

/** A line that is known already is not told again. @param {[string, string][]} told */
export function addToLog(told) {
  for (const [key, text] of told) if (!lines.has(key)) lines.set(key, text);
  for (const key of [...lines.keys()].slice(0, -MOST_LINES)) lines.delete(key);
}

export function clearLog() {
  lines.clear();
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
  const entries = [...lines].map(([key, text]) => {
    const isHeading = key.split(" ").length === 2;
    return ["p", { key, class: isHeading && "round" }, text];
  });
  const scroller = {
    key: "lines",
    class: "lines",
    ...(isOpen && { tabindex: 0, role: "group", "aria-label": words.log }),
  };
  return [
    "div",
    { key: "log", class: classes("log", isOpen ? "panel" : "visually-hidden") },
    isOpen && header,
    ["div", scroller, ["div", { role: "log", "aria-label": words.log }, ...entries]],
  ];
}
