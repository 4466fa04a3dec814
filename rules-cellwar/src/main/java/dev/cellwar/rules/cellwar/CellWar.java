package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.Revealing;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Spectating;
import dev.cellwar.core.Status;
import dev.cellwar.core.bots.BotType;
import dev.cellwar.core.bots.ProvidesBots;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.core.world.Extensible;
import dev.cellwar.core.world.Registries;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.bots.CellWarBots;
import dev.cellwar.rules.cellwar.text.MapText;
import dev.cellwar.rules.cellwar.text.Narration;
import dev.cellwar.rules.cellwar.text.Prompts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of CellWar: Infantry dig in to become Fortifications and then Factories, under fog,
 * until one player is left. Creating an instance looks for unit plug-ins, so keep one for many matches.
 */
public final class CellWar
        implements RuleSet<World<UnitType>, CellWarMove, CellWarView>,
                Configurable<CellWarOptions>,
                Leaving<World<UnitType>>,
                Revealing<World<UnitType>, CellWarView>,
                Spectating<World<UnitType>, CellWarView>,
                Resampling<World<UnitType>, CellWarView>,
                ProvidesBots<CellWarMove, CellWarView>,
                Encodable<CellWarMove, CellWarView>,
                Terminal<CellWarMove, CellWarView>,
                Extensible {
    private final CellWarOptions options;
    private final Registries<UnitType> registries;
    private final SetUp setUp;
    private final int lastRound;
    private final Turns turns;

    /** Creates the rules for two players on 10 by 10 cells. */
    public CellWar() {
        this(CellWarOptions.DEFAULT);
    }

    /** Creates the rules with options. */
    public CellWar(CellWarOptions options) {
        this(options, Registry.providers(ServiceLoader.load(UnitPlugin.class)));
    }

    /** Creates the rules with these units in place of the installed ones. The standard three are always there. */
    public CellWar(CellWarOptions options, List<? extends UnitPlugin> plugins) {
        this(options, Registries.of(withStandardUnits(plugins), CellWar::typeOf));
    }

    private CellWar(CellWarOptions options, Registries<UnitType> registries) {
        this.options = options;
        this.registries = registries;
        setUp = new SetUp(options, registries.entityTypes());
        Integer maxRounds = options.maxRounds();
        lastRound = maxRounds == null ? Integer.MAX_VALUE : maxRounds;
        turns = new Turns(lastRound, setUp.hasPlugins());
    }

    private static List<UnitPlugin> withStandardUnits(List<? extends UnitPlugin> plugins) {
        List<UnitPlugin> all = new ArrayList<>(plugins);
        Stream.of(new Factory(), new Fortification(), new Infantry())
                .filter(standard -> plugins.stream().noneMatch(standard.getClass()::isInstance))
                .forEachOrdered(all::add);
        return all;
    }

    private static UnitType typeOf(UnitPlugin plugin) {
        try {
            return Objects.requireNonNull(plugin.unit(), "unit() returned null");
        } catch (Throwable fault) {
            throw new PluginException("the plug-in " + plugin.getClass().getName(), fault);
        }
    }

    /**
     * Returns what an action would do, from the mover's view alone.
     *
     * @throws dev.cellwar.core.RefusedException if the action is not legal
     */
    public static Preview preview(CellWarView view, CellWarMove.Action action) {
        return preview(view, (CellWarMove) action);
    }

    /** Returns what any legal move would do, from the mover's view alone. */
    public static Preview preview(CellWarView view, CellWarMove move) {
        return new Forecast(view, move).preview();
    }

    /**
     * Returns all that a legal move would change on the map, from the mover's view alone: known things by id, then
     * new ones. Like a preview it takes memories to be true and the fog to be empty, and stops short of the next turn.
     */
    public static List<Change> changes(CellWarView view, CellWarMove move) {
        return new Forecast(view, move).changes();
    }

    @Override
    public String id() {
        return "cellwar";
    }

    @Override
    public CellWarOptions options() {
        return options;
    }

    @Override
    public CellWar with(CellWarOptions options) {
        return new CellWar(options, registries);
    }

    @Override
    public int unitCount(CellWarOptions options) {
        long listed = options.units().chars().filter(letter -> letter == '@').count();
        return (int) Math.max(listed, options.playerCount());
    }

    @Override
    public int seats() {
        return options.playerCount();
    }

    @Override
    public World<UnitType> start(Context context) {
        World<UnitType> world = setUp.world();
        turns.start(world, context);
        return world;
    }

    @Override
    public Status status(World<UnitType> world) {
        if (world.owners().size() <= 1) {
            // Only a plug-in's unit can take the last two players down together.
            return world.owners().isEmpty()
                    ? Status.over(Outcome.draw("no units are left"))
                    : Status.won(world.owners().after(Seat.FIRST), "the last player with units");
        }
        return world.turn().round() > lastRound
                ? Status.over(Outcome.unfinished("the limit of " + lastRound + " rounds"))
                : Status.turn(Turns.mover(world));
    }

    @Override
    public int round(World<UnitType> world) {
        return Math.min(world.turn().round(), lastRound);
    }

    @Override
    public List<CellWarMove> moves(World<UnitType> world, Seat seat) {
        return LegalMoves.all(world, seat);
    }

    @Override
    public CellWarMove sample(World<UnitType> world, Seat seat, Chance random) {
        return LegalMoves.sample(world, random);
    }

    @Override
    public @Nullable Refusal check(World<UnitType> world, Seat seat, CellWarMove move) {
        return LegalMoves.check(world, seat, move);
    }

    @Override
    public World<UnitType> apply(World<UnitType> world, Seat seat, CellWarMove move, Context context) {
        turns.play(world, move, context);
        return world;
    }

    @Override
    public World<UnitType> leave(World<UnitType> world, Seat seat, Departure departure, Context context) {
        turns.leave(world, seat, context);
        return world;
    }

    @Override
    public boolean rollsBackLeaversTurn() {
        return true;
    }

    @Override
    public CellWarView view(World<UnitType> world, Seat seat) {
        return new ViewBuilder(world, status(world), round(world)).of(seat);
    }

    @Override
    public CellWarView reveal(World<UnitType> world) {
        return new ViewBuilder(world, status(world), round(world)).withoutFog();
    }

    /** Returns a view for player 0, with only the cells that every player sees with units that all of them see. */
    @Override
    public CellWarView spectate(World<UnitType> world) {
        return new ViewBuilder(world, status(world), round(world)).seenByAll(Seat.first(seats()));
    }

    @Override
    public Secrets<World<UnitType>> secrets() {
        return new UnseenUnits();
    }

    @Override
    public World<UnitType> resample(CellWarView view, Seat seat, Chance random) {
        return GuessedWorlds.resample(view, setUp, random);
    }

    @Override
    public List<BotType<CellWarMove, CellWarView>> bots() {
        return CellWarBots.all(Fortification.TYPE.levels());
    }

    @Override
    public Registries<UnitType> registries() {
        return registries;
    }

    @Override
    public List<String> unitsInUse() {
        return setUp.typeIds();
    }

    @Override
    public String describeUnit(String id) {
        UnitType type = registries.entityTypes().get(id);
        StringBuilder text = new StringBuilder("drawn as " + type.letter());
        text.append(type.isObstacle() ? ", always neutral" : ", sight " + type.sight());
        text.append(type.mayBelongTo(null) && !type.isObstacle() ? ", may be neutral" : "");
        text.append(type.footprint() > 1 ? ", size " + type.footprint() : "");
        text.append(type.actionsPerTurn() > 1 ? ", " + type.actionsPerTurn() + " actions a turn" : "");
        UnitKind.fresh(type).attributes().forEach((name, value) -> text.append(", " + name + " " + value));
        String abilities = type.abilities().stream().map(UnitAbility::id).collect(Collectors.joining(", "));
        return text + (abilities.isEmpty() ? "" : ", abilities: " + abilities);
    }

    /**
     * Action {@code (y * width + x) * 9 + d} has the unit on a cell act in the d-th {@link Direction}, and the last
     * action ends the turn. With plug-in units on the map a cell has more than nine: after the directions, one for
     * each farther or named order that any installed unit could have.
     *
     * <p>The tensor is planes by rows by columns. The planes mark the cells in sight and those remembered; then a
     * thing's level, actions left, readiness, being blocked and cargo; then, in every cell, whether it is the seat's
     * turn and how far the rounds have gone. A plane follows for neutral things, for each seat's units, the viewer's
     * first, for each type in order of id, and for each of the plug-ins' attributes in order of name.
     */
    @Override
    public Encoder<CellWarMove, CellWarView> encoder() {
        return new CellActions(
                options,
                setUp.hasPlugins()
                        ? registries.entityTypes().all()
                        : List.of(Factory.TYPE, Fortification.TYPE, Infantry.TYPE));
    }

    @Override
    public String summary() {
        return "A wargame under fog for 2 to 8 players";
    }

    @Override
    public String render(CellWarView view, Ink ink) {
        return MapText.render(view, ink);
    }

    @Override
    public String describe(CellWarMove move) {
        return Narration.describe(move);
    }

    @Override
    public String narrate(Record fact) {
        return Narration.narrate(fact);
    }

    @Override
    public CellWarMove ask(Observation<CellWarMove, CellWarView> observation, Prompt prompt) {
        return Prompts.askMove(observation.view(), prompt);
    }

    @Override
    public Map<String, String> askOptions(Prompt prompt) {
        return Prompts.askSize(options, prompt);
    }

    @Override
    public String typingHelp() {
        return Prompts.HELP;
    }
}
