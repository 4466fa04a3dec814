package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Registry;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;
import dev.cellwar.testkit.Law;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.IntStream;

/**
 * Throws a unit into generated matches with every other installed unit, and checks the general laws and those of
 * units. It is immutable, and its results repeat. In a test it takes one line:
 *
 * <pre>{@code
 * UnitLaws.of(new Artillery()).check();
 * }</pre>
 */
public final class UnitLaws {
    /**
     * How one law fared.
     *
     * @param law its name, such as "Discreet"
     * @param failure what went wrong, with the smallest set-up and the fewest moves found; empty if the law holds
     */
    public record Result(String law, Optional<String> failure) {}

    private static final int USUAL_GAMES = 12;

    private final String unit;
    private final List<UnitPlugin> plugins;
    private final int games;
    private final long seed;

    private UnitLaws(String unit, List<UnitPlugin> plugins, int games, long seed) {
        BadInputException.requireRange("games", games, 1, Integer.MAX_VALUE);
        this.unit = unit;
        this.plugins = plugins;
        this.games = games;
        this.seed = seed;
    }

    /** Checks a unit, which need not be installed, on 12 games a law. */
    public static UnitLaws of(UnitPlugin unit) {
        List<UnitPlugin> plugins = new ArrayList<>(installed());
        plugins.removeIf(plugin -> plugin.getClass() == unit.getClass());
        plugins.add(unit);
        return named(unit.unit().id(), plugins);
    }

    /**
     * Checks the installed unit of a name, on 12 games a law.
     *
     * @throws BadInputException if there is no such unit
     */
    public static UnitLaws named(String unit) {
        return named(unit, installed());
    }

    /** Checks a unit among these plug-ins and the standard units, in place of the installed ones. */
    public static UnitLaws named(String unit, List<? extends UnitPlugin> plugins) {
        new CellWar(CellWarOptions.DEFAULT, plugins).registries().entityTypes().get(unit);
        return new UnitLaws(unit, List.copyOf(plugins), USUAL_GAMES, 1);
    }

    static List<UnitPlugin> installed() {
        return Registry.providers(ServiceLoader.load(UnitPlugin.class));
    }

    /** Sets the number of games a law. */
    public UnitLaws games(int games) {
        return new UnitLaws(unit, plugins, games, seed);
    }

    /** Sets the seed from which the games are generated. */
    public UnitLaws seed(long seed) {
        return new UnitLaws(unit, plugins, games, seed);
    }

    /** Checks every law, and throws an {@link AssertionError} for the first that is broken. */
    public void check() {
        for (Search search : searches()) {
            search.run().ifPresent(failure -> {
                throw new AssertionError(failure.text(), failure.cause());
            });
        }
    }

    /** Checks every law, and returns one result for each: those of units, and then the general ones. */
    public List<Result> results() {
        return searches().stream().map(UnitLaws::result).toList();
    }

    /** Checks the one law of that name. */
    Result result(String law) {
        return result(searches().stream()
                .filter(search -> search.law().name().equals(law))
                .findFirst()
                .orElseThrow());
    }

    private static Result result(Search search) {
        return new Result(search.law().name(), search.run().map(UnitLaw.Failure::text));
    }

    private List<Search> searches() {
        CellWar rules = new CellWar(CellWarOptions.DEFAULT, plugins);
        List<UnitLaw> laws = new ArrayList<>(List.of(
                new PlayedLaw("No faults", rules, game -> move -> {}),
                new PlayedLaw(PlayedLaw.TURNS_END, rules, game -> move -> {}),
                new PlayedLaw("Cells", rules, NoSharedCells::new),
                new PlayedLaw("The lost", rules, LostNeverAct::new),
                new PlayedLaw("Losses", rules, LossesMatchEvents::new),
                new PlayedLaw("Previews", rules, TruePreviews::new),
                new PlayedLaw("Far unit", rules, FarUnit.WIDTH, FarUnit::new),
                new PlayedLaw("Jar order", rules, AnyOrderOfJars.among(plugins))));
        for (Law law : Law.values()) {
            laws.add(new GeneralLaw(law, rules));
        }
        Registry<UnitType> types = rules.registries().entityTypes();
        List<SetUp> setUps = IntStream.range(0, games)
                .mapToObj(game -> SetUp.generate(
                        types.get(unit), types.all(), game, games, Chance.seeded(Chance.derive(seed, game))))
                .toList();
        return laws.stream().map(law -> new Search(law, unit, setUps, seed)).toList();
    }
}
