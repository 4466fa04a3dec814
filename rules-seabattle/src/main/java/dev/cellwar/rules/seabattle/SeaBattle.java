package dev.cellwar.rules.seabattle;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.Revealing;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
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
import dev.cellwar.rules.seabattle.SeaBattleMove.Shoot;
import dev.cellwar.rules.seabattle.State.Over;
import dev.cellwar.rules.seabattle.State.Shooting;
import dev.cellwar.rules.seabattle.bots.BasicBot;
import dev.cellwar.rules.seabattle.bots.FleetGuesser;
import dev.cellwar.rules.seabattle.bots.StrongBot;
import dev.cellwar.rules.seabattle.fleet.Fleet;
import dev.cellwar.rules.seabattle.fleet.FleetPlacer;
import dev.cellwar.rules.seabattle.fleet.FleetRules;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.text.Drawing;
import dev.cellwar.rules.seabattle.text.Narration;
import dev.cellwar.rules.seabattle.text.PlacingDialogue;
import dev.cellwar.rules.seabattle.text.TypedCells;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sea battle: each player places a secret fleet, and they shoot until one fleet is sunk.
 *
 * <p>Besides the core's, refusals have the codes {@code InvalidFleet}, {@code OffBoard}, {@code
 * AlreadyShot} and {@code WrongPhase}. Listeners hear {@link SeaBattleEvent}s.
 */
