package dev.cellwar.core.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Properties of random runs of moves, over hands and rows that all sorts of seats see. */
class KnowledgeTest {
    private static final List<Seat> SEATS = Seat.first(3);

    record State(List<Pile<Integer>> piles) {
        State with(int index, Pile<Integer> pile) {
            List<Pile<Integer>> copy = new ArrayList<>(piles);
            copy.set(index, pile);
            return new State(copy);
        }

        State with(int from, int to, Pile.After<Integer, Pile<Integer>> after) {
            return with(from, after.from()).with(to, after.to());
        }

        List<List<Integer>> things() {
            return piles.stream().map(Pile::things).toList();
        }
    }

    private interface Change extends BiFunction<State, Context, State> {}

    private static final int HANDS = 3;
    private static final int FACE_UP = 5;

    private static State start(List<Integer> things, Table table) {
        List<Pile<Integer>> piles = new ArrayList<>(Pile.<Integer>hands(HANDS).list());
        piles.add(Pile.deck(things, table));
        piles.add(Pile.row("held outward", Seats.first(3).without(Seat.FIRST)));
        piles.add(Pile.row("table", Seats.ALL));
        piles.add(Pile.hand("bag", Seats.NONE));
        State state = new State(piles);
        for (int to : List.of(0, 1, 4)) {
            state = state.with(3, to, state.piles.get(3).deal(things.size() / 4, state.piles.get(to), table));
        }
        return state;
    }

    private static boolean isHand(int pile) {
        return pile < HANDS || pile == 6;
    }

    private static Change anyChange(State state, Chance random) {
        int from = random.below(state.piles.size());
        int to = (from + 1 + random.below(state.piles.size() - 1)) % state.piles.size();
        int size = state.piles.get(from).size();
        if (size == 0) {
            return anyChange(state, random);
        }
        int index = random.below(size);
        Seats shown = random.pick(List.of(Seats.ALL, Seats.of(random.pick(SEATS)), Seats.of(random.pick(SEATS))));
        int threshold = random.below(6);
        return switch (random.below(9)) {
            case 0 -> (s, context) -> s.with(from, s.piles.get(from).shuffled(context));
            case 1, 2 -> (s, context) -> s.with(from, s.piles.get(from).shownAt(index, shown, context));
            case 3 -> (s, context) -> s.with(from, to, s.piles.get(from).deal(size, s.piles.get(to), context));
            case 4 ->
                (s, context) -> {
                    Pile<Integer> pile = s.piles.get(from);
                    boolean isMixed = pile.things().stream()
                                    .map(thing -> thing > threshold)
                                    .distinct()
                                    .count()
                            > 1;
                    return isHand(from) && isMixed ? s : s.with(from, pile.hinted(thing -> thing > threshold));
                };
            default -> (s, context) -> s.with(from, to, s.piles.get(from).moveAt(index, s.piles.get(to), context));
        };
    }

    private static State after(int changes, List<Integer> things, long seed) {
        Table table = new Table(seed);
        State state = start(things, table);
        for (int i = 0; i < changes; i++) {
            state = anyChange(state, table).apply(state, table);
        }
        return state;
    }

    private static final List<Integer> WITH_PAIRS = List.of(0, 0, 1, 1, 2, 3, 3, 3, 4, 5, 6, 7);

    @Test
    void aViewNeverChangesWhenOnlyUnknownThingsDo() {
        int changed = 0;
        for (int seed = 0; seed < 400; seed++) {
            State state = after(seed % 20, WITH_PAIRS, seed);
            Seat viewer = SEATS.get(seed % 3);
            State view = Knowledge.view(state, viewer);
            State disguised = Knowledge.guess(state, viewer, Chance.seeded(seed));
            State guessed = Knowledge.guess(view, viewer, Chance.seeded(seed));

            assertThat(List.of(disguised, guessed)).allSatisfy(other -> {
                assertThat(Knowledge.view(other, viewer)).isEqualTo(view);
                assertThat(Json.tree(Knowledge.view(other, null)).equals(Json.tree(Knowledge.view(state, null))))
                        .isTrue();
            });
            changed += disguised.things().equals(state.things()) ? 0 : 1;
        }
        assertThat(changed).isGreaterThan(300);
    }

