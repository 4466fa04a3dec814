package dev.cellwar.testkit.cellwar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.UnitType;
import dev.cellwar.testkit.Typist;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules, the bots and the terminal, on generated matches of units that use every hook. */
class EveryHookTest {
    private static final CellWar RULES = new CellWar(CellWarOptions.DEFAULT, Zoo.ALL);
    private static final int GAMES = Integer.getInteger("laws.games", 2);

    static Stream<String> units() {
        return Zoo.ALL.stream().map(plugin -> plugin.unit().id());
    }

    @ParameterizedTest
    @MethodSource("units")
    void theLawsHold(String unit) {
        // With few games each set-up holds many types.
        UnitLaws.named(unit, Zoo.ALL).games(GAMES).seed(unit.hashCode()).check();
    }

    @ParameterizedTest
    @MethodSource("units")
    void botsPlayAndGuessesFitAndEveryListedActionCanBeTyped(String unit) {
        List<UnitType> types = RULES.registries().entityTypes().all();
        Chance random = Chance.seeded(unit.hashCode());
        for (int game = 0; game < GAMES; game++) {
            UnitType type = RULES.registries().entityTypes().get(unit);
            CellWar rules =
                    RULES.with(SetUp.generate(type, types, game, 12, random).options(0));
            var match = Match.start(rules, 0);
            var bots = Stream.of("basic", "strong", "random")
                    .map(name -> Bots.named(rules, name, 1))
                    .toList();
            while (!match.isOver()) {
                Seat seat = match.toAct();
                var mover = match.observe(seat);
                CellWarView view = mover.view();
                var guess = mover.imagine(random).observe(seat);
                assertThat(Json.tree(guess.view().myUnits())).isEqualTo(Json.tree(view.myUnits()));
                assertThat(List.copyOf(guess.moves())).isEqualTo(List.copyOf(mover.moves()));
                assertThat(rules.render(view, Ink.PLAIN)).startsWith("Round");
                for (var own : view.readyUnits()) {
                    if (!own.orders().isEmpty()) {
                        var order = random.pick(own.orders());
                        String action = order.dx() + "," + order.dy() + " " + order.ability();
                        CellWarMove typed = rules.ask(
                                mover, new Typist().typing(own.position().toString(), action));
                        assertThat(typed).isEqualTo(order.move());
                    }
                }
                match.play(seat, random.pick(bots).choose(mover));
            }
        }
    }
}
