/** A spectator on the server, as a source for the match screen. */
import { findGame } from "../games/catalogue.js";
import { matchPath, request } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { showMatch } from "./screen.js";

/** @import { Message } from "../net/protocol.js" */

const NO_SEAT = { player_id: 0, moves: [], move_labels: null, moves_complete: true, moves_made: 0, seconds_left: null };

/**
 * @param {import("../shell/router.js").Screen} screen
 * @param {string} id of a match that allows spectators
 */
export async function openWatch(screen, id) {
  const check = () => request(matchPath(id, "/watch"));
  const { match } = await check();
  showMatch(screen, await findGame(match.rules), {
    match,
    replay: `/replay/${encodeURIComponent(id)}`,
    open(listener) {
      const hear = (/** @type {Message} */ message) =>
        listener.hear(message.type === "update" ? { ...message, state: { ...NO_SEAT, ...message.state } } : message);
      new Connection(matchPath(id, "/watch/ws"), check, screen.signal, { ...listener, hear }).open();
    },
  });
}
