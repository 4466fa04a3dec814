package dev.cellwar.server.web;

import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.MatchChange;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.host.Watch;
import dev.cellwar.server.host.Watcher;
import java.util.Optional;

/**
 * Follows a match for one socket, and notices when its seat's view has changed. A move that the seat cannot see
 * must send nothing, or the number of messages would tell of it.
 */
final class ViewFeed<V> implements Watcher {
    private final FeedMessages<V> protocol;
    private final FeedSocket socket;

    /** A digest, since a view of a large map is much to keep for every socket. */
    private String lastView = "";

    ViewFeed(FeedMessages<V> protocol, FeedSocket socket) {
        this.protocol = protocol;
        this.socket = socket;
    }

    Watch start(LockedMatch locked, Seat seat) {
        update(Optional.empty());
        return locked.watch(seat, this);
    }

    @Override
    public void changed(MatchChange change) {
        update(Optional.of(change));
    }

    @Override
    public void socialChange() {
        protocol.socialMessages().forEach(socket::send);
    }

    @Override
    public boolean followsPresence() {
        return protocol.followsPresence();
    }

    @Override
    public void lost(RefusedException why) {
        socket.refuse(why);
    }

    private void update(Optional<MatchChange> change) {
        V view = protocol.view();
        String digest = Tokens.hash(Json.tree(protocol.comparedPart(view)).toString());
        boolean viewChanged = !digest.equals(lastView);
        lastView = digest;
        protocol.messages(view, viewChanged, change).forEach(socket::send);
    }
}
