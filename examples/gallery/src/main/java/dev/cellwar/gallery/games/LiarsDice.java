package dev.cellwar.gallery.games;

import dev.cellwar.core.Context;
import dev.cellwar.core.PerSeat;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.core.secrets.Hidden;
import dev.cellwar.core.secrets.SecretRuleSet;
import dev.cellwar.core.text.Ink;
import dev.cellwar.gallery.games.LiarsDice.Move;
import dev.cellwar.gallery.games.LiarsDice.State;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

@Help("Liar's dice: a die each, sixes wild; bid higher, or call the last bid a lie")
public final class LiarsDice implements SecretRuleSet<State, Move>, Scoring<State>, Encodable<Move, State> {
    private static final List<Integer> FACES = List.of(1, 2, 3, 4, 5, 6);
    private static final List<Move> BIDS = Stream.of(1, 2)
            .flatMap(quantity -> FACES.stream().<Move>map(face -> new Bid(quantity, face)))
            .toList();

    public sealed interface Move {}

    public record Bid(int quantity, int face) implements Move {}

    public record Liar() implements Move {}

    public record State(PerSeat<Hidden<Integer>> dice, Optional<Bid> bid, Seat mover, boolean called) {}

    @Override
    public State start(Context context) {
        var dice = PerSeat.of(2, seat -> Hidden.drawn("cup " + seat, FACES, Seats.of(seat), context));
        return new State(dice, Optional.empty(), Seat.FIRST, false);
    }

    @Override
    public Status status(State state) {
        return state.called ? Status.byScores(this, state, "the dice were shown") : Status.turn(state.mover);
    }

    @Override
    public List<Move> moves(State state, Seat seat) {
        return state.bid
                .map(last -> Stream.concat(BIDS.stream().skip(BIDS.indexOf(last) + 1L), Stream.of(new Liar()))
                        .toList())
                .orElse(BIDS);
    }

    @Override
    public State apply(State state, Seat seat, Move move, Context context) {
        context.announce(seat, move);
        return move instanceof Bid bid
                ? new State(state.dice, Optional.of(bid), seat.other(), false)
                : new State(state.dice.map(die -> die.shown(Seats.ALL, context)), state.bid, seat, true);
    }

    @Override
    public double score(State state, Seat seat) {
        Bid bid = state.bid.orElseThrow();
        boolean wasLie = state.dice
                        .seatsWhere(die -> die.get() == bid.face || die.get() == 6)
                        .size()
                < bid.quantity;
        return wasLie == (seat == state.mover) ? 1 : -1;
    }

    @Override
    public Range scoreRange() {
        return new Range(-1, 1);
    }

    @Override
    public Encoder<Move, State> encoder() {
        return Encoder.derived(
                this, Stream.concat(BIDS.stream(), Stream.of(new Liar())).toList());
    }

    @Override
    public String render(State view, Ink ink) {
        return "Dice " + view.dice + "\n"
                + view.bid
                        .map(bid -> "Bid: " + bid.quantity + " of face " + bid.face)
                        .orElse("No bid") + "\n";
    }
}
