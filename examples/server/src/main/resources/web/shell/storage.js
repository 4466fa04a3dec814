/** What the browser remembers. Where storage is blocked or full, values last until the page closes. */

const PREFIX = "cellwar.";

/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * Returns a remembered value. What is stored under another type than the fallback's is ignored.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {"localStorage" | "sessionStorage"} [place] the second is for this tab alone
 * @returns {{ get(): T, set(value: T): void, remove(): void }}
 */
export function setting(name, fallback, place = "localStorage") {
  const key = PREFIX + name;
  return {
    get() {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        const value = JSON.parse(window[place].getItem(key) ?? "null");
        const fits = typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
        return value !== null && fits ? value : fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        window[place].setItem(key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
    remove() {
      unsaved.delete(key);
      if (storedKeys(place).includes(key)) window[place].removeItem(key);
    },
  };
}

/**
 * Returns the names of the lasting values that begin alike.
 * @param {string} start
 */
export function settingNames(start) {
  const keys = new Set([...storedKeys("localStorage"), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** @param {"localStorage" | "sessionStorage"} place */
function storedKeys(place) {
  try {
    return Object.keys(window[place]);
  } catch {
    return [];
  }
}
