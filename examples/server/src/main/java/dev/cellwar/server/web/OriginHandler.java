package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.RefusalCode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.CrossOriginHandler;
import org.eclipse.jetty.util.Callback;

/**
 * Decides which pages may use the server, and leaves the CORS headers to Jetty. Jetty's own check would refuse with
 * 400 and not 403, and cannot compare an origin with the address that was asked for.
 */
final class OriginHandler extends CrossOriginHandler {
    /** The server's own pages need no listing at these. Any other name could be pointed here by a stranger. */
    private static final Pattern ADDRESS =
            Pattern.compile("(localhost|[0-9]{1,3}(\\.[0-9]{1,3}){3}|\\[[0-9a-f:]+])(:[0-9]+)?");

    private final List<String> listed;

    OriginHandler(List<String> listed, Handler next) {
        this.listed = listed;
        setHandler(next);
        // Only an allowed origin gets as far as Jetty.
        setAllowedOriginPatterns(Set.of(".+"));
        setAllowedHeaders(Set.of("Content-Type", Http.TOKEN, Http.KEY));
        setAllowCredentials(true);
        setPreflightMaxAge(Duration.ofMinutes(10));
        // A preflight counts against its client's limit like any request.
        setDeliverPreflightRequests(true);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        // A request without an origin is not from another site's script.
        if (origin != null && !isAllowed(origin.toLowerCase(Locale.ROOT), request)) {
            String why = "the origin " + BadInputException.quote(origin) + " is not listed with --origin";
            EarlyRefusal.refuse(request, response, callback, RefusalCode.ORIGIN_NOT_ALLOWED.because(why));
            return true;
        }
        if (origin != null && HttpMethod.OPTIONS.is(request.getMethod())) {
            // Jetty lists these only for a browser's preflight, which also names a method.
            response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_HEADERS, String.join(",", getAllowedHeaders()));
        }
        return super.handle(request, response, callback);
    }

    private boolean isAllowed(String origin, Request request) {
        String host = String.valueOf(request.getHeaders().get(HttpHeader.HOST));
        boolean isOwn = origin.equals("http://" + host) || origin.equals("https://" + host);
        return listed.contains(origin) || (isOwn && ADDRESS.matcher(host).matches());
    }
}
