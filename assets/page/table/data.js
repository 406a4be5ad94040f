/** What Python sends of a match. game/web/table/screen.py makes it, and sends only what changed. */

/** @typedef {import("../dom.js").Tree} Tree */
/** @typedef {import("../socket.js").Message} Message */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} emblem
 * @property {string} score
 * @property {string} remark
 * @property {number | null} share  Of the way to the end of the match.
 * @property {number} cards
 * @property {string} spoken  For a screen reader.
 * @property {"active" | "out"} [state]
 * @property {boolean} [danger]
 * @property {string} [tag]
 * @property {number} [streak]
 * @property {string[]} [threw]
 * @property {string} [took]  Absent for a card from the deck.
 * @property {boolean} [slapped]
 */

/** @typedef {{selection: number, cards: string[], points: string, name: string}} Suggestion */
/** @typedef {{cards: string[], open?: number[], name?: string}} Order */

/**
 * A selection has one bit for each card of the hand, from the left.
 * @typedef {object} Hand
 * @property {{card: string, name: string, cost?: string}[]} cards
 * @property {number} total
 * @property {string} spoken
 * @property {boolean} low  Enough to call.
 * @property {number[]} selections  For each, an index into `throws` or, inverted, into `reasons`.
 * @property {{after: string, orders: Order[]}[]} throws
 * @property {string[]} reasons
 * @property {Suggestion[]} suggested
 */

/**
 * @typedef {object} Turn
 * @property {string} spoken  As the turn begins.
 * @property {number} [slap]  The selection of the card that can be slapped. Then there is no more.
 * @property {number[]} [offered]  The places of the discard pile that glow, with nothing selected.
 * @property {{prompt: number, offered: number[], refusals: number[]}[]} [throws]
 *   For each of the hand's. The refusals are for the deck, and then each place of the discard pile.
 * @property {string[]} [sentences]  Which those numbers name. The first is empty: no refusal.
 * @property {(Suggestion & {place: number})[]} [swaps]
 */

/** @typedef {{card: string, name: string, open: boolean, wants?: string, note?: string}} PileCard */
/** @typedef {{kind: string, headline: string, sentence: string, emblems: string[]}} Banner */

/**
 * @typedef {object} ShownHand
 * @property {string} name
 * @property {string} emblem
 * @property {string} mood
 * @property {boolean} own
 * @property {boolean} won
 * @property {string[]} cards
 * @property {string} spoken
 * @property {string} label
 * @property {string} points
 * @property {string} total
 * @property {string} note
 */

/**
 * @typedef {object} Result
 * @property {string} title
 * @property {string} story
 * @property {string} totalTitle
 * @property {ShownHand[]} hands  In the order in which they are turned over.
 * @property {boolean} inDoubt  Whether the last hand could change the outcome.
 * @property {Banner | null} opening
 * @property {Banner & {after: number} | null} catch
 * @property {Banner[]} closing
 */

/**
 * The parts that hold until they are sent again.
 * @typedef {object} Parts
 * @property {Record<string, string> & {hurry: {seconds: number, text: string}}
 *   & Record<"phrases" | "keys" | "cards", Record<string, string>>} words
 * @property {Tree[]} help
 * @property {{match: number, round: number, events: number}} at
 * @property {string} title
 * @property {[string, string]} heading
 * @property {number | null} seat  The reader's, unless they only watch.
 * @property {number[]} others
 * @property {{size: number, caption: string, warns: boolean}} deck
 * @property {{cards: PileCard[], buried: string[], caption: string, spoken: string}} pile
 * @property {string} round  As it is said.
 * @property {string} scores  In a sentence.
 * @property {Hand | null} hand
 * @property {{note: {text: string, good: boolean} | null, caption: string, noCall: string,
 *   noThrow: string} | null} own
 * @property {Turn | null} turn
 * @property {{text: string, warns: boolean, ready?: boolean,
 *   offer?: {label: string, request: Message}}} status
 * @property {{turn: number, slap: number}} times  In seconds. 0 is no clock.
 * @property {boolean} alone  Against bots, on the player's own computer.
 * @property {boolean} hints
 * @property {Tree} pad
 * @property {Result | null} result
 * @property {{title: string, winners: string[], rows: Tree[]} | null} standings
 * @property {{label: string, request: Message | null, news: string} | null} rematch
 * @property {Tree[] | null} review  The costliest moves, once they have been asked for.
 * @property {{name: string, text: string}} file  The record, once there is a `rematch`.
 */

/**
 * @typedef {object} Motion
 * @property {boolean} [deal]
 * @property {number} [seat]
 * @property {string} [took]  A card, or "back" for one from the deck.
 * @property {string} [drew]
 * @property {string} [slapped]
 * @property {Banner} [banner]
 * @property {boolean} [showdown]
 */

/** @typedef {{text: string, spoken?: string, selection?: number, order?: number, place?: number}} Hint */

/** @typedef {[key: string, text: string, spoken: string]} Line  Of the log. */

/**
 * What is told once.
 * @typedef {object} News
 * @property {boolean} [sat]  Every part is here.
 * @property {number | null} [seconds]  Left on the table's clock.
 * @property {Line[]} [log]
 * @property {{name: string, text: string}[]} [said]
 * @property {Motion} [motion]
 * @property {string} [refused]
 * @property {Hint | null} [hint]
 */

export const parts = /** @type {Parts} */ ({});

/** @param {number} number @returns {Seat} */
export function seatAt(number) {
  return Reflect.get(parts, `seat ${number}`);
}
