package dev.cellwar.rules.cubes.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.Games;
import dev.cellwar.testkit.Mutator;
import dev.cellwar.testkit.Typist;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypedMovesFuzzTest {
    @Test
    void anyLineEndsInALegalMoveOrAnotherQuestion() {
        var observation = Games.alone(0, "11524").observe(Seat.FIRST);
        Cubes rules = new Cubes();
        new Mutator(1)
                .fuzzText(
                        List.of("1 1 5", "bank 1, 5", "115r", "hold all and roll", "hint"),
                        Integer.getInteger("fuzz.rounds", 3000),
                        line -> {
                            Typist typist = new Typist().typing(line, "b");
                            assertThat(rules.ask(observation, typist)).isIn(observation.moves());
                            assertThat(typist.said())
                                    .allMatch(answer -> answer.lines().count() == 1);
                        });
    }
}
