/** Words for a rule set that the client has never heard of. JSON has no types, so it goes by the names of fields. */
import { spaced } from "../../ui/words.js";
import { valueInWords } from "../wording.js";
import { t } from "./messages.js";

/** @import { GameEvent, Tagged } from "../../net/protocol.js" */

const SEAT_KEY =
  /(^|_)(seat|player|mover|actor|owner|holder|winner|loser|dealer|leader|attacker|defender|bidder|opponent|to_move|to_play)s?(_id)?$/;
const ACTOR_KEYS = ["seat", "player", "player_id", "mover", "actor"];
/** These name a player in one game, and a place in another. */
const TARGET_KEYS = ["to", "target"];

export class Wording {
  /** Whether each of `TARGET_KEYS` has only ever offered the other players. */
  #targets = /** @type {Map<string, boolean>} */ (new Map());

  /**
   * @param {number} seats
   * @param {(seat: number) => string} nameOf
   */
  constructor(seats, nameOf) {
    this.seats = Array.from({ length: seats }, (_, index) => index + 1);
    this.nameOf = nameOf;
  }

  /**
   * @param {Tagged[]} moves that a player is offered
   * @param {number} me
   */
  learnFrom(moves, me) {
    const others = this.seats.filter((seat) => seat !== me);
    for (const key of TARGET_KEYS) {
      const aimed = moves.filter((move) => key in move);
      if (aimed.length === 0 || this.#targets.get(key) === false) continue;
      const atPlayers = aimed.every((move) => others.includes(move[key]) && !("from" in move));
      this.#targets.set(key, atPlayers && others.every((seat) => aimed.some((move) => move[key] === seat)));
    }
  }

  /**
   * Returns whether a field holds a seat, or a list of different seats.
   * @param {string} key
   * @param {unknown} value
   */
  namesPlayers(key, value) {
    const seats = [value].flat();
    const areSeats = seats.length > 0 && seats.every((seat) => this.seats.includes(/** @type {number} */ (seat)));
    const fitsKey = Array.isArray(value) ? new Set(seats).size === seats.length : !key.endsWith("s");
    return areSeats && fitsKey && (SEAT_KEY.test(key) || this.#targets.get(key) === true);
  }

  /**
   * Writes a field's value on one line.
   * @param {string} key
   * @param {any} value
   * @returns {string}
   */
  value(key, value) {
    if (this.namesPlayers(key, value)) return [value].flat().map(this.nameOf).join(", ");
    if (typeof value === "string" && /^[a-z]+(_[a-z]+)+$/.test(value)) return spaced(value);
    if (isPlain(value) || Object.keys(value).length === 0) return valueInWords(value);
    if (Array.isArray(value)) return value.map((item) => this.#enclosed("", item)).join(", ");
    return typeof value.type === "string" ? this.tagged(value) : this.fields(value);
  }

  /** @param {Record<string, unknown>} fields */
  fields(fields) {
    return Object.entries(fields)
      .map(([key, value]) => `${spaced(key)} ${this.#enclosed(key, value)}`)
      .join(", ");
  }

  /**
   * Words a move or a fact, as "roll", "rolled 4" or "bid (quantity 2, face 6)".
   * @param {Tagged} tagged
   * @returns {string}
   */
  tagged({ type, ...fields }) {
    const [first, ...others] = Object.entries(fields);
    if (!first) return spaced(type);
    const speaksForItself = others.length === 0 && first[1] !== null && typeof first[1] !== "boolean";
    return `${spaced(type)} ${speaksForItself ? this.value(...first) : `(${this.fields(fields)})`}`;
  }

  /**
   * Words a move: with the rule set's label, unless that merely lists the values.
   * @param {Tagged} move
   * @param {string | null} [label]
   */
  move(move, label) {
    return !label || listsValues(move, label) ? this.tagged(move) : this.named(label);
  }

  /**
   * Returns a line for the journal.
   * @param {GameEvent} event
   */
  event({ fact, text }) {
    const [, label] = text.match(/^Player \d: (.*)\.$/s) ?? [];
    if (fact.type === "public_move" && (label || !text))
      return `${this.nameOf(fact.seat)}: ${this.move(asMove(fact.move, label), label)}`;
    const ofPiles = this.#pileEvent(fact, text);
    if (ofPiles || text) return ofPiles || this.named(text);
    const actor = ACTOR_KEYS.find((key) => this.seats.includes(fact[key]));
    const rest = /** @type {Tagged} */ (Object.fromEntries(Object.entries(fact).filter(([key]) => key !== actor)));
    return `${actor ? `${this.nameOf(fact[actor])}: ` : ""}${this.tagged(rest)}`;
  }

  /**
   * Puts names for the numbers in a rule set's own text: "Player 2", and "1: … | 2: …" for a value of each seat.
   * @param {string} text
   */
  named(text) {
    const listsSeats = (/** @type {number} */ at) =>
      /(^| )1: .* \| 2: /.test(text.slice(text.lastIndexOf("\n", at) + 1).split("\n", 1)[0]);
    return text.replace(/\b[Pp]layer (\d)\b|(?<=^| )(\d)(?=: )/gm, (found, player, entry, at) => {
      const seat = Number(player ?? entry);
      return this.seats.includes(seat) && (player || listsSeats(at)) ? this.nameOf(seat) : found;
    });
  }

  /**
   * Translates what piles and hidden values tell. The things keep the rule set's own spelling, if it has one.
   * @param {Tagged} fact
   * @param {string} text
   */
  #pileEvent({ type, from, to, count, face_up: faceUp, place, things, pile }, text) {
    if (text && !/^(From .* to .*|Seen in .*|Shuffled): /.test(text)) return "";
    const listed = (/** @type {unknown[]} */ list) =>
      text ? text.slice(text.indexOf(": ") + 2).replace(/(( and )?\d+ face down)?\.$/, "") : this.value("", list);
    if (type === "moved" && Array.isArray(faceUp)) {
      const n = count - faceUp.length;
      const list = [faceUp.length > 0 && listed(faceUp), n > 0 && t("faceDown", { n })].filter(Boolean).join(", ");
      return t("moved", { from: this.#place(from), to: this.#place(to), list });
    }
    if (type === "shown" && typeof place === "string" && Array.isArray(things))
      return t("shown", { place: this.#place(place), list: listed(things) });
    return type === "shuffled" && typeof pile === "string" ? t("shuffled", { place: this.#place(pile) }) : "";
  }

  /** @param {string} name of a pile */
  #place(name) {
    const seat = Number(name.match(/^hand (\d)$/)?.[1]);
    return this.seats.includes(seat) ? t("handOf", { name: this.nameOf(seat) }) : name === "deck" ? t("deck") : name;
  }

  /**
   * @param {string} key
   * @param {any} value
   */
  #enclosed(key, value) {
    const words = this.value(key, value);
    return isPlain(value) || Object.keys(value).length < 2 ? words : `(${words})`;
  }
}

/** @param {unknown} value */
export function isPlain(value) {
  return value === null || typeof value !== "object";
}

/**
 * Returns whether a label is just a move's name and values, such as "bid 2 6".
 * @param {Tagged} move
 * @param {string} label
 */
export function listsValues({ type, ...fields }, label) {
  return label.toLowerCase() === [spaced(type), ...Object.values(fields)].join(" ").toLowerCase();
}

/**
 * An announced move has no `type` unless its kind has several, so its name is taken from its label.
 * @param {any} move
 * @param {string} [label]
 * @returns {Tagged}
 */
function asMove(move, label = "") {
  if (isPlain(move)) return { type: String(move) };
  const name = label.split(" ").slice(0, -Object.keys(move).length).join(" ");
  return { type: name || t("move"), ...move };
}
