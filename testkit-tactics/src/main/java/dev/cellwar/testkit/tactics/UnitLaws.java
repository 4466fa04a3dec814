package dev.cellwar.testkit.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.LawViolation;
import dev.cellwar.testkit.Laws;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Throws a unit into generated battles with every other installed unit, and shrinks a failure to a few lines of
 * scenario. It is immutable, and its results repeat. In a test of any framework:
 *
 * <pre>{@code
 * UnitLaws.of(new Healer()).check();
 * }</pre>
 */
public final class UnitLaws {
    private static final int DEFAULT_GAMES = 40;

    /**
     * How one law fared.
     *
     * @param law its name, such as "Durable" or "Hit points"
     * @param failure what went wrong, with the seed and the shortest scenario found; empty if the law held
     */
    public record Result(String law, Optional<String> failure) {}

    private final Army army;
    private final int games;
    private final long seed;

    private UnitLaws(Army army, int games, long seed) {
        this.army = army;
        this.games = games;
        this.seed = seed;
    }

    /** Checks a unit, which need not be installed, on 40 battles a law. */
    public static UnitLaws of(UnitPlugin unit) {
        return new UnitLaws(Army.with(unit), DEFAULT_GAMES, 1);
    }

    /**
     * Checks the installed unit of a name, on 40 battles a law.
     *
     * @throws BadInputException listing the installed units, if none has that name
     */
    public static UnitLaws named(String unit) {
        return new UnitLaws(Army.installed(unit), DEFAULT_GAMES, 1);
    }

    /** Sets the number of battles a law, at least 1. Each has the next two of the installed units, among others. */
    public UnitLaws games(int games) {
        BadInputException.requireRange("games", games, 1, Integer.MAX_VALUE);
        return new UnitLaws(army, games, seed);
    }

    /** Sets the seed from which the battles are generated. */
    public UnitLaws seed(long seed) {
        return new UnitLaws(army, games, seed);
    }

    /** Checks every law, and throws an {@link AssertionError} for the first that is broken. */
    public void check() {
        for (BattleLaw law : laws()) {
            search(law).ifPresent(failure -> {
                throw new AssertionError(failure);
            });
        }
    }

    /** Checks every law, and returns one result for each: the units' own six, and then the general seven. */
    public List<Result> results() {
        return laws().stream().map(law -> new Result(law.name(), search(law))).toList();
    }

    private List<BattleLaw> laws() {
        List<BattleLaw> laws = new ArrayList<>(List.of(
                new BattleLaw(
                        "No faults",
                        battle -> Playthrough.of(army.rules(battle), battle.seed())
                                .fault()),
                new BattleLaw("Hit points", battle -> followed(battle).wrongHitPoints()),
                new BattleLaw("The dead", battle -> followed(battle).deadThatActed()),
                new BattleLaw("Cells", battle -> followed(battle).sharedCell()),
                new BattleLaw("Far unit", battle -> Comparisons.withFarUnit(army, battle)),
                new BattleLaw("Jar order", battle -> Comparisons.withJarsReversed(army, battle))));
        for (Law law : Law.values()) {
            laws.add(new BattleLaw(law.toString(), battle -> general(law, battle)));
        }
        return laws;
    }

    private Ledger followed(Battle battle) {
        return Ledger.of(Playthrough.of(army.rules(battle), battle.seed()).requireWhole());
    }

    private Optional<String> general(Law law, Battle battle) {
        try {
            Laws.of(army.rules(battle))
                    .games(1)
                    .longestGame(Battle.ROUNDS)
                    .seed(battle.seed())
                    .check(law);
            return Optional.empty();
        } catch (LawViolation violation) {
            // The later lines give the options and the moves, which here are the scenario and its rounds.
            return String.valueOf(violation.getMessage())
                    .lines()
                    .findFirst()
                    .map(line -> line.substring(line.indexOf(':') + 1).strip());
        }
    }

    private Optional<String> search(BattleLaw law) {
        for (int game = 0; game < games; game++) {
            Battle battle = BattleGenerator.generate(army, game, Chance.seeded(Chance.derive(seed, game)));
            Optional<String> breach = law.breachIn(battle);
            if (breach.isPresent()) {
                return Optional.of(report(law, Shrinker.shrink(law, new Shrinker.Failure(battle, breach.get()))));
            }
        }
        return Optional.empty();
    }

    private String report(BattleLaw law, Shrinker.Failure failure) {
        Battle battle = failure.battle();
        String name = army.subject().id();
        boolean involved =
                battle.pieces().stream().anyMatch(piece -> piece.type().id().equals(name));
        return law.name() + " is broken " + (involved ? "by " + name : "even without " + name) + ": " + failure.what()
                + "\n  seed: " + battle.seed() + " (found with the laws' seed " + seed + ")\n  scenario:\n"
                + battle.text().indent(4).stripTrailing();
    }
}
