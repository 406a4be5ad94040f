/** The players round the table. */

import { myTurn } from "./choosing.js";
import { clock } from "./clock.js";
import { parts, seatAt } from "./data.js";
import { card, classes, emblem, icon, playerName, smallCard, smallCards } from "./pieces.js";

/** @typedef {import("../dom.js").Tree} Tree */
/** @typedef {import("./data.js").Seat} Seat */

const FEW_CARDS = 2;

/** @returns {Tree} */
export function others() {
  const count = parts.others.length;
  const style = { "--count": String(count), "--half": String(Math.ceil(count / 2)) };
  const props = { class: classes("others", count > 4 && "many"), "aria-label": parts.words.others };
  const seats = parts.others.map((number, at) => other(number, (2 * at + 1) / count - 1));
  return ["div", { key: "far", class: "far skyline" }, ["ol", { ...props, style }, ...seats]];
}

/** @returns {Tree} */
export function ownPlate() {
  if (parts.seat === null) return null;
  const seat = seatAt(parts.seat);
  const isMine = Boolean(myTurn());
  const shown = isMine ? { ...seat, name: parts.words.yourTurn } : seat;
  return ["div", { key: "me", class: "me" }, plate(shown, isMine, false)];
}

/** @param {number} number @param {number} side  From -1 at the left to 1 at the right. @returns {Tree} */
function other(number, side) {
  const seat = seatAt(number);
  const active = seat.state === "active" && !parts.result;
  const backs = Array.from({ length: seat.cards }, () => card("back"));
  const count = [
    "b",
    { class: classes("count", seat.cards <= FEW_CARDS && "few") },
    String(seat.cards),
  ];
  return [
    "li",
    { key: number, class: "seat", "data-seat": number, style: { "--side": String(side) } },
    plate(seat, active, true),
    ["span", { class: "visually-hidden" }, seat.spoken],
    [
      "div",
      { class: "held", "aria-hidden": "true" },
      seat.cards > 0 && ["span", { class: "backs" }, ...backs],
      seat.cards > 0 && count,
    ],
    seat.tag ? ["span", { class: "tag" }, seat.tag] : lastMove(seat),
  ];
}

/** @param {Seat} seat @param {boolean} active @param {boolean} isSpoken  Elsewhere. @returns {Tree} */
function plate(seat, active, isSpoken) {
  const out = seat.state === "out";
  const hidden = isSpoken && "true";
  // Under "Your turn", a bare number would pass for a countdown.
  const caption = !isSpoken && ["small", {}, `${parts.words.score} `];
  return [
    "div",
    { class: classes("plate", active && "active", out && "out", seat.danger && "danger") },
    emblem(seat.emblem, out ? "out" : active ? "thinking" : "calm"),
    playerName(seat.name),
    ["b", { class: "score", "aria-hidden": hidden }, caption, seat.score],
    seat.remark && ["span", { key: "remark", class: "remark", "aria-hidden": hidden }, seat.remark],
    seat.share !== null && [
      "span",
      { key: "gauge", class: "gauge", style: { "--share": String(seat.share) } },
    ],
    seat.streak
      ? ["span", { key: "streak", class: "streak" }, ...Array(seat.streak).fill(icon("star"))]
      : null,
    active && !parts.turn?.slap && clock(),
  ];
}

/** @param {Seat} seat @returns {Tree} */
function lastMove({ threw, took = "back", slapped }) {
  const { words } = parts;
  if (!threw) return ["div", { class: "move none" }];
  return [
    "div",
    { class: classes("move", threw.length > 2 && "long"), "aria-hidden": "true" },
    ["span", { class: "verb" }, words.threw],
    smallCards(threw),
    ["span", { class: "verb" }, slapped ? words.slapped : words.took],
    icon(slapped ? "plus" : "forward"),
    smallCard(took),
  ];
}
