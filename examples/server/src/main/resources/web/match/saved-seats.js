/** The seats that this browser holds, so that a reload or a new tab returns to the match. */
import { ApiError, matchPath, request } from "../net/api.js";
import { setting } from "../shell/storage.js";

/**
 * @typedef {object} SavedSeat
 * @property {string} id of the match
 * @property {string} token
 * @property {boolean} [over]
 * @property {import("./start.js").Plan} [plan] how to start another like it, if this browser started it
 */

const KEPT = 30;
const OFFERED = 5;

// Two tabs can sit in one match, so a tab's own seat comes first.
const stores = [
  setting("tabTickets", /** @type {SavedSeat[]} */ ([]), "sessionStorage"),
  setting("tickets", /** @type {SavedSeat[]} */ ([])),
];

/** @param {SavedSeat} saved */
export function saveSeat(saved) {
  for (const store of stores) store.set([saved, ...store.get().filter(({ id }) => id !== saved.id)].slice(0, KEPT));
}

/** @param {string} matchId */
export function findSavedSeat(matchId) {
  return stores.flatMap((store) => store.get()).find(({ id }) => id === matchId);
}

/**
 * Returns the latest matches that this browser can go back to.
 * @returns {Promise<import("../net/protocol.js").Match[]>}
 */
export async function unfinishedMatches() {
  const recent = stores[1]
    .get()
    .filter(({ over }) => !over)
    .slice(0, OFFERED);
  const matches = recent.map(async (saved) => {
    try {
      const match = await request(matchPath(saved.id));
      if (match.status !== "over") return [match];
    } catch (error) {
      if (error instanceof ApiError && error.isTemporary) return [];
    }
    saveSeat({ ...saved, over: true });
    return [];
  });
  return (await Promise.all(matches)).flat();
}
