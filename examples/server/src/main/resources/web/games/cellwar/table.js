import { button } from "../../ui/controls.js";
import { fill, h, keepingFocus, set } from "../../ui/dom.js";
import { Board } from "./board.js";
import { abilityButtons, changeList, thingDetails } from "./details.js";
import { followKeys, followPointer } from "./input.js";
import { optionMarks, orderMarks } from "./marks.js";
import { narrate, t, unitName } from "./messages.js";
import { Orders } from "./orders.js";
import { Previews } from "./previews.js";
import { covers, hasPluginThings, ordersOf, thingsIn, towards } from "./view.js";

/** @import { Table, TableHost } from "../../match/table.js" */
/** @import { GameEvent, State, Tagged, Update } from "../../net/protocol.js" */
/** @import { Order, OwnUnit, Preview, View } from "./view.js" */

const ENEMY_MOVE_MS = 140;

/**
 * A live match of CellWar.
 * @implements {Table}
 */
export class CellWarTable {
  announcesTurn = true;
  /** @type {State<View> | null} */
  #state = null;
  /** @type {Previews | null} */
  #previews = null;
  /** The units whose orders are on their way, so that a fast player can go on to the next. */
  #ordered = /** @type {Set<number>} */ (new Set());
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #details = h("section", { class: "details panel stack", hidden: true });
  /** The cell that was clicked last, whose thing is described while no unit is selected. */
  #inspected = /** @type {import("../../ui/map.js").Cell | null} */ (null);

  /** @param {TableHost} host */
  constructor(host) {
    this.host = host;
    this.board = new Board(host.match.options);
    this.element = this.board.map.element;
    this.orders = new Orders(
      () => this.#drawOrders(),
      (unit, order) => this.#order(unit, order),
    );
    this.next = button(t("nextUnit"), () => this.#selectNext());
    this.end = button(t("endTurn"), () => this.#endTurn(), { look: "primary" });
    this.controls = h(
      "div",
      { class: "stack" },
      h("div", { class: "turn-buttons row even tight" }, this.next, this.end),
      this.#details,
    );
    this.board.map.window.addEventListener("click", (event) => (this.#inspected = this.board.map.cellAt(event)));
    followPointer(this.board.map, this.orders);
    followKeys(this.board.map, this.orders, () => this.#endTurn(), host.signal);
  }

  /** @param {State<View>} state */
  show(state) {
    const turnBegins = !this.#state || (!isMyTurn(this.#state) && isMyTurn(state));
    this.#state = state;
    this.#previews = new Previews(this.host, () => this.#drawOrders());
    this.controls.hidden = state.match.status === "over";
    this.#offerUnits(state);
    const first = this.orders.available[0] ?? state.view.my_units[0];
    if (turnBegins && first) this.board.map.reveal(first.position);
  }

  /** @param {GameEvent} event */
  narrate({ fact }) {
    return narrate(fact, this.host.nameOf);
  }

  /** @param {Update} update */
  showForMs({ state }) {
    return isMyTurn(state) ? 0 : ENEMY_MOVE_MS;
  }

  /** @param {State<View>} state */
  statusNote({ view }) {
    return t("round", { round: view.round });
  }

  /**
   * @param {State<View>} state
   * @param {number} seat
   */
  detail({ view, player_id: me }, seat) {
    if (!view.players_left.includes(seat)) return t("out");
    return seat === me ? t("units", { n: view.my_units.length }) : "";
  }

  /** @param {State<View>} state */
  #offerUnits(state) {
    const available = state.view.my_units.filter((unit) => ordersOf(unit).length > 0 && !this.#ordered.has(unit.id));
    const ids = new Set(available.map((unit) => unit.id));
    this.board.show(state.view, (unit) => isMyTurn(state) && unit.owner === state.player_id && !ids.has(unit.id));
    this.orders.offer(available);
    this.#enable(this.next, available.length > 0);
    this.#enable(this.end, endOfTurn(state) !== undefined);
  }

  /**
   * @param {HTMLElement} control
   * @param {boolean} enabled
   */
  #enable(control, enabled) {
    if (!enabled && document.activeElement === control) this.board.map.window.focus({ preventScroll: true });
    set(control, { disabled: !enabled });
  }

  #drawOrders() {
    if (!this.#state) return;
    const { unit, vector, order } = this.orders;
    const asked = unit && vector && this.#previews?.along(unit, vector);
    const preview = asked?.previews.find(({ ability }) => ability === order?.ability);
    this.#drawDetails(this.#state.view, preview);
    fill(this.board.underlay, unit && optionMarks(unit));
    fill(this.board.marks, orderMarks(this.orders, this.#state.view, preview));
    this.board.map.note.textContent = asked?.failed ? t("noPreview") : this.#helpText(this.#state);
  }

  /**
   * @param {View} view
   * @param {Preview | undefined} preview
   */
  #drawDetails(view, preview) {
    this.#details.hidden &&= !hasPluginThings(view);
    if (this.#details.hidden) return;
    const { unit, vector } = this.orders;
    const cell = unit ? vector && towards(unit.position, vector) : this.#inspected;
    const other = cell && thingsIn(view).find((thing) => thing !== unit && covers(thing, cell));
    const things = [unit, other].flatMap((thing) => (thing ? thingDetails(thing, this.host.nameOf) : []));
    const lines = things.length > 0 ? things : h("p", { class: "small muted" }, t("inspect"));
    const hadFocus = this.#details.contains(document.activeElement);
    keepingFocus(this.#details, () =>
      fill(this.#details, lines, abilityButtons(this.orders), preview && changeList(preview.changes)),
    );
    if (hadFocus && !vector) this.board.map.window.focus({ preventScroll: true });
  }

  /** @param {State<View>} state */
  #helpText(state) {
    const { unit, vector, available } = this.orders;
    const byTouch = matchMedia("(pointer: coarse)").matches;
    if (unit && vector) return t(byTouch ? "tapToConfirm" : "clickToConfirm", towards(unit.position, vector));
    if (unit) return t(byTouch ? "tapToAim" : "clickToAim", { unit: unitName(unit) });
    if (available.length > 0) return t("pickUnit", { n: available.length });
    return endOfTurn(state) ? t("allActed") : this.board.size;
  }

  #selectNext() {
    this.orders.cycle(1);
    this.board.map.window.focus({ preventScroll: true });
    if (this.orders.unit) this.board.map.reveal(this.orders.unit.position);
  }

  /**
   * @param {OwnUnit} unit
   * @param {Order} order
   */
  async #order({ id }, { move }) {
    this.#ordered.add(id);
    if (this.#state) this.#offerUnits(this.#state);
    await this.#enqueue(() => this.host.play(move));
    this.#ordered.delete(id);
    if (this.#state) this.#offerUnits(this.#state);
    const again = this.orders.available.find((unit) => unit.id === id && unit.actions_left);
    if (again && !this.orders.unit) this.orders.select(again);
  }

  #endTurn() {
    return this.#enqueue(() => {
      const move = this.#state && endOfTurn(this.#state);
      return move && this.host.play(move);
    });
  }

  /** @param {() => unknown} send */
  #enqueue(send) {
    return (this.#sending = this.#sending.then(send));
  }
}

/** @param {State} state */
function isMyTurn({ acting, player_id: me }) {
  return acting.includes(me);
}

/**
 * @param {State} state
 * @returns {Tagged | undefined}
 */
function endOfTurn({ moves }) {
  return moves.find((move) => move.type === "end_turn");
}
