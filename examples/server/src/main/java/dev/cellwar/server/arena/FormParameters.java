package dev.cellwar.server.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.web.Http;
import io.javalin.http.Context;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.Attributes;
import org.eclipse.jetty.util.UrlEncoded;

/**
 * A request's query and form body, of which a name's first value that is not empty counts. Jetty's decoders are
 * called directly: through the servlet they would fail a whole request for one badly encoded card, and write a
 * password's part to a temporary file.
 */
final class FormParameters {
    static final String MISSING = "is missing from the query and the form body";

    private static final String MULTIPART = "multipart/form-data";
    private static final MultiPartConfig IN_MEMORY =
            new MultiPartConfig.Builder().maxMemoryPartSize(Integer.MAX_VALUE).build();
    private static final Pattern BARE_PERCENT = Pattern.compile("%(?![0-9a-fA-F]{2})");
    /** Bytes that are not UTF-8 read as {@link #UNDECODED}, and do not fail the other parameters. */
    private static final boolean LENIENT = true;

    private static final char UNDECODED = '\uFFFD';

    private final Map<String, String> values = new HashMap<>();

    FormParameters(String query, String contentType, byte[] body) {
        addPairs(query);
        if (body.length > 0 && contentType.regionMatches(true, 0, MULTIPART, 0, MULTIPART.length())) {
            addParts(contentType, body);
        } else {
            // A body that comes from a file brings the file's last line break with it.
            addPairs(new String(Http.withoutByteOrderMark(body), UTF_8).stripTrailing());
        }
    }

    static FormParameters of(Context context) {
        return new FormParameters(
                Objects.toString(context.queryString(), ""),
                Objects.toString(context.header("Content-Type"), ""),
                context.bodyAsBytes());
    }

    /** Returns a value, which is empty if it is absent. */
    String get(String name) {
        return values.getOrDefault(name, "");
    }

    /** Returns a value that must be there, in the one spelling that all keyboards' accents share. */
    String text(String name) {
        String value = get(name);
        if (value.isEmpty()) {
            throw new BadInputException(name + ": " + MISSING);
        }
        // All undecodable bytes read alike, so any such password would open the account of another.
        if (value.indexOf(UNDECODED) >= 0) {
            throw new BadInputException(name + ": must be UTF-8");
        }
        return Normalizer.normalize(value, Normalizer.Form.NFC);
    }

    private void addPairs(String form) {
        // Jetty would leave the two characters after a bare percent sign undecoded, and so misread a password.
        String encoded = BARE_PERCENT.matcher(form).replaceAll("%25");
        UrlEncoded.decodeUtf8To(encoded, 0, encoded.length(), this::add, LENIENT, LENIENT, LENIENT);
    }

    private void add(String name, String value) {
        if (!value.isEmpty()) {
            values.putIfAbsent(name, value);
        }
    }

    private void addParts(String contentType, byte[] body) {
        try (MultiPartFormData.Parts parts = MultiPartFormData.getParts(
                Content.Source.from(ByteBuffer.wrap(body)), new Attributes.Mapped(), contentType, IN_MEMORY)) {
            for (MultiPart.Part part : parts) {
                add(part.getName(), part.getContentAsString(UTF_8));
            }
        } catch (RuntimeException e) {
            throw new BadInputException("the body is not a multipart form in UTF-8", e);
        }
    }
}
