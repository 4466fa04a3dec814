import { isRefusal } from "../../net/api.js";
import { nameField, playerName } from "../../shell/player.js";
import { navigate } from "../../shell/router.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { failure, loading, rulesPanel } from "../../ui/panels.js";
import { t } from "./messages.js";
import { battleOptions, describeOptions } from "./options.js";
import { Pairing } from "./pairing.js";
import { Placing } from "./placing.js";
import { NEXT_MATCH } from "./saved-fleets.js";
import { invites } from "./settings.js";

const INVITES_KEPT = 100;

/**
 * Draws an invite that was made over Socket.IO. Its session is remembered, so the link goes on leading to the match.
 * @param {import("../../shell/router.js").Screen} screen
 * @param {import("../game.js").Game} game
 * @param {string} code
 */
export function openInvite(screen, game, code) {
  const show = (/** @type {HTMLElement} */ content) => screen.show(game.title(), pairing.offline, content);
  const leave = () => navigate("/#/seabattle/new");
  const cancel = () => pairing.socket.ask("cancel").then(leave);
  /** @type {HTMLElement | undefined} */
  let offer;

  const drawOffer = (/** @type {{ name: string, options: import("./types.js").Options }} */ invite) => {
    const options = battleOptions(invite.options);
    const placing = new Placing({
      owner: NEXT_MATCH,
      options: () => options,
      ready: (_, ships) => pairing.socket.ask("accept-invite", { code, name: playerName(), ships }),
      signal: screen.signal,
    });
    return placing.page({
      head: [
        h("h1", { class: "headline wraps" }, t("invitedBy", { name: invite.name })),
        h("p", { class: "muted small" }, `${describeOptions(options)} ${t("shotClock")}`),
      ],
      fields: h("div", { class: "panel" }, nameField()),
      side: [button(t("decline"), leave, { look: "quiet" }), rulesPanel(game, { options })],
    });
  };

  /** @type {Pairing} */
  const pairing = new Pairing(screen, {
    secret: secretOf(code),
    seated: (match) => pairing.openMatch(match),
    async waiting({ role }) {
      if (role) return show(h("div", { class: "narrow" }, pairing.waitingPanel("guest", cancel)));
      try {
        const invite = await pairing.socket.ask("get-invite", { code });
        show((offer ??= drawOffer(invite)));
      } catch (error) {
        // A new connection asks again.
        if (!isRefusal(error, "Offline")) show(failure(error));
      }
    },
  });
  screen.show(game.title(), pairing.offline, loading());
}

/** @param {string} code of an invite */
function secretOf(code) {
  return {
    get: () => invites.get().find((invite) => invite.code === code)?.secret ?? "",
    set: (/** @type {string} */ secret) =>
      invites.set([{ code, secret }, ...invites.get().filter((invite) => invite.code !== code)].slice(0, INVITES_KEPT)),
  };
}
