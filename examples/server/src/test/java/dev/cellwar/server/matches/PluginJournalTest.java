package dev.cellwar.server.matches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Context;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Spectating;
import dev.cellwar.core.Status;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Connecting plays a match again, which must harm it no more than the plug-in did the first time. */
class PluginJournalTest {
    private static final int RULES_MILLIS = 1_000;
    private static final int MOVES = 6;
    private static final String PASS = "{'type': 'pass'}";

    public enum Move {
        PASS
    }

    public record Passed(int before) {}

    /** A game for one that only counts its moves. */
    public static final class Counting
            implements RuleSet<Integer, Move, Integer>, Terminal<Move, Integer>, Spectating<Integer, Integer> {
        volatile IntConsumer onApply = count -> {};
        volatile boolean wordless;
        volatile boolean unwatchable;

        @Override
        public String id() {
            return "counting";
        }

        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Integer start(Context context) {
            return 0;
        }

        @Override
        public Status status(Integer count) {
            return Status.turn(Seat.FIRST);
        }

        @Override
        public List<Move> moves(Integer count, Seat seat) {
            return List.of(Move.PASS);
        }

        @Override
        public Integer apply(Integer count, Seat seat, Move move, Context context) {
            onApply.accept(count);
            context.emit(Seats.ALL, new Passed(count));
            return count + 1;
        }

        @Override
        public Integer view(Integer count, Seat seat) {
            return count;
        }

        @Override
        public Integer spectate(Integer count) {
            if (unwatchable) {
                throw new IllegalStateException("no view");
            }
            return count;
        }

        @Override
        public Secrets<Integer> secrets() {
            return Secrets.none();
        }

        @Override
        public String summary() {
            return "Counts.";
        }

        @Override
        public String describe(Move move) {
            return narrate(new Passed(0));
        }

        @Override
        public Move ask(Observation<Move, Integer> observation, Prompt prompt) {
            return Move.PASS;
        }

        @Override
        public String render(Integer count, Ink ink) {
            return narrate(new Passed(count));
        }

        @Override
        public String narrate(Record fact) {
            if (wordless) {
                throw new IllegalStateException("no words");
            }
            return fact.toString();
        }
    }

    private final Counting rules = new Counting();
    private TestServer server;
    private Player player;

    @BeforeEach
    void play(@TempDir Path data) {
        server = TestServer.start(
                data,
                usual -> usual.withLimit(Limit.RULES_MILLIS, RULES_MILLIS)
                        .withRuleSets(
                                Registry.of("rule set", List.<RuleSet<?, ?, ?>>of(rules), RuleSet::id, RuleSet::id)));
        player = server.join(server.create("{'rules': 'counting', 'watchable': true}"));
        for (int move = 0; move < MOVES; move++) {
            player.play(PASS).ok();
        }
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Inbox spectate() {
        return server.socket("/matches/" + player.id() + "/watch/ws");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aJournalThatTakesLongerThanAnyOneCallMayHoldsUpNoMove(boolean ofSpectator) {
        CompletableFuture<Boolean> halfway = new CompletableFuture<>();
        CompletableFuture<Boolean> moved = new CompletableFuture<>();
        rules.onApply = count -> {
            if (count == MOVES / 2) {
                halfway.complete(true);
                moved.join();
            } else if (count < MOVES) {
                Wait.millis(RULES_MILLIS / 4);
            }
        };
        CompletableFuture<Inbox> connecting =
                CompletableFuture.supplyAsync(ofSpectator ? this::spectate : player::watchFully);

        halfway.join();
        try {
            player.play(PASS).ok();
        } finally {
            moved.complete(true);
        }

        try (Inbox inbox = connecting.join()) {
            assertThat(inbox.next("journal").get("lines")).hasSize(MOVES + 1);
        }
    }

    @Test
    void whenTheWordsFailEverybodyGoesOnWithoutThem() {
        rules.wordless = true;
        try (Inbox spectator = spectate();
                Inbox inbox =
                        server.socket("/matches/" + player.id() + "/ws?full=true&text=true&token=" + player.token())) {
            assertThat(inbox.next("journal").get("lines")).hasSize(MOVES);
            spectator.next("update");

            player.play(PASS).ok();

            for (Inbox reader : List.of(inbox, spectator)) {
                reader.next(update -> update.at("/events/0/fact/before").asInt() == MOVES);
            }
        }
    }

    @Test
    void aSpectatorsViewThatFailsCostsOnlyTheSpectators() {
        try (Inbox spectator = spectate()) {
            spectator.next("update");
            rules.unwatchable = true;

            player.play(PASS).ok();

            assertThat(spectator.closeStatus()).isEqualTo(1013);
        }
    }
}
