import { describeError } from "../../net/api.js";
import { navigate } from "../../shell/router.js";
import { button, fileButton } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { t } from "./messages.js";
import { drawAnotherSeed, runBattle, readScenario } from "./scenario.js";

/** @import { Problem } from "./scenario.js" */

/** A text area with numbered lines, in which a scenario is pasted, loaded and corrected. */
export class Editor {
  #text = h("textarea", { wrap: "off", spellcheck: "false", autocapitalize: "off", "aria-label": t("scenario") });
  #numbers = h("pre", { class: "line-numbers", "aria-hidden": true });
  #box = h("div", { class: "editor" }, this.#numbers, this.#text);
  #problem = h("p", { class: "problem", role: "alert" });

  #bringBack = button(t("bringBack"), () => this.#change(() => this.drafts.bringBack()), {
    look: "soft",
    icon: "repeat",
  });

  /** @param {import("./drafts.js").Drafts} drafts */
  constructor(drafts) {
    this.drafts = drafts;
    this.element = h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("scenario")),
      this.#box,
      this.#problem,
      button(t("watch"), () => this.#watch(), { look: "primary", icon: "play" }),
      h(
        "div",
        { class: "row even" },
        fileButton(t("load"), async (file) => this.#replace(await readScenario(file))),
        button(t("example"), () => this.#replace(drafts.example)),
      ),
      this.#bringBack,
    );
    this.#text.value = drafts.current;
    this.#refresh();
    this.#text.addEventListener("input", () => {
      drafts.save(this.#text.value);
      this.#refresh();
    });
    this.#text.addEventListener("scroll", () => (this.#numbers.scrollTop = this.#text.scrollTop));
  }

  /** @param {string} scenario */
  #replace(scenario) {
    this.#change(() => this.drafts.replace(scenario));
  }

  /** @param {() => void} change makes another scenario the current one */
  #change(change) {
    change();
    this.#text.value = this.drafts.current;
    this.#refresh();
  }

  #refresh() {
    this.#bringBack.hidden = !this.drafts.canBringBack;
    fill(this.#problem);
    set(this.#text, { "aria-invalid": false });
    this.#numbers.textContent = this.#text.value
      .split("\n")
      .map((_, index) => index + 1)
      .join("\n");
  }

  async #watch() {
    drawAnotherSeed();
    try {
      const { error } = await runBattle(this.#text.value);
      if (error) this.#pointAt(error);
      else if (this.element.isConnected) navigate("/#/tactics/battle");
    } catch (refusal) {
      // An endless chain or a plug-in's fault has no line, but must stay to be read.
      this.#problem.textContent = describeError(refusal);
    }
  }

  /** @param {Problem} problem */
  #pointAt(problem) {
    this.#problem.textContent = t("onLine", problem);
    const lines = this.#text.value.split("\n");
    const start = lines.slice(0, problem.line - 1).reduce((length, line) => length + line.length + 1, 0);
    set(this.#text, { "aria-invalid": true, "--line-at": problem.line - 1 });
    this.#text.focus();
    this.#text.setSelectionRange(start, start);
    this.#text.scrollTo(0, (problem.line - 4) * parseFloat(getComputedStyle(this.#text).lineHeight));
  }
}
