package dev.cellwar.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintableTest {
    @ParameterizedTest
    @ValueSource(ints = {0, '\n', 0x1B, 0x85, 0x2028, 0x202E, 0x2066, 0xD800})
    void whatBreaksALineIsReplaced(int character) {
        String text = "a" + (char) character + "b";

        assertThat(Printable.isClean(text)).isFalse();
        assertThat(Printable.clean(text)).isEqualTo("a b");
        assertThat(Printable.marked(text)).isEqualTo("a?b");
    }

    @Test
    void aJoinerStaysInANameAndShowsInAMessage() {
        String name = "👩" + (char) 0x200D + "🚀 Пётр";

        assertThat(Printable.isClean(name)).isTrue();
        assertThat(Printable.clean(name)).isEqualTo(name);
        assertThat(Printable.marked(name)).isEqualTo("👩?🚀 Пётр");
    }
}
