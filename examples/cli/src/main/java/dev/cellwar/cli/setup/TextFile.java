package dev.cellwar.cli.setup;

import com.sigpwned.chardet4j.ByteOrderMark;
import com.sigpwned.chardet4j.io.BomAwareInputStream;
import dev.cellwar.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A text file that a flag names: UTF-8, or what its byte order mark says. */
public final class TextFile {
    private static final int MAX_BYTES = 128 << 20;

    private TextFile() {}

    /** Returns the text of the file that {@code @FILE} names. Any other value, as one with no such file, is itself. */
    public static String expand(String value) {
        return value.strip().startsWith("@") && !isMissing(value)
                ? read(Path.of(value.strip().substring(1)))
                : value;
    }

    /** Returns whether a value is {@code @FILE}, and there is no such file. */
    static boolean isMissing(String value) {
        try {
            return value.strip().startsWith("@")
                    && (value.strip().length() == 1
                            || !Files.exists(Path.of(value.strip().substring(1))));
        } catch (InvalidPathException noName) {
            return true;
        }
    }

    public static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + ": is a folder, not a file");
        }
        try (InputStream raw = Files.newInputStream(file)) {
            byte[] bytes = raw.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException(file + ": is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
            }
            BomAwareInputStream text = BomAwareInputStream.detect(new ByteArrayInputStream(bytes));
            Charset encoding =
                    text.bom().flatMap(ByteOrderMark::getCharsetIfSupported).orElse(StandardCharsets.UTF_8);
            return encoding.newDecoder()
                    .decode(ByteBuffer.wrap(text.readAllBytes()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new BadInputException(file + ": is not valid text; save it as UTF-8", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
