package dev.cellwar.core;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Race.Roll;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListenersTest {
    private final Match<Race.Move, Race.State> match = Match.start(new Race(), 7);
    private final List<Event> heard = new ArrayList<>();

    @Test
    void everybodyHearsInOrderWhenOnePlaysOn() {
        List<Event> late = new ArrayList<>();
        match.listen(FIRST, fact -> {
            match.play(SECOND, new Roll(1));
            match.listen(late::add);
        });
        match.listen(heard::add);

        match.play(FIRST, new Roll(1));

        assertThat(heard).map(Event::audience).containsExactly(Seats.of(FIRST), Seats.of(SECOND));
        assertThat(late).isEmpty();
    }

    @Test
    void oneThatThrowsStopsNobodyElseAndTheCallerLearnsThatTheMoveStands() {
        var fault = new BadInputException("disk full");
        match.listen(FIRST, fact -> {
            throw fault;
        });
        match.listen(heard::add);

        assertThatThrownBy(() -> match.play(FIRST, new Roll(1)))
                .isInstanceOf(ListenerException.class)
                .hasMessageContainingAll("the change stands", "disk full")
                .hasCauseReference(fault);
        match.play(SECOND, new Roll(1));

        assertThat(heard).hasSize(2);
        assertThat(match.length()).isEqualTo(3);
    }

    @Test
    void aHostCatchesItsOwnException() {
        var own = new UncheckedIOException(new IOException("closed"));
        match.listen(event -> {
            throw own;
        });
        match.listen(heard::add);

        assertThatThrownBy(() -> match.play(FIRST, new Roll(1))).isSameAs(own);
        assertThat(heard).hasSize(1);
    }
}
