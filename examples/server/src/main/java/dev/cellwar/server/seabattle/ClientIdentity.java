package dev.cellwar.server.seabattle;

import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.seabattle.socketio.ClientConnection;

/**
 * Who a client is, as the hashes of its secrets.
 *
 * @param session holds a place in the lobby or a seat, one at a time
 * @param profile owns the history, and may span many sessions
 */
record ClientIdentity(String session, String profile) {
    static ClientIdentity of(ClientConnection.Auth auth) {
        return new ClientIdentity(
                Tokens.hash(auth.session()),
                Tokens.hash(ClientConnection.secret(auth.given(), "profile", auth.session())));
    }
}
