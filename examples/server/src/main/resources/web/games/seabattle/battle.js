import { button } from "../../ui/controls.js";
import { classes, fill, h, set } from "../../ui/dom.js";
import { lineIcon } from "../../ui/icons.js";
import { cellName } from "./cells.js";
import { FleetPanel } from "./fleet-panel.js";
import { t } from "./messages.js";
import { muted } from "./settings.js";

/** @import { Cell, Shot, View } from "./types.js" */

/** A shot at a smaller cell is confirmed first. In CSS pixels. */
const SURE_CELL = { finger: 22, mouse: 14 };
const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const [WAVES, CROSS] = ["M15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11", "M16 9.5l5 5M21 9.5l-5 5"];

/** Both boards, as one player or a spectator sees them. */
export class Battle {
  #mayShoot = false;
  #aim = /** @type {Cell | null} */ (null);
  #caption = h("p", { class: "muted grow", role: "status" });
  #fire = button("", () => this.#aim && this.#shoot(this.#aim), { look: "primary", hidden: true });

  /**
   * @param {View} view
   * @param {(seat: number) => string} nameOf
   * @param {((cell: Cell) => unknown) | null} shoot null for a spectator
   */
  constructor(view, nameOf, shoot) {
    const otherSeat = 3 - view.seat;
    this.shoot = shoot;
    this.own = new FleetPanel(view, shoot ? t("yourFleet") : nameOf(view.seat), view.seat);
    this.enemy = shoot
      ? new FleetPanel(view, t("enemyWaters"), otherSeat, (cell, press) => this.#press(cell, press))
      : new FleetPanel(view, nameOf(otherSeat), otherSeat);
    this.element = h(
      "div",
      { class: classes("battle panel", !shoot && "level") },
      (shoot ? [this.enemy, this.own] : [this.own, this.enemy]).map((panel) => panel.element),
      h("div", { class: "battle-bar row tight" }, this.#caption, this.#fire, muteButton()),
    );
  }

  /**
   * @param {View} view
   * @param {Shot | null} shot the latest
   * @param {string} caption
   */
  show(view, shot, caption) {
    const isOwnShot = shot?.seat === view.seat;
    this.enemy.show(view.enemy, isOwnShot ? shot : null);
    this.own.show(view.own, isOwnShot ? null : shot);
    this.#caption.textContent = caption;
    this.#mayShoot = this.shoot !== null && view.turn === view.seat;
    this.enemy.element.classList.toggle("armed", this.#mayShoot);
    if (!this.#mayShoot) this.#aimAt(null);
  }

  /**
   * @param {Cell} cell
   * @param {MouseEvent} press
   */
  #press(cell, press) {
    if (!this.#mayShoot) return;
    const byKeyboard = press.detail === 0;
    const pointer = matchMedia("(pointer: coarse)").matches ? "finger" : "mouse";
    const isAimed = cell.x === this.#aim?.x && cell.y === this.#aim.y;
    if (byKeyboard || isAimed || this.enemy.grid.cellSize() >= SURE_CELL[pointer]) this.#shoot(cell);
    else this.#aimAt(cell);
  }

  /** @param {Cell | null} cell */
  #aimAt(cell) {
    this.#aim = cell;
    this.enemy.grid.markAim(cell);
    this.#fire.hidden = !cell;
    this.#caption.hidden = Boolean(cell);
    if (cell) this.#fire.textContent = t("fireAt", { cell: cellName(cell) });
  }

  /** @param {Cell} cell */
  #shoot(cell) {
    this.#aimAt(null);
    this.shoot?.(cell);
  }
}

function muteButton() {
  const draw = () => {
    set(toggle, { "aria-label": t("mute"), title: t("mute"), "aria-pressed": muted.get() });
    return fill(toggle, lineIcon(SPEAKER + (muted.get() ? CROSS : WAVES)));
  };
  const flip = () => {
    muted.set(!muted.get());
    draw();
  };
  const toggle = h("button", { type: "button", class: "mute button quiet square", onclick: flip });
  return draw();
}
