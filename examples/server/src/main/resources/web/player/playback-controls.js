import { button, choice, numberInput } from "../ui/controls.js";
import { fill, h, isTyping, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "./messages.js";

/** @import { Playback } from "./playback.js" */
/** @typedef {"steps" | "realTime"} Mode */

const SPEEDS = [0.5, 1, 2, 4];

/** The replay player's buttons, sliders and keys, in its two modes. */
export class PlaybackControls {
  /**
   * @param {Playback} playback
   * @param {Mode} mode
   * @param {AbortSignal} signal
   */
  constructor(playback, mode, signal) {
    this.playback = playback;
    this.mode = mode;
    this.steps = stepControls(playback);
    this.realTime = clockControls(playback);
    /** @type {[Mode, string][]} */
    const modes = [
      ["steps", t("steps")],
      ["realTime", t("realTime")],
    ];
    const chooser = choice(t("mode"), modes, mode, (chosen) => this.#switchTo(chosen));
    this.element = h("section", { class: "playback panel stack" }, chooser, this.steps.element, this.realTime.element);
    // After a click, the arrows should step through the replay, not through the choices.
    this.element.addEventListener("click", ({ target, detail }) => {
      if (detail > 0 && target instanceof HTMLInputElement && target.type === "radio") target.blur();
    });
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  refresh() {
    this.steps.element.hidden = this.mode !== "steps";
    this.realTime.element.hidden = this.mode !== "realTime";
    this[this.mode].refresh();
  }

  /** @param {Mode} mode */
  #switchTo(mode) {
    this.mode = mode;
    if (mode === "realTime") this.playback.play();
    else this.playback.pause();
    this.refresh();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // A slider keeps the focus after a click, and its own keys would move it by a millisecond.
    const onSlider = event.target instanceof HTMLInputElement && event.target.type === "range";
    if (onSlider ? event.ctrlKey || event.metaKey || event.altKey : isTyping(event)) return;
    const { playback } = this;
    const { index } = playback;
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: playback.recording.last }[event.key];
    const onControl = event.target instanceof Element && event.target.closest("button, a, summary");
    if (target !== undefined) playback.jump(target);
    else if (event.key === " " && this.mode === "realTime" && !onControl) toggle(playback);
    else return;
    event.preventDefault();
  }
}

/** @param {Playback} playback */
function stepControls(playback) {
  const { last } = playback.recording;
  const slider = h("input", { class: "seek", type: "range", min: 0, max: last, "aria-label": t("position") });
  slider.addEventListener("input", () => playback.jump(slider.valueAsNumber));
  const number = set(numberInput(0, 0, last), { "aria-label": t("goTo") });
  number.addEventListener("change", () => playback.jump(number.valueAsNumber || 0));
  const jump = (/** @type {"first" | "back" | "forward" | "last"} */ name, /** @type {() => number} */ index) =>
    button(t(name), () => playback.jump(index()), {
      icon: name,
      iconOnly: true,
      look: name === "forward" ? "primary" : undefined,
    });
  const element = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "transport row tight" },
      jump("first", () => 0),
      jump("back", () => playback.index - 1),
      jump("forward", () => playback.index + 1),
      jump("last", () => last),
    ),
    slider,
    h("div", { class: "moment row muted" }, t("step"), number, t("of", { last })),
  );
  return { element, refresh: () => void (slider.value = number.value = String(playback.index)) };
}

/** @param {Playback} playback */
function clockControls(playback) {
  const slider = h("input", {
    class: "seek",
    type: "range",
    min: 0,
    max: playback.duration,
    "aria-label": t("progress"),
  });
  slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
  const playOrPause = button(t("play"), () => toggle(playback), { look: "primary", icon: "play" });
  const clock = h("span", { class: "moment muted" });
  const speeds = SPEEDS.map((speed) => /** @type {[number, string]} */ ([speed, `${speed}×`]));
  const element = h(
    "div",
    { class: "stack" },
    h("div", { class: "transport row tight" }, playOrPause, clock),
    slider,
    choice(t("speed"), speeds, playback.speed, (speed) => (playback.speed = speed)),
  );
  const refresh = () => {
    const action = playback.playing ? "pause" : "play";
    if (playOrPause.ariaLabel !== t(action))
      fill(set(playOrPause, { "aria-label": t(action) }), icon(action), t(action));
    slider.value = String(playback.time);
    clock.textContent = slider.ariaValueText = `${minutes(playback.time)} / ${minutes(playback.duration)}`;
  };
  return { element, refresh };
}

/** @param {Playback} playback */
function toggle(playback) {
  if (playback.playing) playback.pause();
  else playback.play();
}

/** @param {number} milliseconds */
function minutes(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
