/** Cards in flight. The table is already as it will be, so no tap waits for them. */

import { patch } from "../dom.js";
import { parts } from "./data.js";
import { card } from "./pieces.js";

const FLIGHT = {
  duration: 380,
  easing: "cubic-bezier(.2, .7, .3, 1)",
  fill: /** @type {const} */ ("backwards"),
};
const DEAL_GAP = 70;

/** @typedef {Map<string, DOMRect>} Places */

/** Where the cards are, by "hand 7H", "pile 7H" and "deck". @param {Element} root @returns {Places} */
export function measure(root) {
  /** @type {Places} */
  const places = new Map();
  for (const row of ["hand", "pile"]) {
    // Of equal cards, the selected one is the one that moves.
    const slots = [...slotsOf(root, row), ...root.querySelectorAll(`.${row} [aria-pressed=true]`)];
    for (const slot of slots) places.set(`${row} ${nameOf(slot)}`, boxOf(slot));
  }
  const deck = root.querySelector(".deck");
  return deck ? places.set("deck", boxOf(deck)) : places;
}

/** @param {Element} root @param {Places} before @param {import("./data.js").Motion} motion */
export function moveCards(root, before, motion) {
  const deck = measure(root).get("deck");
  if (!deck) return;
  if (motion.deal) deal(root, deck);
  if (motion.seat === undefined) return;
  const seat = root.querySelector(`[data-seat="${motion.seat}"] .count`)?.getBoundingClientRect();
  const { took, drew, slapped } = motion;
  for (const slot of slotsOf(root, "pile")) {
    const name = nameOf(slot);
    const isSlapped = name === slapped;
    if (took || isSlapped)
      fly(slot, seat ?? before.get(`hand ${name}`), took && isSlapped ? FLIGHT.duration : 0);
  }
  const source = before.get(`pile ${took}`) ?? deck;
  if (took && seat) flyAway(took, source, seat);
  if (parts.seat !== motion.seat) return;
  const hand = slotsOf(root, "hand");
  const taken = hand.filter((slot) => nameOf(slot) === (drew ?? took)).at(-1);
  for (const slot of hand) fly(slot, slot === taken ? source : before.get(`hand ${nameOf(slot)}`));
}

/** @param {Element} root @param {DOMRect} deck */
function deal(root, deck) {
  slotsOf(root, "hand").forEach((slot, at) => fly(slot, deck, at * DEAL_GAP));
  for (const fan of root.querySelectorAll(".backs")) {
    [...fan.children].forEach((back, at) => fly(back, deck, at * DEAL_GAP));
  }
  for (const slot of slotsOf(root, "pile")) fly(slot, deck, FLIGHT.duration);
}

/** @param {Element} element @param {DOMRect | undefined} from @param {number} delay */
function fly(element, from, delay = 0) {
  const to = boxOf(element);
  if (!from || !to.width) return;
  const moving = element.matches(".slot") ? element.firstElementChild : element;
  // One that waits for its turn to fly is not seen until then.
  const start = { transform: shift(from, to), opacity: delay ? 0 : 1 };
  moving?.animate([start, { opacity: 1, offset: 0.1 }, { transform: "none" }], {
    ...FLIGHT,
    delay,
  });
}

/** A card that goes into somebody else's hand. @param {string} name @param {DOMRect} from @param {DOMRect} to */
function flyAway(name, from, to) {
  const holder = document.body.appendChild(document.createElement("div"));
  const style = { "--card": `${from.width}px`, left: `${from.left}px`, top: `${from.top}px` };
  patch(holder, [["div", { class: "flying", style }, card(name)]]);
  const frames = [
    { transform: "none" },
    { opacity: 1, offset: 0.85 },
    { transform: shift(to, from), opacity: 0 },
  ];
  const timing = { duration: 2 * FLIGHT.duration, easing: "ease-in-out" };
  const flight = holder.children[0].animate(frames, timing);
  flight.onfinish = flight.oncancel = () => holder.remove();
}

/** The transform that puts what is at `origin` over `target`. @param {DOMRect} target @param {DOMRect} origin */
function shift(target, origin) {
  const x = (target.left + target.right - origin.left - origin.right) / 2;
  const y = (target.top + target.bottom - origin.top - origin.bottom) / 2;
  return `translate(${x}px, ${y}px) scale(${target.width / origin.width})`;
}

/** @param {Element} root @param {string} row */
function slotsOf(root, row) {
  return [...root.querySelectorAll(`.${row} .slot`)];
}

/** @param {Element} slot */
function nameOf(slot) {
  return slot.getAttribute("data-card");
}

/** @param {Element} element */
function boxOf(element) {
  return (element.querySelector(".card") ?? element).getBoundingClientRect();
}
