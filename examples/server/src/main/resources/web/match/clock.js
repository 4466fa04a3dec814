import { currentLanguage } from "../shell/language.js";
import { h } from "../ui/dom.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** Counts down to a moment. The server alone decides when the time is up. */
export class Countdown {
  element = h("span", { class: "countdown", role: "timer", hidden: true });
  #deadline = Infinity;
  #hurrySeconds = 0;

  /**
   * @param {number} deadline by `performance.now`, or Infinity to hide the clock
   * @param {number | null} [whole] the seconds that there were to begin with
   */
  set(deadline, whole) {
    this.#deadline = deadline;
    this.#hurrySeconds = Math.min(MINUTE, (whole ?? Infinity) / 4);
    this.tick();
  }

  tick() {
    this.element.hidden = this.#deadline === Infinity;
    if (this.element.hidden) return;
    const left = Math.max(0, Math.ceil((this.#deadline - performance.now()) / 1000));
    this.element.textContent =
      left < HOUR ? `${Math.floor(left / MINUTE)}:${String(left % MINUTE).padStart(2, "0")}` : roughly(left);
    this.element.classList.toggle("hurry", left <= this.#hurrySeconds);
  }
}

/** @param {number | null} secondsLeft as of now */
export function deadlineIn(secondsLeft) {
  return performance.now() + 1000 * (secondsLeft ?? Infinity);
}

/**
 * Words a length of time exactly, such as "10 minutes".
 * @param {number} seconds
 */
export function duration(seconds) {
  if (seconds % DAY === 0) return inUnits(seconds / DAY, "day", "long");
  if (seconds % HOUR === 0) return inUnits(seconds / HOUR, "hour", "long");
  return seconds % MINUTE === 0 ? inUnits(seconds / MINUTE, "minute", "long") : inUnits(seconds, "second", "long");
}

/** @param {number} seconds */
function roughly(seconds) {
  const [size, unit] = seconds < 3 * DAY ? [HOUR, "hour"] : [DAY, "day"];
  return inUnits(Math.floor(seconds / size), unit, "short");
}

/**
 * @param {number} count
 * @param {string} unit
 * @param {"long" | "short"} unitDisplay
 */
function inUnits(count, unit, unitDisplay) {
  return new Intl.NumberFormat(currentLanguage(), { style: "unit", unit, unitDisplay }).format(count);
}
