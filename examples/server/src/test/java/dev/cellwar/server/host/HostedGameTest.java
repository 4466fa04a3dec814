package dev.cellwar.server.host;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Whatever the journal is given, it can play again. */
class HostedGameTest {
    record Say(String text) {}

    /** The first player talks on and on, and each departure adds a huge die to the state. */
    private static final class Talk implements OpenRuleSet<Long, Say>, Leaving<Long> {
        @Override
        public String id() {
            return "talk";
        }

        @Override
        public int seats() {
            return 3;
        }

        @Override
        public Long start(Context context) {
            return 0L;
        }

        @Override
        public Status status(Long state) {
            return Status.turn(FIRST);
        }

        @Override
        public List<Say> moves(Long state, Seat seat) {
            return List.of(new Say("hello"), new Say(null));
        }

        @Override
        public Long apply(Long state, Seat seat, Say move, Context context) {
            return state + 1;
        }

        @Override
        public Long leave(Long state, Seat seat, Departure departure, Context context) {
            return state + context.below(Integer.MAX_VALUE);
        }

        @Override
        public boolean rollsBackLeaversTurn() {
            return true;
        }
    }

    private static HostedGame opened() {
        var config = new MatchConfig(
                "talk",
                1,
                Json.parse("{}"),
                "",
                Optional.empty(),
                Optional.empty(),
                Json.parse("{}"),
                Optional.empty(),
                Optional.empty());
        return new HostedGame(
                "id",
                config,
                Timers.NONE,
                new Talk(),
                new JournalLine.Timed(HostedGame.drawSetUp(new Talk(), match -> {}), 0));
    }

    private final HostedGame game = opened();
    private final HostedGame reloaded = opened();

    private void store(JournalLine line) {
        game.register(new JournalLine.Timed(line, 0));
        reloaded.applyStored(new JournalLine.Timed(
                Json.readTagged(Json.parse(Json.tagged(line).toString()), JournalLine.class), 0));
    }

    @Test
    void aDepartureThatDrawsAgainIsStoredWithItsNewDraws() {
        store(game.play(FIRST, new Say("hello"), 0));
        store(game.leave(SECOND, Exit.RESIGNED));
        store(game.leave(FIRST, Exit.ABSENT));

        assertThat(reloaded.length()).isEqualTo(5);
        assertThat(reloaded.observe(FIRST).view()).isEqualTo(game.observe(FIRST).view());
    }

    @Test
    void suchADepartureAsVersion020StoredItOpens() {
        store(game.play(FIRST, new Say("hello"), 0));
        store(game.leave(SECOND, Exit.RESIGNED));
        String stored = """
                {"type": "left_with_redraws", "entries": [
                  {"seat": 2, "departure": "left", "draws": [30], "exit": null},
                  {"seat": 1, "departure": "left", "draws": [12], "exit": "absent"}]}""";

        reloaded.applyStored(new JournalLine.Timed(Json.readTagged(Json.parse(stored), JournalLine.class), 0));

        assertThat(reloaded.observe(FIRST).view()).isEqualTo(30L + 12L);
    }

    @Test
    void aMoveThatCouldNotBeReadAgainIsNotPlayed() {
        assertThatThrownBy(() -> game.play(FIRST, new Say(null), 0)).isInstanceOf(BadInputException.class);
        assertThat(game.length()).isEqualTo(1);
    }
}
