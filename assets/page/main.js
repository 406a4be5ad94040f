/** Shows what the server sends, and tells it who is here. game/web/frames.py declares both. */

import "./copying.js";
import { patch } from "./dom.js";
import { keepingFocus } from "./focus.js";
import * as socket from "./socket.js";
import { recall, remember } from "./storage.js";
import * as table from "./table/table.js";
import {
  currentTicket,
  forgetTicket,
  fragment,
  isUsedInAnotherTab,
  keepTicket,
  useInThisTab,
} from "./ticket.js";

/**
 * @typedef {object} Frame
 * @property {{language: string, direction: string, lost: string}} [head]
 * @property {string} [title]
 * @property {Record<string, import("./dom.js").Tree[]>} [parts]
 * @property {any} [table]
 * @property {{secret: string, name: string}} [seated]
 * @property {string} [go_to]
 * @property {"wait" | "forget" | "replaced" | "outdated"} [end]
 */

// Sent again after a break. Each move names its position, so none can be made twice.
const NEVER_LOST = ["act", "next_round"];
const VERSION = new URL(".", import.meta.url).pathname.split("/").at(-2);

let ticket = currentTicket();
/** @type {Record<string, unknown>} What the player has filled in, until it is answered. */
let form = {};
let lostSentence = "";
let replaced = false;
let tableIsFresh = true;

/** @param {string} name */
const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`${name}-part`));

function hello() {
  tableIsFresh = true;
  return {
    type: "hello",
    version: VERSION,
    languages: [recall("language") ?? "", ...navigator.languages].slice(0, 16),
    address: new URL(".", location.href).href.replace(/^http/, "ws").slice(0, -1),
    fragment: fragment().slice(0, 200),
    ...ticket,
    replaced: isUsedInAnotherTab(ticket), // while this one was cut off, and could not be told
    last_name: recall("name") ?? "",
    form,
  };
}

/** @param {import("./socket.js").Message} message */
function sending(message) {
  if (NEVER_LOST.includes(message.type)) ticket = keepTicket({ ...ticket, again: message });
}

/** @param {Frame} frame @param {boolean} allHeard */
function show(frame, allHeard) {
  if (allHeard && ticket.again) ticket = keepTicket({ ...ticket, again: undefined });
  if (frame.head) {
    document.documentElement.lang = frame.head.language;
    document.documentElement.dir = frame.head.direction;
    lostSentence = frame.head.lost;
    form = {};
  }
  if (frame.seated)
    ticket = keepTicket({ ...ticket, name: frame.seated.name }, frame.seated.secret);
  if (frame.parts?.screen?.length && part("table").firstChild) {
    table.hide();
    part("table").replaceChildren();
  }
  for (const [name, trees] of Object.entries(frame.parts ?? {})) patch(part(name), trees);
  part("screen").querySelector("form .waiting")?.classList.remove("waiting");
  // An open dialog would hide these, and nobody can tap behind it.
  const isDealt = frame.table && !part("table").firstChild;
  if (isDealt || (frame.parts?.notices && part("notices").querySelector(".urgent"))) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }
  if (frame.title) document.title = frame.title;
  if (frame.table) {
    table.show(part("table"), frame.table, tableIsFresh);
    tableIsFresh = false;
  }
  replaced = frame.end === "replaced";
  if (frame.end) end(frame.end);
  if (frame.go_to) location.hash = frame.go_to;
}

/** @param {Frame["end"]} how */
function end(how) {
  socket.stop();
  if (how === "outdated") location.reload();
  if (how === "forget") {
    forgetTicket();
    ticket = currentTicket();
  }
}

/** @param {boolean} lost */
function showLost(lost) {
  patch(part("connection"), [
    lost && lostSentence && ["p", { class: "notice lost" }, lostSentence],
  ]);
}

function connectHere() {
  useInThisTab(ticket);
  socket.reconnect();
}

function wake() {
  if (document.hidden) return;
  // Of two tabs with one seat, the one that the player is looking at has it.
  useInThisTab(ticket);
  if (replaced) socket.reconnect();
  else socket.wake();
}

document.addEventListener("submit", (event) => {
  const element = /** @type {HTMLFormElement} */ (event.target);
  if (element.method === "dialog") {
    socket.send({ type: "table", data: Object.fromEntries(new FormData(element)) });
    return;
  }
  event.preventDefault();
  element.querySelector("button[type=submit]")?.classList.add("waiting");
  form = Object.fromEntries(new FormData(element));
  if (typeof form.name === "string" && form.name.trim()) {
    remember("name", form.name);
    // Kept before it is sent, or a reload could leave a seat that nobody holds.
    if (fragment()) ticket = keepTicket({ ...currentTicket(), name: form.name });
  }
  connectHere();
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.matches(".language"))) return;
  remember("language", target.value);
  connectHere();
});

addEventListener("hashchange", () => {
  ticket = currentTicket();
  connectHere();
});

document.addEventListener("visibilitychange", wake);
document.addEventListener("resume", wake);
addEventListener("online", wake);
addEventListener("pageshow", ({ persisted }) => persisted && wake());

useInThisTab(ticket);
socket.start({
  hello,
  sending,
  frame: (frame, allHeard) => keepingFocus(() => show(frame, allHeard)),
  lost: showLost,
});
