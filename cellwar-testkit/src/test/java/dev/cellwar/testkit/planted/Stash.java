package dev.cellwar.testkit.planted;

import static dev.cellwar.testkit.planted.Auction.with;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Resampling;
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
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Secrets that are dealt: each of two players holds three of sixteen cards. A turn puts one face down or
 * discards it face up, and draws. When the deck is out, the higher sum face down wins.
 */
class Stash
        implements RuleSet<Stash.State, Stash.Put, Stash.View>,
                Resampling<Stash.State, Stash.View>,
                Leaving<Stash.State>,
                Terminal<Stash.Put, Stash.View>,
                ProvidesBots<Stash.Put, Stash.View> {
    static final int CARDS = 16;
    static final int HAND = 3;

    record State(Seat mover, List<List<Integer>> hands, List<List<Integer>> down, List<Integer> deck, Seats gone) {
        List<Integer> hand(Seat seat) {
            return hands.get(seat.index());
        }

        List<Integer> down(Seat seat) {
            return down.get(seat.index());
        }

        State withHand(Seat seat, List<Integer> hand) {
            return new State(mover, with(hands, seat.index(), List.copyOf(hand)), down, deck, gone);
        }

        State withDown(Seat seat, List<Integer> cards) {
            return new State(mover, hands, with(down, seat.index(), List.copyOf(cards)), deck, gone);
        }

        State withDeck(List<Integer> cards) {
            return new State(mover, hands, down, List.copyOf(cards), gone);
        }
    }

    record Put(int card, boolean faceUp) {}

    /** Nothing here recalls the discards, which everybody saw. */
    record View(Seat seat, Seat mover, List<Integer> hand, List<Integer> down, int otherDown, int deck, Object extra) {
        View withExtra(Object other) {
            return new View(seat, mover, hand, down, otherDown, deck, other);
        }
    }

    record Discarded(Seat seat, int card) {}

    record Stashed(Seat seat) {}

    record Received(Seat seat, List<Integer> cards) {}

    static List<Integer> joined(List<Integer> one, List<Integer> other) {
        return Stream.concat(one.stream(), other.stream()).toList();
    }

    @Override
    public String id() {
        return "stash";
    }

    @Override
    public State start(Context context) {
        List<Integer> cards = new ArrayList<>(IntStream.range(0, CARDS).boxed().toList());
        context.shuffle(cards);
        List<List<Integer>> hands =
                List.of(List.copyOf(cards.subList(0, HAND)), List.copyOf(cards.subList(HAND, 2 * HAND)));
        Seat.first(2).forEach(seat -> deal(seat, hands.get(seat.index()), context));
        return new State(
                Seat.FIRST,
                hands,
                List.of(List.of(), List.of()),
                List.copyOf(cards.subList(2 * HAND, CARDS)),
                Seats.NONE);
    }

    void deal(Seat seat, List<Integer> cards, Context context) {
        context.emit(Seats.of(seat), new Received(seat, cards));
    }

    @Override
    public Status status(State state) {
        if (!state.gone.isEmpty()) {
            return Status.won(state.gone.list().get(0).other(), "stayed");
        }
        if (!state.deck.isEmpty()) {
            return Status.turn(state.mover);
        }
        int lead = sum(state.down(Seat.FIRST)) - sum(state.down(Seat.SECOND));
        return lead == 0
                ? Status.over(Outcome.draw("level"))
                : Status.won(lead > 0 ? Seat.FIRST : Seat.SECOND, "higher");
    }

    static int sum(List<Integer> cards) {
        return cards.stream().mapToInt(card -> card).sum();
    }

    @Override
    public List<Put> moves(State state, Seat seat) {
        return state.hand(seat).stream()
                .flatMap(card -> Stream.of(new Put(card, false), new Put(card, true)))
                .toList();
    }

    @Override
    public State apply(State state, Seat seat, Put put, Context context) {
        context.emit(Seats.ALL, announcement(seat, put));
        List<Integer> drawn = List.of(state.deck.get(0));
        draw(seat, drawn, context);
        List<Integer> kept =
                state.hand(seat).stream().filter(card -> card != put.card).toList();
        State next = new State(seat.other(), state.hands, state.down, state.deck, state.gone)
                .withHand(seat, joined(kept, drawn))
                .withDeck(state.deck.subList(1, state.deck.size()));
        return put.faceUp ? next : next.withDown(seat, joined(state.down(seat), List.of(put.card)));
    }

    Record announcement(Seat seat, Put put) {
        return put.faceUp ? new Discarded(seat, put.card) : new Stashed(seat);
    }

    void draw(Seat seat, List<Integer> cards, Context context) {
        context.emit(Seats.of(seat), new Received(seat, cards));
    }

    @Override
    public State leave(State state, Seat seat, Departure departure, Context context) {
        return new State(state.mover, state.hands, state.down, state.deck, Seats.of(seat));
    }

    @Override
    public View view(State state, Seat seat) {
        return new View(
                seat,
                state.mover,
                state.hand(seat),
                state.down(seat),
                state.down(seat.other()).size(),
                state.deck.size(),
                state.deck.isEmpty() ? state.down(seat.other()) : List.of());
    }

    @Override
    public Secrets<State> secrets() {
        return (state, viewer, random) -> {
            Seat other = viewer.other();
            List<Integer> unseen = joined(joined(state.hand(other), state.down(other)), state.deck);
            return state.deck.isEmpty()
                    ? state
                    : dealt(state, other, unseen, state.down(other).size(), state.deck.size(), random);
        };
    }

    static State dealt(State state, Seat other, List<Integer> unseen, int down, int deck, Chance random) {
        List<Integer> cards = new ArrayList<>(unseen);
        random.shuffle(cards);
        return state.withHand(other, cards.subList(0, HAND))
                .withDown(other, cards.subList(HAND, HAND + down))
                .withDeck(cards.subList(HAND + down, HAND + down + deck));
    }

    @Override
    public State resample(View view, Seat seat, Chance random) {
        List<Integer> unseen = IntStream.range(0, CARDS)
                .filter(card -> !view.hand.contains(card) && !view.down.contains(card))
                .boxed()
                .toList();
        State own = new State(
                view.mover, List.of(view.hand, view.hand), List.of(view.down, view.down), List.of(), Seats.NONE);
        return dealt(own, seat.other(), unseen, view.otherDown, view.deck, random);
    }

    @Override
    public List<BotType<Put, View>> bots() {
        return List.of(BotType.of("first", "Stashes its first card", seed -> this::choose));
    }

    Put choose(Observation<Put, View> observation) {
        return observation.moves().get(0);
    }

    @Override
    public String summary() {
        return "Stash the higher cards";
    }

    @Override
    public String render(View view, Ink ink) {
        return "You hold " + view.hand + "\n";
    }

    @Override
    public String describe(Put put) {
        return put.toString();
    }

    @Override
    public Put ask(Observation<Put, View> observation, Prompt prompt) {
        while (prompt.ask("Your move?").equals("hint")) {
            prompt.say(hint(observation.view()));
        }
        return observation.moves().get(0);
    }

    String hint(View view) {
        return "Your hand is worth " + sum(view.hand);
    }
}
