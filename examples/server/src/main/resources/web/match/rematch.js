import { navigate } from "../shell/router.js";
import { button } from "../ui/controls.js";
import { fill, h, keepingFocus } from "../ui/dom.js";
import { t } from "./messages.js";
import { clientSeats, nameOf, namesOf } from "./players.js";

/** @import { Rematch, RematchAnswer, State } from "../net/protocol.js" */

/** Offers a rematch, or answers an offer. */
export class RematchPanel {
  element = h("div", { class: "rematch" });
  /** Whether another player waits for this one's answer. */
  isOffered = false;
  /** @type {Rematch | null} */
  #rematch = null;
  #wasWithdrawn = false;

  /** @param {(answer: RematchAnswer) => unknown} answer */
  constructor(answer) {
    this.answer = answer;
  }

  /** @param {Rematch} rematch */
  hear(rematch) {
    // Someone who comes back to an old match is shown that match, with a link to the next.
    if (rematch.address && this.#rematch && !this.#rematch.address) navigate(rematch.address);
    this.#wasWithdrawn = this.isOffered;
    this.#rematch = rematch;
  }

  /** @param {State} state */
  show(state) {
    const [note, ...buttons] = this.#content(state);
    keepingFocus(this.element, () =>
      fill(this.element, note && h("p", { class: "rematch-note", role: "status" }, note), buttons),
    );
  }

  /**
   * @param {State} state
   * @returns {[string, ...HTMLElement[]]}
   */
  #content({ match, player_id: me }) {
    this.isOffered = false;
    if (this.#rematch?.address) return ["", button(t("toRematch"), this.#rematch.address, { look: "primary" })];
    if (!this.#rematch?.possible) return [""];
    const { accepted, declined_by: decliner } = this.#rematch;
    const others = clientSeats(match).filter((seat) => seat !== me);
    const names = (/** @type {boolean} */ agreed) =>
      namesOf(
        match.players,
        others.filter((seat) => accepted.includes(seat) === agreed),
      );
    if (accepted.includes(me))
      return [t("rematchWaits", { names: names(false) }), this.#button("withdraw", "withdraw")];
    this.isOffered = others.some((seat) => accepted.includes(seat));
    if (this.isOffered)
      return [
        t("rematchOffered", { names: names(true) }),
        this.#button("accept", "accept"),
        this.#button("decline", "decline"),
      ];
    const note = decliner
      ? t(decliner === me ? "youDeclined" : "rematchDeclined", { name: nameOf(match.players, decliner) })
      : this.#wasWithdrawn && t("rematchWithdrawn");
    return [note || "", this.#button("rematch", "accept")];
  }

  /**
   * @param {"rematch" | RematchAnswer} label
   * @param {RematchAnswer} answer
   */
  #button(label, answer) {
    // The next button takes this one's place, where the second half of a double click would undo the first.
    const control = button(t(label), () => this.answer(answer), {
      look: answer === "accept" ? "primary" : undefined,
      "data-key": label,
    });
    control.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
    return control;
  }
}
