import { fill, h } from "../../ui/dom.js";
import { textDrawing } from "./drawing.js";
import { diceIn, FieldBoard } from "./fields.js";
import { t } from "./messages.js";
import { moveButtons } from "./moves.js";
import { Wording } from "./wording.js";

/** @import { GameEvent, State } from "../../net/protocol.js" */

const OTHERS_MOVE_MS = 800;
const LATEST_LINES = 2;

/**
 * @param {import("../../match/table.js").TableHost} host
 * @param {string} [about] the rule set's own description
 * @returns {import("../../match/table.js").Table}
 */
export function textTable(host, about) {
  const wording = new Wording(host.match.seats, host.nameOf);
  const board = new PlainBoard(wording, about);
  const moves = moveButtons(host.play, wording);
  /** @type {State | null} */
  let before = null;
  /** @type {string[]} */
  let latest = [];
  let untold = "";
  return {
    element: board.element,
    controls: moves.element,
    wantsText: true,
    show(state, events) {
      wording.learnFrom(state.moves, state.player_id);
      untold = before && events.length === 0 ? board.describeChange(before, state) : "";
      before = state;
      const lines = [...events.map((event) => wording.event(event)), untold].filter(Boolean);
      latest = [...latest, ...lines].slice(-LATEST_LINES);
      board.show(state, state.acting);
      if (lines.length > 0) board.showLatest(events, latest);
      moves.show(state);
      moves.element.hidden = state.match.status === "over";
    },
    recall(events) {
      const last = events.slice(-LATEST_LINES);
      latest = last.map((event) => wording.event(event));
      board.showLatest(last.slice(-1), latest);
    },
    narrate: (event) => wording.event(event),
    narrateChange: () => untold,
    showForMs: ({ state }) => (state.acting.includes(state.player_id) ? 0 : OTHERS_MOVE_MS),
    detail: seatNumber,
  };
}

/**
 * @param {import("../../player/recording.js").Recording} recording
 * @param {string} [about]
 * @returns {import("../game.js").ReplayBoard}
 */
export function textReplayBoard(recording, about) {
  const wording = new Wording(recording.players.length, (seat) => recording.nameOf(seat));
  const board = new PlainBoard(wording, about);
  return {
    element: board.element,
    show(frame) {
      board.show(frame, [frame.player_id]);
      board.showLatest(frame.events, []);
    },
    detail: seatNumber,
    describe({ move, move_label: label, events, player_id: seat }) {
      const isAnnounced = events.some(({ fact }) => fact.type === "public_move");
      return [
        move && !isAnnounced ? `${wording.nameOf(seat)}: ${wording.move(move, label)}` : "",
        ...events.map((event) => wording.event(event)),
      ];
    },
  };
}

/** What the game is about, the position, and what happened last. */
class PlainBoard {
  #drawing = textDrawing();
  #latest = h("div", { class: "latest row tight" });

  /**
   * @param {Wording} wording
   * @param {string} [about]
   */
  constructor(wording, about) {
    this.wording = wording;
    this.fields = new FieldBoard(wording);
    this.element = h(
      "div",
      { class: "plain-board panel stack" },
      about ? h("p", { class: "about small muted" }, about) : null,
      this.#drawing.element,
      this.fields.element,
      this.#latest,
    );
  }

  /**
   * Shows the rule set's own drawing if it has one, and else the view's fields.
   * @param {{ view: unknown, text: string | null }} shown
   * @param {number[]} acting
   */
  show({ view, text }, acting) {
    this.#drawing.element.hidden = !text;
    this.fields.element.hidden = Boolean(text);
    if (text) this.#drawing.show(this.wording.named(text));
    else this.fields.show(view, acting);
  }

  /**
   * @param {GameEvent[]} events whose last dice are drawn
   * @param {string[]} lines
   */
  showLatest(events, lines) {
    const dice = events.map(({ fact }) => Object.entries(fact).flatMap(([key, value]) => diceIn(key, value)));
    const told = lines.map((line) => h("p", { class: "name" }, line));
    fill(
      this.#latest,
      dice.findLast((each) => each.length > 0),
      h("div", { class: "grow" }, told),
    );
  }

  /**
   * @param {State} before
   * @param {State} after
   */
  describeChange(before, after) {
    const gone = before.acting.filter((seat) => before.acting.length === 1 || !after.acting.includes(seat));
    const hasChanged = JSON.stringify(before.view) !== JSON.stringify(after.view);
    if (!hasChanged || gone.length !== 1) return "";
    const name = this.wording.nameOf(gone[0]);
    const changes = after.text ? "" : this.fields.changes(before.view, after.view);
    return changes ? `${name}: ${changes}` : t("madeMove", { name });
  }
}

/**
 * A rule set's own words may call the players by number.
 * @param {{ text: string | null }} shown
 * @param {number} seat
 */
function seatNumber({ text }, seat) {
  return text ? t("seat", { seat }) : "";
}
