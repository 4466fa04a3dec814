package dev.cellwar.testkit.planted;

import static dev.cellwar.testkit.planted.Planted.leak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.testkit.Law;
import java.util.List;

/** Faults that an author of {@link Auction} could make. */
final class AuctionFaults {

    private AuctionFaults() {}

    static List<Planted> all() {
        return List.of(
                leak("a bid is announced as it is sealed", "may not know whether", new Auction() {
                    @Override
                    void announce(State state, Seat seat, Bid bid, Context context) {
                        context.emit(Seats.ALL, bid);
                    }
                }),
                leak("a bid is told to the next seat", "may not know whether", new Auction() {
                    @Override
                    void announce(State state, Seat seat, Bid bid, Context context) {
                        context.emit(Seats.of(seat.next(3)), bid);
                    }
                }),
                leak("only a high bid is announced", "may not know whether", new Auction() {
                    @Override
                    void announce(State state, Seat seat, Bid bid, Context context) {
                        if (bid.amount() > HIGHEST / 2) {
                            context.emit(Seats.ALL, new Sealed(seat));
                        }
                    }
                }),
                leak("an event says that a bid leads", "the events that it hears", new Auction() {
                    @Override
                    void announce(State state, Seat seat, Bid bid, Context context) {
                        context.emit(Seats.of(seat), new Bid(state.highestBeside(seat) > bid.amount() ? 0 : 1));
                    }
                }),
                leak("sample outbids the others", "sample", new Auction() {
                    @Override
                    public Bid sample(State state, Seat seat, Chance random) {
                        return moves(state, seat).get(Math.min(9, state.highestBeside(seat) / 100));
                    }
                }),
                leak("listsAllMoves depends on the bids", "listsAllMoves", new Auction() {
                    @Override
                    public boolean listsAllMoves(State state, Seat seat) {
                        return state.highestBeside(seat) % 2 == 0;
                    }
                }),
                leak("the round is the sum of the bids", "the round", new Auction() {
                    @Override
                    public int round(State state) {
                        return Stash.sum(state.bids());
                    }
                }),
                leak("losing bids are not offered", "its legal moves", new Auction() {
                    @Override
                    public List<Bid> moves(State state, Seat seat) {
                        return super.moves(state, seat).stream()
                                .filter(bid -> bid.amount() >= state.highestBeside(seat))
                                .toList();
                    }
                }),
                leak("one rival is missing from secrets", "/bids/", new Auction() {
                    @Override
                    public Secrets<State> secrets() {
                        return (state, viewer, random) -> redrawn(state, Seats.of(viewer.next(3)), random);
                    }
                }),
                leak("secrets covers only the first lot", "then changes nothing", new Auction() {
                    @Override
                    public Secrets<State> secrets() {
                        return (state, viewer, random) ->
                                state.lot() == 1 ? super.secrets().disguise(state, viewer, random) : state;
                    }
                }),
                leak("no secrets are declared", "Secrets.none()", new Auction() {
                    @Override
                    public Secrets<State> secrets() {
                        return Secrets.none();
                    }
                }),
                leak("a guess starts the auction again", "changed that view", new Auction() {
                    @Override
                    public State resample(View view, Seat seat, Chance random) {
                        return new State(1, NO_BIDS, NO_BIDS, NO_BIDS);
                    }
                }),
                leak("a guess forgets the lots won", "changed that view at /won", new Auction() {
                    @Override
                    public State resample(View view, Seat seat, Chance random) {
                        return new State(
                                view.lot(), super.resample(view, seat, random).bids(), view.lastBids(), NO_BIDS);
                    }
                }),
                new Planted(
                        "the winner is counted from the wrong end",
                        Law.LIVE,
                        "player 4 wins, but has no seat",
                        new Auction() {
                            @Override
                            Outcome outcome(State state) {
                                return super.outcome(state)
                                        .winner()
                                        .map(seat -> Outcome.win(Seat.of(seat.number() + 1), "most lots"))
                                        .orElse(Outcome.draw("level"));
                            }
                        }),
                new Planted("a tie is a win for nobody", Law.LIVE, "has no winner", new Auction() {
                    @Override
                    Outcome outcome(State state) {
                        return new Outcome(
                                Outcome.Kind.WIN, super.outcome(state).winners(), "most lots");
                    }
                }),
                new Planted("a draw has winners", Law.LIVE, "has the winners", new Auction() {
                    @Override
                    Outcome outcome(State state) {
                        return new Outcome(Outcome.Kind.DRAW, Seats.first(2), "level");
                    }
                }));
    }
}
