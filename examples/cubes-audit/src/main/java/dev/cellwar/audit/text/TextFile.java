package dev.cellwar.audit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.regex.Pattern;

/** Opens text in the encodings that editors and spreadsheets save. */
public final class TextFile {
    private static final int SAMPLE_BYTES = 1 << 16;
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    /** Every letter of a Cyrillic word is a high byte, while Western words have a few among plain ones. */
    private static final Pattern CYRILLIC_WORD = Pattern.compile("[\\xC0-\\xFF]{3}");

    private TextFile() {}

    /** Returns a reader that fails on bytes that do not fit the encoding of the text's start. */
    public static BufferedReader open(InputStream bytes) throws IOException {
        byte[] sample = bytes.readNBytes(SAMPLE_BYTES);
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(sample), bytes);
        BufferedReader text =
                new BufferedReader(new InputStreamReader(whole, encoding(sample).newDecoder()));
        text.mark(1);
        if (text.read() != BYTE_ORDER_MARK) {
            text.reset();
        }
        return text;
    }

    private static Charset encoding(byte[] sample) {
        String raw = new String(sample, ISO_8859_1);
        if (raw.startsWith("\377\376") || raw.startsWith("\376\377")) {
            return UTF_16;
        }
        // One whole letter of UTF-8 makes a later bad byte damage, rather than a sign of another encoding.
        CharBuffer decoded = CharBuffer.allocate(sample.length);
        boolean isBroken = UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(sample), decoded, false)
                .isError();
        if (!isBroken || decoded.flip().chars().anyMatch(letter -> letter > Byte.MAX_VALUE)) {
            return UTF_8;
        }
        return Charset.forName(CYRILLIC_WORD.matcher(raw).find() ? "windows-1251" : "windows-1252");
    }
}
