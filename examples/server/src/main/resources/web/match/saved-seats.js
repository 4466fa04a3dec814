/** The seats that this browser holds, so that a reload or a new tab returns to the match. */
import { isRefusal, matchPath, request } from "../net/api.js";
import { setting, settingNames } from "../shell/storage.js";

/** @import { Match, State } from "../net/protocol.js" */

/** @typedef {Pick<Match, "rules" | "status" | "players" | "outcome" | "created_at" | "ended_at" | "called_off">} Digest */

/**
 * @typedef {object} SavedSeat
 * @property {string} id of the match
 * @property {string} token
 * @property {number} [seat]
 * @property {number} [savedAt]
 * @property {Digest} [match] as it was last seen
 * @property {boolean} [wantsRematch] whether a rematch may begin while this browser is away
 */

// Each seat has a key of its own, so tabs that write at once cannot drop each other's.
const KEY = "seat.";

/** Release 0.1.0 kept every seat in this list. */
const oldSeats = setting("tickets", /** @type {SavedSeat[]} */ ([]));

/** Two tabs can sit in one match, so each notes which seat is its own. */
const tabSeats = setting("tabTickets", /** @type {SavedSeat[]} */ ([]), "sessionStorage");

/** @param {SavedSeat} saved */
const keyOf = ({ id, token }) => `${KEY}${id}.${token}`;

/** @param {SavedSeat} saved */
const isSeat = (saved) => typeof saved?.id === "string" && typeof saved.token === "string";

/**
 * Saves a seat, or adds to what is known of it.
 * @param {SavedSeat} saved
 * @returns {SavedSeat}
 */
export function saveSeat(saved) {
  const stored = setting(keyOf(saved), {});
  const whole = { savedAt: Date.now(), ...stored.get(), ...saved };
  stored.set(whole);
  return whole;
}

/**
 * Notes how a seat's match stands, and saves the seat in its rematch.
 * @param {SavedSeat} saved
 * @param {State} state
 */
export function noteState({ id, token }, { match, player_id: seat, rematch_id: rematch }) {
  const { rules, status, players, outcome, created_at, ended_at, called_off } = match;
  if (rematch) saveRematch({ id, token }, rematch);
  saveSeat({ id, token, seat, match: { rules, status, players, outcome, created_at, ended_at, called_off } });
}

/**
 * @param {SavedSeat} saved
 * @param {string} rematch the id of the next match, in which the token is the same
 */
export function saveRematch({ id, token }, rematch) {
  saveSeat({ id, token, wantsRematch: false });
  return saveSeat({ id: rematch, token });
}

/** @param {SavedSeat} saved */
export function forgetSeat(saved) {
  setting(keyOf(saved), {}).remove();
  for (const list of [oldSeats, tabSeats])
    list.set(list.get().filter((each) => isSeat(each) && keyOf(each) !== keyOf(saved)));
}

/**
 * Returns the seats in one match, or in all, the oldest first.
 * @param {string} [matchId]
 */
export function savedSeats(matchId) {
  const stored = settingNames(KEY + (matchId ?? "")).map((name) => setting(name, /** @type {SavedSeat} */ ({})).get());
  const all = [...oldSeats.get(), ...tabSeats.get(), ...stored].filter(isSeat);
  return [...new Map(all.map((saved) => [keyOf(saved), saved])).values()]
    .filter(({ id }) => id === (matchId ?? id))
    .sort((one, other) => (one.savedAt ?? 0) - (other.savedAt ?? 0));
}

/**
 * Returns this tab's seat in a match, or else the first that the browser took.
 * @param {string} matchId
 * @returns {SavedSeat | undefined}
 */
export function findSavedSeat(matchId) {
  const own = tabSeats.get().find((saved) => saved?.id === matchId);
  const seats = savedSeats(matchId);
  return seats.find(({ token }) => token === own?.token) ?? seats[0];
}

/**
 * Makes a seat this tab's own.
 * @param {SavedSeat} saved
 */
export function sitAt({ id, token }) {
  const others = tabSeats.get().filter(isSeat);
  // Release 0.1.0 may have kept the seat that this one replaces nowhere else.
  others.filter((saved) => saved.id === id).forEach((saved) => saveSeat({ id, token: saved.token }));
  tabSeats.set([{ id, token }, ...others.filter((saved) => saved.id !== id)]);
}

/**
 * Returns the address of a seat's screen, which names the seat if the browser holds several in the match.
 * @param {SavedSeat} saved
 */
export function seatAddress({ id, seat }) {
  return `/#/match/${encodeURIComponent(id)}${seat && savedSeats(id).length > 1 ? `/${seat}` : ""}`;
}

/**
 * Asks how a seat's match stands, without counting as present in it.
 * @param {SavedSeat} saved
 * @returns {Promise<State | null>} null if the seat has been given up, and is now forgotten
 */
export async function peekAt(saved) {
  try {
    const state = await request(matchPath(saved.id, "/view?peek=true"), { token: saved.token });
    noteState(saved, state);
    return state;
  } catch (error) {
    if (!isRefusal(error, "BadToken")) throw error;
    forgetSeat(saved);
    return null;
  }
}
