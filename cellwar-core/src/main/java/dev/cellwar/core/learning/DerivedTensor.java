package dev.cellwar.core.learning;

import dev.cellwar.core.Match;
import dev.cellwar.core.Moves;
import dev.cellwar.core.PerSeat;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.secrets.Hidden;
import dev.cellwar.core.secrets.Pile;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Lays a tensor out from the parts of a match's first view. */
final class DerivedTensor {
    /** A number of this size is halfway from the middle to an end of the range. */
    private static final double TYPICAL_NUMBER = 10;

    private static final String ADVICE = "; give Encoder.derived a function that returns parts of a fixed form";

    @FunctionalInterface
    private interface Filler<T> {
        void fill(T value, Seat viewer, float[] values, int at);
    }

    /** The size of a pile's part is known only once all piles have been met. */
    private record Part(IntSupplier size, Filler<@Nullable Object> filler) {}

    private final int seats;
    private final PileTensors piles = new PileTensors();

    private DerivedTensor(int seats) {
        this.seats = seats;
    }

    static <M, V> Encoder<M, V> encoder(RuleSet<?, M, V> rules, List<? extends M> everyMove, Function<V, ?> parts) {
        int seats = rules.seats();
        V first = Match.start(rules, 0).observe(Seat.FIRST).view();
        Part whole = new DerivedTensor(seats).layOut(parts.apply(first), "view");
        return Encoder.listing(everyMove, List.of(seats + whole.size.getAsInt()), (view, seat, values) -> {
            values[seat.index()] = 1;
            whole.filler.fill(parts.apply(view), seat, values, seats);
        });
    }

    private Part layOut(@Nullable Object first, String path) {
        if (first instanceof Boolean) {
            return part(path, Boolean.class, () -> 1, (flag, viewer, values, at) -> values[at] = flag ? 1 : 0);
        } else if (first instanceof Number) {
            return part(path, Number.class, () -> 1, (number, viewer, values, at) -> values[at] = scaled(number));
        } else if (first instanceof Character) {
            return part(
                    path, Character.class, () -> Byte.SIZE, (letter, viewer, values, at) -> bits(letter, values, at));
        } else if (first instanceof String text && !text.isEmpty()) {
            return sequence(path, String.class, letters(text), DerivedTensor::letters, false);
        } else if (first instanceof Seat) {
            return part(
                    path,
                    Seat.class,
                    () -> seats,
                    (seat, viewer, values, at) -> mark(Seats.of(seat), viewer, values, at));
        } else if (first instanceof Seats) {
            return part(path, Seats.class, () -> seats, this::mark);
        } else if (first instanceof Enum<?> constant) {
            Class<? extends Enum<?>> type = constant.getDeclaringClass();
            int count = type.getEnumConstants().length;
            return part(path, type, () -> count, (each, viewer, values, at) -> values[at + each.ordinal()] = 1);
        } else if (first instanceof Pile<?> pile) {
            piles.meet(pile);
            return part(
                    path,
                    Pile.class,
                    () -> piles.size(pile),
                    (each, viewer, values, at) -> piles.write(pile, each, values, at, path));
        } else if (first instanceof Hidden<?> hidden) {
            Kinds choices = new Kinds();
            choices.addAll(hidden.possible());
            return part(
                    path,
                    Hidden.class,
                    choices::size,
                    (each, viewer, values, at) ->
                            choices.write(each.isKnown() ? each.get() : null, each.possible(), values, at, path));
        } else if (first instanceof PerSeat<?> perSeat) {
            return sequence(
                    path,
                    PerSeat.class,
                    perSeat.list(),
                    each -> each.list(),
                    perSeat.list().size() == seats);
        } else if (first instanceof List<?> list && !list.isEmpty()) {
            return sequence(path, List.class, list, each -> each, false);
        } else if (first instanceof Record record) {
            return components(record, path);
        }
        throw new IllegalArgumentException("no tensor follows from " + path + ", which is " + describe(first) + ADVICE);
    }

    private static <T> Part part(String path, Class<T> type, IntSupplier size, Filler<T> filler) {
        return new Part(size, (value, viewer, values, at) -> {
            if (value == null || !type.isInstance(value)) {
                throw changedForm(path, value);
            }
            filler.fill(type.cast(value), viewer, values, at);
        });
    }

    private static IllegalStateException changedForm(String path, @Nullable Object value) {
        return new IllegalStateException(path + " has changed its form, and is now " + describe(value) + ADVICE);
    }

    private static String describe(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return "a list of " + list.size();
        }
        return value == null ? "null" : "of type " + value.getClass().getSimpleName();
    }

    private static float scaled(Number number) {
        double value = number.doubleValue();
        return (float) (0.5 + value / (2 * (Math.abs(value) + TYPICAL_NUMBER)));
    }

    private static List<Character> letters(String text) {
        return Moves.lazy(text.length(), text::charAt);
    }

    private static void bits(char letter, float[] values, int at) {
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            values[at + bit] = (letter >> bit) & 1;
        }
    }

    private void mark(Seats marked, Seat viewer, float[] values, int at) {
        for (int ahead = 0; ahead < seats; ahead++) {
            values[at + ahead] = marked.contains(Seat.of(1 + (viewer.index() + ahead) % seats)) ? 1 : 0;
        }
    }

    private <T> Part sequence(
            String path, Class<T> type, List<?> first, Function<T, List<?>> itemsOf, boolean beginsWithViewer) {
        List<Part> parts = new ArrayList<>();
        first.forEach(item -> parts.add(layOut(item, path + "[" + parts.size() + "]")));
        return joined(path, type, parts, itemsOf, beginsWithViewer);
    }

    private Part components(Record first, String path) {
        List<Method> accessors = new ArrayList<>();
        List<Part> parts = new ArrayList<>();
        for (RecordComponent component : first.getClass().getRecordComponents()) {
            Method accessor = component.getAccessor();
            // Where this fails, public records of exported packages still work.
            accessor.trySetAccessible();
            accessors.add(accessor);
            parts.add(layOut(read(accessor, first), path + "." + component.getName()));
        }
        return joined(
                path,
                first.getClass(),
                parts,
                record -> accessors.stream()
                        .map(accessor -> read(accessor, record))
                        .toList(),
                false);
    }

    private static @Nullable Object read(Method accessor, Record record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new PluginException(
                    "reading " + record.getClass().getName() + " (is it open to dev.cellwar.core?)", e);
        }
    }

    private static <T> Part joined(
            String path, Class<T> type, List<Part> parts, Function<T, List<?>> itemsOf, boolean beginsWithViewer) {
        IntSupplier size =
                () -> parts.stream().mapToInt(part -> part.size.getAsInt()).sum();
        return part(path, type, size, (whole, viewer, values, from) -> {
            List<?> items = itemsOf.apply(whole);
            if (items.size() != parts.size()) {
                throw changedForm(path, items);
            }
            int at = from;
            for (int i = 0; i < parts.size(); i++) {
                int index = beginsWithViewer ? (viewer.index() + i) % parts.size() : i;
                parts.get(index).filler.fill(items.get(index), viewer, values, at);
                at += parts.get(index).size.getAsInt();
            }
        });
    }
}
