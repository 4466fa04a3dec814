package dev.cellwar.testkit.planted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.LawViolation;
import dev.cellwar.testkit.Laws;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlantedFaultsTest {
    static Stream<Planted> faults() {
        return Stream.of(AuctionFaults.all(), StashFaults.all(), HuntFaults.all())
                .flatMap(List::stream);
    }

    static Stream<RuleSet<?, ?, ?>> soundGames() {
        // Its players see the same things, each in a view of its own.
        Hunt inTheOpen = new Hunt() {
            @Override
            public View view(State state, Seat seat) {
                return new View(state.night(), state.phase(), List.of(seat, state.fox(), state.trap()));
            }

            @Override
            public Secrets<State> secrets() {
                return Secrets.none();
            }
        };
        return Stream.of(new Auction(), new Stash(), new Hunt(), inTheOpen);
    }

    @ParameterizedTest
    @MethodSource("soundGames")
    void aSoundGamePassesThoughItAnnouncesWhatItsViewsLeaveOut(RuleSet<?, ?, ?> rules) {
        assertThatCode(() -> Laws.of(rules).games(60).check()).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsCaughtAndNamed(Planted planted) {
        assertThatThrownBy(() -> Laws.of(planted.rules()).check(planted.law()))
                .isInstanceOf(LawViolation.class)
                .hasMessageContaining(planted.says());
    }

    @Test
    void theNotesSayWhatWasVariedAndWhatWasNot() {
        List<String> notes = new ArrayList<>();

        Laws.of(new Hunt()).notes(notes::add).check(Law.DISCREET);

        assertThat(notes)
                .containsExactly(
                        "varied as secret: /fox, /trap", "never varied, so taken as public: /night, /phase, /searched");
    }
}
