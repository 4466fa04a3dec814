package dev.cellwar.wasm.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each replacement gives what the JDK's own method does. */
class ReplacementsTest {
    private final Random random = new Random(1);

    private DoubleStream numbers() {
        DoubleStream edges = DoubleStream.of(
                0,
                1,
                2,
                709.78,
                709.79,
                745.13,
                745.14,
                Double.MIN_VALUE,
                Double.MAX_VALUE,
                Double.POSITIVE_INFINITY,
                Double.NaN);
        DoubleStream spread = random.doubles(100_000)
                .flatMap(x -> DoubleStream.of(
                        3 * x,
                        760 * x,
                        Math.floor(1e6 * x),
                        1 + 4e-6 * (x - 0.5),
                        8 + 2e-5 * (x - 0.5),
                        Double.longBitsToDouble(random.nextLong())));
        return DoubleStream.concat(edges, spread).flatMap(x -> DoubleStream.of(x, -x));
    }

    @Test
    void logAndExpAreExactToTheLastBit() {
        assertThat(numbers()
                        .filter(x -> Double.compare(ExactMath.log(x), StrictMath.log(x)) != 0)
                        .limit(5))
                .isEmpty();
        assertThat(numbers()
                        .filter(x -> Double.compare(ExactMath.exp(x), StrictMath.exp(x)) != 0)
                        .limit(5))
                .isEmpty();
    }

    @Test
    void soAreWholePowers() {
        for (int base = -30; base <= 30; base++) {
            for (int exponent = 0; exponent <= 10; exponent++) {
                assertThat(ExactMath.pow(base, exponent)).isEqualTo(StrictMath.pow(base, exponent));
            }
        }
    }

    @Test
    void theHighHalfOfAProduct() {
        random.longs(10_000).forEach(x -> {
            long y = random.nextLong() >> random.nextInt(Long.SIZE);
            assertThat(JdkCalls.multiplyHigh(x, y)).isEqualTo(Math.multiplyHigh(x, y));
        });
    }

    @Test
    void sums() {
        for (int i = 0; i < 1000; i++) {
            double[] terms = random.doubles(1 + i % 50).map(Math::log).toArray();
            assertThat(StreamCalls.sum(DoubleStream.of(terms)))
                    .isEqualTo(DoubleStream.of(terms).sum());
            assertThat(StreamCalls.average(DoubleStream.of(terms)))
                    .isEqualTo(DoubleStream.of(terms).average());
        }
    }

    @Test
    void badUtf8() throws CharacterCodingException {
        CharsetDecoder decoder = new CharsetDecoder(UTF_8, 1, 1) {
            @Override
            protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                return Utf8.decodeLoop(in, out);
            }
        }.onMalformedInput(CodingErrorAction.REPLACE);
        byte[] telling = HexFormat.of().parseHex("0a41808f909fa0bfc0c2dfe0e1edeff0f1f4f5ff");
        for (int i = 0; i < 50_000; i++) {
            byte[] text = new byte[6];
            for (int at = 0; at < text.length; at++) {
                text[at] = telling[random.nextInt(telling.length)];
            }
            assertThat(decoder.decode(ByteBuffer.wrap(text)).toString())
                    .isEqualTo(UTF_8.decode(ByteBuffer.wrap(text)).toString());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "a", "a\r\nb\rc\n\nd\n", "\r\r\n"})
    void lines(String text) {
        assertThat(JdkCalls.lines(text).toList()).isEqualTo(text.lines().toList());
    }
}
