package dev.cellwar.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.Observation;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sound games whose shapes look like faults. */
@SuppressWarnings("ArrayRecordComponent")
class FalseAlarmsTest {
    record Card(int rank) {}

    static Stream<RuleSet<?, ?, ?>> games() {
        return Stream.of(new Counts(12, 1), new Counts(3, 2), new Discards(), new Race());
    }

    @ParameterizedTest
    @MethodSource("games")
    void aSoundGamePasses(RuleSet<?, ?, ?> rules) {
        assertThatCode(() -> Laws.of(rules).games(60).check()).doesNotThrowAnyException();
    }

    private static List<Integer> shuffled(IntStream cards, Chance random) {
        List<Integer> deck = new ArrayList<>(cards.boxed().toList());
        random.shuffle(deck);
        return deck;
    }

    private static Status afterTurns(int turns, int last) {
        return turns == last ? Status.over(Outcome.draw("done")) : Status.turn(Seat.of(1 + turns % 2));
    }

    /** Two hands and a stock, each as a count of every rank. A discard is announced, and then forgotten. */
    record Counts(int ranks, int copies) implements RuleSet<Counts.State, Card, Counts.View> {
        record State(int[][] counts, int turns) {
            int[][] copy() {
                return Stream.of(counts).map(int[]::clone).toArray(int[][]::new);
            }
        }

        record View(int[] hand, int turns) {}

        @Override
        public String id() {
            return "counts";
        }

        @Override
        public State start(Context context) {
            List<Integer> deck = shuffled(IntStream.range(0, ranks * copies), context);
            int[][] counts = new int[3][ranks];
            IntStream.range(0, deck.size()).forEach(i -> counts[i % 3][deck.get(i) % ranks]++);
            return new State(counts, 0);
        }

        @Override
        public Status status(State state) {
            return afterTurns(state.turns, 2);
        }

        private List<Card> held(int[] counts) {
            return IntStream.range(0, ranks)
                    .filter(rank -> counts[rank] > 0)
                    .mapToObj(Card::new)
                    .toList();
        }

        @Override
        public List<Card> moves(State state, Seat seat) {
            return held(state.counts[seat.index()]);
        }

        @Override
        public State apply(State state, Seat seat, Card card, Context context) {
            int[][] counts = state.copy();
            counts[seat.index()][card.rank]--;
            context.emit(Seats.ALL, card);
            return new State(counts, state.turns + 1);
        }

        @Override
        public View view(State state, Seat seat) {
            return new View(state.counts[seat.index()].clone(), state.turns);
        }

        @Override
        public Secrets<State> secrets() {
            return (state, viewer, random) -> {
                int[][] counts = state.copy();
                int[] hand = counts[viewer.other().index()];
                int given = random.pick(held(hand)).rank;
                int taken = random.pick(held(counts[2])).rank;
                hand[given]--;
                hand[taken]++;
                counts[2][given]++;
                counts[2][taken]--;
                return new State(counts, state.turns);
            };
        }
    }

    /** No view recalls the face-up pile, so a guess must make one up. A hand is drawn in its hashed order. */
    static final class Discards
            implements RuleSet<Discards.Deal, Card, Discards.Hand>,
                    Resampling<Discards.Deal, Discards.Hand>,
                    Terminal<Card, Discards.Hand> {
        record Deal(List<List<Integer>> hands, List<Integer> pile) {}

        record Hand(Set<Integer> hand, int turns) {}

        /** The ranks share a bucket, so a set keeps them in the order dealt. */
        private static List<Integer> deck(Chance random) {
            return shuffled(IntStream.range(0, 9).map(i -> i * 64), random);
        }

        @Override
        public String id() {
            return "discards";
        }

        @Override
        public Deal start(Context context) {
            List<Integer> deck = deck(context);
            return new Deal(List.of(deck.subList(0, 3), deck.subList(3, 6)), List.of());
        }

        @Override
        public Status status(Deal state) {
            return afterTurns(state.pile.size(), 4);
        }

        @Override
        public List<Card> moves(Deal state, Seat seat) {
            return state.hands.get(seat.index()).stream()
                    .sorted()
                    .map(Card::new)
                    .toList();
        }

        private static Deal with(Seat seat, List<Integer> hand, List<Integer> other, List<Integer> pile) {
            return new Deal(seat == Seat.FIRST ? List.of(hand, other) : List.of(other, hand), pile);
        }

        @Override
        public Deal apply(Deal state, Seat seat, Card card, Context context) {
            context.emit(Seats.ALL, card);
            return with(
                    seat,
                    state.hands.get(seat.index()).stream()
                            .filter(rank -> rank != card.rank)
                            .toList(),
                    state.hands.get(seat.other().index()),
                    Stream.concat(state.pile.stream(), Stream.of(card.rank)).toList());
        }

        @Override
        public Hand view(Deal state, Seat seat) {
            return new Hand(new HashSet<>(state.hands.get(seat.index())), state.pile.size());
        }

        @Override
        public Secrets<Deal> secrets() {
            return (state, viewer, random) -> {
                List<Integer> hand = state.hands.get(viewer.index());
                List<Integer> unseen = deck(random);
                unseen.removeAll(hand);
                unseen.removeAll(state.pile);
                return with(
                        viewer,
                        hand,
                        unseen.subList(
                                0, state.hands.get(viewer.other().index()).size()),
                        state.pile);
            };
        }

        @Override
        public Deal resample(Hand view, Seat seat, Chance random) {
            List<Integer> unseen = deck(random);
            unseen.removeAll(view.hand);
            int held = 6 - view.turns - view.hand.size();
            return with(seat, List.copyOf(view.hand), unseen.subList(0, held), unseen.subList(held, held + view.turns));
        }

        @Override
        public String summary() {
            return "Discard twice";
        }

        @Override
        public String render(Hand view, Ink ink) {
            return view.hand.toString();
        }

        @Override
        public String describe(Card card) {
            return card.toString();
        }

        @Override
        public Card ask(Observation<Card, Hand> observation, Prompt prompt) {
            return observation.moves().get(0);
        }
    }

    /** The first home wins, even if it leaves while the others race on. A move holds an array. */
    static final class Race implements OpenRuleSet<Race.Track, Race.Call>, Leaving<Race.Track> {
        record Track(List<Seat> home, Seats racing) {}

        record Call(int[] faces) {}

        @Override
        public String id() {
            return "race";
        }

        @Override
        public int seats() {
            return 4;
        }

        @Override
        public Track start(Context context) {
            return new Track(List.of(), Seats.first(4));
        }

        @Override
        public Status status(Track state) {
            return state.racing.size() > 1
                    ? Status.turn(state.racing)
                    : Status.won(state.home.isEmpty() ? state.racing.list().get(0) : state.home.get(0), "first home");
        }

        @Override
        public List<Call> moves(Track state, Seat seat) {
            return List.of(new Call(new int[] {1}), new Call(new int[] {2}));
        }

        @Override
        public boolean listsAllMoves(Track state, Seat seat) {
            return false;
        }

        @Override
        public @Nullable Refusal check(Track state, Seat seat, Call call) {
            return call.faces.length == 1 ? null : Refusal.invalid("call one face");
        }

        @Override
        public Track apply(Track state, Seat seat, Call call, Context context) {
            if (context.roll(12) != call.faces[0]) {
                return state;
            }
            return new Track(state.home.isEmpty() ? List.of(seat) : state.home, state.racing.without(seat));
        }

        @Override
        public Track leave(Track state, Seat seat, Departure departure, Context context) {
            return new Track(state.home, state.racing.without(seat));
        }
    }
}
