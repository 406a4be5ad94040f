/** The small things that the table is made of. */

/** @typedef {import("../dom.js").Tagged} Tagged */

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {unknown} one @param {unknown} other */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {string} kind @param {string} symbol @returns {Tagged} */
function picture(kind, symbol) {
  return ["svg", { class: kind, "aria-hidden": "true" }, ["use", { href: `art/${symbol}` }]];
}

/** @param {string} name  In the notation, or "back". @param {string} [look] @returns {Tagged} */
export function card(name, look) {
  if (name === "back") return ["span", { class: classes("card back", look) }];
  return picture(classes("card", look), `cards.svg#${name}`);
}

/** One that can be read at the size of a word. @param {string} name @param {string} [look] */
export function smallCard(name, look) {
  return card(name === "back" ? name : `small-${name}`, look);
}

/** @param {string[]} names @returns {Tagged} */
export function smallCards(names) {
  return ["span", { class: "cards" }, ...names.map((name) => smallCard(name))];
}

/** @param {string} name @param {string} [mood] */
export function emblem(name, mood = "calm") {
  return picture("emblem", `emblems.svg#${mood === "calm" ? name : `${name}-${mood}`}`);
}

/** @param {string} name */
export function icon(name) {
  return picture("icon", `icons.svg#${name}`);
}

/** @param {string} name @param {string} label @param {object} props @returns {Tagged} */
export function iconButton(name, label, props) {
  return ["button", { key: name, class: "round quiet", "aria-label": label, ...props }, icon(name)];
}

/** @param {string} name @returns {Tagged} */
export function playerName(name) {
  return ["bdi", { class: "name" }, name];
}

/**
 * For a screen reader to find its way by.
 * @param {string} text @param {boolean} [isLanding]  See focus.js. @returns {Tagged}
 */
export function signpost(text, isLanding) {
  const landing = isLanding && { tabindex: -1, "data-landing": true };
  return ["h2", { key: `to ${text}`, class: "visually-hidden", ...landing }, text];
}

/** Tells equal cards apart, so that each keeps its element. @param {{card: string}[]} cards */
export function keysOf(cards) {
  return cards.map(({ card }, at) => {
    return `${card} ${cards.slice(0, at).filter((each) => each.card === card).length}`;
  });
}
