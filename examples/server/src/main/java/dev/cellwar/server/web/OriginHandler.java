package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.RefusalCode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;

/** Decides which pages may use the server. A request without an origin is not from another site's script. */
final class OriginHandler {
    /** The server's own pages need no listing at these. Any other name could be pointed here by a stranger. */
    private static final Pattern ADDRESS =
            Pattern.compile("(localhost|[0-9]{1,3}(\\.[0-9]{1,3}){3}|\\[[0-9a-f:]+])(:[0-9]+)?");

    private final List<String> listed;

    OriginHandler(List<String> listed) {
        this.listed = listed;
    }

    /** Refuses a request, or adds the headers that let its page read the reply. */
    void check(HttpFields request, HttpFields.Mutable reply) {
        String given = request.get(HttpHeader.ORIGIN);
        if (given == null) {
            return;
        }
        String origin = given.toLowerCase(Locale.ROOT);
        if (!listed.contains(origin) && !isOwn(origin, String.valueOf(request.get(HttpHeader.HOST)))) {
            throw RefusalCode.ORIGIN_NOT_ALLOWED.because(
                    "the origin " + BadInputException.quote(given) + " is not listed with --origin");
        }
        reply.put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, origin)
                .put(HttpHeader.ACCESS_CONTROL_ALLOW_CREDENTIALS, "true")
                .put(HttpHeader.ACCESS_CONTROL_ALLOW_HEADERS, "Content-Type, " + Http.TOKEN + ", " + Http.KEY)
                .put(HttpHeader.ACCESS_CONTROL_MAX_AGE, "600")
                .add(HttpHeader.VARY, "Origin");
    }

    private static boolean isOwn(String origin, String host) {
        return ADDRESS.matcher(host).matches() && (origin.equals("http://" + host) || origin.equals("https://" + host));
    }
}
