import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "./messages.js";

/**
 * Stands in for the whole match while the device changes hands.
 * @param {import("../games/game.js").Game} game
 * @param {number} seat
 * @param {string} name of the next player
 * @param {() => unknown} lift
 * @param {HTMLElement} controls
 */
export function coverPanel(game, seat, name, lift, controls) {
  const ready = button(t("lift", { name }), lift, { look: "primary", icon: "eye" });
  // The last player's double click must not lift it.
  ready.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
  return h(
    "section",
    { class: "hand-over narrow game-card panel", "data-seat": seat, tabindex: -1, "aria-label": t("passTo", { name }) },
    game.cover(),
    h(
      "div",
      { class: "stack" },
      h("h1", {}, t("passTo", { name })),
      h("p", { class: "muted" }, t("lookAway")),
      ready,
      controls,
    ),
  );
}
