package dev.cellwar.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.StoredMoves;
import dev.cellwar.core.replay.GeneratedTypes.Sample;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is saved loads as it was, and anything else is refused before the file is touched. */
class SavedValuesTest {
    record None() {}

    /** Takes any of its moves, under any options. */
    record Anything<M>(Class<M> moveType, List<M> all, Record options)
            implements OpenRuleSet<Integer, M>, Configurable<Record> {
        @Override
        public Anything<M> with(Record other) {
            return new Anything<>(moveType, all, other);
        }

        @Override
        public String id() {
            return "anything";
        }

        @Override
        public Integer start(Context context) {
            return 0;
        }

        @Override
        public Status status(Integer state) {
            return Status.turn(Seat.FIRST);
        }

        @Override
        public List<M> moves(Integer state, Seat seat) {
            return all;
        }

        @Override
        public Refusal check(Integer state, Seat seat, M move) {
            return null;
        }

        @Override
        public Integer apply(Integer state, Seat seat, M move, Context context) {
            return state + 1;
        }

        Replay<M, Integer> played() {
            var match = Match.start(this, 1);
            all.forEach(move -> match.play(Seat.FIRST, move));
            return Replay.of(match);
        }
    }

    @TempDir
    Path folder;

    private List<?> compile(GeneratedTypes types, List<Sample> samples) throws Exception {
        Path source = Files.writeString(folder.resolve("Generated.java"), """
                import dev.cellwar.core.*;
                import dev.cellwar.core.json.*;
                import java.math.*;
                import java.util.*;
                public class Generated { %s public static final List<Object> VALUES = List.of(%s); }
                """.formatted(
                        types.declarations(),
                        String.join(",\n", samples.stream().map(Sample::value).toList())));
        String path = System.getProperty("java.class.path");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", path, source.toString()))
                .isZero();
        var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
        return (List<?>) loader.loadClass("Generated").getField("VALUES").get(null);
    }

    /** Returns whether it was saved. */
    private <M> boolean loadsOrIsRefused(Anything<M> rules, String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "earlier");
        Replay<M, Integer> replay = rules.played();
        try {
            replay.save(file);
        } catch (BadInputException | PluginException refused) {
            assertThat(file).hasContent("earlier");
            return false;
        }
        Replay<M, Integer> loaded = Replay.load(file, rules);
        assertThat(loaded.log()).isEqualTo(replay.log());
        assertThat(loaded.rules()).isEqualTo(rules);
        return true;
    }

    @SuppressWarnings("unchecked")
    private static <M> Anything<M> playing(M move) {
        return new Anything<>((Class<M>) move.getClass(), List.of(move), new None());
    }

    @Test
    void valuesOfGeneratedTypesAsMovesAndAsOptions() throws Exception {
        GeneratedTypes types = new GeneratedTypes(1);
        List<Sample> samples = Stream.generate(() -> types.record(3)).limit(250).toList();
        List<?> values = compile(types, samples);

        int refused = 0;
        for (int i = 0; i < samples.size(); i++) {
            Record value = (Record) values.get(i);
            String name = i % 2 == 0 ? "saved.json" : "saved.cwreplay";
            boolean saved = loadsOrIsRefused(playing(value), name)
                    && loadsOrIsRefused(new Anything<>(None.class, List.of(), value), name);

            assertThat(saved || !samples.get(i).mustSave())
                    .as("%s", samples.get(i))
                    .isTrue();
            refused += saved ? 0 : 1;
        }
        assertThat(refused).isBetween(10, 125);
    }

    sealed interface Move {
        sealed interface Attack extends Move {
            record Play(int card) implements Attack {}
        }

        sealed interface Defend extends Move {
            record Play(int card) implements Defend {}
        }

        enum Bid implements Move {
            BID_1_12,
            BID_11_2,
            AB_C,
            A_BC,
            PASS
        }
    }

    @Test
    void movesThatShareANameAreToldApartAndTheOthersKeepTheirs() throws IOException {
        List<Move> moves = Stream.concat(
                        Stream.<Move>of(new Move.Attack.Play(3), new Move.Defend.Play(3)), Stream.of(Move.Bid.values()))
                .toList();

        assertThat(loadsOrIsRefused(new Anything<>(Move.class, moves, new None()), "saved"))
                .isTrue();
        assertThat(moves.stream().map(move -> StoredMoves.write(move, Move.class)))
                .map(Object::toString)
                .containsExactly(
                        "{\"Attack.Play\":{\"card\":3}}",
                        "{\"Defend.Play\":{\"card\":3}}",
                        "\"Bid.BID_1_12\"",
                        "\"Bid.BID_11_2\"",
                        "\"AbC\"",
                        "\"ABc\"",
                        "\"Pass\"");
        for (Move move : moves) {
            assertThat(Json.readTagged(Json.tagged(move), Move.class)).isEqualTo(move);
            assertThat(StoredMoves.read(StoredMoves.write(move), Move.class)).isEqualTo(move);
        }
        assertThat(StoredMoves.write(new Move.Attack.Play(3), Move.Attack.class))
                .hasToString("{\"Play\":{\"card\":3}}");
    }

    @Test
    void aSharedNameThatIsAlreadyStoredOpensAsItDid() {
        assertThat(StoredMoves.read(Json.parse("{\"Play\":[3]}"), Move.class)).isEqualTo(new Move.Defend.Play(3));
        assertThat(StoredMoves.read(Json.parse("\"Bid112\""), Move.class)).isEqualTo(Move.Bid.BID_1_12);
    }

    @Test
    @SuppressWarnings("ArrayRecordComponent")
    void aMoveWithAnArrayLoadsThoughItEqualsOnlyItself() {
        record Keep(int[] dice) {}
        var rules = playing(new Keep(new int[] {1, 5}));

        var loaded = Replay.read(rules.played().toBytes(Replay.Format.JSON), rules);

        assertThat(((Entry.Played<Keep>) loaded.log().get(1)).move().dice()).containsExactly(1, 5);
    }

    @Test
    void aRefusalNamesTheEventAndTheComponent() {
        record Say(String text) {}

        assertThatThrownBy(() -> playing(new Say(null)).played().toBytes(Replay.Format.JSON))
                .hasMessageContainingAll("cannot be saved", "event 1: text: expected text");
    }
}
