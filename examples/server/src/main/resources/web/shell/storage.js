/** What the browser remembers. Where storage is blocked or full, values last until the page closes. */

/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * Returns a remembered value. What is stored under another type than the fallback's is ignored.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {"localStorage" | "sessionStorage"} [place] the second is for this tab alone
 * @returns {{ get(): T, set(value: T): void }}
 */
export function setting(name, fallback, place = "localStorage") {
  const key = `cellwar.${name}`;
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
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}
