import { t as matchText } from "../../match/messages.js";
import { t as common } from "../../shell/messages.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { rulesPanel, shareLink } from "../../ui/panels.js";
import { t } from "./messages.js";
import { readyFleet } from "./settings.js";

const LONG_WAIT_MS = 12000;

/**
 * Draws the screen of a player who is ready, and waits for the other.
 * @param {import("./screen.js").SeaBattleScreen} mainScreen
 * @param {NonNullable<import("./protocol.js").Waiting["role"]>} role
 * @param {string | null} code of the invite
 */
export function waitingRoom(mainScreen, role, code) {
  const enterInstead = (/** @type {string} */ event) => () => mainScreen.enter(event, { ships: readyFleet.get() });
  const otherWays = h(
    "div",
    { class: "stack", hidden: true, role: "status" },
    h("p", {}, t("longWait")),
    h(
      "div",
      { class: "row even" },
      button(common("playFriend"), enterInstead("new-invite"), { look: "soft" }),
      button(common("playBot"), enterInstead("new-bot-game"), { look: "soft" }),
    ),
  );
  if (role === "queue") setTimeout(() => (otherWays.hidden = false), LONG_WAIT_MS);
  const panel = h(
    "section",
    { class: "waiting panel stack" },
    h(
      "div",
      { class: "row tight" },
      h("span", { class: "spinner" }),
      h("h1", { class: "grow" }, t(`waiting-${role}`)),
      h("span", { class: "online-slot" }),
    ),
    h("p", { class: "muted" }, t(`waitingHelp-${role}`)),
    code && shareLink(matchText("inviteLink"), `/#/seabattle/invite/${code}`),
    otherWays,
    button(common("cancel"), () => mainScreen.ask("cancel"), { look: "quiet" }),
  );
  return h("div", { class: "narrow stack" }, panel, rulesPanel(mainScreen.game));
}
