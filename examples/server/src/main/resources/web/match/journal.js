import { h } from "../ui/dom.js";
import { describeExit } from "./causes.js";
import { t } from "./messages.js";
import { nameOf } from "./players.js";
import { restoreNotes, saveNote } from "./saved-notes.js";

/** @import { GameEvent, JournalLine, Notice, Player, State } from "../net/protocol.js" */

const MOST_LINES = 1000;

/** What has happened, the latest first. */
export class Journal {
  #list = h("ol", { class: "journal stack", role: "log", tabindex: 0, "aria-label": t("journal") });
  /** Lines wait here until there is a board to word them. */
  #undrawn = /** @type {(JournalLine & { words?: string })[]} */ ([]);
  /** How many lines the source has given. */
  #heard = 0;
  /** Whether the source has told its lines afresh, and the saved notes are yet to be put among them. */
  #lacksNotes = false;
  element = h("section", { class: "panel", hidden: true }, this.#list);

  /** @param {JournalLine[]} lines */
  replace(lines) {
    this.#list.replaceChildren();
    this.#undrawn = [...lines];
    this.#heard = lines.length;
    this.#lacksNotes = true;
  }

  /** @param {import("../net/protocol.js").Update} update */
  add({ events, notices }) {
    this.#undrawn.push(...events.map((event) => ({ event })), ...notices.map((notice) => ({ notice })));
    this.#heard += events.length + notices.length;
  }

  /**
   * @param {State} state
   * @param {string} words a board's own line about it, which the source does not keep
   */
  note(state, words) {
    if (!words) return;
    saveNote(state, this.#heard, words);
    if (!this.#lacksNotes) this.#undrawn.push({ words });
  }

  /**
   * @param {State} state
   * @param {(event: GameEvent) => string} narrate
   */
  draw(state, narrate) {
    const { players } = state.match;
    if (this.#lacksNotes) {
      for (const { after, words } of restoreNotes(state).toReversed())
        this.#undrawn.splice(Math.min(after, this.#heard), 0, { words });
      this.#lacksNotes = false;
    }
    for (const { event, notice, undone, words } of this.#undrawn.splice(0)) {
      const text = words ?? (notice ? describeNotice(players, notice) : event && narrate(event));
      if (text) this.#list.prepend(h("li", {}, undone ? h("s", { title: t("undone") }, text) : text));
      this.#list.children[MOST_LINES]?.remove();
    }
    this.element.hidden = !this.#list.hasChildNodes();
  }
}

/**
 * @param {Player[]} players
 * @param {Notice} notice
 * @returns {string} nothing for the comings and goings before the start
 */
export function describeNotice(players, { type, player_id: seat, exit }) {
  if (type === "left") return describeExit(players, seat, exit);
  return type === "rollback" ? t("rollback", { name: nameOf(players, seat) }) : "";
}
