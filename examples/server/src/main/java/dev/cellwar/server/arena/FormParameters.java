package dev.cellwar.server.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.BadInputException;
import io.javalin.http.Context;
import java.net.URLDecoder;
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

/**
 * A request's query and form body, of which the first value of a name counts. The servlet's own readers
 * would fail a whole request for one badly encoded card, and write a password's part to a temporary file.
 */
final class FormParameters {
    static final String MISSING = "is missing from the query and the form body";

    private static final String MULTIPART = "multipart/form-data";
    private static final MultiPartConfig IN_MEMORY =
            new MultiPartConfig.Builder().maxMemoryPartSize(Integer.MAX_VALUE).build();
    private static final Pattern BARE_PERCENT = Pattern.compile("%(?![0-9a-fA-F]{2})");
    private static final char UNDECODED = '\uFFFD';

    private final Map<String, String> values = new HashMap<>();

    FormParameters(String query, String contentType, byte[] body) {
        addPairs(query);
        if (body.length > 0 && contentType.regionMatches(true, 0, MULTIPART, 0, MULTIPART.length())) {
            addParts(contentType, body);
        } else {
            // A body that comes from a file brings the file's mark and last line break with it.
            addPairs(new String(body, UTF_8).replaceFirst("^\uFEFF", "").stripTrailing());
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

    private void addPairs(String encoded) {
        for (String pair : encoded.split("&", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                values.putIfAbsent(decode(pair.substring(0, equals)), decode(pair.substring(equals + 1)));
            }
        }
    }

    private static String decode(String encoded) {
        return URLDecoder.decode(BARE_PERCENT.matcher(encoded).replaceAll("%25"), UTF_8);
    }

    private void addParts(String contentType, byte[] body) {
        try (MultiPartFormData.Parts parts = MultiPartFormData.getParts(
                Content.Source.from(ByteBuffer.wrap(body)), new Attributes.Mapped(), contentType, IN_MEMORY)) {
            for (MultiPart.Part part : parts) {
                values.putIfAbsent(part.getName(), part.getContentAsString(UTF_8));
            }
        } catch (RuntimeException e) {
            throw new BadInputException("the body is not a multipart form in UTF-8", e);
        }
    }
}
