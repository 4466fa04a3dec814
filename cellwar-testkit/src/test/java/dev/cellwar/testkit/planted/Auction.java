package dev.cellwar.testkit.planted;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A secret that a move makes: three players seal bids at once, for three lots. The only highest bid takes a lot. */
class Auction implements RuleSet<Auction.State, Auction.Bid, Auction.View>, Resampling<Auction.State, Auction.View> {
    static final int HIGHEST = 1000;
    static final List<Integer> NO_BIDS = List.of(0, 0, 0);

    record State(int lot, List<Integer> bids, List<Integer> lastBids, List<Integer> won) {
        State withBids(List<Integer> others) {
            return new State(lot, List.copyOf(others), lastBids, won);
        }

        Seats waiting() {
            return Seats.fromJson(
                    Seat.first(3).stream().filter(seat -> bid(seat) == 0).toList());
        }

        int bid(Seat seat) {
            return bids.get(seat.index());
        }

        int highestBeside(Seat viewer) {
            return Collections.max(with(bids, viewer.index(), 0));
        }
    }

    record Bid(int amount) {}

    record View(int lot, int ownBid, Seats waiting, List<Integer> lastBids, List<Integer> won) {}

    record Sealed(Seat bidder) {}

    record Opened(List<Integer> bids) {}

    static <T> List<T> with(List<T> list, int index, T item) {
        List<T> copy = new ArrayList<>(list);
        copy.set(index, item);
        return List.copyOf(copy);
    }

    @Override
    public String id() {
        return "auction";
    }

    @Override
    public int seats() {
        return 3;
    }

    @Override
    public State start(Context context) {
        return new State(1, NO_BIDS, NO_BIDS, NO_BIDS);
    }

    @Override
    public Status status(State state) {
        return state.lot <= 3 ? Status.turn(state.waiting()) : Status.over(outcome(state));
    }

    Outcome outcome(State state) {
        int most = Collections.max(state.won);
        return Collections.frequency(state.won, most) > 1
                ? Outcome.draw("level")
                : Outcome.win(Seat.of(1 + state.won.indexOf(most)), "most lots");
    }

    @Override
    public List<Bid> moves(State state, Seat seat) {
        return IntStream.rangeClosed(1, 10)
                .mapToObj(n -> new Bid(n * HIGHEST / 10))
                .toList();
    }

    @Override
    public State apply(State state, Seat seat, Bid bid, Context context) {
        announce(state, seat, bid, context);
        State next = state.withBids(with(state.bids, seat.index(), bid.amount));
        if (!next.waiting().isEmpty()) {
            return next;
        }
        context.emit(Seats.ALL, new Opened(next.bids));
        int top = Collections.max(next.bids);
        int taker = next.bids.indexOf(top);
        int lots = Collections.frequency(next.bids, top) == 1 ? 1 : 0;
        return new State(state.lot + 1, NO_BIDS, next.bids, with(state.won, taker, state.won.get(taker) + lots));
    }

    void announce(State state, Seat seat, Bid bid, Context context) {
        context.emit(Seats.ALL, new Sealed(seat));
        context.emit(Seats.of(seat), bid);
    }

    @Override
    public View view(State state, Seat seat) {
        return new View(state.lot, state.bid(seat), state.waiting(), state.lastBids, state.won);
    }

    @Override
    public Secrets<State> secrets() {
        return (state, viewer, random) -> redrawn(state, Seats.ALL.without(viewer), random);
    }

    static State redrawn(State state, Seats whose, Chance random) {
        return state.withBids(Seat.first(3).stream()
                .map(seat -> whose.contains(seat) && state.bid(seat) > 0 ? random.roll(HIGHEST) : state.bid(seat))
                .toList());
    }

    @Override
    public State resample(View view, Seat seat, Chance random) {
        List<Integer> bids = Seat.first(3).stream()
                .map(other -> view.waiting.contains(other) ? 0 : random.roll(HIGHEST))
                .toList();
        return new State(view.lot, bids, view.lastBids, view.won);
    }
}
