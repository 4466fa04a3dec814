/** The fleets that the browser remembers: drafts while they are placed, and ready ones until their match begins. */
import { setting } from "../../shell/storage.js";
import { lastCell } from "./cells.js";

/** @import { Options, Ship } from "./types.js" */
/** @typedef {{ owner: string, options: Options, ships: Ship[] }} SavedFleet */
/** @typedef {{ get(): SavedFleet[], set(fleets: SavedFleet[]): void }} Store */

/** The owner of a fleet whose match is not known yet. */
export const NEXT_MATCH = "";

const KEPT = 30;
const NONE = /** @type {SavedFleet[]} */ ([]);

const drafts = setting("seabattle.drafts", NONE, "sessionStorage");

// A match may begin after its tab is closed. Two tabs can play each other, so a tab's own fleet comes first.
const tabReady = setting("seabattle.tabReady", NONE, "sessionStorage");
const browserReady = setting("seabattle.ready", NONE);

/**
 * Keeps a draft for each board and fleet, so that going back to earlier options brings their ships back.
 * @param {SavedFleet} draft
 */
export function saveDraft(draft) {
  const others = drafts.get().filter((each) => each.owner !== draft.owner || !sameShape(each.options, draft.options));
  drafts.set([draft, ...others].slice(0, KEPT));
}

/**
 * Returns the ships last placed with this board and fleet, or else the latest such ships that lie within the board.
 * @param {string} owner
 * @param {Options} options
 */
export function findDraft(owner, options) {
  const own = drafts.get().filter((draft) => draft.owner === owner && sameFleet(draft.options, options));
  const fits = (/** @type {SavedFleet} */ { ships }) =>
    ships.map(lastCell).every(({ x, y }) => x < options.width && y < options.height);
  return (own.find((draft) => sameShape(draft.options, options)) ?? own.find(fits))?.ships;
}

/** @param {string} owner */
export function forgetDrafts(owner) {
  forget(drafts, owner);
}

/**
 * Keeps a fleet for the match in which the player is about to take a seat.
 * @param {Options} options
 * @param {Ship[]} ships
 */
export function keepForNextMatch(options, ships) {
  add(tabReady, { owner: NEXT_MATCH, options, ships });
}

/**
 * Gives a match the fleet that was kept for the next one.
 * @param {string} matchId
 * @param {Options} options
 */
export function claimFleet(matchId, options) {
  const next = tabReady.get().find(({ owner }) => owner === NEXT_MATCH);
  if (!next || !sameShape(next.options, options)) return;
  for (const store of [tabReady, browserReady]) add(store, { ...next, owner: matchId });
  forget(tabReady, NEXT_MATCH);
  // An opponent sees the fleet at the end, so a later match starts from another.
  forgetDrafts(NEXT_MATCH);
}

/**
 * Returns the fleet that is ready for a match, once.
 * @param {string} matchId
 */
export function takeReadyFleet(matchId) {
  const ready = [...tabReady.get(), ...browserReady.get()].find(({ owner }) => owner === matchId);
  for (const store of [tabReady, browserReady]) forget(store, matchId);
  return ready?.ships;
}

/**
 * @param {Store} store
 * @param {SavedFleet} fleet
 */
function add(store, fleet) {
  store.set([fleet, ...store.get().filter(({ owner }) => owner !== fleet.owner)].slice(0, KEPT));
}

/**
 * @param {Store} store
 * @param {string} owner
 */
function forget(store, owner) {
  store.set(store.get().filter((fleet) => fleet.owner !== owner));
}

/**
 * @param {Options} one
 * @param {Options} other
 */
function sameFleet(one, other) {
  return String(one.fleet) === String(other.fleet);
}

/**
 * @param {Options} one
 * @param {Options} other
 */
function sameShape(one, other) {
  return sameFleet(one, other) && one.width === other.width && one.height === other.height;
}
