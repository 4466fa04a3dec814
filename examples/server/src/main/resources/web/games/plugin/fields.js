/** Draws any view as named fields: those of each player together, lists as rows of chips, and tables as grids. */
import { classes, fill, h } from "../../ui/dom.js";
import { capitalised, spaced } from "../../ui/words.js";
import { diePicture } from "../cubes/dice.js";
import { t } from "./messages.js";
import { isPlain } from "./wording.js";

/** @import { Child } from "../../ui/dom.js" */
/** @typedef {{ key: string, value: any, seat?: number }} Field */

const MOST_ITEMS = 400;
const MOST_CHANGES = 4;
/** Lists that may be as long as the list of players by chance. */
const NOT_BY_SEAT =
  /(^|_)(dice|rolls?|position|size|board|grid|cells|rows?|columns?|deck|piles?|heaps?|hand|table|trick|history|log|moves|played|order|discards?)$/;
const GRID_KEY = /(^|_)(board|grid|cells|squares)$/;

export class FieldBoard {
  element = h("div", { class: "fields stack", tabindex: 0 });
  /** The lists that have had another length than the number of players. */
  #uneven = /** @type {Set<string>} */ (new Set());

  /** @param {import("./wording.js").Wording} wording */
  constructor(wording) {
    this.wording = wording;
  }

  /**
   * @param {unknown} view
   * @param {number[]} [acting]
   */
  show(view, acting = []) {
    const fields = this.#fieldsOf(view);
    const players = this.wording.seats.flatMap((seat) => {
      const own = fields.filter((field) => field.seat === seat);
      const name = h("h2", { class: "name" }, this.wording.nameOf(seat));
      const attributes = { class: classes("player", acting.includes(seat) && "acting"), "data-seat": seat };
      return own.length > 0 ? h("section", attributes, name, this.#list(own)) : [];
    });
    fill(
      this.element,
      players.length > 0 && h("div", { class: "by-player" }, players),
      this.#list(fields.filter(({ key, seat }) => !seat && !(key === "mover" && players.length > 0))),
    );
  }

  /**
   * Says what differs between two views, for a rule set that tells of no events.
   * @param {unknown} before
   * @param {unknown} after
   */
  changes(before, after) {
    const { wording } = this;
    const old = this.#fieldsOf(before);
    const lines = this.#fieldsOf(after).flatMap(({ key, value, seat }) => {
      const was = old.find((field) => field.key === key && field.seat === seat)?.value ?? null;
      if (key === "mover" || JSON.stringify(was) === JSON.stringify(value)) return [];
      const name = seat ? `${spaced(key)} (${wording.nameOf(seat)})` : spaced(key);
      const change = `${wording.value(key, was)} → ${wording.value(key, value)}`;
      return change.length <= 40 ? `${name} ${change}` : t("changed", { name });
    });
    return [...lines.slice(0, MOST_CHANGES), ...(lines.length > MOST_CHANGES ? ["…"] : [])].join(", ");
  }

  /**
   * @param {any} view
   * @returns {Field[]}
   */
  #fieldsOf(view) {
    if (!isRecord(view)) return [{ key: t("position"), value: view }];
    const { seats } = this.wording;
    // A game for two often keeps "mover_score" and "other_score".
    const isPair = (/** @type {string} */ name) =>
      seats.length === 2 && seats.includes(view.mover) && `mover_${name}` in view && `other_${name}` in view;
    /** @type {(entry: [string, any]) => Field | Field[]} */
    const split = ([key, value]) => {
      const [, whose, name] = key.match(/^(mover|other)_(.+)$/) ?? [];
      if (whose && isPair(name)) return { key: name, value, seat: whose === "mover" ? view.mover : 3 - view.mover };
      const ofSeat = (/** @type {any} */ own, /** @type {number} */ index) =>
        /^(players|seats|sides)$/.test(key) && isRecord(own)
          ? entriesOf(own, index + 1)
          : { key, value: own, seat: index + 1 };
      return this.#bySeat(key, value)?.flatMap(ofSeat) ?? { key, value };
    };
    return Object.entries(view).flatMap(split);
  }

  /**
   * Returns each seat's value, if the field seems to have one for each.
   * @param {string} key
   * @param {any} value
   * @returns {unknown[] | null}
   */
  #bySeat(key, value) {
    const { seats } = this.wording;
    if (isPlain(value) || seats.length < 2 || NOT_BY_SEAT.test(key)) return null;
    const fits = Array.isArray(value) ? value.length === seats.length : Object.keys(value).join() === seats.join();
    if (!fits) this.#uneven.add(key);
    return this.#uneven.has(key) || this.wording.namesPlayers(key, value) ? null : Object.values(value);
  }

  /**
   * @param {Field[]} fields
   * @returns {HTMLElement}
   */
  #list(fields) {
    const entries = fields.slice(0, MOST_ITEMS).map(({ key, value, seat }) => {
      const label = h("dt", { class: "label" }, capitalised(spaced(key)));
      const isWide = !isPlain(value) && Object.keys(value).length > 0;
      return h("div", { class: isWide && "wide", "data-field": key }, label, h("dd", {}, this.#draw(key, value, seat)));
    });
    return h("dl", {}, entries, more(fields));
  }

  /**
   * @param {string} key
   * @param {any} value
   * @param {number} [seat] whose it is, if that is known
   * @returns {Child}
   */
  #draw(key, value, seat) {
    const { wording } = this;
    const dice = diceIn(key, value);
    if (dice.length > 0) return h("div", { class: "row" }, dice);
    if (typeof value === "string" && value.includes("\n")) return h("pre", {}, value);
    if (isPlain(value) || Object.keys(value).length === 0 || wording.namesPlayers(key, value))
      return wording.value(key, value);
    const bySeat = !seat && this.#bySeat(key, value);
    if (bySeat) {
      const entry = (/** @type {unknown} */ own, /** @type {number} */ index) =>
        h(
          "div",
          {},
          h("dt", { class: "label" }, wording.nameOf(index + 1)),
          h("dd", {}, this.#draw("", own, index + 1)),
        );
      return h("dl", {}, bySeat.map(entry));
    }
    if (!Array.isArray(value)) return this.#list(entriesOf(value, seat));
    const rows = rowsOf(key, value);
    if (rows) {
      const cell = (/** @type {unknown} */ item) => h("td", {}, (item ?? "") === "" ? "" : wording.value("", item));
      const drawn = rows.map((row) => h("tr", {}, row.map(cell)));
      return h("table", {}, drawn);
    }
    const chips = value.slice(0, MOST_ITEMS).map((item) => h("li", {}, item === null ? "–" : wording.value("", item)));
    return [h("ol", { class: "row" }, chips), more(value)];
  }
}

