package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import java.util.List;

/** One change to a match, which can be made to several copies of it. */
sealed interface Step<M> {
    void takeIn(Match<M, ?> match);

    /** Returns the move or the step that a log's entry records. */
    static <M> Step<M> of(Entry<M> entry) {
        if (entry instanceof Entry.Played<M> played) {
            return new Play<>(played.seat(), played.move());
        }
        if (entry instanceof Entry.Stepped) {
            return new Tick<>();
        }
        throw new IllegalArgumentException("after its start, a history holds only moves and steps, not " + entry);
    }

    /** Picks a move, a step or now and then a departure, in a match that is not over. */
    static <M> Step<M> choose(Match<M, ?> match, Chance random, int departureOdds) {
        List<Seat> present = Seat.first(match.rules().seats()).stream()
                .filter(seat -> !match.departed().contains(seat))
                .toList();
        if (departureOdds > 0 && !present.isEmpty() && random.below(departureOdds) == 0) {
            return new Leave<>(random.pick(present), random.pick(List.of(Departure.values())));
        }
        if (match.needsStep()) {
            return new Tick<>();
        }
        return Play.choose(match, random.pick(match.acting().list()), random);
    }

    record Play<M>(Seat seat, M move) implements Step<M> {
        static <M> Play<M> choose(Match<M, ?> match, Seat seat, Chance random) {
            List<M> listed = match.observe(seat).moves();
            boolean fromList = !listed.isEmpty() && random.below(2) == 0;
            return new Play<>(
                    seat, fromList ? random.pick(listed) : match.observe(seat).sample(random));
        }

        String shown() {
            return Json.tagged(move).toString();
        }

        @Override
        public void takeIn(Match<M, ?> match) {
            match.play(seat, move);
        }

        @Override
        public String toString() {
            return "player " + seat + " plays " + shown();
        }
    }

    record Leave<M>(Seat seat, Departure departure) implements Step<M> {
        @Override
        public void takeIn(Match<M, ?> match) {
            match.leave(seat, departure);
        }

        @Override
        public String toString() {
            return departure.describe(seat);
        }
    }

    record Tick<M>() implements Step<M> {
        @Override
        public void takeIn(Match<M, ?> match) {
            match.step();
        }

        @Override
        public String toString() {
            return "the host steps";
        }
    }
}
