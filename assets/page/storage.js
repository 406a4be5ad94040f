/** What the browser keeps for us. It may keep nothing, and some throw an error when asked. */

/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} key @returns {string | null} */
export function recall(key) {
  try {
    return localStorage.getItem(`yaniv ${key}`) ?? known.get(key) ?? null;
  } catch {
    return known.get(key) ?? null;
  }
}

/** @param {string} key @param {string} value  An empty one is forgotten. */
export function remember(key, value) {
  known.set(key, value);
  try {
    if (value) localStorage.setItem(`yaniv ${key}`, value);
    else localStorage.removeItem(`yaniv ${key}`);
  } catch {
    // It lasts as long as the page, then.
  }
}