/**
 * Draws a field named as a die or dice, if it holds their faces.
 * @param {string} key
 * @param {unknown} value
 */
export function diceIn(key, value) {
  const faces = /** @type {number[]} */ ([value].flat());
  const areDice = /(^|_)(die|dice)$/.test(key) && faces.every((face) => [1, 2, 3, 4, 5, 6].includes(face));
  return areDice ? faces.map((face) => h("span", { class: "small-die" }, diePicture(face))) : [];
}

/**
 * @param {Record<string, unknown>} record
 * @param {number} [seat]
 * @returns {Field[]}
 */
function entriesOf(record, seat) {
  return Object.entries(record).map(([key, value]) => ({ key, value, seat }));
}

/** @param {unknown} value */
function isRecord(value) {
  return !isPlain(value) && !Array.isArray(value);
}

/**
 * Returns the rows of a list that is a table of plain values, or a square board.
 * @param {string} key
 * @param {any[]} list
 * @returns {unknown[][] | null}
 */
function rowsOf(key, list) {
  const cells = list.flat();
  if (cells.length > 4 * MOST_ITEMS || cells.length < 4 || !cells.every(isPlain)) return null;
  if (list.every((row) => Array.isArray(row) && row.length === list[0].length)) return list;
  const side = Math.sqrt(list.length);
  if (!GRID_KEY.test(key) || !Number.isInteger(side) || !list.every(isPlain)) return null;
  return Array.from({ length: side }, (_, row) => list.slice(row * side, (row + 1) * side));
}

/** @param {unknown[]} list */
function more({ length }) {
  return length > MOST_ITEMS && h("div", { class: "small muted" }, t("more", { n: length - MOST_ITEMS }));
}
