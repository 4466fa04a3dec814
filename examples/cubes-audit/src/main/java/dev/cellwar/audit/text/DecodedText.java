package dev.cellwar.audit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sigpwned.chardet4j.ByteOrderMark;
import com.sigpwned.chardet4j.com.ibm.icu.text.CharsetDetector;
import com.sigpwned.chardet4j.io.BomAwareInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file's text, whose reader fails on bytes that do not fit its encoding.
 *
 * @param isGuessed whether the encoding is a code page that neither the file nor the user named
 */
public record DecodedText(BufferedReader reader, Charset encoding, boolean isGuessed) {
    private static final int SAMPLE_BYTES = 1 << 16;
    /**
     * Two letters of Windows-1251 with no Latin one beside them. ICU cannot choose the code page: it goes by
     * a text's language, and takes a table with an English header and a few Russian names for English.
     */
    private static final Pattern CYRILLIC_WORD =
            Pattern.compile("(?<![A-Za-z])[\\xC0-\\xFF\\xA5\\xA8\\xAA\\xAF\\xB2-\\xB4\\xB8\\xBA\\xBF]{2}(?![A-Za-z])");

    /** Decodes by the byte order mark, or else in the given encoding, or else in the one that the text begins in. */
    public static DecodedText open(InputStream file, @Nullable Charset given) throws IOException {
        BomAwareInputStream bytes = BomAwareInputStream.detect(file);
        Charset known =
                bytes.bom().flatMap(ByteOrderMark::getCharsetIfSupported).orElse(given);
        byte[] sample = bytes.readNBytes(SAMPLE_BYTES);
        Charset encoding = known != null ? known : detect(sample);
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(sample), bytes);
        return new DecodedText(
                new BufferedReader(new InputStreamReader(whole, encoding.newDecoder())),
                encoding,
                known == null && !encoding.equals(UTF_8));
    }

    private static Charset detect(byte[] sample) {
        if (Stream.of(new CharsetDetector().setText(sample).detectAll())
                .anyMatch(match -> match.getName().equals(UTF_8.name()))) {
            return UTF_8;
        }
        return Charset.forName(
                CYRILLIC_WORD.matcher(new String(sample, ISO_8859_1)).find() ? "windows-1251" : "windows-1252");
    }
}
