/** @import { Frame, Recording } from "./recording.js" */

/** A recording without times, such as a battle or a match between bots, gets an even pace that suits its length. */
const PACE_MS = { slowest: 700, fastest: 50, whole: 180_000 };

/** Where a replay stands, and its clock. */
export class Playback {
  index = 0;
  /** Milliseconds from the start of the match. */
  time = 0;
  speed = 1;
  playing = false;
  #ticking = 0;
  #loading = false;

  /**
   * @param {Recording} recording
   * @param {{ frame: (frame: Frame) => void, clock: () => void, failure: (error: unknown) => void }} on
   */
  constructor(recording, on) {
    this.recording = recording;
    this.on = on;
    const timed = recording.times[recording.last] > 0;
    const pace = Math.round(Math.max(PACE_MS.fastest, Math.min(PACE_MS.whole / recording.last, PACE_MS.slowest)));
    this.times = timed ? recording.times : recording.times.map((_, index) => index * pace);
    this.duration = this.times[recording.last];
  }

  /** @param {number} index of a frame */
  jump(index) {
    const within = Math.max(0, Math.min(Math.round(index), this.recording.last));
    this.time = this.times[within];
    this.#moveTo(within);
  }

  /** @param {number} time in milliseconds */
  seek(time) {
    this.time = Math.max(0, Math.min(time, this.duration));
    this.#moveTo(this.times.findLastIndex((each) => each <= this.time));
  }

  play() {
    if (this.playing) return;
    if (this.index === this.recording.last) this.jump(0);
    this.playing = true;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      // The clock waits for a page of frames, and for a tab that was hidden.
      if (!this.#loading) this.#advance(Math.min(now - before, 1000) * this.speed);
      before = now;
      if (this.playing) this.#ticking = requestAnimationFrame(tick);
    };
    tick();
  }

  pause() {
    this.playing = false;
    cancelAnimationFrame(this.#ticking);
    this.on.clock();
  }

  /** @param {number} milliseconds */
  #advance(milliseconds) {
    this.time = Math.min(this.time + milliseconds, this.duration);
    let index = this.index;
    while (this.times[index + 1] <= this.time) index++;
    if (index !== this.index) this.#moveTo(index);
    this.recording.readAhead(index);
    if (index === this.recording.last) this.pause();
    else this.on.clock();
  }

  /** @param {number} index */
  async #moveTo(index) {
    this.index = index;
    this.on.clock();
    if (this.#loading) return;
    this.#loading = true;
    try {
      // While a slider is dragged, only the latest place is fetched.
      let frame;
      do frame = await this.recording.frame(this.index);
      while (frame.index !== this.index);
      this.on.frame(frame);
    } catch (error) {
      this.pause();
      this.on.failure(error);
    } finally {
      this.#loading = false;
    }
  }
}
