/**
 * The connection to the table. A phone that sleeps or changes network drops it with no event, so
 * silence counts as a break, and the page then connects again by itself.
 */

/** @typedef {{type: string, [field: string]: unknown}} Message */
/**
 * @typedef {object} Listener
 * @property {() => Message} hello  The first message of each connection.
 * @property {(message: Message) => void} sending
 * @property {(frame: any, allHeard: boolean) => void} frame
 * @property {(lost: boolean) => void} lost
 */

// In milliseconds.
const TICK = 100;
const QUIET = 900; // after which the page asks whether the server is still there
const ANSWER = 700; // after which it tries another connection, beside the silent one
const LOST = 2000; // after which it tells the player
const RETRY = 500;
const ATTEMPT = { first: 1500, longest: 8000 };

/** @type {Listener} */
let listener;
/** @type {WebSocket | null} */
let socket = null;
/** @type {{began: number, stop: AbortController} | null} */
let attempt = null;
/** @type {(() => void)[]} One for each message that the server has not answered. */
let waiting = [];
let permit = "";
let wanted = false;
let heard = 0;
let heardAt = 0;
let askedAt = 0;
let tickedAt = 0;
let retryAt = 0;
let patience = ATTEMPT.first;

/** @param {Listener} given */
export function start(given) {
  listener = given;
  tickedAt = Date.now();
  setInterval(tick, TICK);
  reconnect();
}

/** Says hello again, on a new connection. */
export function reconnect() {
  stop();
  wanted = true;
  askedAt = Date.now();
  patience = ATTEMPT.first;
  connect();
}

export function stop() {
  wanted = false;
  cancelAttempt();
  drop();
}

/** Makes sure of the connection now, as the player is looking again. */
export function wake() {
  if (!wanted) return;
  cancelAttempt();
  patience = ATTEMPT.first;
  askedAt = Date.now();
  if (socket) post({ type: "ping" });
  else connect();
}

/** @param {Message} message @returns {Promise<void>} Resolves when it is answered, or lost. */
export function send(message) {
  listener.sending(message);
  return post(message);
}

/** @param {Message} message @returns {Promise<void>} */
async function post(message) {
  if (!socket) return;
  if (!waiting.length) askedAt = Date.now();
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  await new Promise((answered) => waiting.push(() => answered(undefined)));
}

function tick() {
  const now = Date.now();
  const slept = now - tickedAt > LOST;
  tickedAt = now;
  if (!wanted) return;
  if (slept) wake();
  if (socket && !waiting.length) {
    if (now - heardAt > QUIET && !document.hidden) post({ type: "ping" });
    return;
  }
  const silence = now - Math.max(askedAt, heardAt);
  if (silence > LOST) listener.lost(true);
  if (attempt && now - attempt.began > patience) {
    patience = Math.min(2 * patience, ATTEMPT.longest);
    cancelAttempt();
  }
  // A hello may take a while to answer, and another would only start that again.
  const silent = !socket || silence > (heard ? ANSWER : 2 * LOST);
  if (silent && !attempt && now >= retryAt) connect();
}

async function connect() {
  const stop = new AbortController();
  attempt = { began: Date.now(), stop };
  try {
    permit ||= await fetchPermit(stop.signal);
    const opened = await open(stop.signal);
    attempt = null;
    adopt(opened);
  } catch {
    if (stop.signal.aborted) return;
    permit = ""; // the server may have restarted
    attempt = null;
    retryAt = Date.now() + RETRY;
  }
}

/** Shows the server that this page is its own. See game/online/gate.py. @param {AbortSignal} signal */
async function fetchPermit(signal) {
  const answer = await fetch("permit", { signal, headers: { "X-Page-Origin": location.origin } });
  if (!answer.ok) throw new Error(answer.statusText);
  return answer.text();
}

/** @param {AbortSignal} signal @returns {Promise<WebSocket>} */
function open(signal) {
  const address = new URL(`socket/${permit}`, location.href).href.replace(/^http/, "ws");
  return new Promise((resolve, reject) => {
    const opening = new WebSocket(address);
    opening.onopen = () => resolve(opening);
    opening.onclose = reject;
    signal.onabort = () => opening.close();
  });
}

/** @param {WebSocket} opened */
function adopt(opened) {
  drop();
  socket = opened;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    if (!waiting.length) askedAt = Date.now();
    retryAt = Date.now() + (heard ? 0 : RETRY);
    drop();
  };
  post(listener.hello());
}

/** @param {{heard: number}} frame */
function receive(frame) {
  cancelAttempt();
  for (const answered of waiting.splice(0, frame.heard - heard)) answered();
  heard = frame.heard;
  heardAt = Date.now();
  patience = ATTEMPT.first;
  listener.lost(false);
  listener.frame(frame, !waiting.length);
}

function cancelAttempt() {
  attempt?.stop.abort();
  attempt = null;
}

function drop() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  for (const answered of waiting) answered();
  socket = null;
  waiting = [];
  heard = 0;
}
