package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.seabattle.BattleStore.SessionSeat;
import dev.cellwar.server.seabattle.Lobby.Place;
import dev.cellwar.server.seabattle.socketio.ClientConnection;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What one connection has been told, kept in step with the database. It runs in its connection's turn. */
final class ClientSession {
    /** The match that the client follows, and what it has heard of it. */
    static final class FollowedMatch {
        final SessionSeat sessionSeat;
        final MatchReporter reporter;
        private final SocialReporter social;

        private FollowedMatch(SessionSeat sessionSeat, MatchReporter reporter, SocialReporter social) {
            this.social = social;
            this.sessionSeat = sessionSeat;
            this.reporter = reporter;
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
    private final SeaBattleServices services;
    private final ClientConnection connection;
    private final ClientIdentity identity;
    private final boolean withStates;
    private final OptionalInt offset;
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile boolean retryAtTick;
    private long onlineSent = -1;
    private boolean caughtUpOnce;
    private String refusalSent = "";
    private @Nullable Waiting waitingSent;
    private @Nullable FollowedMatch followed;

    ClientSession(SeaBattleServices services, ClientConnection connection, ClientConnection.Auth auth) {
        this.services = services;
        this.connection = connection;
        identity = ClientIdentity.of(auth);
        withStates = auth.given().path("states").asBoolean();
        JsonNode given = auth.given().path("offset");
        offset = given.asText().matches("[0-9]{1,4}") ? OptionalInt.of(given.asInt()) : OptionalInt.empty();
    }

    /** Tells this connection from the others of its session. */
    String id() {
        return id;
    }

    ClientIdentity identity() {
        return identity;
    }

    Optional<FollowedMatch> followed() {
        return Optional.ofNullable(followed);
    }

    void open() {
        services.online().add(this);
        sendOnline(services.online().count());
        catchUp();
    }

    /** Has the session catch up soon. Any thread may call it. */
    void wake() {
        if (woken.compareAndSet(false, true)) {
            connection.later(() -> {
                woken.set(false);
                try {
                    catchUp();
                } catch (BadInputException e) {
                    if (!e.getMessage().equals(refusalSent)) {
                        refusalSent = e.getMessage();
                        connection.report(e);
                    }
                }
            });
        }
    }

    /** Called every second, on any thread. */
    void tick(long online) {
        sendOnline(online);
        if (retryAtTick) {
            wake();
        }
    }

    private synchronized void sendOnline(long online) {
        if (online != onlineSent) {
            onlineSent = online;
            connection.emit("playerCount", online);
        }
    }

    /** Tells the client whatever is new. If that fails, or a rematch is held up, it is tried again at each tick. */
    void catchUp() {
        retryAtTick = true;
        if (!caughtUpOnce) {
            services.lobby().markConnected(identity.session(), id);
        }
        boolean rematchIsDue = services.lobby().offerRematch(identity.session());
        // In this order, a player who is being paired is never told that it neither waits nor plays.
        Waiting waiting =
                services.lobby().placeOf(identity.session()).map(Waiting::at).orElse(Waiting.NOT);
        services.battles().latest(identity.session()).ifPresent(this::follow);
        caughtUpOnce = true;
        if (withStates && !waiting.equals(waitingSent)) {
            waitingSent = waiting;
            connection.emit("waiting", waiting);
        }
        refusalSent = "";
        retryAtTick = rematchIsDue;
    }

    private void follow(SessionSeat sessionSeat) {
        FollowedMatch current = followed()
                .filter(match -> match.sessionSeat.match().equals(sessionSeat.match()))
                .orElseGet(() -> begin(sessionSeat));
        services.host().run(sessionSeat.match(), locked -> current.social.report(locked.game()));
    }

    private FollowedMatch begin(SessionSeat sessionSeat) {
        followed().ifPresent(earlier -> {
            // Using a match tells its watchers of an end that another server has written.
            services.host().run(earlier.sessionSeat.match(), locked -> {});
            earlier.reporter.stop();
        });
        if (!sessionSeat.over()) {
            services.battles().placeFleets(sessionSeat.match());
        }
        MatchReporter reporter = new MatchReporter(connection, sessionSeat, withStates);
        services.host()
                .run(
                        sessionSeat.match(),
                        locked -> reporter.start(locked, caughtUpOnce ? OptionalInt.empty() : offset, caughtUpOnce));
        followed = new FollowedMatch(sessionSeat, reporter, new SocialReporter(connection, sessionSeat.seat()));
        return followed;
    }

    /** Lets go of the match and the place in the lobby, which both wait for the client to come back. */
    void close() {
        followed().ifPresent(match -> match.reporter.stop());
        try {
            services.lobby().markDisconnected(identity.session(), id);
        } finally {
            services.online().remove(this).forEach(ClientSession::claimPlace);
        }
    }

    /** Takes over the place in the lobby from another connection of this session, which has closed. */
    private void claimPlace() {
        connection.later(() -> services.lobby().markConnected(identity.session(), id));
    }
}