    @Test
    void aThingIsAlwaysAmongWhatItCouldBe() {
        for (int seed = 0; seed < 400; seed++) {
            for (Pile<Integer> pile : after(seed % 30, WITH_PAIRS, seed).piles) {
                IntStream.range(0, pile.size())
                        .forEach(i -> assertThat(pile.possible(i)).contains(pile.get(i)));
            }
        }
    }

    @Test
    void nothingShowsWhichThingLeftAHandUnseen() {
        for (int seed = 0; seed < 400; seed++) {
            State state = after(seed % 12, WITH_PAIRS, seed);
            Pile<Integer> hand = state.piles.get(0);
            int to = List.of(1, 3, 6).get(seed % 3);
            Set<List<?>> learnt = new HashSet<>();
            for (int index = 0; index < hand.size(); index++) {
                Table table = new Table(0);
                State next = state.with(0, to, hand.moveAt(index, state.piles.get(to), table));
                learnt.add(List.of(Knowledge.view(next, Seat.THIRD), table.heardBy(Seat.THIRD)));
            }

            assertThat(learnt).hasSize(Math.min(1, hand.size()));
        }
    }

    @Test
    void aThingThatLeavesAHandFaceUpTellsNothingOfTheRest() {
        int compared = 0;
        for (int seed = 0; seed < 1500; seed++) {
            State one = after(seed % 12, WITH_PAIRS, seed);
            State other = Knowledge.guess(one, Seat.THIRD, Chance.seeded(seed));
            for (int thing : one.piles.get(0).things()) {
                if (other.piles.get(0).things().contains(thing)) {
                    compared++;
                    assertThat(playedFaceUp(one, thing)).isEqualTo(playedFaceUp(other, thing));
                }
            }
        }
        assertThat(compared).isGreaterThan(1000);
    }

    private static List<?> playedFaceUp(State state, int thing) {
        Table table = new Table(0);
        State next = state.with(0, FACE_UP, state.piles.get(0).move(thing, state.piles.get(FACE_UP), table));
        return List.of(Knowledge.view(next, Seat.THIRD), table.heardBy(Seat.THIRD));
    }

    @Test
    void eventsTellNoMoreThanTheViewsOnEitherSide() {
        for (int seed = 0; seed < 600; seed++) {
            Seat viewer = SEATS.get(seed % 3);
            State one = after(seed % 12, WITH_PAIRS, seed);
            State other = Knowledge.guess(one, viewer, Chance.seeded(seed));
            Change change = anyChange(one, Chance.seeded(-seed));
            Table first = new Table(1);
            Table second = new Table(1);
            List<Pile<Integer>> seen = Knowledge.view(change.apply(one, first), viewer).piles;
            boolean looksSame = seen.equals(Knowledge.view(change.apply(other, second), viewer).piles);

            // Being shown a thing that one knew already changes no view, and says only what the view does.
            List<Object> known =
                    seen.stream().<Object>flatMap(pile -> pile.known().stream()).toList();
            assertThat(first.heardBy(viewer))
                    .allSatisfy(fact -> assertThat(thingsIn(fact)).allMatch(known::contains));
            if (looksSame && first.heardBy(viewer).stream().noneMatch(fact -> fact instanceof PileEvent.Shown)) {
                assertThat(second.heardBy(viewer)).isEqualTo(first.heardBy(viewer));
            }
        }
    }

    private static List<Object> thingsIn(Record fact) {
        return fact instanceof PileEvent.Shown shown
                ? shown.things()
                : fact instanceof PileEvent.Moved moved ? moved.faceUp() : List.of();
    }

