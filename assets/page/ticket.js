/**
 * What brings a player back to their seat: a random token, kept for each table's link.
 * It is also in the tab's history, which outlasts a reload in a browser that has no storage.
 */

import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Ticket
 * @property {string} token
 * @property {string} [name]  Once it has asked for a seat.
 * @property {import("./socket.js").Message} [again]  A move that has not been answered.
 */

const TAB = newToken();

export const fragment = () => location.hash.slice(1);

/** @returns {Ticket} */
export function currentTicket() {
  const stored = recall(`ticket ${fragment()}`) || history.state?.ticket;
  return stored ? JSON.parse(stored) : { token: newToken() };
}

/** @param {Ticket} ticket @param {string} secret  It becomes the address's fragment. */
export function keepTicket(ticket, secret = fragment()) {
  const text = JSON.stringify(ticket);
  remember(`ticket ${secret}`, text);
  history.replaceState({ ticket: text }, "", `#${secret}`);
  return ticket;
}

/** @param {Ticket} ticket */
export function useInThisTab({ token }) {
  remember("tab", `${token} ${TAB}`);
}

/** @param {Ticket} ticket */
export function isUsedInAnotherTab({ token }) {
  const [used, tab] = (recall("tab") ?? "").split(" ");
  return used === token && tab !== TAB;
}

export function forgetTicket() {
  remember(`ticket ${fragment()}`, "");
  history.replaceState(null, "");
}

/** Over plain http there is no `crypto.randomUUID`. */
function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
