/** The scenario that the player is working on, and those that it took the place of. */
import { setting } from "../../shell/storage.js";

const MOST_KEPT = 20;
/** The browser's storage is small, and also holds the player's seats. */
const MOST_LETTERS_KEPT = 1 << 20;

const latest = setting("tactics.scenario", "");
/** Each tab has its own, so that two tabs do not write over each other. */
const ofThisTab = setting("tactics.own", "", "sessionStorage");
/** The latest first. */
const setAside = setting("tactics.earlier", /** @type {string[]} */ ([]));

export class Drafts {
  /** @param {string} example which can always be had again, and so is never set aside */
  constructor(example) {
    this.example = example;
    ofThisTab.set(ofThisTab.get() || latest.get());
  }

  get current() {
    return ofThisTab.get() || this.example;
  }

  get canBringBack() {
    return this.#earlier().length > 0;
  }

  /** @param {string} text the current scenario after an edit */
  save(text) {
    const ofAnotherTab = latest.get() !== ofThisTab.get() && latest.get() !== text;
    if (ofAnotherTab) this.#keep([latest.get(), ...setAside.get()]);
    ofThisTab.set(text);
    latest.set(text);
  }

  /** @param {string} text another scenario, for which the current one is set aside */
  replace(text) {
    if (text !== this.current) this.#keep([this.current, ...setAside.get()]);
    this.save(text);
  }

  /** Returns to the scenario that was set aside last. The current one goes last, so that each comes round in turn. */
  bringBack() {
    const [text = this.current, ...others] = this.#earlier();
    this.#keep([...others, this.current]);
    this.save(text);
  }

  #earlier() {
    return setAside.get().filter((text) => text !== this.current);
  }

  /** @param {string[]} texts */
  #keep(texts) {
    let letters = 0;
    const own = [...new Set(texts)].filter((text) => text.trim() && text !== this.example);
    setAside.set(own.filter((text) => (letters += text.length) <= MOST_LETTERS_KEPT).slice(0, MOST_KEPT));
  }
}
