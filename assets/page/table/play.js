/** The middle of the table and the player's side of it, while a round is played. */

import * as choosing from "./choosing.js";
import { DECK, myTurn, selected } from "./choosing.js";
import { clock } from "./clock.js";
import { parts } from "./data.js";
import {
  card,
  classes,
  icon,
  iconButton,
  keysOf,
  signpost,
  smallCard,
  smallCards,
} from "./pieces.js";
import { others, ownPlate } from "./seats.js";
import { state } from "./state.js";
import { readable } from "./voice.js";

/** @typedef {import("../dom.js").Tree} Tree */

const LONGEST_ROW = 5; // of a throw, on a phone
const TOLD_WITH_ITS_BUTTON = { "aria-hidden": "true" };

/** @returns {Tree[]} */
export function play() {
  const { words } = parts;
  return [
    signpost(words.others, true),
    others(),
    signpost(words.pile),
    middle(),
    prompt(),
    actions(),
    parts.hand && signpost(words.hand, true),
    hand(),
    ownPlate(),
    total(),
    callButton(),
  ];
}

/** @returns {Tree} */
function middle() {
  const count = parts.pile.cards.length;
  const props = {
    class: classes("piles", count > LONGEST_ROW && "long"),
    style: { "--count": String(count) },
  };
  return ["div", { key: "middle", class: "middle" }, ["div", props, deck(), pile()]];
}

/** @returns {Tree} */
function deck() {
  const { size, caption, warns } = parts.deck;
  const glow = state.hint?.place === DECK ? "pointed" : selected().takes && "offered";
  const props = {
    class: classes("slot deck", !size && "empty"),
    "aria-label": parts.words.deck,
    "aria-describedby": "deck-size",
    onclick: () => choosing.take(DECK),
  };
  return [
    "div",
    { class: "place" },
    ["button", props, card("back", glow)],
    [
      "span",
      { id: "deck-size", class: classes("caption", warns && "problem"), ...TOLD_WITH_ITS_BUTTON },
      caption,
    ],
  ];
}

/** @returns {Tree} */
function pile() {
  const { cards, buried, caption } = parts.pile;
  const offered = choosing.offeredPlaces();
  const keys = keysOf(cards);
  const buttons = cards.map(({ card: name, name: label, open, wants, note }, place) => {
    const glow = state.hint?.place === place ? "pointed" : offered.includes(place) && "offered";
    const barred = myTurn()?.throws && (!state.selection || selected().takes) ? !glow : !open;
    const props = {
      key: keys[place],
      class: "slot",
      "data-card": name,
      "aria-label": label,
      "aria-description": note,
      "aria-disabled": barred && "true",
      onclick: () => choosing.take(place),
    };
    const sign = wants && ["span", { class: "wants" }, icon("swap"), smallCard(wants)];
    return ["button", props, card(name, classes(glow, barred && "barred")), sign];
  });
  return [
    "div",
    { class: "place pile", role: "group", "aria-label": parts.words.pile },
    [
      "div",
      { class: "slots" },
      ["span", { class: "buried" }, ...buried.map((name) => card(name))],
      ...buttons,
    ],
    ["span", { class: "caption" }, caption],
  ];
}

/** @returns {Tree} */
function prompt() {
  const { why, takes } = selected();
  const sentences = myTurn()?.sentences;
  let [text, tone] = [state.sent ? "" : parts.status.text, parts.status.warns ? "warning" : ""];
  if (state.refusal) [text, tone] = [state.refusal, "warning"];
  else if (state.hint) [text, tone] = [state.hint.text, "hint"];
  else if (sentences && state.selection) text = takes ? sentences[takes.prompt] : (why ?? "");
  const words = ["span", {}, tone && icon(tone), ["span", {}, ...readable(text)]];
  return ["p", { key: "prompt", class: classes("prompt", tone) }, words];
}

/** @returns {Tree} */
function actions() {
  const { words, hints, own, status } = parts;
  /** @type {Tree[]} */
  let buttons = [own && suggestions(), orderButton()];
  if (myTurn()?.slap) {
    buttons = [
      clock(),
      [
        "button",
        { key: "slap", id: "slap", class: "primary", onclick: () => choosing.play("slap") },
        words.slap,
      ],
      ["button", { key: "keep", onclick: () => choosing.play("keep") }, words.keep],
    ];
  } else if (status.offer) {
    const props = { key: "offer", tap: status.offer.request, "data-landing": true };
    buttons = [["button", props, status.offer.label]];
  }
  const hint = hints && own && iconButton("hint", words.hint, { onclick: choosing.askForHint });
  return ["div", { key: "actions", class: "actions" }, hint, ...buttons];
}