public final class SeaBattle
        implements RuleSet<State, SeaBattleMove, SeaBattleView>,
                Configurable<SeaBattleOptions>,
                Leaving<State>,
                Revealing<State, SeaBattleView>,
                Spectating<State, SeaBattleView>,
                Resampling<State, SeaBattleView>,
                ProvidesBots<SeaBattleMove, SeaBattleView>,
                Encodable<SeaBattleMove, SeaBattleView>,
                Terminal<SeaBattleMove, SeaBattleView> {

    private final SeaBattleOptions options;
    private final Grid grid;
    private final FleetRules fleetRules;
    private final PlacingRules placing;
    private final ShootingRules shooting;
    private final Views views;
    private final State opening;

    /** Creates the rules with the default options. */
    public SeaBattle() {
        this(SeaBattleOptions.DEFAULT);
    }

    /** Creates the rules, or throws a {@link BadInputException} if the fleet does not fit or the position is bad. */
    public SeaBattle(SeaBattleOptions options) {
        this.options = options;
        grid = Grid.of(options.width(), options.height(), options.shipsMayTouch());
        fleetRules = new FleetRules(grid, options.fleet());
        views = new Views(grid, options);
        shooting = new ShootingRules(grid, options.hitShootsAgain());
        if (options.position().isEmpty()) {
            placing = new PlacingRules(fleetRules, FleetPlacer.fitting(fleetRules));
            opening = placing.noFleets();
        } else {
            opening = new PositionLoader(fleetRules, shooting)
                    .load(options.position().get());
            List<Ship> example = opening.board(Seat.FIRST).fleet().sorted();
            placing = new PlacingRules(fleetRules, new FleetPlacer(fleetRules, example));
        }
    }

    /** Returns a random legal fleet, for instance to show to a player before it is placed. */
    public List<Ship> randomFleet(Chance random) {
        return placing.randomFleet(random);
    }

    @Override
    public String id() {
        return "seabattle";
    }

    @Override
    public SeaBattleOptions options() {
        return options;
    }

    @Override
    public SeaBattle with(SeaBattleOptions options) {
        return new SeaBattle(options);
    }

    @Override
    public State start(Context context) {
        return opening;
    }

    @Override
    public Status status(State state) {
        if (state instanceof Shooting battle) {
            return Status.turn(battle.shooter());
        }
        return state instanceof Over over ? Status.over(over.outcome()) : placing.status(state);
    }

    @Override
    public List<SeaBattleMove> moves(State state, Seat seat) {
        return state instanceof Shooting battle ? shooting.moves(battle) : placing.examples();
    }

    @Override
    public boolean listsAllMoves(State state, Seat seat) {
        return state instanceof Shooting;
    }

    @Override
    public SeaBattleMove sample(State state, Seat seat, Chance random) {
        return state instanceof Shooting battle
                ? shooting.sample(battle, random)
                : new SeaBattleMove.Place(randomFleet(random));
    }

    @Override
    public @Nullable Refusal check(State state, Seat seat, SeaBattleMove move) {
        return state instanceof Shooting battle ? shooting.check(battle, move) : placing.check(move);
    }

    @Override
    public State apply(State state, Seat seat, SeaBattleMove move, Context context) {
        return state instanceof Shooting battle
                ? shooting.shoot(battle, (Shoot) move, context)
                : placing.place(state, seat, move, context);
    }

    @Override
    public State leave(State state, Seat seat, Departure departure, Context context) {
        context.emit(Seats.ALL, new SeaBattleEvent.PlayerLeft(seat, departure));
        return ShootingRules.end(state, Outcome.win(seat.other(), departure.describe(seat)), context);
    }

    @Override
    public SeaBattleView view(State state, Seat seat) {
        return views.of(state, seat, true, state instanceof Over);
    }

    @Override
    public SeaBattleView reveal(State state) {
        return views.of(state, Seat.FIRST, true, true);
    }

    /** Returns the first seat's view, with both fleets hidden until the match is over. */
    @Override
    public SeaBattleView spectate(State state) {
        return views.of(state, Seat.FIRST, state instanceof Over, state instanceof Over);
    }

    @Override
    public Secrets<State> secrets() {
        return new HiddenShips(grid);
    }

    @Override
    public State resample(SeaBattleView view, Seat seat, Chance random) {
        if (view.phase() == SeaBattleView.Phase.PLACING) {
            return opening.with(
                    seat.other(), placing.unshotBoard(view.enemy().placed() ? randomFleet(random) : List.of()));
        }
        return Shooting.of(
                seat,
                Board.of(Fleet.of(grid, view.own().ships()), view.own()),
                Board.of(new FleetGuesser(view, random).guess(), view.enemy()));
    }

    @Override
    public List<BotType<SeaBattleMove, SeaBattleView>> bots() {
        return List.of(
                BotType.of(
                        "basic",
                        "Finishes a wounded ship, and otherwise shoots at random",
                        seed -> new BasicBot(Chance.seeded(seed))),
                BotType.of(
                        "strong",
                        "Hides its fleet well, and shoots by the odds",
                        seed -> new StrongBot(Chance.seeded(seed))));
    }

    /**
     * Action {@code y * width + x} shoots at a cell, and the one after those places the fleet at random.
     *
     * <p>The tensor is planes by rows by columns. Four planes mark the other board's cells that are not shot, known to be
     * water, hit and sunk; three mark the seat's own ships, the misses among them and the hits. In the next, cell n is
     * the length of the other's n-th ship afloat. Two are all ones while the seat must place or must shoot, and the
     * last holds the length of the ship to place next. Lengths are shares of the longest ship's.
     */
    @Override
    public Encoder<SeaBattleMove, SeaBattleView> encoder() {
        return SeaBattleTensor.encoder(grid);
    }

    /**
     * With {@code ship_by_ship}, the learner places each ship in turn, longest first. The cells have two more runs of
     * actions, in place of the one that places at random: the first lays the next ship across from that cell, and the
     * second down. A place is legal if a short search finds room for the rest of the fleet.
     */
    @Override
    public Map<String, Encoder<SeaBattleMove, SeaBattleView>> otherEncoders() {
        return Map.of("ship_by_ship", new ShipByShip(fleetRules, placing.exampleFleet()));
    }

    @Override
    public String summary() {
        return "Hide a fleet, and be the first to sink the other player's";
    }

    @Override
    public String render(SeaBattleView view, Ink ink) {
        return new Drawing(Grid.of(view), ink).of(view);
    }

    @Override
    public String describe(SeaBattleMove move) {
        return Narration.describe(move);
    }

    @Override
    public String narrate(Record fact) {
        return Narration.narrate(fact);
    }

    @Override
    public SeaBattleMove ask(Observation<SeaBattleMove, SeaBattleView> observation, Prompt prompt) {
        return observation.view().phase() == SeaBattleView.Phase.PLACING
                ? new PlacingDialogue(fleetRules, observation.seat(), prompt).ask()
                : prompt.ask(
                        "Shoot at (like B7)",
                        line -> TypedCells.shot(line, fleetRules.grid().width()));
    }

    @Override
    public String typingHelp() {
        return TypedCells.HELP;
    }
}
