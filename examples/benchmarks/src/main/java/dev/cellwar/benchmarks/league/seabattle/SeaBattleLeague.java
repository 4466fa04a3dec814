package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.benchmarks.league.League;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.lab.Entrant;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** The opponents in Sea battle. Each is a way to place and a way to shoot, which is {@code strong}'s unless named. */
public final class SeaBattleLeague {
    /** The fixed fleet that the tuner found slowest for {@code strong} to sink. */
    private static final List<Ship> WORST_FLEET = Fleets.parse("E1-H1 A4-A6 A8-A10 J1-J2 A1-A2 C1-C2 I6 J10 E8 D4");

    private static final int GAMES_TO_WATCH = 200;
    private static final int FLEETS_TO_STUDY = 2000;

    private SeaBattleLeague() {}

    /** Returns the league. */
    public static League<SeaBattleMove, SeaBattleView> league() {
        var rules = new SeaBattle();
        var strong = Bots.factory(rules, "strong");
        var watched = strong.apply(0);
        List<Ship> lastCells =
                LastCells.hideBoats(rules, Fleets.packedAlongAnEdge(Chance.seeded(0)), watched, GAMES_TO_WATCH);
        var placing = Match.start(rules, 0).observe(Seat.FIRST);
        var studied = counting(Stream.generate(() -> ((SeaBattleMove.Place) watched.choose(placing)).ships())
                .limit(FLEETS_TO_STUDY)
                .toList());
        return new League<>(
                rules,
                List.of(
                        Entrant.named(rules, "basic"),
                        opponent("uniform", Fleets::uniform, strong),
                        opponent("packed", Fleets::packedAlongAnEdge, strong),
                        opponent("long-on-edges", Fleets::longShipsOnEdges, strong),
                        opponent("all-on-edges", Fleets::allOnEdges, strong),
                        opponent("last-cells", random -> lastCells, strong),
                        opponent("worst-fleet", random -> WORST_FLEET, strong),
                        opponent("packed/counting", Fleets::packedAlongAnEdge, counting(List.of())),
                        opponent("worst-fleet/studied", random -> WORST_FLEET, studied)));
    }

    private static LongFunction<Bot<SeaBattleMove, SeaBattleView>> counting(List<List<Ship>> fleetsSeen) {
        var places = CountingShooter.study(fleetsSeen);
        return seed -> new CountingShooter(places, Chance.seeded(seed));
    }

    private static Entrant<SeaBattleMove, SeaBattleView> opponent(
            String name,
            Function<Chance, List<Ship>> fleets,
            LongFunction<Bot<SeaBattleMove, SeaBattleView>> shooters) {
        return Entrant.of(name, seed -> {
            Chance random = Chance.seeded(Chance.derive(seed, 0));
            var shooter = shooters.apply(seed);
            return observation -> observation.view().phase() == SeaBattleView.Phase.PLACING
                    ? new SeaBattleMove.Place(fleets.apply(random))
                    : shooter.choose(observation);
        });
    }
}
