package dev.cellwar.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;

/** A seeded fuzzer for parsers: it damages good samples in ways that repeat. */
public final class Mutator {
    private static final List<String> TOKENS = List.of(
            "0",
            "-1",
            "1",
            "9",
            "256",
            "2147483647",
            "2147483648",
            "-2147483649",
            "4294967295",
            "4294967296",
            "99999999999999999999999",
            "1e999",
            "0.5",
            "NaN",
            "null",
            "true",
            "\"\"",
            "[]",
            "{}",
            "[",
            "]",
            "{",
            "}",
            "\"",
            ",",
            ";",
            ":",
            "=",
            "\n",
            "\r\n",
            "\t",
            " ",
            "\0",
            "\uFEFF",
            "ж",
            "😀",
            "<&\"",
            "\\",
            "//",
            "%");

    private final Chance random;

    /** Creates a mutator whose results repeat with the seed. */
    public Mutator(long seed) {
        random = Chance.seeded(seed);
    }

    /**
     * Hands a parser this many damaged samples. It may return or throw {@link BadInputException};
     * anything else is reported with the input that caused it.
     */
    public void fuzz(List<byte[]> samples, int rounds, Consumer<byte[]> parser) {
        for (int round = 1; round <= rounds; round++) {
            byte[] input = mutate(random.pick(samples));
            try {
                parser.accept(input);
            } catch (BadInputException e) {
                if (e.getMessage().lines().count() != 1) {
                    throw new AssertionError("round " + round + ": the error is not one line: " + e.getMessage(), e);
                }
            } catch (RuntimeException | StackOverflowError e) {
                throw new AssertionError(
                        "round " + round + " failed on, in Base64: "
                                + Base64.getEncoder().encodeToString(input),
                        e);
            }
        }
    }

    /** Does as {@link #fuzz} does, for a parser of text. */
    public void fuzzText(List<String> samples, int rounds, Consumer<String> parser) {
        fuzz(
                samples.stream().map(text -> text.getBytes(UTF_8)).toList(),
                rounds,
                bytes -> parser.accept(new String(bytes, UTF_8)));
    }

    /** Returns a sample with one to three changes. */
    public byte[] mutate(byte[] sample) {
        byte[] bytes = sample;
        for (int changes = random.roll(3); changes > 0; changes--) {
            bytes = change(bytes);
        }
        return bytes;
    }

    private byte[] change(byte[] bytes) {
        int from = random.below(bytes.length + 1);
        int to = Math.min(bytes.length, from + random.roll(12));
        int next = Math.min(bytes.length, from + 1);
        byte[] token = random.pick(TOKENS).getBytes(UTF_8);
        return switch (random.below(8)) {
            case 0 -> splice(bytes, from, next, new byte[] {(byte) random.below(256)});
            case 1 -> splice(bytes, from, to, new byte[0]);
            case 2 -> splice(bytes, from, from, token);
            case 3 -> Arrays.copyOf(bytes, from);
            case 4 -> splice(bytes, from, from, Arrays.copyOfRange(bytes, from, to));
            case 5 ->
                splice(bytes, from, next, new byte[] {(byte) (from < next ? bytes[from] + random.below(5) - 2 : 0)});
            default -> replaceNumber(bytes, from, token);
        };
    }

    /** Swapping a whole number keeps the syntax sound, and so reaches the checks behind it. */
    private static byte[] replaceNumber(byte[] bytes, int from, byte[] token) {
        int start = from;
        while (start < bytes.length && !Character.isDigit(bytes[start])) {
            start++;
        }
        int end = start;
        while (end < bytes.length && Character.isDigit(bytes[end])) {
            end++;
        }
        return splice(bytes, start, end, token);
    }

    private static byte[] splice(byte[] bytes, int from, int to, byte[] insert) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, from);
        out.writeBytes(insert);
        out.write(bytes, to, bytes.length - to);
        return out.toByteArray();
    }
}
