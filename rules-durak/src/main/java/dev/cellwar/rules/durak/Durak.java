package dev.cellwar.rules.durak;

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
import dev.cellwar.rules.durak.bots.BasicBot;
import dev.cellwar.rules.durak.bots.StrongBot;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.MoveSet;
import dev.cellwar.rules.durak.text.Drawing;
import dev.cellwar.rules.durak.text.Narration;
import dev.cellwar.rules.durak.text.TypedMoves;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Durak for two, with throwing in and without transfers: one deal, or a series of them.
 *
 * <pre>{@code
 * var deal = Match.start(new Durak(), seed);
 * var series = Match.start(new Durak(DurakOptions.DEFAULT.withSeries()), seed);
 * }</pre>
 */
public final class Durak
        implements RuleSet<DurakState, DurakMove, DurakView>,
                Configurable<DurakOptions>,
                Leaving<DurakState>,
                Revealing<DurakState, DurakView>,
                Spectating<DurakState, DurakView>,
                Resampling<DurakState, DurakView>,
                ProvidesBots<DurakMove, DurakView>,
                Encodable<DurakMove, DurakView>,
                Terminal<DurakMove, DurakView> {

    private final DurakOptions options;
    private final Dealer dealer;

    /** Creates the rules of one deal with the default options. */
    public Durak() {
        this(DurakOptions.DEFAULT);
    }

    /** Creates the rules with these options. */
    public Durak(DurakOptions options) {
        this.options = options;
        this.dealer = new Dealer(options);
    }

    @Override
    public String id() {
        return "durak";
    }

    @Override
    public DurakOptions options() {
        return options;
    }

    @Override
    public Durak with(DurakOptions options) {
        return new Durak(options);
    }

    @Override
    public DurakState start(Context context) {
        return dealer.start(context);
    }

    @Override
    public Status status(DurakState state) {
        return state.isOver()
                ? Status.over(Objects.requireNonNull(state.bout().deal().outcome()))
                : Status.turn(state.mover());
    }

    /** Returns the number of the bout within its deal. */
    @Override
    public int round(DurakState state) {
        return state.bout().finished() + 1;
    }

    @Override
    public List<DurakMove> moves(DurakState state, Seat seat) {
        return state.legalMoves().list();
    }

    @Override
    public DurakMove sample(DurakState state, Seat seat, Chance random) {
        // The same move as picking from the list, but a take or an end of turn is known sooner.
        Cards cards = state.legalMoves().cards();
        int n = random.below(state.legalMoves().size());
        if (n < cards.size()) {
            return MoveSet.move(cards.nth(n));
        }
        return state.phase() == Phase.DEFENDING ? DurakMove.TAKE : DurakMove.ENDTURN;
    }

    @Override
    public @Nullable Refusal check(DurakState state, Seat seat, DurakMove move) {
        return state.legalMoves().contains(numberOf(move)) ? null : Refusals.explain(state, move);
    }

    @Override
    public DurakState apply(DurakState state, Seat seat, DurakMove move, Context context) {
        DurakState next = state.after(numberOf(move), options.throwInAfterTake());
        if (context.isWatched()) {
            Events.moved(state, move, next, context);
        }
        return next.isOver() ? dealer.finishDeal(next, context) : next;
    }

    private static int numberOf(DurakMove move) {
        if (move instanceof DurakMove.Put put) {
            return put.card().index();
        }
        return move instanceof DurakMove.Take ? MoveSet.TAKE : MoveSet.ENDTURN;
    }

    /** The seat that leaves loses the match, whatever the score. */
    @Override
    public DurakState leave(DurakState state, Seat seat, Departure departure, Context context) {
        return state.ended(state.bout().deal().score(), Outcome.win(seat.other(), departure.describe(seat)));
    }

    @Override
    public DurakView view(DurakState state, Seat seat) {
        return Views.of(state, seat);
    }

    /** Returns the first seat's view, with {@link DurakView#revealed} filled in. */
    @Override
    public DurakView reveal(DurakState state) {
        return Views.revealing(state);
    }

    /** Returns the first seat's view, with only those of its cards that the other seat knows. */
    @Override
    public DurakView spectate(DurakState state) {
        return Views.ofSpectator(state);
    }

    @Override
    public Secrets<DurakState> secrets() {
        return new HiddenCards();
    }

    /** Deals the unseen cards at random, as far as the lead allows. Even in a series, the guessed match ends with this deal's result. */
    @Override
    public DurakState resample(DurakView view, Seat seat, Chance random) {
        return new DealGuesser(view, options).next(random);
    }

    @Override
    public List<BotType<DurakMove, DurakView>> bots() {
        return List.of(
                BotType.of("basic", "Plays its lowest card and saves its trumps", seed -> new BasicBot()),
                BotType.tunable(
                        "strong",
                        "Reads the other hand and solves the endgame; strong:N tries N guesses a move ("
                                + StrongBot.USUAL_GUESSES + ")",
                        StrongBot.USUAL_GUESSES,
                        (seed, guesses) -> new StrongBot(
                                seed, guesses, options.throwInAfterTake(), view -> new DealGuesser(view, options))));
    }

    /**
     * Actions 0 to 35 put a card, in the order of {@link Card#all}; 36 takes, and 37 ends the turn.
     *
     * <p>The tensor is flat. It has 36 values for each of: the hand, those of it that the opponent knows, the opponent's
     * known cards, the open attacks, the beaten ones, the defences, the discards, the trumps and the trump card. Then
     * come the sizes of the hand, the other hand and the deck, whether the seat attacks, the four phases, the limit of
     * attacks, and the shares of the series that the seat has won, lost and drawn.
     */
    @Override
    public Encoder<DurakMove, DurakView> encoder() {
        return DurakTensor.encoder();
    }

    @Override
    public String summary() {
        return "Durak: attack, defend and be the first to run out of cards";
    }

    @Override
    public String render(DurakView view, Ink ink) {
        return new Drawing(view, ink).text();
    }

    @Override
    public String describe(DurakMove move) {
        return move.toString();
    }

    @Override
    public String narrate(Record fact) {
        return Narration.of(fact);
    }

    @Override
    public DurakMove ask(Observation<DurakMove, DurakView> observation, Prompt prompt) {
        return TypedMoves.ask(observation, prompt);
    }

    /** Asks for the number of deals, unless the match is a series already. */
    @Override
    public Map<String, String> askOptions(Prompt prompt) {
        String deals = options.series() ? "" : prompt.ask("How many deals? [1]", Durak::numberOrNothing);
        return deals.isEmpty() || deals.equals("1") ? Map.of() : Map.of("series", "true", "deals", deals);
    }

    private static String numberOrNothing(String answer) {
        if (!answer.matches("[0-9]{0,9}")) {
            throw new BadInputException("Type a number, such as 3.");
        }
        return answer;
    }

    @Override
    public String typingHelp() {
        return TypedMoves.HELP;
    }
}
