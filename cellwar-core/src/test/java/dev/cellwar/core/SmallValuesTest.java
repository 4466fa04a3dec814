package dev.cellwar.core;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static dev.cellwar.core.Seat.THIRD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SmallValuesTest {
    @Test
    void setsOfSeats() {
        Seats ends = Seats.of(FIRST).with(THIRD);

        assertThat(ends.union(Seats.first(2))).isEqualTo(Seats.first(3));
        assertThat(ends.intersection(Seats.first(2))).isEqualTo(Seats.of(FIRST));
        assertThat(ends.minus(Seats.first(2))).isEqualTo(Seats.of(THIRD));
        assertThat(Seats.first(3).where(seat -> seat != SECOND)).isEqualTo(ends);
        assertThat(Seats.first(3).containsAll(ends)).isTrue();
        assertThat(ends.containsAll(Seats.first(2))).isFalse();
    }

    @Test
    void oneValueForEachSeat() {
        record Table(PerSeat<PlayingCard> cards) {}
        var points = PerSeat.of(3, Seat::number).with(FIRST, 9).update(THIRD, n -> n * 3);
        var table = new Table(new PerSeat<>(PlayingCard.listOf("10h QS")));

        assertThat(points).hasToString("1: 9 | 2: 2 | 3: 9");
        assertThat(points.highestAmong(Seats.ALL, n -> n)).isEqualTo(points.seatsWhere(n -> n == 9));
        assertThat(Json.tree(table)).hasToString("{\"cards\":[\"10H\",\"QS\"]}");
        assertThat(Json.read(Json.tree(table), Table.class)).isEqualTo(table);
    }

    @Test
    void aWeightedDrawIsOneDrawBelowTheTotal() {
        List<String> words = List.of("", "a", "", "bbb");

        assertThat(IntStream.range(0, 4)
                        .mapToObj(draw -> ((Chance) bound -> draw * 4 / bound).pickWeighted(words, String::length)))
                .containsExactly("a", "bbb", "bbb", "bbb");
        assertThatThrownBy(() -> Chance.seeded(1).pickWeighted(words, word -> 0))
                .hasMessageContaining("weights");
    }

    @Test
    void theDeckHasEachCardOnce() {
        assertThat(PlayingCard.DECK).hasSize(52).doesNotHaveDuplicates();
        assertThatThrownBy(() -> PlayingCard.fromJson("1H")).hasMessageContaining("is not a card");
    }
}
