import { GAMES, pluginGames } from "../games/catalogue.js";
import { LEVELS } from "../games/game.js";
import { matchList } from "../match/list.js";
import { persistently } from "../net/api.js";
import { loadReplayButton } from "../player/screens.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plainCover } from "../ui/icons.js";
import { t } from "./messages.js";

/** @import { Game } from "../games/game.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {import("./router.js").Screen} screen */
export async function openHome(screen) {
  const replays = card("replays", plainCover("play"), t("replays"), t("replaysTagline"), loadReplayButton("soft"));
  const hero = h(
    "div",
    { class: "hero stack" },
    h("h1", {}, t("welcome")),
    h("p", { class: "muted" }, t("welcomeDetail")),
  );
  screen.show("", hero, matchList(screen), h("div", { class: "cards" }, GAMES.map(gameCard), replays));
  replays.before(...(await persistently(pluginGames, screen.signal)).map(gameCard));
}

/** @param {Game} game */
function gameCard(game) {
  const { playBot, playFriend } = game;
  const page = `/#/${encodeURIComponent(game.id)}`;
  const levels = playBot && [
    h("span", { class: "label" }, t("playBot")),
    h(
      "div",
      { class: "row even tight" },
      LEVELS.map((level) => button(t(level), () => playBot(level), { look: "soft" })),
    ),
  ];
  const others = h(
    "div",
    { class: "row even" },
    playFriend && button(t("playFriend"), playFriend),
    button(t(game.watch ? "ownScenario" : "rulesAndOptions"), page),
  );
  const watch = game.watch && button(t("watch"), game.watch, { look: "soft", icon: "play" });
  return card(game.id, game.cover(), game.title(), game.tagline(), levels, watch, others);
}

/**
 * @param {string} id
 * @param {SVGElement} cover
 * @param {string} title
 * @param {string} tagline
 * @param {Child[]} actions
 */
function card(id, cover, title, tagline, ...actions) {
  return h(
    "section",
    { class: "game-card panel", "data-game": id, "aria-label": title },
    cover,
    h("div", { class: "stack" }, h("h2", {}, title), h("p", { class: "muted" }, tagline), ...actions),
  );
}
