package dev.cellwar.server.seabattle.socketio;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a client may send in one Engine.IO message, and the text of what the server sends. */
sealed interface Packet {
    String MAIN_NAMESPACE = "/";

    /** The kind, which for 5 has the number of binary parts; a namespace, the number of an acknowledgement, and JSON. */
    Pattern FORM =
            Pattern.compile("([012]|5[0-9]{1,10}-)(?:(/[^,]{0,200}),?)?([0-9]{1,15})?([\\[{].*)?", Pattern.DOTALL);

    record Connect(String namespace, JsonNode auth) implements Packet {}

    record Disconnect() implements Packet {}

    /** The payload is the event's first argument, or an empty object. */
    record Event(String name, JsonNode payload, Optional<String> ack) implements Packet {}

    /** An event that cannot be read, and whose sender waits for an acknowledgement all the same. */
    record Unreadable(String ack, String why) implements Packet {}

    static Packet parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException("expected a Socket.IO event");
        }
        try {
            return read(parts);
        } catch (BadInputException e) {
            boolean awaited = parts.group(1).matches("[25].*") && parts.group(3) != null;
            if (awaited && (parts.group(2) == null || parts.group(2).equals(MAIN_NAMESPACE))) {
                return new Unreadable(parts.group(3), e.getMessage());
            }
            throw e;
        }
    }

    private static Packet read(Matcher parts) {
        if (parts.group(1).startsWith("5")) {
            throw new BadInputException("expected a Socket.IO event without binary parts");
        }
        JsonNode nothing = JsonNodeFactory.instance.objectNode();
        JsonNode data = parts.group(4) == null ? nothing : Json.parse(parts.group(4));
        String namespace = parts.group(2) == null ? MAIN_NAMESPACE : parts.group(2);
        if (parts.group(1).equals("0")) {
            return new Connect(namespace, data);
        }
        if (!namespace.equals(MAIN_NAMESPACE)) {
            throw new BadInputException("there is no namespace " + BadInputException.quote(namespace));
        }
        if (parts.group(1).equals("1")) {
            return new Disconnect();
        }
        if (!data.path(0).isTextual()) {
            throw new BadInputException("an event must begin with its name");
        }
        return new Event(
                data.get(0).textValue(),
                data.hasNonNull(1) ? data.get(1) : nothing,
                Optional.ofNullable(parts.group(3)));
    }

    static String connected(String id, String secret) {
        return "0" + Json.tree(Map.of("sid", id, "pid", secret));
    }

    static String notConnected(String namespace, String why) {
        return "4" + (namespace.equals(MAIN_NAMESPACE) ? "" : namespace + ",") + Json.tree(Map.of("message", why));
    }

    static String event(List<Object> nameAndArguments) {
        return "2" + Json.tree(nameAndArguments);
    }

    static String acknowledgement(String ack, Object reply) {
        return "3" + ack + Json.tree(List.of(reply));
    }
}
