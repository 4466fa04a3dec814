import { h } from "../ui/dom.js";
import { Countdown, deadlineIn } from "./clock.js";
import { t } from "./messages.js";

/** Who is away, and how long they have to come back. */
export class Presence {
  /** @type {Map<number, Countdown>} */
  #away = new Map();

  /** @param {import("../net/protocol.js").Absence[]} absences */
  set(absences) {
    this.#away.clear();
    for (const { player_id: seat, seconds_left: left } of absences) {
      const countdown = new Countdown();
      countdown.set(deadlineIn(left));
      this.#away.set(seat, countdown);
    }
  }

  get seats() {
    return [...this.#away.keys()];
  }

  tick() {
    this.#away.forEach((countdown) => countdown.tick());
  }

  /**
   * Marks the rows of those who are away.
   * @param {import("../ui/panels.js").PlayerRow[]} rows
   */
  mark(rows) {
    return rows.map((row) => {
      const countdown = row.left ? undefined : this.#away.get(row.seat);
      return { ...row, away: countdown && h("span", { class: "tag away" }, t("away"), " ", countdown.element) };
    });
  }
}
