import { setting } from "../shell/storage.js";
import { button, form, submitButton } from "../ui/controls.js";
import { classes, fill, h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "./messages.js";
import { nameOf, namesOf } from "./players.js";

/** @import { ChatLine, State } from "../net/protocol.js" */

const MAX_LENGTH = 500;
const CHATS_REMEMBERED = 50;
/** A chat that is in view for less, as in a lobby that starts on arrival, has not been read. */
const GLANCE_MS = 800;

/** The number of the last line that was read, for each of the latest seats. */
const readMarks = setting("chatRead", /** @type {Record<string, number>} */ ({}));

/** The players' chat. */
export class Chat {
  /** The lines that others wrote and this player has not had in view. */
  unread = 0;
  /** @type {ChatLine[]} */
  #lines = [];
  /** @type {number[]} */
  #closedBy = [];
  /** @type {State | null} */
  #state = null;
  #inView = false;
  #list = h("ol", { class: "chat-lines", role: "log", tabindex: 0, "aria-label": t("chat") });
  #input = h("input", {
    type: "text",
    maxlength: MAX_LENGTH,
    autocomplete: "off",
    placeholder: t("message"),
    "aria-label": t("message"),
  });
  #note = h("p", { class: "muted small", role: "status" });
  #toggle = button("", () => this.say?.({ open: this.#isClosedByMe() }), { look: "quiet" });
  #form = form("row tight", () => this.#send(), this.#input, submitButton(t("send"), "soft"));

  /** Shows the number of unread lines, and leads to them. */
  badge = button("", () => this.element.scrollIntoView({ block: "center" }), { class: "unread", hidden: true });

  element = h(
    "section",
    { class: "chat panel stack", hidden: true },
    h("div", { class: "row tight" }, h("h2", { class: "grow" }, t("chat")), this.#toggle),
    this.#list,
    this.#note,
    this.#form,
  );

  /**
   * @param {import("./source.js").Source["chat"]} say
   * @param {() => void} onUnread
   * @param {AbortSignal} signal
   */
  constructor(say, onUnread, signal) {
    this.say = say;
    this.onUnread = onUnread;
    let glance = 0;
    const see = (/** @type {boolean} */ inView) => {
      this.#inView = inView;
      this.#countUnread();
    };
    const sight = new IntersectionObserver(
      (entries) => {
        clearTimeout(glance);
        if (entries.at(-1)?.isIntersecting) glance = setTimeout(() => signal.aborted || see(true), GLANCE_MS);
        else see(false);
      },
      { threshold: 0.9 },
    );
    sight.observe(this.#list);
    signal.addEventListener("abort", () => sight.disconnect());
    document.addEventListener("visibilitychange", () => this.#countUnread(), { signal });
  }

  /** @param {{ lines: ChatLine[], closed_by: number[] }} news whose lines come again after each reconnection */
  hear({ lines, closed_by: closedBy }) {
    const last = this.#lines.at(-1)?.number ?? 0;
    this.#lines.push(...lines.filter(({ number }) => number > last));
    this.#closedBy = closedBy;
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    const { match, player_id: me } = state;
    this.element.hidden = !this.say || match.seats - match.players.filter(({ bot }) => bot).length < 2;
    if (this.element.hidden) return;
    const fresh = this.#lines
      .slice(this.#list.children.length)
      .map(({ player_id: seat, text, earlier }) =>
        h(
          "li",
          { class: classes(seat === me && "mine", earlier && "earlier") },
          seat !== me && h("b", { class: "name" }, nameOf(match.players, seat)),
          h("span", { dir: "auto" }, text),
        ),
      );
    this.#list.append(...fresh);
    if (fresh.length > 0) this.#list.scrollTop = this.#list.scrollHeight;

    const [isClosed, byMe] = [this.#closedBy.length > 0, this.#isClosedByMe()];
    this.#toggle.textContent = t(byMe ? "openChat" : "closeChat");
    this.#list.hidden = byMe;
    this.#form.hidden = isClosed;
    this.#note.hidden = !isClosed;
    const note = t(byMe ? "youClosedChat" : "theyClosedChat", { names: namesOf(match.players, this.#closedBy) });
    if (isClosed && this.#note.textContent !== note) this.#note.textContent = note;
    this.#countUnread();
  }

  #isClosedByMe() {
    return this.#closedBy.includes(this.#state?.player_id ?? 0);
  }

  #countUnread() {
    if (!this.#state || this.#lines.length === 0) return;
    const { match, player_id: me } = this.#state;
    const key = `${match.id}/${me}`;
    const marks = readMarks.get();
    const unread = this.#lines.filter(
      (line) => line.number > (marks[key] ?? 0) && line.player_id !== me && !line.earlier,
    );
    const isRead = (this.#inView && !document.hidden) || this.#isClosedByMe();
    if (isRead && unread.length > 0) {
      const latest = Object.entries({ ...marks, [key]: unread[unread.length - 1].number }).slice(-CHATS_REMEMBERED);
      readMarks.set(Object.fromEntries(latest));
    }
    this.unread = isRead ? 0 : unread.length;
    set(this.badge, { hidden: this.unread === 0, "aria-label": t("unread", { n: this.unread }) });
    fill(this.badge, icon("chat"), this.unread);
    this.onUnread();
  }

  async #send() {
    const typed = this.#input.value;
    const text = typed.replace(/\s+/g, " ").trim();
    if (text) await this.say?.({ text });
    if (this.#input.value === typed) this.#input.value = "";
  }
}
