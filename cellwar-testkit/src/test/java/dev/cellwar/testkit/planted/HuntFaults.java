package dev.cellwar.testkit.planted;

import static dev.cellwar.testkit.planted.Planted.leak;

import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Faults that an author of {@link Hunt} could make. */
final class HuntFaults {
    record Hopeful() {}

    record Bored() {}

    private HuntFaults() {}

    static List<Planted> all() {
        return List.of(
                leak(
                        "the trap is announced as it is set",
                        "may not know what is drawn when the host steps",
                        new Hunt() {
                            @Override
                            Record dusk(int trap) {
                                return new Den(trap);
                            }
                        }),
                leak("the half that the fox hides in is announced", "may not know whether", new Hunt() {
                    @Override
                    void tellOfHiding(Den den, Context context) {
                        context.emit(Seats.ALL, new Den(den.number() / 6));
                    }
                }),
                leak("a map keyed by dens marks the fox", "changed its view", new Hunt() {
                    @Override
                    Object hunterKnows(State state) {
                        return Map.of(new Den(state.fox()), "rustling");
                    }
                }),
                leak("a fraction in the view is the distance", "changed its view", new Hunt() {
                    @Override
                    Object hunterKnows(State state) {
                        return BigDecimal.valueOf(state.fox(), 2);
                    }
                }),
                leak("the class of a mood tells of the trap", "Java code can read", new Hunt() {
                    @Override
                    Object hunterKnows(State state) {
                        return state.fox() == state.trap() ? new Hopeful() : new Bored();
                    }
                }),
                leak("the searches are listed nearest first", "its legal moves", new Hunt() {
                    @Override
                    public List<Den> moves(State state, Seat seat) {
                        List<Den> dens = new ArrayList<>(super.moves(state, seat));
                        dens.add(0, dens.remove(state.fox()));
                        return dens;
                    }
                }),
                leak("the fox is warned off the trap", "its legal moves", new Hunt() {
                    @Override
                    public List<Den> moves(State state, Seat seat) {
                        return super.moves(state, seat).stream()
                                .filter(den -> den.number() != state.trap())
                                .toList();
                    }
                }),
                leak("a trapped fox acts again at once", "who may act", new Hunt() {
                    @Override
                    public Status status(State state) {
                        return state.phase() == Phase.SEARCHING && state.fox() == state.trap()
                                ? Status.turn(Seats.first(2))
                                : super.status(state);
                    }
                }),
                leak("the outcome names the last den", "the outcome", new Hunt() {
                    @Override
                    public Status status(State state) {
                        return state.night() > NIGHTS
                                ? Status.won(FOX, "hid in den " + state.fox())
                                : super.status(state);
                    }
                }),
                leak("the trap is missing from secrets", "/trap", new Hunt() {
                    @Override
                    public Secrets<State> secrets() {
                        return (state, viewer, random) ->
                                state.hiding(viewer == FOX ? state.fox() : random.below(DENS), state.trap());
                    }
                }),
                leak("the fox is missing from secrets", "never changes /fox", new Hunt() {
                    @Override
                    public Secrets<State> secrets() {
                        return (state, viewer, random) -> state.hiding(state.fox(), random.below(DENS));
                    }
                }),
                leak("no secrets are declared", "Secrets.none()", new Hunt() {
                    @Override
                    public Secrets<State> secrets() {
                        return Secrets.none();
                    }
                }));
    }
}
