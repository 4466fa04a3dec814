package dev.cellwar.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveNamesTest {
    enum Odd {
        TAKE_1,
        ROLLBACK,
        PLAYER_DISCONNECTED,
        STEP,
        A_B_C
    }

    static final class Anything implements OpenRuleSet<Integer, Odd> {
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
        public List<Odd> moves(Integer state, Seat seat) {
            return List.of(Odd.values());
        }

        @Override
        public Integer apply(Integer state, Seat seat, Odd move, Context context) {
            return state + 1;
        }
    }

    @Test
    void aMoveOfAnyNameLoadsAgain() {
        var match = Match.start(new Anything(), 1);
        List.of(Odd.values()).forEach(move -> match.play(Seat.FIRST, move));

        assertThat(Replay.read(Replay.of(match).toBytes(Replay.Format.MESSAGE_PACK), new Anything())
                        .log())
                .isEqualTo(match.log());
    }

    @Test
    void aComponentThatWouldHideTheNameIsTheAuthorsFault() {
        record Build(String type) {}

        assertThatThrownBy(() -> Json.tagged(new Build("farm")))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("a component named type");
    }
}
