import { h, set } from "../../ui/dom.js";
import { t } from "./messages.js";

const HURRY_SECONDS = 7;

/** Counts down the time for a shot. The server alone decides when it is up. */
export class Clock {
  #digits = h("span", { class: "clock-digits" });
  #deadline = 0;
  #length = 1;
  element = h(
    "div",
    { class: "clock row tight", role: "timer", "aria-label": t("timeLeft") },
    h("span", { class: "clock-bar grow" }),
    this.#digits,
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticks = setInterval(() => this.#draw(), 250);
    signal.addEventListener("abort", () => clearInterval(ticks));
  }

  /**
   * @param {number} deadline on the clock of `performance.now`
   * @param {number} seconds that a whole move may take
   */
  start(deadline, seconds) {
    this.#deadline = deadline;
    this.#length = seconds;
    this.#draw();
  }

  #draw() {
    const left = Math.max(0, this.#deadline - performance.now()) / 1000;
    const whole = Math.ceil(left);
    this.#digits.textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    set(this.element, { "--left": left / this.#length, "data-hurry": left <= HURRY_SECONDS });
  }
}
