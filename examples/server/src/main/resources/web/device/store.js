/** The games on this device, in IndexedDB. Where that is full or blocked, a game lasts until the page closes. */

/** @import { Outcome, Player } from "../net/protocol.js" */

/**
 * Users keep these, so a field may be added but not changed. The file is the whole game; the rest is for lists.
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {number} revision how many times it has been stored
 * @property {Uint8Array<ArrayBuffer>} file the match so far, as a `.cwreplay`
 * @property {number} savedAt
 * @property {string} rules
 * @property {Player[]} players
 * @property {number[]} acting
 * @property {Outcome | null} outcome
 */

const GAMES = "games";

/** @type {Map<string, SavedGame>} */
const unsaved = new Map();
const otherTabs = new BroadcastChannel("cellwar.games");

/** @type {Promise<IDBDatabase> | null} */
let database = null;

/** @returns {Promise<SavedGame[]>} the latest first */
export async function savedGames() {
  /** @type {SavedGame[]} */
  const stored = await transact("readonly", (games) => games.getAll()).catch(() => []);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()].sort(
    (one, other) => other.savedAt - one.savedAt,
  );
}

/**
 * @param {string} id
 * @returns {Promise<SavedGame | undefined>}
 */
export async function findSavedGame(id) {
  /** @type {SavedGame | undefined} */
  const stored = await transact("readonly", (games) => games.get(id)).catch(() => undefined);
  if (stored && stored.revision !== unsaved.get(id)?.revision) unsaved.delete(id);
  return unsaved.get(id) ?? stored;
}

/** @param {string} id */
export function isUnsaved(id) {
  return unsaved.has(id);
}

/**
 * Stores a game, unless another tab has stored or deleted it since this one read it.
 * @param {SavedGame} game with the revision that was read, or 0 if it is new
 * @returns {Promise<number | null>} its revision now, or null if the other tab came first
 */
export async function saveGame(game) {
  const { id, revision } = game;
  const follows = (/** @type {SavedGame | undefined} */ stored) => (stored?.revision ?? 0) === revision;
  try {
    const before = await transact("readwrite", (games) => {
      const reading = games.get(id);
      reading.onsuccess = () => follows(reading.result) && games.put({ ...game, revision: revision + 1 });
      return reading;
    });
    unsaved.delete(id);
    if (!follows(before)) return null;
    otherTabs.postMessage(id);
    return revision + 1;
  } catch {
    unsaved.set(id, game);
    return revision;
  }
}

/** @param {string} id */
export async function deleteGame(id) {
  const wasNeverStored = unsaved.get(id)?.revision === 0;
  if (!wasNeverStored) await transact("readwrite", (games) => games.delete(id));
  unsaved.delete(id);
  otherTabs.postMessage(id);
}

/**
 * @param {(id: string) => unknown} listener hears of each game that another tab stores or deletes
 * @param {AbortSignal} signal
 */
export function followOtherTabs(listener, signal) {
  otherTabs.addEventListener("message", ({ data }) => listener(data), { signal });
}

/**
 * Returns the result of a request, once its whole transaction is done.
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>}
 */
async function transact(mode, work) {
  try {
    const transaction = (await (database ??= openDatabase())).transaction(GAMES, mode);
    const request = work(transaction.objectStore(GAMES));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // A browser may close the connection while the page sleeps.
    database = null;
    throw error;
  }
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("cellwar", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}
