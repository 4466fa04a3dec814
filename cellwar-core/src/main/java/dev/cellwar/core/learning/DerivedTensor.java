package dev.cellwar.core.learning;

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
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Lays a tensor out from the forms that each part of a view takes in {@link SampleViews}. */
final class DerivedTensor {
    /** A number of this size is halfway from the middle to an end of the range. */
    private static final double TYPICAL_NUMBER = 10;

    private static final int MOST_ITEMS = 64;

    private static final String ADVICE = "; give Encoder.derived a function that returns simpler parts";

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
        Part whole = new DerivedTensor(seats).layOut(SampleViews.of(rules, parts), "view");
        return Encoder.listing(everyMove, List.of(seats + whole.size.getAsInt()), (view, seat, values) -> {
            values[seat.index()] = 1;
            whole.filler.fill(parts.apply(view), seat, values, seats);
        });
    }

    private Part layOut(List<? extends @Nullable Object> samples, String path) {
        Map<Class<?>, List<Object>> byForm = new LinkedHashMap<>();
        for (Object sample : samples) {
            if (sample != null) {
                byForm.computeIfAbsent(formOf(sample), any -> new ArrayList<>()).add(sample);
            }
        }
        Map<Class<?>, Part> forms = new LinkedHashMap<>();
        byForm.forEach((form, alike) -> forms.put(form, layOutAlike(alike, path)));
        boolean isFixed = forms.size() == 1 && samples.stream().allMatch(Objects::nonNull);
        return isFixed ? forms.values().iterator().next() : oneOf(forms, path);
    }

    private static Class<?> formOf(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass();
        }
        return value instanceof List ? List.class : value instanceof Number ? Number.class : value.getClass();
    }

    /** Each form has a flag, and values of its own. Null sets none. */
    private static Part oneOf(Map<Class<?>, Part> forms, String path) {
        return new Part(() -> forms.size() + sizeOf(forms.values()), (value, viewer, values, from) -> {
            if (value == null) {
                return;
            }
            int at = from;
            for (Map.Entry<Class<?>, Part> form : forms.entrySet()) {
                if (form.getKey() == formOf(value)) {
                    values[at] = 1;
                    form.getValue().filler.fill(value, viewer, values, at + 1);
                    return;
                }
                at += 1 + form.getValue().size.getAsInt();
            }
            throw unforeseen(path, value);
        });
    }

    private Part layOutAlike(List<Object> samples, String path) {
        Object first = samples.get(0);
        if (first instanceof Boolean) {
            return part(path, Boolean.class, () -> 1, (flag, viewer, values, at) -> values[at] = flag ? 1 : 0);
        } else if (first instanceof Number) {
            return part(path, Number.class, () -> 1, (number, viewer, values, at) -> values[at] = scaled(number));
        } else if (first instanceof Character) {
            return part(
                    path, Character.class, () -> Byte.SIZE, (letter, viewer, values, at) -> bits(letter, values, at));
        } else if (first instanceof String) {
            return sequence(path, String.class, samples, DerivedTensor::letters);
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
            piles.meet(samples.stream().<Pile<?>>map(Pile.class::cast).toList());
            return part(
                    path,
                    Pile.class,
                    () -> piles.size(pile),
                    (each, viewer, values, at) -> piles.write(pile, each, values, at, path));
        } else if (first instanceof Hidden) {
            Kinds choices = new Kinds();
            samples.forEach(each -> choices.addAll(((Hidden<?>) each).possible()));
            return part(
                    path,
                    Hidden.class,
                    choices::size,
                    (each, viewer, values, at) ->
                            choices.write(each.isKnown() ? each.get() : null, each.possible(), values, at, path));
        } else if (first instanceof PerSeat) {
            return sequence(path, PerSeat.class, samples, each -> each.list());
        } else if (first instanceof List) {
            return sequence(path, List.class, samples, each -> each);
        } else if (first instanceof Optional) {
            return sequence(path, Optional.class, samples, DerivedTensor::contents);
        } else if (first instanceof Record record) {
            return components(record, samples, path);
        }
        throw new IllegalArgumentException("no tensor follows from " + path + ", which is " + describe(first) + ADVICE);
    }

    private static <T> Part part(String path, Class<T> type, IntSupplier size, Filler<T> filler) {
        return new Part(size, (value, viewer, values, at) -> {
            if (value == null || !type.isInstance(value)) {
                throw unforeseen(path, value);
            }
            filler.fill(type.cast(value), viewer, values, at);
        });
    }

    private static IllegalStateException unforeseen(String path, @Nullable Object value) {
        return new IllegalStateException(
                path + " is " + describe(value) + ", which it never was in the sample matches" + ADVICE);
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

    private static List<?> contents(Optional<?> optional) {
        return optional.stream().toList();
    }

    private <T> Part sequence(String path, Class<T> type, List<Object> samples, Function<T, List<?>> itemsOf) {
        List<List<?>> lists = samples.stream().map(type::cast).map(itemsOf).toList();
        int longest = lists.stream().mapToInt(List::size).max().orElseThrow();
        if (type == Optional.class || longest == 0 || lists.stream().anyMatch(list -> list.size() < longest)) {
            List<@Nullable Object> items = new ArrayList<>();
            lists.forEach(items::addAll);
            return lastItems(path, type, layOut(items, path + "[]"), longest, itemsOf);
        }
        List<Part> parts = new ArrayList<>();
        while (parts.size() < longest) {
            List<@Nullable Object> items = new ArrayList<>();
            lists.forEach(list -> items.add(list.get(parts.size())));
            parts.add(layOut(items, path + "[" + parts.size() + "]"));
        }
        return joined(path, type, parts, itemsOf, type == PerSeat.class && longest == seats);
    }

    /** A sequence whose length changes gives that length, and then its items from the last backwards. */
    private static <T> Part lastItems(
            String path, Class<T> type, Part item, int longest, Function<T, List<?>> itemsOf) {
        int places = Math.min(longest, MOST_ITEMS);
        return part(path, type, () -> 1 + places * item.size.getAsInt(), (whole, viewer, values, at) -> {
            List<?> items = itemsOf.apply(whole);
            values[at] = Math.min(1, (float) items.size() / Math.max(1, longest));
            int size = item.size.getAsInt();
            for (int back = 0; back < Math.min(places, items.size()); back++) {
                item.filler.fill(items.get(items.size() - 1 - back), viewer, values, at + 1 + back * size);
            }
        });
    }

    private Part components(Record first, List<Object> samples, String path) {
        List<Method> accessors = new ArrayList<>();
        List<Part> parts = new ArrayList<>();
        for (RecordComponent component : first.getClass().getRecordComponents()) {
            Method accessor = component.getAccessor();
            // Where this fails, public records of exported packages still work.
            accessor.trySetAccessible();
            accessors.add(accessor);
            List<@Nullable Object> values = new ArrayList<>();
            samples.forEach(sample -> values.add(read(accessor, (Record) sample)));
            parts.add(layOut(values, path + "." + component.getName()));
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

    private static int sizeOf(Collection<Part> parts) {
        return parts.stream().mapToInt(part -> part.size.getAsInt()).sum();
    }

    private static <T> Part joined(
            String path, Class<T> type, List<Part> parts, Function<T, List<?>> itemsOf, boolean beginsWithViewer) {
        return part(path, type, () -> sizeOf(parts), (whole, viewer, values, from) -> {
            List<?> items = itemsOf.apply(whole);
            if (items.size() != parts.size()) {
                throw unforeseen(path, items);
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
