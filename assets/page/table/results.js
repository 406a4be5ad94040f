/** The showdown, the standings, and the banners of the big moments. */

import { clock } from "./clock.js";
import { parts } from "./data.js";
import { card, classes, emblem, playerName, smallCard } from "./pieces.js";
import { change, state } from "./state.js";

/** @typedef {import("../dom.js").Tree} Tree */
/** @typedef {import("./data.js").Result} Result */

/** @type {Record<string, {pictures: string[], moods: string[]}>} */
const STAGINGS = {
  call: { pictures: ["rays", "gong"], moods: ["calm"] },
  caught: { pictures: ["blow"], moods: ["pleased", "caught"] },
  bonus: { pictures: ["lotus"], moods: ["pleased"] },
  out: { pictures: [], moods: ["out"] },
  plain: { pictures: [], moods: [] },
};

// In rem.
const TWO_COLUMNS = 35;
const ROUND_THE_HANDS = 12.5;
const ROW_OF_WHOLE_CARDS = 7.5; // in a lower one, their corners are too small to read
const ROW_OF_TWO_LINES = 3.75;
const ROW_OF_LARGE_CARDS = 10;

let saved = { text: "", address: "" };

/** @param {Result} result @returns {Tree[]} */
export function showdown(result) {
  const isScored = state.turned > result.hands.length;
  const heading = [
    "div",
    { class: classes("told", !isScored && "to-come") },
    ["h2", {}, result.title],
    ["p", {}, result.story],
  ];
  return [
    ["div", { key: "result heading", class: "result-heading skyline" }, heading],
    [
      "div",
      {
        key: "result",
        class: "result",
        tabindex: 0,
        "data-landing": true,
        role: "group",
        "aria-label": parts.words.scores,
      },
      hands(result),
    ],
    ["div", { key: "onward", class: "onward" }, ...(isScored ? onward() : [])],
  ];
}

/** @returns {Tree[]} */
function onward() {
  const { words, status, standings, at } = parts;
  if (standings) return [];
  const tap = { type: "next_round", at };
  const button = [
    "button",
    { key: "next", class: "primary", tap, "data-landing": true },
    words.nextRound,
  ];
  return [
    clock(),
    status.ready ? ["p", { role: "status" }, status.text] : /** @type {Tree} */ (button),
  ];
}

/** @param {Result} result @returns {Tree} */
function hands(result) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isWide = innerWidth >= TWO_COLUMNS * rem && innerWidth > innerHeight;
  const count = result.hands.length;
  const columns = isWide && (count !== 3 || innerHeight < 30 * rem) ? 2 : 1;
  const rows = Math.ceil(count / columns);
  const height = (innerHeight / rem - ROUND_THE_HANDS) / rows;
  const isSmall = height < ROW_OF_WHOLE_CARDS;
  const style = { "--columns": String(columns), "--rows": String(rows) };
  const items = result.hands.map((_, at) => shownHand(result, at, isSmall));
  return [
    "ol",
    {
      class: classes(
        "hands",
        isSmall && "small",
        height < ROW_OF_TWO_LINES && "tight",
        (height > ROW_OF_LARGE_CARDS || rows === 1) && "large",
      ),
      style,
    },
    ...items,
  ];
}

/** @param {Result} result @param {number} at @param {boolean} isSmall @returns {Tree} */
function shownHand(result, at, isSmall) {
  const hand = result.hands[at];
  const isScored = state.turned > result.hands.length;
  const isUp = at < state.turned || hand.own;
  const cards = hand.cards.map((name, place) => {
    const face = (isSmall ? smallCard : card)(isUp ? name : "back");
    return ["span", { style: { "--place": String(place) } }, face];
  });
  const look = classes(
    isScored && hand.won && "won",
    at === state.turned && "next",
    hand.own && "own",
  );
  const label = ["span", { key: "label", class: "label" }, hand.label];
  const points = ["span", { class: "points" }, hand.points];
  const total = [
    "b",
    { class: "score" },
    ["span", { class: "visually-hidden" }, `${result.totalTitle} `],
    hand.total,
  ];
  return [
    "li",
    { class: look },
    emblem(hand.emblem, isScored ? hand.mood : "calm"),
    playerName(hand.name),
    ["span", { class: "shown" }, ...cards],
    isUp && ["span", { key: "spoken", class: "visually-hidden" }, hand.spoken],
    ["p", { class: "sum" }, ...(isScored ? [points, total] : [at < state.turned && label])],
    isScored && hand.note && ["p", { class: "note" }, hand.note],
  ];
}

/** @param {NonNullable<typeof parts.standings>} final @returns {Tree[]} */
export function standings({ title, winners, rows }) {
  const { words, rematch } = parts;
  const heading = ["h2", { class: "ribbon" }, ["span", { class: "gilded" }, title]];
  const portraits = [
    "div",
    { class: "winners" },
    ...winners.map((name) => emblem(name, "winning")),
  ];
  const list = ["ol", { class: "standings" }, ...rows];
  return [
    ["div", { key: "final heading", class: "result-heading final skyline" }, portraits, heading],
    [
      "div",
      {
        key: "final",
        class: "result final",
        tabindex: 0,
        "data-landing": true,
        role: "group",
        "aria-label": words.standings,
      },
      list,
      ["div", { class: "pad-holder" }, parts.pad],
      rematch && parts.seat !== null && ["div", { class: "row more" }, ...moreToDo()],
    ],
    [
      "div",
      { key: "onward", class: "onward final" },
      ["p", { role: "status" }, rematch?.news],
      rematch && [
        "a",
        { class: "button", href: recordAddress(), download: parts.file.name },
        words.save,
      ],
      rematch && [
        "button",
        { key: "rematch", class: "primary", tap: rematch.request, disabled: !rematch.request },
        rematch.label,
      ],
    ],
  ];
}

/** @returns {Tree[]} */
function moreToDo() {
  const { words, alone } = parts;
  const review = {
    class: "quiet",
    tap: { type: "table", data: { review: true } },
    onclick: () => change({ dialog: "review" }),
  };
  return [
    ["button", review, words.review],
    alone && ["button", { class: "quiet", opens: "matches" }, words.newMatch],
  ];
}

function recordAddress() {
  const { text } = parts.file;
  if (saved.text !== text) {
    URL.revokeObjectURL(saved.address);
    saved = { text, address: URL.createObjectURL(new Blob([text], { type: "application/json" })) };
  }
  return saved.address;
}

/** A screen reader skips it, since the log says the same. @returns {Tree} */
export function banner() {
  if (!state.banner) return null;
  const { kind, headline, sentence, emblems } = state.banner;
  const { pictures, moods } = STAGINGS[kind];
  return [
    "div",
    { key: `${kind} ${headline} ${sentence}`, class: `banner of-${kind}`, "aria-hidden": "true" },
    ...pictures.map((name) => ["span", { class: `picture ${name}` }]),
    ["div", { class: "faces" }, ...emblems.map((name, at) => emblem(name, moods[at]))],
    [
      "p",
      { class: "ribbon" },
      ["span", { class: "gilded", style: { "--letters": String(headline.length) } }, headline],
    ],
    ["p", { class: "sentence" }, sentence],
  ];
}

/** @returns {Tree} */
export function phrases() {
  const bubbles = state.said.map(({ name, text }) => {
    return ["p", { key: name + text }, name && playerName(name), " ", text];
  });
  return ["div", { key: "said", class: "said", "aria-live": "polite" }, ...bubbles];
}