/** @returns {Tree} */
function suggestions() {
  const swaps = myTurn()?.swaps ?? [];
  const buttons = [...swaps, ...(parts.hand?.suggested ?? [])].map((each, at) => {
    const isChosen = each.selection === state.selection;
    const props = {
      key: each.cards.join(),
      class: isChosen ? "primary" : "quiet",
      "aria-label": each.name,
      "aria-pressed": String(isChosen),
      onclick: () => choosing.tapSuggestion(each.selection),
    };
    const gain = at < swaps.length ? [icon("swap"), smallCard("JK")] : [["b", {}, each.points]];
    return ["button", props, smallCards(each.cards), ...gain];
  });
  const group = buttons.length > 0 && { role: "group", "aria-label": parts.words.suggested };
  return ["div", { key: "suggested", class: "suggested", ...group }, ...buttons];
}

/** Shows which cards of the throw the next player could take. @returns {Tree} */
function orderButton() {
  const { order } = selected();
  if (!order?.open || state.sent) return null;
  const cards = order.cards.map((name, at) =>
    smallCard(name, order.open?.includes(at) ? "" : "covered"),
  );
  const props = {
    key: "order",
    class: "order",
    "aria-label": order.name,
    onclick: choosing.nextOrder,
  };
  return ["button", props, ["span", { class: "cards" }, ...cards], icon("swap")];
}

/** @returns {Tree} */
function hand() {
  if (!parts.hand) return null;
  const { cards } = parts.hand;
  const keys = keysOf(cards);
  const newest = cards.map((each) => each.card).lastIndexOf(state.justTaken);
  const pointed = myTurn()?.slap ?? state.hint?.selection ?? 0;
  const buttons = cards.map(({ card: name, name: label, cost }, place) => {
    const isSelected = Boolean(state.selection & (1 << place));
    const glow = pointed & (1 << place) ? "pointed" : isSelected && selected().order && "offered";
    const props = {
      key: keys[place],
      class: "slot",
      "data-card": name,
      "aria-label": label,
      "aria-pressed": String(isSelected),
      style: { "--side": String(place - (cards.length - 1) / 2) },
      onclick: () => choosing.tapCard(place),
    };
    const tag = cost
      ? ["span", { class: "tag cost" }, cost]
      : place === newest && ["span", { class: "tag new" }, parts.words.justTaken];
    return [
      "button",
      props,
      ["span", { class: "lifted", "aria-hidden": "true" }, card(name, glow || ""), tag],
    ];
  });
  const group = { role: "group", "aria-label": parts.words.hand };
  return [
    "div",
    { key: "hand", class: classes("hand slots", state.sent && "sent"), ...group },
    ...buttons,
  ];
}

/** @returns {Tree} */
function total() {
  const { hand, own, words } = parts;
  if (!hand || !own) return null;
  const { after } = selected();
  const note = after ? null : own.note;
  return [
    "p",
    { key: "total", class: "total" },
    !after && [
      "span",
      { class: note && (note.good ? "good" : "problem") },
      note?.text ?? words.total,
    ],
    ["b", { class: after ? "after" : hand.low && "good" }, after ?? String(hand.total)],
  ];
}

/** Its caption lies over it and not in it, so that its name is the call alone. @returns {Tree} */
function callButton() {
  const { own, words } = parts;
  if (!own) return null;
  const isAllowed = !own.noCall && !state.selection && !state.sent;
  const props = {
    class: isAllowed && (state.armedAt ? "danger" : "primary"),
    "aria-disabled": !isAllowed && "true",
    "aria-describedby": "call-caption",
    onclick: choosing.call,
  };
  return [
    "div",
    { key: "call", class: "call" },
    ["button", props, words.call],
    [
      "span",
      { id: "call-caption", ...TOLD_WITH_ITS_BUTTON },
      state.armedAt ? words.tapAgain : own.caption,
    ],
  ];
}
