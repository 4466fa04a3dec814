package dev.cellwar.rules.seabattle;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static dev.cellwar.rules.seabattle.Boards.ships;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.Ships;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.LawViolation;
import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private final SeaBattle rules = new SeaBattle(SMALL);

    record Splash(int lengthOfShipHit) {}

    private static void assertLeaks(RuleSet<?, ?, ?> leaky, String through) {
        // One shot seldom wounds ships of two lengths in both worlds, so 24 games may not show it.
        assertThatThrownBy(() -> Laws.of(leaky).games(300).check(Law.DISCREET))
                .isInstanceOf(LawViolation.class)
                .hasMessageContaining(through);
    }

    @Test
    void discreetCatchesAViewThatShowsTheOtherFleet() {
        assertLeaks(
                new Variant<>(rules) {
                    @Override
                    public SeaBattleView view(State state, Seat seat) {
                        return new Views(new Grid(5, 5, 1), SMALL).of(state, seat, true, true);
                    }
                },
                "changed its view");
    }

    @Test
    void discreetCatchesAnEventThatTellsTheLengthOfAWoundedShip() {
        assertLeaks(
                new Variant<>(rules) {
                    @Override
                    public State apply(State state, Seat seat, SeaBattleMove move, Context context) {
                        for (Ship ship : state.board(seat.other()).fleet().ships()) {
                            if (move instanceof SeaBattleMove.Shoot shot && Ships.covers(ship, shot.cell())) {
                                context.emit(Seats.ALL, new Splash(ship.length()));
                            }
                        }
                        return super.apply(state, seat, move, context);
                    }
                },
                "the events that it hears");
    }

    @Test
    void twoBoardsThatGaveTheSameResultsHaveSentTheSameMessages() {
        assertThat(messagesAgainst("A1-C1 A3-B3 E5")).isEqualTo(messagesAgainst("E5 A1-A2 C2-C4"));
    }

    private List<String> messagesAgainst(String fleet) {
        var match = Match.start(rules, ChanceSource.scripted(0));
        List<String> messages = new ArrayList<>();
        match.listen(FIRST, fact -> {
            messages.add(Json.tagged(fact).toString());
            messages.add(Json.tree(match.observe(FIRST).view()).toString());
        });
        match.play(SECOND, new SeaBattleMove.Place(ships(fleet)));
        match.play(FIRST, new SeaBattleMove.Place(ships("A1-C1 A3-B3 E5")));
        Boards.shoot(match, "E5 A1 E1");
        return messages;
    }

    @Test
    void anImaginedMatchFitsTheViewAndHasALegalFleet() {
        Chance random = Chance.seeded(4);
        for (SeaBattleOptions options : Boards.VARIED) {
            SeaBattle varied = new SeaBattle(options);
            for (int game = 0; game < 4; game++) {
                var match = Match.start(varied, game);
                while (!match.isOver()) {
                    var real = match.observe(match.toAct());
                    var imagined = real.imagine(random);
                    assertThat(imagined.observe(real.seat()).view()).isEqualTo(real.view());
                    assertThat(imagined.observe(real.seat()).moves()).isEqualTo(real.moves());
                    if (real.view().phase() == SeaBattleView.Phase.SHOOTING) {
                        Boards.assertLegal(options, imagined.reveal().own().ships());
                        Boards.assertLegal(options, imagined.reveal().enemy().ships());
                    }
                    Boards.playAtRandom(match, 1 + random.below(options.width() * options.height() / 10), random);
                }
            }
        }
    }

    @Test
    void imaginedFleetsCoverEveryWayToExplainAWound() {
        var observation =
                Boards.afterShots(SMALL.withFleet(2), "C3-C4", "C3 C2").observe(FIRST);
        Chance random = Chance.seeded(5);
        Set<Ship> guesses = new HashSet<>();
        for (int i = 0; i < 50; i++) {
            guesses.addAll(observation.imagine(random).reveal().enemy().ships());
        }
        assertThat(guesses).containsExactlyInAnyOrderElementsOf(ships("B3-C3 C3-D3 C3-C4"));
    }
}
