package dev.cellwar.rules.tactics;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.Measuring;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Revealing;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.core.Stepping;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.core.world.Extensible;
import dev.cellwar.core.world.Registries;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.tactics.scenario.ScenarioParser;
import dev.cellwar.rules.tactics.text.BattleDrawing;
import dev.cellwar.rules.tactics.text.Narration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A battle that plays itself from a {@link Scenario}. It has no seats, and each step of its match is a round. */
public final class Tactics
        implements RuleSet<World<UnitType>, Tactics.NoMove, BattleView>,
                Stepping<World<UnitType>>,
                Revealing<World<UnitType>, BattleView>,
                Measuring<World<UnitType>>,
                Configurable<TacticsOptions>,
                Terminal<Tactics.NoMove, BattleView>,
                Extensible {
    /** Nobody makes moves in a battle. */
    public enum NoMove {}

    private static final String DEFAULT_SCENARIO = """
            CREATE_MAP 12 8
            SPAWN_TOWER 1 5 3 20 1 2
            SPAWN_SWORDSMAN 2 0 3 30 3 300 6
            SPAWN_SWORDSMAN 3 11 4 30 3 300 6
            SPAWN_HUNTER 4 0 7 18 2 1 4 500 8
            SPAWN_MAGE 5 11 0 16 2 4 500 2
            SPAWN_RAVEN 6 0 0 12 2
            MARCH 2 9 4
            MARCH 3 2 3
            MARCH 4 8 6
            MARCH 5 3 1
            MARCH 6 11 1
            """;

    private final Plugins plugins;
    private final Scenario scenario;
    private final int maxRounds;

    /** Sets up a small skirmish of the five standard units. */
    public Tactics() {
        plugins = Plugins.installed();
        scenario = ScenarioCommands.run(DEFAULT_SCENARIO, plugins);
        maxRounds = TacticsOptions.DEFAULT_MAX_ROUNDS;
    }

    /** Sets up a scenario, with the usual limit on rounds. */
    public Tactics(Scenario scenario) {
        this(scenario, TacticsOptions.DEFAULT_MAX_ROUNDS);
    }

    /** Sets up a scenario that is stopped unfinished if it has not ended after some rounds. */
    public Tactics(Scenario scenario, int maxRounds) {
        this(Plugins.installed(), scenario, maxRounds);
    }

    private Tactics(Plugins plugins, Scenario scenario, int maxRounds) {
        this.plugins = plugins;
        this.scenario = scenario;
        this.maxRounds = TacticsOptions.requireRounds(maxRounds);
    }

    /**
     * Sets up a scenario with the given plug-ins, in place of the installed ones.
     *
     * @throws ScenarioException if the scenario has an error
     */
    public static Tactics of(
            List<? extends UnitPlugin> units, List<? extends CommandPlugin> commands, TacticsOptions options) {
        Plugins plugins = Plugins.of(units, commands);
        return new Tactics(plugins, ScenarioCommands.run(options.scenario(), plugins), options.maxRounds());
    }

    /** Starts a match whose listener hears every event, from the set-up on. */
    public Match<NoMove, BattleView> start(ChanceSource source, Consumer<BattleEvent> listener) {
        return Match.start(this, source, event -> listener.accept((BattleEvent) event.fact()));
    }

    @Override
    public World<UnitType> start(Context context) {
        return scenario.setUp(context);
    }

    @Override
    public String id() {
        return "tactics";
    }

    @Override
    public int seats() {
        return 0;
    }

    @Override
    public World<UnitType> step(World<UnitType> world, Context context) {
        Round.playNext(scenario, world, context);
        return world;
    }

    @Override
    public Status status(World<UnitType> world) {
        if (Ending.isOver(world)) {
            return Status.over(Outcome.finished(Ending.describe(world)));
        }
        return round(world) < maxRounds
                ? Status.stepping()
                : Status.over(Outcome.unfinished("the battle had not ended after round " + maxRounds));
    }

    @Override
    public int round(World<UnitType> world) {
        return world.turn().round();
    }

    @Override
    public List<NoMove> moves(World<UnitType> world, Seat seat) {
        return List.of();
    }

    @Override
    public World<UnitType> apply(World<UnitType> world, Seat seat, NoMove move, Context context) {
        return world;
    }

    @Override
    public BattleView view(World<UnitType> world, Seat seat) {
        return reveal(world);
    }

    @Override
    public BattleView reveal(World<UnitType> world) {
        return BattleViews.of(Round.atRest(scenario, world));
    }

    /** Returns {@code unit_ID_survives} for each unit of the scenario, and {@code team_N_survives} for each team. */
    @Override
    public Map<String, Double> measures(World<UnitType> world) {
        return scenario.survival().measure(world);
    }

    @Override
    public Secrets<World<UnitType>> secrets() {
        return Secrets.none();
    }

    @Override
    public TacticsOptions options() {
        return new TacticsOptions(scenario.text(), maxRounds);
    }

    /**
     * {@inheritDoc}
     *
     * @throws ScenarioException if the scenario has an error
     */
    @Override
    public Tactics with(TacticsOptions options) {
        boolean same = options.scenario().equals(scenario.text());
        return new Tactics(
                plugins, same ? scenario : ScenarioCommands.run(options.scenario(), plugins), options.maxRounds());
    }

    @Override
    public int unitCount(TacticsOptions options) {
        return (int) options.scenario().lines().filter(ScenarioParser::isSpawn).count();
    }

    @Override
    public Registries<UnitType> registries() {
        return plugins.units();
    }

    @Override
    public List<String> unitsInUse() {
        return scenario.pluginsNeeded(plugins.units());
    }

    @Override
    public Map<String, String> pluginCommands() {
        Map<String, String> usages = new TreeMap<>();
        plugins.commands().all().forEach(command -> usages.put(command.name(), command.usage()));
        return usages;
    }

    @Override
    public String describeUnit(String id) {
        return registries().entityTypes().get(id).usage();
    }

    @Override
    public String summary() {
        return "A battle that plays itself from a scenario";
    }

    @Override
    public String render(BattleView view, Ink ink) {
        return BattleDrawing.render(view, ink);
    }

    @Override
    public String narrate(Record fact) {
        return fact instanceof BattleEvent event ? Narration.narrate(event) : "";
    }

    @Override
    public String describe(NoMove move) {
        return move.name();
    }

    @Override
    public NoMove ask(Observation<NoMove, BattleView> observation, Prompt prompt) {
        throw new IllegalStateException("no seat may act; step the match");
    }
}
