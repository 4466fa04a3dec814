package dev.cellwar.testkit.cellwar;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.rules.cellwar.AimedAbility.move;
import static dev.cellwar.rules.cellwar.AimedAbility.onItself;
import static dev.cellwar.rules.cellwar.AimedAbility.onPiece;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.Piece;
import dev.cellwar.rules.cellwar.Target;
import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A fault names the unit whose code threw, whatever it throws and whoever set it off. */
class FaultsTest {
    private static final UnitType FAULTY = UnitType.named("faulty").symbol('Y');
    private static final UnitType GUN = UnitType.named("gun").abilities(onPiece("shoot", Piece::hit, Target.ENEMY));

    private static Board board(String topRow, UnitType faulty) {
        return Board.of(topRow + " . .\n. . . .\n. . . .\n1I . . 2I", List.<UnitPlugin>of(() -> faulty, () -> GUN));
    }

    static Stream<Consumer<Piece>> faults() {
        return Stream.of(
                unit -> Seat.of(0),
                unit -> {
                    throw new Error("plain");
                },
                unit -> {
                    throw new NoClassDefFoundError("Missing");
                },
                unit -> {
                    throw new PluginException("nameless");
                });
    }

    private static void assertNamed(Runnable code) {
        assertThatThrownBy(code::run).isInstanceOf(PluginException.class).hasMessageStartingWith("unit faulty failed");
    }

    @ParameterizedTest
    @MethodSource("faults")
    void inAnEffect(Consumer<Piece> fault) {
        assertNamed(
                () -> board("1Y .", FAULTY.abilities(onItself("fail", fault))).play(0, 0, 0, 0));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void inACondition(Consumer<Piece> fault) {
        var match = board("1Y .", FAULTY.abilities(move().onlyIf(unit -> {
                    fault.accept(unit);
                    return true;
                })))
                .match();

        assertNamed(() -> match.observe(FIRST).view());
        assertNamed(() -> match.observe(FIRST).moves());
        assertNamed(() -> match.check(FIRST, new Action(1, 1, 0)));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void inAReactionToAnotherUnit(Consumer<Piece> fault) {
        for (UnitType type :
                List.of(FAULTY.whenHit((unit, attacker) -> fault.accept(unit)), FAULTY.whenDestroyed(fault))) {
            Board board = board("1G 2Y", type);
            Object before = board.match().canonicalJson();

            assertNamed(() -> board.play(0, 0, 1, 0));
            assertThat((Object) board.match().canonicalJson()).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @MethodSource("faults")
    void asATurnBegins(Consumer<Piece> fault) {
        assertNamed(() -> board("1Y .", FAULTY.eachTurn(fault)));
        assertNamed(() -> board(". 2Y", FAULTY.eachTurn(fault)).play(0, 3, 0, 0).endTurn());
    }

    @Test
    void whileLoading() {
        class Misnamed implements UnitPlugin {
            @Override
            public UnitType unit() {
                return UnitType.named("giant").size(9);
            }
        }

        assertThatThrownBy(() -> new CellWar(CellWarOptions.DEFAULT, List.of(new Misnamed())))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("Misnamed")
                .hasMessageContaining("the unit giant needs a size from 1 to 4, not 9");
    }

    @Test
    void aConditionThatChangesSomething() {
        Board board = board("1Y .", FAULTY.abilities(move().onlyAt(Piece::moveTo)));

        assertThatThrownBy(() -> board.unitAt(0, 0)).hasMessageContaining("a condition must change nothing");
    }

    @Test
    void endlessChains() {
        UnitType mirror =
                FAULTY.abilities(onPiece("hit", Piece::hit, Target.ENEMY)).whenHit(Piece::hit);
        UnitType phoenix =
                FAULTY.whenDestroyed(unit -> unit.make(unit.type(), unit.cell()).ifPresent(Piece::destroy));

        assertThatThrownBy(() -> board("1Y 2Y", mirror).play(0, 0, 1, 0))
                .hasMessageContaining("faulty and faulty hit each other without end");
        assertThatThrownBy(() -> board("1G 2Y", phoenix).play(0, 0, 1, 0))
                .hasMessageStartingWith("unit faulty failed")
                .hasMessageContaining("without end");
    }
}
