package dev.cellwar.core.replay;

import dev.cellwar.core.Chance;
import java.util.List;
import java.util.function.Supplier;

/** Writes the Java of random types of moves, with one value of each. */
final class GeneratedTypes {
    /** A type and a value of it, as source. {@code mustSave} is false if the manual promises nothing for it. */
    record Sample(String type, String value, boolean mustSave) {}

    private static final List<Sample> LEAVES = List.of(
            new Sample("Integer", "-7", true),
            new Sample("Long", "Long.MIN_VALUE", true),
            new Sample("Short", "(short) 300", true),
            new Sample("Byte", "(byte) -3", true),
            new Sample("Character", "'7'", true),
            new Sample("Boolean", "false", true),
            new Sample("Float", "0.1f", true),
            new Sample("Double", "1e-300", true),
            new Sample("String", "\"12\"", true),
            new Sample("String", "\"{\\u041f\\n\"", true),
            new Sample("BigInteger", "BigInteger.TWO.pow(70)", true),
            new Sample("BigDecimal", "new BigDecimal(\"2.75\")", true),
            new Sample("BigDecimal", "new BigDecimal(\"2.500\")", true),
            new Sample("BigDecimal", "new BigDecimal(\"1E+3\")", true),
            new Sample("Seat", "Seat.THIRD", true),
            new Sample("Seats", "Seats.first(2)", true),
            new Sample("Case", "Case.k", true),
            new Sample("Piece", "Plain.PAWN", true),
            new Sample("Piece", "Black.PAWN", true),
            new Sample("Piece", "new King(1)", true),
            new Sample("King", "new King(2)", true),
            new Sample("Plain", "Plain.PAWN", true),
            new Sample("Double", "Double.NaN", false),
            new Sample("String", "\"\\ud800\"", false),
            new Sample("Object", "5L", false),
            new Sample("Number", "5L", false),
            new Sample("Open", "new Closed()", false),
            new Sample("Lossy", "new Lossy(1, 2)", false));

    private final Chance random;
    private final StringBuilder declarations = new StringBuilder("""
            enum Case { K, k }
            sealed interface Piece {}
            enum Plain implements Piece { PAWN }
            enum Black implements Piece { PAWN }
            record King(int x) implements Piece {}
            record Pair<A, B>(A one, B other) {}
            sealed interface Maybe<T> {}
            record Just<T>(T value) implements Maybe<T> {}
            interface Open {}
            record Closed() implements Open {}
            public record Lossy(int kept, int lost) implements JsonForm<Integer> {
                public Integer jsonForm() { return kept; }
                public static Lossy fromJson(int kept) { return new Lossy(kept, 0); }
            }
            """);
    private int records;

    GeneratedTypes(long seed) {
        random = Chance.seeded(seed);
    }

    String declarations() {
        return declarations.toString();
    }

    /** Returns a new record round a value of any type. */
    Sample record(int depth) {
        Sample part = any(depth);
        String name = "R" + records++;
        boolean isNull = random.below(12) == 0;
        declarations.append("record %s(%s part, short count) {}\n".formatted(name, part.type));
        String value = "new %s(%s, (short) 1)".formatted(name, isNull ? "null" : part.value);
        return new Sample(name, value, part.mustSave && !isNull);
    }

    private Sample any(int depth) {
        if (depth == 0) {
            return random.pick(LEAVES);
        }
        Supplier<Sample> part = () -> any(random.below(depth));
        return switch (random.below(9)) {
            case 0 -> round("List<%s>", "List.<%s>of(%s)", part.get());
            case 1 -> round("Set<%s>", "Set.<%s>of(%s)", part.get());
            case 2 -> round("Optional<%s>", "Optional.<%s>of(%s)", part.get());
            case 3 -> round("Maybe<%s>", "new Just<%s>(%s)", part.get());
            case 4 -> round("List<? extends %s>", "List.<%s>of(%s)", part.get());
            case 5 -> {
                Sample key = part.get();
                Sample map = round("Map<%s, %s>", "Map.<%s, %s>of(%s, %s)", key, part.get());
                // Within a key's JSON a decimal is read as a double.
                yield new Sample(map.type, map.value, map.mustSave && !key.value.contains("BigDecimal"));
            }
            case 6 -> round("Pair<%s, %s>", "new Pair<%s, %s>(%s, %s)", part.get(), part.get());
            case 7 -> {
                Sample sample = round("ArrayList<%s>", "new ArrayList<%s>(List.of(%s))", part.get());
                yield new Sample(sample.type, sample.value, false);
            }
            default -> record(depth - 1);
        };
    }

    private static Sample round(String type, String value, Sample part) {
        return new Sample(type.formatted(part.type), value.formatted(part.type, part.value), part.mustSave);
    }

    private static Sample round(String type, String value, Sample one, Sample other) {
        return new Sample(
                type.formatted(one.type, other.type),
                value.formatted(one.type, other.type, one.value, other.value),
                one.mustSave && other.mustSave);
    }
}
