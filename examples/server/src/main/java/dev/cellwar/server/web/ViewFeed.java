package dev.cellwar.server.web;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.MatchChange;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.host.Watch;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Follows a match for one socket, and notices when its seat's view has changed. A move that the seat cannot see
 * must send nothing, or the number of messages would tell of it.
 */
final class ViewFeed<V> {
    private final FeedMessages<V> protocol;
    private final Consumer<Object> send;

    /** A digest, since a view of a large map is much to keep for every socket. */
    private String lastView = "";

    /** Sending takes any value, and never blocks. */
    ViewFeed(FeedMessages<V> protocol, Consumer<Object> send) {
        this.protocol = protocol;
        this.send = send;
    }

    Watch start(LockedMatch locked, Seat seat) {
        update(Optional.empty());
        return locked.watch(seat, change -> update(Optional.of(change)));
    }

    private void update(Optional<MatchChange> change) {
        V view = protocol.view();
        String digest = Tokens.hash(Json.tree(protocol.comparedPart(view)).toString());
        boolean viewChanged = !digest.equals(lastView);
        lastView = digest;
        protocol.messages(view, viewChanged, change).forEach(send);
    }
}
