/** The list of this browser's matches. */
import { GAMES, pluginGames } from "../games/catalogue.js";
import { isRefusal, pause, persistently } from "../net/api.js";
import { currentLanguage } from "../shell/language.js";
import { t as common } from "../shell/messages.js";
import { classes, fill, h } from "../ui/dom.js";
import { capitalised, spaced } from "../ui/words.js";
import { isOut } from "./ending.js";
import { t } from "./messages.js";
import { isSharedLoss, nameOf, namesOf } from "./players.js";
import { peekAt, savedSeats, seatAddress } from "./saved-seats.js";

/** @import { State } from "../net/protocol.js" */
/** @import { Digest, SavedSeat } from "./saved-seats.js" */

/** @typedef {{ text: string, look?: "turn" | "won" }} Standing */

const REFRESH_MS = 5000;

/**
 * Makes a panel that keeps itself up to date, and is hidden while it is empty.
 * @param {import("../shell/router.js").Screen} screen
 * @param {{ replays?: boolean }} [options] whether to list only finished matches, with links to their replays
 */
export function matchList(screen, { replays = false } = {}) {
  const list = new MatchList(screen, replays);
  list.follow();
  return list.element;
}

class MatchList {
  #games = GAMES;
  /** What the server last said of each seat, by `keyOf`; null for a match that it does not know. */
  #states = /** @type {Map<string, State | null>} */ (new Map());
  #rows = h("ul", { class: "matches" });
  #drawn = "";

  /**
   * @param {import("../shell/router.js").Screen} screen
   * @param {boolean} replays
   */
  constructor(screen, replays) {
    this.screen = screen;
    this.replays = replays;
    const heading = h("h2", {}, t(replays ? "finishedMatches" : "yourMatches"));
    this.element = h("section", { class: "match-list panel stack", hidden: true }, heading, this.#rows);
  }

  async follow() {
    const { signal } = this.screen;
    this.#draw();
    persistently(pluginGames, signal).then(
      (plugins) => {
        this.#games = [...GAMES, ...plugins];
        this.#draw();
      },
      () => {},
    );
    while (!signal.aborted) {
      await Promise.allSettled(GAMES.map((game) => game.findSeats?.()));
      await this.#refresh(savedSeats());
      // That may have found rematches.
      await this.#refresh(savedSeats().filter((saved) => !saved.match && !this.#states.has(keyOf(saved))));
      await pause(REFRESH_MS);
    }
  }

  /** @param {SavedSeat[]} seats */
  async #refresh(seats) {
    const mayChange = (/** @type {SavedSeat} */ saved) =>
      (saved.match?.status !== "over" || saved.wantsRematch) && this.#states.get(keyOf(saved)) !== null;
    const ask = async (/** @type {SavedSeat} */ saved) => {
      try {
        this.#states.set(keyOf(saved), await peekAt(saved));
      } catch (error) {
        // The seat stays saved: the next round, or the right database, may bring its match back.
        if (isRefusal(error, "NotFound")) this.#states.set(keyOf(saved), null);
        else this.#states.delete(keyOf(saved));
      }
    };
    await Promise.all(seats.filter(mayChange).map(ask));
    this.#draw();
  }

  #draw() {
    const entries = savedSeats()
      .flatMap((saved) =>
        saved.match && this.#states.get(keyOf(saved)) !== null ? this.#entry(saved, saved.match) : [],
      )
      .sort((one, other) => one.urgency - other.urgency || other.time - one.time);
    // Drawing the same again would take the keyboard's place in the list.
    if (this.#drawn === JSON.stringify(entries)) return;
    this.#drawn = JSON.stringify(entries);
    const rows = entries.map(matchRow);
    fill(
      this.#rows,
      rows.map((row) => h("li", {}, row)),
    );
    this.element.hidden = rows.length === 0;
    this.screen.flag(entries.some(({ standing }) => standing.look === "turn") ? `● ${common("yourTurn")}` : "");
  }

  /**
   * @param {SavedSeat} saved
   * @param {Digest} match
   */
  #entry(saved, match) {
    const isOver = match.status === "over";
    if (this.replays && (!isOver || match.called_off)) return [];
    const game = this.#games.find(({ id }) => id === match.rules);
    const others = match.players.map((player) => player.player_id).filter((seat) => seat !== saved.seat);
    const state = this.#states.get(keyOf(saved));
    const standing = isOver
      ? result(match, saved.seat ?? 0)
      : state
        ? progress(state, isOut(game, state))
        : { text: "…" };
    return {
      address: this.replays ? `/replay/${encodeURIComponent(saved.id)}` : seatAddress(saved),
      title: game?.title() ?? capitalised(spaced(match.rules)),
      against: others.length > 0 ? t("against", { names: namesOf(match.players, others) }) : "",
      standing,
      urgency: standing.look === "turn" ? 0 : isOver ? 2 : 1,
      time: match.ended_at ?? match.created_at ?? saved.savedAt ?? 0,
    };
  }
}

/** @param {{ address: string, title: string, against: string, standing: Standing, time: number }} entry */
export function matchRow({ address, title, against, standing, time }) {
  const when = new Date(time).toLocaleString(currentLanguage(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  return h(
    "a",
    { href: address },
    h("span", { class: "name" }, h("strong", {}, title), " ", against),
    h("span", { class: classes("tag name", standing.look) }, standing.text),
    h("span", { class: "when small muted" }, when),
  );
}

/** @param {SavedSeat} saved */
function keyOf({ id, token }) {
  return `${id} ${token}`;
}

/**
 * @param {State} state
 * @param {boolean} out
 * @returns {Standing}
 */
function progress({ match, acting, player_id: me }, out) {
  if (match.status === "waiting")
    return match.players.length < match.seats ? { text: t("seatsFree") } : { text: t("readyToStart"), look: "turn" };
  if (out) return { text: t("youAreOut") };
  if (acting.includes(me)) return { text: common("yourTurn"), look: "turn" };
  return { text: acting.length > 0 ? t("turnOf", { name: nameOf(match.players, acting[0]) }) : "…" };
}

/**
 * @param {Pick<Digest, "outcome" | "players" | "called_off">} match
 * @param {number} me
 * @returns {Standing}
 */
export function result({ outcome, players, called_off: calledOff }, me) {
  if (calledOff || !outcome) return { text: t("calledOff") };
  if (outcome.winners.includes(me)) return { text: t("won"), look: "won" };
  const gaveUp = players.some((player) => player.player_id === me && player.left);
  return { text: t(outcome.kind === "win" || gaveUp || isSharedLoss(players, outcome) ? "lost" : outcome.kind) };
}
