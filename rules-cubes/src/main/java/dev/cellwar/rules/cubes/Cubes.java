package dev.cellwar.rules.cubes;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.Observation;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import dev.cellwar.core.bots.BotType;
import dev.cellwar.core.bots.ProvidesBots;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.rules.cubes.scoring.Refusals;
import dev.cellwar.rules.cubes.text.Drawing;
import dev.cellwar.rules.cubes.text.Narration;
import dev.cellwar.rules.cubes.text.TypedMoves;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Dice Thousand, for one to eight seats: hold the dice that score, then roll again or bank. The first
 * to bank 1000 wins.
 *
 * <p>Rolls that need no choice happen by themselves, so a seat on turn always has a roll to hold from.
 * Busts show only as {@link CubesEvent events}. The game has no secrets, and its state is its view.
 */
public final class Cubes
        implements OpenRuleSet<CubesView, CubesMove>,
                Configurable<CubesOptions>,
                Leaving<CubesView>,
                ProvidesBots<CubesMove, CubesView>,
                Encodable<CubesMove, CubesView>,
                Terminal<CubesMove, CubesView> {
    /** The total that wins. */
    public static final int TARGET = 1000;

    /** The total from which a player is on the barrel, and may bank only to win. */
    public static final int BARREL = 900;

    private final CubesOptions options;
    private final CubesState opening;

    /** Creates the rules for two players. */
    public Cubes() {
        this(CubesOptions.players(2));
    }

    /** Creates the rules with options. */
    public Cubes(CubesOptions options) {
        this.options = options;
        this.opening = TurnRules.setUp(options);
    }

    /** Returns the rules for one player, who tries to finish in few turns. */
    public static Cubes solitaire() {
        return new Cubes(CubesOptions.players(1));
    }

    @Override
    public String id() {
        return "cubes";
    }

    @Override
    public int seats() {
        return options.playerCount();
    }

    @Override
    public CubesOptions options() {
        return options;
    }

    @Override
    public Cubes with(CubesOptions options) {
        return new Cubes(options);
    }

    @Override
    public CubesView start(Context context) {
        return TurnRules.start(opening, context);
    }

    @Override
    public Status status(CubesView state) {
        return ((CubesState) state).seating().status();
    }

    @Override
    public int round(CubesView state) {
        return state.round();
    }

    @Override
    public List<CubesMove> moves(CubesView state, Seat seat) {
        List<Dice> holds = state.dice().holds();
        List<CubesMove> moves = new ArrayList<>(2 * holds.size());
        for (Dice hold : holds) {
            moves.add(hold.thenRoll());
            if (state.turn().after(state.dice(), hold).mayBank()) {
                moves.add(hold.thenBank());
            }
        }
        return moves;
    }

    @Override
    public CubesMove sample(CubesView state, Seat seat, Chance random) {
        List<Dice> holds = state.dice().holds();
        // Drawing again after a bank that the barrel forbids keeps the moves even, and builds no list.
        while (true) {
            int choice = random.below(2 * holds.size());
            Dice hold = holds.get(choice / 2);
            if (choice % 2 == 0) {
                return hold.thenRoll();
            }
            if (state.turn().after(state.dice(), hold).mayBank()) {
                return hold.thenBank();
            }
        }
    }

    @Override
    public @Nullable Refusal check(CubesView state, Seat seat, CubesMove move) {
        return Refusals.of(move, state.dice(), state.turn());
    }

    @Override
    public CubesView apply(CubesView state, Seat seat, CubesMove move, Context context) {
        return TurnRules.move((CubesState) state, move, context);
    }

    @Override
    public CubesView leave(CubesView state, Seat seat, Departure departure, Context context) {
        return TurnRules.leave((CubesState) state, seat, departure, context);
    }

    @Override
    public List<BotType<CubesMove, CubesView>> bots() {
        return StrategyBot.types();
    }

    /**
     * Each set of dice that can be held has two actions: the even one rolls on, and the odd one banks.
     *
     * <p>The tensor is flat. For each face it marks how many dice show it, from none to five. Then it marks the rolls
     * left, from none to three, and has whether the roll is a strike, its points and the turn's. For each seat, the
     * viewer's first, follow its total, and whether it is on the barrel, on turn and gone. Points are shares of 1000.
     */
    @Override
    public Encoder<CubesMove, CubesView> encoder() {
        return CubesTensor.encoder(seats());
    }

    @Override
    public String summary() {
        return "Dice Thousand: hold the dice that score, then roll again or bank; 1000 wins";
    }

    @Override
    public String render(CubesView view, Ink ink) {
        return Drawing.of(view, ink);
    }

    @Override
    public String describe(CubesMove move) {
        return TypedMoves.describe(move);
    }

    @Override
    public String narrate(Record fact) {
        return fact instanceof CubesEvent event ? Narration.of(event) : "";
    }

    @Override
    public CubesMove ask(Observation<CubesMove, CubesView> observation, Prompt prompt) {
        return TypedMoves.ask(observation.view(), prompt);
    }

    @Override
    public String typingHelp() {
        return TypedMoves.HELP;
    }
}
