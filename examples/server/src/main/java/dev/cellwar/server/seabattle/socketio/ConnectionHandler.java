package dev.cellwar.server.seabattle.socketio;

import com.fasterxml.jackson.databind.JsonNode;

/** Serves one {@link ClientConnection}. Its methods are called one at a time and in order, and may block. */
public interface ConnectionHandler {
    /** Called first, once the client has been told that it is connected. */
    void connected();

    /** Returns the acknowledgement of an event, or throws a refusal. */
    Object onEvent(String event, JsonNode payload);

    /** Called last, but not when the server stops. */
    void disconnected(boolean onPurpose);
}
