/** What is said after an update, once the log has told its lines. */

import { parts } from "./data.js";
import { same } from "./pieces.js";
import { hush, say } from "./voice.js";

let knowsHowToGoOn = false;

/**
 * @param {Partial<typeof parts>} before  Empty if the table was not on show.
 * @param {boolean} moved  Whether the position is another.
 * @param {boolean} isElsewhere  Whether it is in a round that the log has not led up to.
 */
export function narrate(before, moved, isElsewhere) {
  const { words, at, result, status, turn } = parts;
  const isFirst = !before.at;
  const isNewRound = isElsewhere || before.at?.round !== at.round;
  const isResumed = isElsewhere && (at.round > 1 || result);
  const isStuck = !same(before.status, status) && (status.warns || status.offer);
  const mayGoOn = moved && result && !parts.standings && !status.ready;
  if (moved && before.turn) hush();
  say(
    isFirst && words.forHelp,
    isElsewhere && parts.round,
    isNewRound && (result ? result.story : parts.hand?.spoken),
    isNewRound && !result && parts.pile.spoken,
    isResumed && parts.scores,
    isElsewhere && parts.standings?.title,
    moved && turn?.spoken,
    isStuck && status.text,
    mayGoOn && !knowsHowToGoOn && words.forNextRound,
  );
  if (mayGoOn) knowsHowToGoOn = true;
}
