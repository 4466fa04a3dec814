import { currentLanguage } from "../../shell/language.js";
import { classes, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { opponentName, t } from "./messages.js";

/**
 * Lists past games, each a link to its replay.
 * @param {import("./protocol.js").PastGame[]} games
 */
export function pastGames(games) {
  const dates = new Intl.DateTimeFormat(currentLanguage(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  const rows = games.map((game) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "row tight", href: `/replay/${game.id}` },
        h(
          "span",
          { class: classes("tag", game.win && "won") },
          t(game.reason === "stopped" ? "undecided" : game.win ? "won" : "lost"),
        ),
        h("span", { class: "name grow" }, opponentName(game)),
        h("span", { class: "when muted" }, dates.format(game.ended_at)),
        icon("play"),
      ),
    ),
  );
  return h(
    "details",
    { class: "panel", open: true },
    h("summary", {}, icon("clock"), t("pastGames")),
    h("ul", { class: "past-games" }, rows),
  );
}
