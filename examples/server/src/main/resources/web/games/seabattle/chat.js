import { button, form, submitButton } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { t } from "./messages.js";

const MAX_LENGTH = 500;

/** The chat of one match. */
export class Chat {
  #heard = 0;
  #open = true;
  #lines = h("ol", { class: "chat-lines", role: "log", tabindex: 0, "aria-label": t("chat") });
  #input = h("input", {
    type: "text",
    maxlength: MAX_LENGTH,
    autocomplete: "off",
    placeholder: t("message"),
    "aria-label": t("message"),
  });
  #note = h("p", { class: "muted small", role: "status" });
  #toggle = button("", () => this.ask("set-chat", { open: !this.#open }), { look: "quiet" });
  #form = form("row tight", () => this.#send(), this.#input, submitButton(t("send"), "soft"));

  element = h(
    "section",
    { class: "chat panel stack" },
    h("div", { class: "row tight" }, h("h2", { class: "grow" }, t("chat")), this.#toggle),
    this.#lines,
    this.#note,
    this.#form,
  );

  /** @param {(event: string, payload: object) => Promise<unknown>} ask */
  constructor(ask) {
    this.ask = ask;
    this.showStatus({ own: true, opponent: true });
  }

  /**
   * @param {{ number: number, mine: boolean, text: string }} line which comes again after each reconnection
   * @param {boolean} isNews whether it has just been written
   */
  add({ number, mine, text }, isNews) {
    if (number <= this.#heard) return;
    this.#heard = number;
    this.#lines.append(h("li", { class: classes(mine && "mine"), dir: "auto" }, text));
    this.#lines.scrollTop = this.#lines.scrollHeight;
    // On a phone the chat lies below both boards.
    if (isNews && !mine && this.element.getBoundingClientRect().top > innerHeight) notify(text);
  }

  /** @param {{ own: boolean, opponent: boolean }} status who has it open */
  showStatus({ own, opponent }) {
    this.#open = own;
    this.#toggle.textContent = t(own ? "closeChat" : "openChat");
    this.#lines.hidden = !own;
    this.#form.hidden = !(own && opponent);
    this.#note.hidden = own && opponent;
    this.#note.textContent = this.#note.hidden ? "" : t(own ? "theyClosedChat" : "youClosedChat");
  }

  async #send() {
    const typed = this.#input.value;
    const text = typed.replace(/\s+/g, " ").trim();
    if (text) await this.ask("chat", { text });
    if (this.#input.value === typed) this.#input.value = "";
  }
}
