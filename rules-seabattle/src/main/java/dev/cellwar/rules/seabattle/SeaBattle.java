package dev.cellwar.rules.seabattle;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.Moves;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.Revealing;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.core.bots.BotType;
import dev.cellwar.core.bots.ProvidesBots;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.rules.seabattle.SeaBattleMove.Shoot;
import dev.cellwar.rules.seabattle.State.Over;
import dev.cellwar.rules.seabattle.State.Placing;
import dev.cellwar.rules.seabattle.State.Shooting;
import java.util.List;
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
                Resampling<State, SeaBattleView>,
                ProvidesBots<SeaBattleMove, SeaBattleView>,
                Terminal<SeaBattleMove, SeaBattleView> {
    private static final Status BOTH_PLACE = Status.turn(Seats.first(2));
    private static final Refusal FLEET_FIRST = new Refusal("WrongPhase", "place your fleet before you shoot");
    private static final Refusal FLEET_IS_PLACED = new Refusal("WrongPhase", "your fleet is already placed");

    private final SeaBattleOptions options;
    private final Sea sea;
    private final FleetRules fleetRules;
    private final Shipyard shipyard;
    private final Views views;
    private final Shoot[] shotAt;
    private final Cells allCells;
    private final State opening;

    /** Creates the rules with the default options. */
    public SeaBattle() {
        this(SeaBattleOptions.DEFAULT);
    }

    /** Creates the rules, or throws a {@link BadInputException} if the fleet does not fit or the position is bad. */
    public SeaBattle(SeaBattleOptions options) {
        this.options = options;
        sea = Sea.of(options.width(), options.height(), options.shipsMayTouch());
        fleetRules = new FleetRules(sea, options.fleet());
        views = new Views(sea, options);
        allCells = Cells.all(sea.area());
        shotAt = new Shoot[sea.area()];
        for (int cell = 0; cell < shotAt.length; cell++) {
            shotAt[cell] = new Shoot(sea.cell(cell).x(), sea.cell(cell).y());
        }
        Position position = options.position().orElse(null);
        if (position == null) {
            opening = new Placing(untouched(List.of()), untouched(List.of()));
            shipyard = Shipyard.fitting(fleetRules);
        } else {
            opening = battle(given(position.first(), "first"), given(position.second(), "second"), position.turn());
            shipyard =
                    new Shipyard(fleetRules, opening.board(Seat.FIRST).fleet().sorted());
        }
    }

    private Board untouched(List<Ship> ships) {
        return new Board(Fleet.of(sea, ships), allCells);
    }

    private Board given(Position.Side side, String key) {
        String place = "position: " + key + ": ";
        String fault = fleetRules.fault(side.ships());
        if (fault != null) {
            throw new BadInputException(place + fault);
        }
        Cells unshot = allCells;
        for (Cell shot : side.shots()) {
            Refusal refusal = checkShot(unshot, shot.x(), shot.y());
            if (refusal != null) {
                throw new BadInputException(place + refusal.message());
            }
            unshot = unshot.without(sea.index(shot.x(), shot.y()));
        }
        Board board = new Board(Fleet.of(sea, side.ships()), unshot);
        if (!board.isAfloat()) {
            throw new BadInputException(place + "every ship is already sunk");
        }
        return board;
    }

    private static Shooting battle(Board first, Board second, Seat shooter) {
        return shooter == Seat.FIRST ? Shooting.of(shooter, first, second) : Shooting.of(shooter, second, first);
    }

    /** Returns a random legal fleet, for instance to show to a player before it is placed. */
    public List<Ship> randomFleet(Chance random) {
        return shipyard.place(random);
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
        if (state instanceof Over over) {
            return Status.over(over.outcome());
        }
        if (state.board(Seat.FIRST).fleet().isPlaced()) {
            return Status.turn(Seat.SECOND);
        }
        return state.board(Seat.SECOND).fleet().isPlaced() ? Status.turn(Seat.FIRST) : BOTH_PLACE;
    }

    @Override
    public List<SeaBattleMove> moves(State state, Seat seat) {
        if (state instanceof Shooting battle) {
            Cells targets = battle.targetUnshot();
            return Moves.lazy(targets.size(), rank -> shotAt[targets.get(rank)]);
        }
        return List.of(new SeaBattleMove.AutoPlace(), new SeaBattleMove.Place(shipyard.example()));
    }

    @Override
    public boolean listsAllMoves(State state, Seat seat) {
        return state instanceof Shooting;
    }

    @Override
    public SeaBattleMove sample(State state, Seat seat, Chance random) {
        if (state instanceof Shooting battle) {
            Cells targets = battle.targetUnshot();
            return shotAt[targets.get(random.below(targets.size()))];
        }
        return new SeaBattleMove.Place(randomFleet(random));
    }

    @Override
    public @Nullable Refusal check(State state, Seat seat, SeaBattleMove move) {
        if (state instanceof Shooting battle) {
            return move instanceof Shoot shot ? checkShot(battle.targetUnshot(), shot.x(), shot.y()) : FLEET_IS_PLACED;
        }
        return move instanceof Shoot ? FLEET_FIRST : checkFleet(move);
    }

    private @Nullable Refusal checkShot(Cells unshot, int x, int y) {
        if (!sea.contains(x, y)) {
            return new Refusal("OffBoard", new Cell(x, y) + " is off the " + sea);
        }
        return unshot.contains(sea.index(x, y))
                ? null
                : new Refusal("AlreadyShot", new Cell(x, y) + " has already been shot");
    }

    private @Nullable Refusal checkFleet(SeaBattleMove move) {
        String fault;
        try {
            fault = move instanceof SeaBattleMove.AutoPlace ? null : fleetRules.fault(shipsOf(move));
        } catch (BadInputException unreadable) {
            fault = unreadable.getMessage();
        }
        return fault == null ? null : new Refusal("InvalidFleet", fault);
    }

    private List<Ship> shipsOf(SeaBattleMove move) {
        return move instanceof SeaBattleMove.PlaceGrid grid
                ? GridReader.read(fleetRules, grid.cells())
                : ((SeaBattleMove.Place) move).ships();
    }

    @Override
    public State apply(State state, Seat seat, SeaBattleMove move, Context context) {
        return state instanceof Shooting battle
                ? shoot(battle, (Shoot) move, context)
                : place(state, seat, move, context);
    }

    private State place(State state, Seat seat, SeaBattleMove move, Context context) {
        List<Ship> ships = move instanceof SeaBattleMove.AutoPlace ? randomFleet(drawSeed(context)) : shipsOf(move);
        State placed = state.with(seat, untouched(ships));
        context.emit(Seats.ALL, new SeaBattleEvent.FleetPlaced(seat));
        if (!placed.board(seat.other()).fleet().isPlaced()) {
            return placed;
        }
        Seat shooter = Seat.of(context.roll(2));
        context.emit(Seats.ALL, new SeaBattleEvent.BattleBegan(shooter));
        return battle(placed.board(Seat.FIRST), placed.board(Seat.SECOND), shooter);
    }

    /** Two draws keep the log short however long placing takes, and give too many seeds for an opponent to try. */
    private static Chance drawSeed(Context context) {
        long high = context.below(Integer.MAX_VALUE);
        return Chance.seeded((high << 31) | context.below(Integer.MAX_VALUE));
    }

    private State shoot(Shooting battle, Shoot shot, Context context) {
        Seat shooter = battle.shooter();
        int cell = sea.index(shot.x(), shot.y());
        Board target = new Board(battle.targetFleet(), battle.targetUnshot().without(cell));
        if (context.isWatched()) {
            context.emit(Seats.ALL, target.report(sea, shooter, shot));
        }
        if (target.fleet().cells().contains(cell)) {
            if (!target.isAfloat()) {
                return end(battle.with(shooter.other(), target), Outcome.win(shooter, "sank every ship"), context);
            }
            if (options.hitShootsAgain()) {
                return Shooting.of(shooter, battle.own(), target);
            }
        }
        return Shooting.of(shooter.other(), target, battle.own());
    }

    @Override
    public State leave(State state, Seat seat, Departure departure, Context context) {
        context.emit(Seats.ALL, new SeaBattleEvent.PlayerLeft(seat, departure));
        return end(state, Outcome.win(seat.other(), departure.describe(seat)), context);
    }

    private static Over end(State state, Outcome outcome, Context context) {
        Over over = new Over(state.board(Seat.FIRST), state.board(Seat.SECOND), outcome);
        if (context.isWatched()) {
            context.emit(
                    Seats.ALL,
                    new SeaBattleEvent.FleetsShown(
                            over.first().fleet().sorted(), over.second().fleet().sorted()));
        }
        return over;
    }

    @Override
    public SeaBattleView view(State state, Seat seat) {
        return views.of(state, seat, state instanceof Over);
    }

    @Override
    public SeaBattleView reveal(State state) {
        return views.of(state, Seat.FIRST, true);
    }

    @Override
    public Secrets<State> secrets() {
        return (state, viewer, random) -> state instanceof Over
                ? state
                : state.with(viewer.other(), state.board(viewer.other()).disguised(sea, random));
    }

    @Override
    public State resample(SeaBattleView view, Seat seat, Chance random) {
        if (view.phase() == SeaBattleView.Phase.PLACING) {
            return opening.with(seat.other(), untouched(view.enemy().placed() ? randomFleet(random) : List.of()));
        }
        return Shooting.of(
                seat,
                new Board(Fleet.of(sea, view.own().ships()), view.own().unshot()),
                new Board(new Guesser(view, random).guess(), view.enemy().unshot()));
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
                        "Works out where the ships most likely are",
                        seed -> new StrongBot(Chance.seeded(seed))));
    }

    @Override
    public String summary() {
        return "Hide a fleet, and be the first to sink the other player's";
    }

    @Override
    public String render(SeaBattleView view, Ink ink) {
        return new Drawing(view.sea(), ink).of(view);
    }

    @Override
    public String describe(SeaBattleMove move) {
        return Phrases.describe(move);
    }

    @Override
    public String narrate(Record fact) {
        return Phrases.narrate(fact);
    }

    @Override
    public SeaBattleMove ask(Observation<SeaBattleMove, SeaBattleView> observation, Prompt prompt) {
        return observation.view().phase() == SeaBattleView.Phase.PLACING
                ? new PlacingDialogue(fleetRules, observation.seat(), prompt).ask()
                : prompt.ask("Shoot at (like B7)", SeaBattleMove::shoot);
    }
}
