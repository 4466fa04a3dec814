package dev.cellwar.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayersTest {
    @ParameterizedTest
    @CsvSource({
        "greedy,Жадный,1",
        "cautious,Прозорливый 50,50",
        "' Hope : -5 ',Надеющийся,-5",
        "greedy::Bob,Bob,1",
        "barrel:+60: a:b:c ,a:b:c,60",
        "optimal:50,Оптимальный,0",
        "cautious:99999999999999999999,Прозорливый 99999999999999999999,99999999999999999999"
    })
    void aSpecGivesANameAndAThreshold(String spec, String name, String threshold) {
        Player player = Players.parse(spec).get(0);

        assertThat(player.name()).isEqualTo(name);
        assertThat(player.threshold()).hasToString(threshold);
    }

    @Test
    void unnamedPlayersOfOneStrategyAreCounted() {
        assertThat(Players.parse("greedy", "greedy::Bob", "greedy:5", "adaptive", "greedy"))
                .extracting(Player::name)
                .containsExactly("Жадный", "Bob", "Жадный 2", "Адаптивный", "Жадный 3");
    }

    @Test
    void equalNamesAreNumberedWithoutTakingAnothers() {
        assertThat(Players.parse("greedy::Bob", "barrel::Bob", "greedy::Bob 2", "cautious", "cautious"))
                .extracting(Player::name)
                .containsExactly("Bob", "Bob 3", "Bob 2", "Прозорливый 50", "Прозорливый 50 2");
    }

    @Test
    void thereAre38UsualPlayers() {
        assertThat(Players.defaults())
                .extracting(Player::name)
                .hasSize(38)
                .startsWith("Прозорливый 0", "Прозорливый 5")
                .endsWith("Прозорливый 165", "Жадный", "Надеющийся", "Адаптивный", "Бочкарь");
    }

    @Test
    void aThresholdBeyondAnIntDoesNotWrapRound() {
        assertThat(Players.parse("cautious:4294967296", "cautious:-4294967296"))
                .extracting(Player::playedThreshold)
                .containsExactly(Integer.MAX_VALUE, Integer.MIN_VALUE);
    }

    @ParameterizedTest
    @CsvSource({
        "timid,choose from adaptive",
        "'',unknown strategy",
        "greedy:Bob,not a whole number",
        "cautious:5.5,not a whole number"
    })
    void aBadSpecIsRefused(String spec, String cause) {
        assertThatThrownBy(() -> Players.parse(spec))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("player '" + spec + "'", cause);
    }

    @Test
    void namesAndListsHaveLimits() {
        assertThatThrownBy(() -> Players.parse("greedy::" + "x".repeat(501))).hasMessageContaining("longer than 500");
        assertThatThrownBy(
                        () -> Players.parse(Collections.nCopies(1001, "greedy").toArray(String[]::new)))
                .hasMessageContaining("limit of 1000");
    }
}
