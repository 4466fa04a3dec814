/** The journal's lines that a board words from its views. No source has them, so the browser keeps them. */
import { setting } from "../shell/storage.js";

/** @import { State } from "../net/protocol.js" */

/**
 * @typedef {object} Note
 * @property {number} after how many of the source's lines precede it
 * @property {number} move the state's `moves_made`
 * @property {string} words
 */

const KEPT = { seats: 10, notes: 200 };

const saved = setting("journalNotes", /** @type {Record<string, Note[]>} */ ({}));

/**
 * @param {State} state
 * @param {number} after
 * @param {string} words
 */
export function saveNote(state, after, words) {
  const notes = notesOf(state);
  const note = { after, move: state.moves_made, words };
  // Another tab at the same seat has noted it already.
  if (JSON.stringify(notes.at(-1)) !== JSON.stringify(note)) keep(state, [...notes, note].slice(-KEPT.notes));
}

/**
 * Returns a seat's notes, and forgets those of moves that were taken back.
 * @param {State} state
 */
export function restoreNotes(state) {
  const notes = notesOf(state);
  const standing = notes.filter(({ move }) => move <= state.moves_made);
  if (standing.length < notes.length) keep(state, standing);
  return standing;
}

/** @param {State} state */
function notesOf(state) {
  return saved.get()[keyOf(state)] ?? [];
}

/**
 * @param {State} state
 * @param {Note[]} notes
 */
function keep(state, notes) {
  const others = Object.entries(saved.get()).filter(([key]) => key !== keyOf(state));
  saved.set(Object.fromEntries([...others, [keyOf(state), notes]].slice(-KEPT.seats)));
}

/** @param {State} state */
function keyOf({ match, player_id: me }) {
  return `${match.id}/${me}`;
}
