import { installed } from "../app/install.js";
import { findEngine } from "../device/engine.js";
import { deviceList } from "../device/list.js";
import { t as deviceText } from "../device/messages.js";
import { deviceLink } from "../device/set-up.js";
import { GAMES, pluginGames } from "../games/catalogue.js";
import { LEVELS } from "../games/game.js";
import { matchList } from "../match/list.js";
import { persistently } from "../net/api.js";
import { loadReplayButton } from "../player/screens.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plainCover } from "../ui/icons.js";
import { t } from "./messages.js";
import { hasServer } from "./site.js";

/** @import { Game } from "../games/game.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {import("./router.js").Screen} screen */
export async function openHome(screen) {
  const replays = card("replays", plainCover("play"), t("replays"), t("replaysTagline"), loadReplayButton("soft"));
  const hero = h(
    "div",
    { class: "hero stack" },
    h("h1", {}, t("welcome")),
    h("p", { class: "muted" }, hasServer ? t("welcomeDetail") : deviceText("welcomeStatic")),
  );
  const cards = h("div", { class: "cards" }, GAMES.map(gameCard), replays);
  screen.show("", hero, hasServer && matchList(screen), deviceList(screen), cards, offlineNote());

  /** @type {HTMLElement[]} */
  let plugins = [];
  const showPlugins = (/** @type {Game[]} */ games) => {
    plugins.forEach((each) => each.remove());
    replays.before(...(plugins = games.map(gameCard)));
  };
  const offered = hasServer && (await pluginGames().catch(() => null));
  showPlugins(offered || (await pluginGames((await findEngine())?.rules ?? [])));
  if (hasServer && !offered) showPlugins(await persistently(() => pluginGames(), screen.signal));
}

function offlineNote() {
  const note = h("p", { class: "ready-offline small muted" });
  installed?.then(async () => (await findEngine()) && (note.textContent = deviceText("readyOffline")));
  return note;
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
    hasServer && playFriend && button(t("playFriend"), playFriend),
    button(game.watch ? t("ownScenario") : hasServer ? t("rulesAndOptions") : deviceText("peopleAndOptions"), page),
  );
  const watch = game.watch && button(t("watch"), game.watch, { look: "soft", icon: "play" });
  // The engine is not loaded for a link alone, unless it has been fetched anyway or never will be.
  const here = playBot && hasServer && deviceLink(game, GAMES.includes(game) ? undefined : Promise.resolve(installed));
  return card(game.id, game.cover(), game.title(), game.tagline(), levels, watch, others, here);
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
