package dev.cellwar.server.seabattle;

import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.seabattle.socketio.Link;

/**
 * Who a client is, as the hashes of its secrets.
 *
 * @param session holds a place in the lobby or a seat, one at a time
 * @param profile owns the history, and may span many sessions
 */
record Identity(String session, String profile) {
    static Identity of(Link.Auth auth) {
        return new Identity(
                Tokens.hash(auth.session()), Tokens.hash(Link.secret(auth.given(), "profile", auth.session())));
    }
}
