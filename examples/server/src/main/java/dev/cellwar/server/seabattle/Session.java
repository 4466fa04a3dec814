package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.seabattle.Battles.Berth;
import dev.cellwar.server.seabattle.Lobby.Place;
import dev.cellwar.server.seabattle.socketio.Link;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What one connection has been told, kept in step with the database. It runs in its link's turn. */
final class Session {
    /** The match that the client follows, and what it has heard of it. */
    static final class Following {
        final Berth berth;
        final Commentary commentary;
        private Chat.Status chat = Chat.Status.OPEN;
        private int chatLines;
        private boolean rematchOffered;

        private Following(Berth berth, Commentary commentary) {
            this.berth = berth;
            this.commentary = commentary;
        }
    }

    /** The code is only there for an invite. */
    private record Waiting(Optional<Lobby.Role> role, Optional<String> code) {
        static final Waiting NOT = new Waiting(Optional.empty(), Optional.empty());

        static Waiting at(Place place) {
            return new Waiting(
                    Optional.of(place.role()),
                    Optional.of(place.pool()).filter(pool -> place.role() == Lobby.Role.HOST));
        }
    }

    private final String id = Tokens.newId();
    private final Parts parts;
    private final Link link;
    private final Identity identity;
    private final boolean withStates;
    private final OptionalInt offset;
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile boolean behind;
    private long onlineTold = -1;
    private boolean arrived;
    private @Nullable Waiting waitingTold;
    private @Nullable Following following;

    Session(Parts parts, Link link, Link.Auth auth) {
        this.parts = parts;
        this.link = link;
        identity = Identity.of(auth);
        withStates = auth.given().path("states").asBoolean();
        JsonNode given = auth.given().path("offset");
        offset = given.asText().matches("[0-9]{1,4}") ? OptionalInt.of(given.asInt()) : OptionalInt.empty();
    }

    /** Tells this connection from the others of its session. */
    String id() {
        return id;
    }

    Identity identity() {
        return identity;
    }

    Optional<Following> following() {
        return Optional.ofNullable(following);
    }

    void open() {
        parts.online().add(this);
        tellOnline(parts.online().count());
        catchUp();
    }

    /** Has the session catch up soon. Any thread may call it. */
    void wake() {
        if (woken.compareAndSet(false, true)) {
            link.later(() -> {
                woken.set(false);
                try {
                    catchUp();
                } catch (BadInputException e) {
                    link.report(e);
                }
            });
        }
    }

    /** Called every second, on any thread. */
    void tick(long online) {
        tellOnline(online);
        if (behind) {
            wake();
        }
    }

    private synchronized void tellOnline(long online) {
        if (online != onlineTold) {
            onlineTold = online;
            link.emit("playerCount", online);
        }
    }

    /** Tells the client whatever is new. If that fails, it is tried again at each tick. */
    void catchUp() {
        behind = true;
        if (!arrived) {
            parts.lobby().comeBack(identity.session(), id);
        }
        // In this order, a player who is being paired is never told that it neither waits nor plays.
        Waiting waiting =
                parts.lobby().placeOf(identity.session()).map(Waiting::at).orElse(Waiting.NOT);
        parts.battles().latest(identity.session()).ifPresent(this::follow);
        arrived = true;
        if (withStates && !waiting.equals(waitingTold)) {
            waitingTold = waiting;
            link.emit("waiting", waiting);
        }
        behind = false;
    }

    private void follow(Berth berth) {
        Following current = following;
        if (current == null || !current.berth.match().equals(berth.match())) {
            current = begin(berth);
        }
        for (Chat.Line line : parts.chat().linesAfter(berth, current.chatLines)) {
            current.chatLines = line.number();
            link.emit("chat", line);
        }
        if (!berth.chat().equals(current.chat)) {
            current.chat = berth.chat();
            link.emit("chat-status", berth.chat());
        }
        boolean offered = berth.over() && parts.lobby().isRematchOffered(berth.match(), identity.session());
        if (offered != current.rematchOffered) {
            current.rematchOffered = offered;
            link.emit("rematch-offer", Map.of("offered", offered));
        }
    }

    private Following begin(Berth berth) {
        following().ifPresent(earlier -> {
            // Using a match tells its watchers of an end that another server has written.
            parts.host().run(earlier.berth.match(), table -> {});
            earlier.commentary.stop();
        });
        if (!berth.over()) {
            parts.battles().placeFleets(berth.match());
        }
        Commentary commentary = new Commentary(link, berth, withStates);
        parts.host()
                .run(berth.match(), table -> commentary.start(table, arrived ? OptionalInt.empty() : offset, arrived));
        following = new Following(berth, commentary);
        return following;
    }

    /** Lets go of the match and the place in the lobby, which both wait for the client to come back. */
    void close() {
        following().ifPresent(match -> match.commentary.stop());
        try {
            parts.lobby().stepOut(identity.session(), id);
        } finally {
            parts.online().remove(this).forEach(Session::claimPlace);
        }
    }

    /** Takes over the place in the lobby from another connection of this session, which has closed. */
    private void claimPlace() {
        link.later(() -> parts.lobby().comeBack(identity.session(), id));
    }
}
