/** The larger pieces that the games' screens share. */
import { describeError } from "../net/api.js";
import { t } from "../shell/messages.js";
import { setting } from "../shell/storage.js";
import { button } from "./controls.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { notify } from "./notices.js";

/** @import { Child } from "./dom.js" */
/** @import { Game } from "../games/game.js" */

/**
 * Lays out a match or a replay. On a phone the order is status, board, controls, ending, side, and the status has
 * one height, so that nothing moves the board.
 * @param {{ status: Child, board: Child, controls?: Child, ending?: Child, side: Child }} parts
 */
export function stage({ status, board, controls, ending, side }) {
  return h(
    "div",
    { class: "stage" },
    h("div", { class: "stage-status stack" }, status),
    h("div", { class: "stage-board" }, board),
    h("div", { class: "stage-controls stack" }, controls),
    h("div", { class: "stage-ending" }, ending),
    h("div", { class: "stage-side stack" }, side),
  );
}

/**
 * Lays out a game's own page: its picture and rules, and beside them the ways to start.
 * @param {Game} game
 * @param {Child[]} panels
 */
export function lobby(game, ...panels) {
  const about = h("div", { class: "stack" }, h("h1", {}, game.title()), h("p", { class: "muted" }, game.tagline()));
  return h(
    "div",
    { class: "lobby" },
    h("section", { class: "game-card panel" }, game.cover(), about),
    h("div", { class: "stack" }, ...panels),
    rulesPanel(game, { remember: false }),
  );
}

/**
 * Shows a game's rules in short. The panel is open until the player closes it.
 * @param {Game} game
 * @param {{ remember?: boolean, options?: Record<string, any> }} [how] whether it then stays closed in later matches,
 *   and the options of the match that it describes
 */
export function rulesPanel(game, { remember = true, options } = {}) {
  const open = setting(`rules.${game.id}`, true);
  const items = game.rules(options).map(([picture, text]) => {
    const [sentence, code] = text.split("\n");
    return h(
      "li",
      {},
      typeof picture === "string" ? icon(picture) : picture,
      h("span", {}, sentence, code && h("code", {}, code)),
    );
  });
  const panel = h(
    "details",
    { class: "panel", open: !remember || open.get() },
    h("summary", {}, icon("book"), t("howToPlay")),
    h("ul", { class: "rules stack" }, items),
  );
  if (remember) panel.addEventListener("toggle", () => open.set(panel.open));
  return panel;
}

/**
 * @typedef {object} PlayerRow
 * @property {number} seat
 * @property {string} name
 * @property {boolean} [isMe]
 * @property {boolean} [acting]
 * @property {boolean} [left]
 * @property {string | false} [tag] such as "you"
 * @property {HTMLElement} [away] says that the player is not here
 * @property {string} [detail] such as a number of units
 * @property {string} [score] at the end of a match
 * @property {number} [rank]
 */

/** @param {PlayerRow[]} players */
export function playerList(players) {
  const rows = players.map(({ seat, name, isMe, acting, left, tag, away, detail, score, rank }) =>
    h(
      "li",
      { "data-seat": seat, class: classes(isMe && "me", acting && "acting", left && "left") },
      rank && h("span", { class: "rank", title: t("rank") }, `${rank}.`),
      h("span", { class: "dot" }),
      h("span", { class: "name", title: name }, name),
      tag && h("span", { class: "tag" }, tag),
      away,
      detail && h("span", { class: "detail" }, detail),
      score && h("strong", { class: "score", title: t("score") }, score),
    ),
  );
  return h("ul", { class: "players stack", "aria-label": t("players") }, rows);
}

/**
 * Shows a link to pass on, with a button that copies it.
 * @param {string} label
 * @param {string} path
 */
export function shareLink(label, path) {
  const link = new URL(path, location.href).href;
  const input = h("input", { type: "text", readonly: true, value: link, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  const copy = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(link);
      notify(t("copied"));
    } catch {
      // Browsers offer the clipboard only on HTTPS and localhost, and may refuse it even there.
      notify(t("copyYourself"));
    }
  };
  return h(
    "div",
    { class: "field" },
    h("span", { class: "label" }, label),
    h("div", { class: "row tight" }, input, button(t("copy"), copy, { look: "soft", icon: "copy", iconOnly: true })),
  );
}

/** @param {string} [text] */
export function loading(text = t("loading")) {
  return h("div", { class: "loading row muted" }, h("span", { class: "spinner" }), text);
}

/**
 * Stands in for a screen that cannot be shown.
 * @param {unknown} error
 * @param {{ title?: string, retrying?: boolean }} [options]
 */
export function failure(error, { title = t("cannotOpen"), retrying = false } = {}) {
  return h(
    "section",
    { class: "narrow panel stack" },
    h("h1", {}, title),
    h("p", { class: "problem", role: "alert" }, describeError(error)),
    retrying && h("p", { class: "row tight muted" }, h("span", { class: "spinner" }), t("retrying")),
    h("div", { class: "row" }, button(t("allGames"), "/#/", { look: "primary" })),
  );
}
