package dev.cellwar.testkit.planted;

import static dev.cellwar.testkit.planted.Planted.leak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.core.text.Ink;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.Variant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** Faults that an author of {@link Stash} could make. */
final class StashFaults {
    record Backs(List<Integer> cards) implements JsonForm<Integer> {
        @Override
        public Integer jsonForm() {
            return cards.size();
        }
    }

    private StashFaults() {}

    static List<Planted> all() {
        return List.of(
                leak("the hand is missing from secrets, and there is no guess", "hand", new Variant<>(new Stash()) {
                    @Override
                    public Secrets<Stash.State> secrets() {
                        return (state, viewer, random) -> {
                            Seat other = viewer.other();
                            List<Integer> unseen = Stash.joined(state.down(other), state.deck());
                            List<Integer> cards = new ArrayList<>(unseen);
                            random.shuffle(cards);
                            int down = state.down(other).size();
                            return state.deck().isEmpty()
                                    ? state
                                    : state.withDown(other, cards.subList(0, down))
                                            .withDeck(cards.subList(down, cards.size()));
                        };
                    }
                }),
                leak("the deal is told to both", "told it other events", new Stash() {
                    @Override
                    void deal(Seat seat, List<Integer> cards, Context context) {
                        context.emit(Seats.ALL, new Received(seat, cards));
                    }
                }),
                leak("a drawn card is told to both", "the events that it hears", new Stash() {
                    @Override
                    void draw(Seat seat, List<Integer> cards, Context context) {
                        context.emit(Seats.ALL, new Received(seat, cards));
                    }
                }),
                leak("a card put face down is named", "may not know whether", new Stash() {
                    @Override
                    Record announcement(Seat seat, Put put) {
                        return put;
                    }
                }),
                leak("leaving shows the deck", "the events that it hears when player", new Stash() {
                    @Override
                    public State leave(State state, Seat seat, Departure departure, Context context) {
                        context.emit(Seats.ALL, new Received(seat, state.deck()));
                        return super.leave(state, seat, departure, context);
                    }
                }),
                leak("the view has the sum face down", "changed its view at /extra", new Stash() {
                    @Override
                    public View view(State state, Seat seat) {
                        return super.view(state, seat).withExtra(sum(state.down(seat.other())));
                    }
                }),
                leak("the view has a hand whose JSON is its size", "Java code can read", new Stash() {
                    @Override
                    public View view(State state, Seat seat) {
                        return super.view(state, seat).withExtra(new Backs(state.hand(seat.other())));
                    }
                }),
                leak("the view lists the unseen cards in their true order", "Java code can read", new Stash() {
                    @Override
                    public View view(State state, Seat seat) {
                        return super.view(state, seat)
                                .withExtra(new LinkedHashSet<>(joined(
                                        joined(state.hand(seat.other()), state.down(seat.other())), state.deck())));
                    }
                }),
                leak("a refusal says where a card is", "the answer to", new Stash() {
                    @Override
                    public Refusal check(State state, Seat seat, Put put) {
                        return state.deck().contains(put.card())
                                ? Refusal.invalid("that card is in the deck")
                                : super.check(state, seat, put);
                    }
                }),
                leak("the drawing reads a state kept in a field", "its drawing", new Stash() {
                    private State latest;

                    @Override
                    public Status status(State state) {
                        latest = state;
                        return super.status(state);
                    }

                    @Override
                    public String render(View view, Ink ink) {
                        return super.render(view, ink) + "Next: " + latest.deck();
                    }
                }),
                leak("the hint reads a state kept in a field", "what the terminal tells it", new Stash() {
                    private State latest;

                    @Override
                    public Status status(State state) {
                        latest = state;
                        return super.status(state);
                    }

                    @Override
                    String hint(View view) {
                        return "You will draw " + latest.deck().get(0);
                    }
                }),
                leak("a bot reads a state kept in a field", "the move of the bot first", new Stash() {
                    private State latest;

                    @Override
                    public Status status(State state) {
                        latest = state;
                        return super.status(state);
                    }

                    @Override
                    Put choose(Observation<Put, View> observation) {
                        return observation.moves().get(latest.deck().get(0) % 6);
                    }
                }),
                leak("the deck is missing from secrets", "never changes /deck", new Stash() {
                    @Override
                    public Secrets<State> secrets() {
                        return (state, viewer, random) -> {
                            Seat other = viewer.other();
                            List<Integer> unseen = joined(state.hand(other), state.down(other));
                            return state.deck().isEmpty()
                                    ? state
                                    : dealt(
                                                    state,
                                                    other,
                                                    unseen,
                                                    state.down(other).size(),
                                                    0,
                                                    random)
                                            .withDeck(state.deck());
                        };
                    }
                }),
                leak("the cards face down are missing from secrets", "never changes /down", new Stash() {
                    @Override
                    public Secrets<State> secrets() {
                        return (state, viewer, random) -> {
                            Seat other = viewer.other();
                            return dealt(
                                            state,
                                            other,
                                            joined(state.hand(other), state.deck()),
                                            0,
                                            state.deck().size(),
                                            random)
                                    .withDown(other, state.down(other));
                        };
                    }
                }),
                leak("a guess deals the own hand again", "changed that view at /hand", new Stash() {
                    @Override
                    public State resample(View view, Seat seat, Chance random) {
                        State guess = super.resample(view, seat, random);
                        return guess.withHand(seat, guess.hand(seat.other())).withHand(seat.other(), view.hand());
                    }
                }),
                leak("a guess is wrong at the last card", "changed that view", new Stash() {
                    @Override
                    public State resample(View view, Seat seat, Chance random) {
                        State guess = super.resample(view, seat, random);
                        return view.deck() == 1 ? guess.withDeck(List.of()) : guess;
                    }
                }),
                new Planted("the leaver wins", Law.LIVE, "wins by leaving", new Stash() {
                    @Override
                    public State leave(State state, Seat seat, Departure departure, Context context) {
                        return super.leave(state, seat.other(), departure, context);
                    }
                }));
    }
}