    @Test
    void guessesAreEvenOverAllTheDealsThatFit() {
        int hinted = 0;
        for (int seed = 0; seed < 40; seed++) {
            State view = Knowledge.view(after(10, List.of(0, 2, 3, 5, 6), seed), Seat.THIRD);
            Set<List<List<Integer>>> fitting = new HashSet<>();
            List<Integer> unseen = new ArrayList<>(List.of(0, 2, 3, 5, 6));
            view.piles.forEach(pile -> unseen.removeAll(pile.known()));
            fill(view, 0, 0, unseen, new ArrayList<>(List.of(new ArrayList<>())), fitting);
            Map<List<List<Integer>>, Integer> counts = new HashMap<>();
            Chance random = Chance.seeded(seed);
            int each = 100;
            for (int i = 0; i < each * fitting.size(); i++) {
                counts.merge(Knowledge.guess(view, Seat.THIRD, random).things(), 1, Integer::sum);
            }

            assertThat(counts.keySet()).isEqualTo(fitting);
            double chiSquared = counts.values().stream()
                    .mapToDouble(n -> (double) (n - each) * (n - each) / each)
                    .sum();
            assertThat(chiSquared).isLessThan(fitting.size() + 6 * Math.sqrt(2.0 * fitting.size()));
            hinted += Json.tree(view).findValues("hints").stream().anyMatch(hints -> !hints.isEmpty()) ? 1 : 0;
        }
        assertThat(hinted).isGreaterThan(15);
    }

    /** Tries every thing in every unknown place. */
    private static void fill(
            State view,
            int pile,
            int index,
            List<Integer> unseen,
            List<List<Integer>> so,
            Set<List<List<Integer>>> all) {
        if (pile == view.piles.size()) {
            all.add(IntStream.range(0, pile)
                    .mapToObj(i -> isHand(i) ? so.get(i).stream().sorted().toList() : List.copyOf(so.get(i)))
                    .toList());
            return;
        }
        Pile<Integer> seen = view.piles.get(pile);
        if (index == seen.size()) {
            so.add(new ArrayList<>());
            fill(view, pile + 1, 0, unseen, so, all);
            so.remove(pile + 1);
            return;
        }
        for (int thing : seen.isKnown(index) ? List.of(seen.get(index)) : unseen) {
            if (seen.possible(index).contains(thing)) {
                so.get(pile).add(thing);
                fill(
                        view,
                        pile,
                        index + 1,
                        unseen.stream().filter(other -> other != thing).toList(),
                        so,
                        all);
                so.get(pile).remove(index);
            }
        }
    }

    @Test
    void hintsThatLeaveOneDealInBillionsAreMetAtOnce() {
        Table table = new Table(1);
        Pile<Integer> row = Pile.deck(IntStream.range(0, 60).boxed().toList(), table);
        for (int divisor : List.of(2, 3, 5)) {
            row = row.hinted(thing -> thing % divisor == 0);
        }

        Pile<Integer> guess = Knowledge.guess(Knowledge.view(row, Seat.FIRST), Seat.FIRST, table);

        assertThat(guess).isNotEqualTo(row);
        for (int i = 0; i < 60; i++) {
            assertThat(row.possible(i)).contains(guess.get(i));
        }
    }

    @Test
    void aHiddenValueIsGuessedEvenlyAmongWhatHintsLeave() {
        Table table = new Table(1);
        var die = Hidden.of("die", List.of(1, 2, 3, 4, 5, 6), 4, Seats.of(Seat.FIRST), table)
                .hinted(face -> face < 4);
        Map<Integer, Integer> counts = new HashMap<>();
        for (int i = 0; i < 3000; i++) {
            counts.merge(
                    Knowledge.guess(Knowledge.view(die, Seat.SECOND), Seat.SECOND, table)
                            .get(),
                    1,
                    Integer::sum);
        }

        assertThat(counts)
                .containsOnlyKeys(4, 5, 6)
                .allSatisfy((face, count) -> assertThat(count).isBetween(900, 1100));
        assertThat(Knowledge.guess(die, Seat.FIRST, table)).isEqualTo(die);
    }
}
