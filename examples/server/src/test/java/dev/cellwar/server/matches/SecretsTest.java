package dev.cellwar.server.matches;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.host.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays whole games, and checks all that the first player received against the replay. */
class SecretsTest {
    private static final Pattern CARD = Pattern.compile("\"([6-9]|1[0-4])[CDHS]\"");

    @TempDir
    static Path data;

    static TestServer server;

    private record Heard(List<JsonNode> updates, List<JsonNode> states, Replay<?, ?> replay, Player opponent) {}

    @BeforeAll
    static void start() {
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Heard play(String match) {
        Player first = server.join(server.create(match));
        Random random = new Random(5);
        List<JsonNode> states = new ArrayList<>();
        try (Inbox inbox = first.watch()) {
            Player second = server.join(first.id());
            while (second.playAny(random) && first.playAny(random)) {
                states.add(first.state());
            }
            inbox.next(update -> !update.at("/state/match/outcome").isNull());
            byte[] file =
                    server.get("/matches/" + first.id() + "/replay").response().body();
            return new Heard(inbox.all(), states, Replay.read(file, Registry.ruleSets()), second);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'rules': 'cellwar', 'options': {'width': 7, 'height': 7, 'max_rounds': 12}}",
                "{'rules': 'durak'}",
                "{'rules': 'seabattle', 'options': {'width': 5, 'height': 5, 'fleet': [3, 2]}}"
            })
    void aPlayerGetsNothingThatWouldDifferIfTheSecretsDid(String match) {
        Heard heard = play(match);
        Set<JsonNode> views = new HashSet<>(Set.of(Json.tree(null)));
        List<JsonNode> facts = new ArrayList<>();
        collectHarmless(heard.replay(), views, facts);

        List<JsonNode> toldFacts = new ArrayList<>();
        List<JsonNode> states = new ArrayList<>(heard.states());
        for (JsonNode update : heard.updates()) {
            states.add(update.get("state"));
            update.get("events").forEach(event -> toldFacts.add(event.get("fact")));
        }

        assertThat(toldFacts).isNotEmpty().isEqualTo(facts);
        assertThat(states).allMatch(state -> views.contains(state.get("view")));
        assertThat(states.toString()).doesNotContain(heard.opponent().token());
    }

    /** Collects the first seat's views of a match with its secrets swapped, and the facts meant for that seat. */
    private static <M, V> void collectHarmless(Replay<M, V> replay, Set<JsonNode> views, List<JsonNode> facts) {
        Match<M, V> match = Match.resume(replay.rules(), replay.log().subList(0, 1), ChanceSource.scripted(), event -> {
            if (event.audience().contains(Seat.FIRST)) {
                facts.add(Json.tagged(event.fact()));
            }
        });
        for (Entry<M> entry : replay.log()) {
            if (!(entry instanceof Entry.Started)) {
                match.apply(entry);
            }
            Match<M, V> disguised = match.disguise(Seat.FIRST, Chance.seeded(1), ChanceSource.scripted());
            views.add(Json.tree(disguised.observe(Seat.FIRST).view()));
        }
    }

    @Test
    void noCardOfTheOtherHandIsNamedAnywhereBeforeItIsPlayed() {
        Player first = server.join(server.create("{'rules': 'durak'}"));
        try (Inbox inbox = first.watch()) {
            Player second = server.join(first.id());
            inbox.next(update -> !update.at("/state/view").isNull());
            Set<String> shared = cards(inbox.all() + " " + first.state() + " " + server.match(first.id()));

            Set<String> hand = cards(second.state().at("/view/hand").toString());
            assertThat(hand).hasSize(6);
            shared.retainAll(hand);
            assertThat(shared).as("only a trump that was shown to win the lead").hasSizeLessThan(2);
        }
    }

    private static Set<String> cards(String text) {
        return new HashSet<>(
                CARD.matcher(text).results().map(MatchResult::group).toList());
    }

    @Test
    void aTokenIsStoredOnlyAsItsHash() throws IOException {
        String token = server.join(server.create("{'rules': 'pig'}")).token();

        String stored = Files.readString(data.resolve("cellwar.db"), ISO_8859_1)
                + Files.readString(data.resolve("cellwar.db-wal"), ISO_8859_1);

        assertThat(stored.contains(Tokens.hash(token))).isTrue();
        assertThat(stored.contains(token)).isFalse();
    }
}
