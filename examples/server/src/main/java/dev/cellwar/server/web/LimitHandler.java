package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import io.prometheus.metrics.core.metrics.Histogram;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.NanoTime;

/** What every request passes before any route: prefixes, origins and limits. No thread waits here for a client. */
final class LimitHandler extends Handler.Wrapper {
    private static final List<String> PREFIXES = List.of("/api/", "/ws/");
    private static final Pattern CHARSET = Pattern.compile("\\s*charset=(\"?)([a-z0-9][a-z0-9._-]*)\\1\\s*");
    private static final double NANOS_PER_SECOND = 1e9;

    private final MemoryBudget incoming = new MemoryBudget();
    private final MemoryBudget outgoing = new MemoryBudget();
    private final boolean behindProxy;
    private final OriginHandler origins;
    private final Throttle requests;
    private final Routes routes;
    private final FeedSockets sockets;
    private final Histogram durations;

    LimitHandler(Settings settings, Routes routes, FeedSockets sockets, Metrics metrics) {
        this.routes = routes;
        this.sockets = sockets;
        behindProxy = settings.behindProxy();
        origins = new OriginHandler(settings.origins());
        requests = new Throttle(settings.limit(Limit.REQUESTS_PER_SECOND), Duration.ofSeconds(1), "requests a second");
        durations = metrics.histogram("request_seconds", "Time to answer a request", "status");
    }

    @Override
    public boolean handle(Request original, Response response, Callback done) throws Exception {
        Request request = withoutPrefix(original);
        Callback callback = Callback.from(() -> measure(request, response), done);
        response.getHeaders().put("X-Content-Type-Options", "nosniff");
        try {
            String client = client(request);
            request.setAttribute(Http.CLIENT, client);
            origins.check(request.getHeaders(), response.getHeaders());
            requests.take(client);
            request.getHeaders().getValuesList(HttpHeader.CONTENT_TYPE).forEach(LimitHandler::checkCharset);
        } catch (BadInputException e) {
            EarlyRefusal.refuse(request, response, callback, e);
            return true;
        }
        if (HttpMethod.OPTIONS.is(request.getMethod())) {
            response.setStatus(HttpStatus.NO_CONTENT_204);
            callback.succeeded();
        } else if (isUpgrade(request)) {
            return sockets.upgrade(request, response, callback) || super.handle(request, response, callback);
        } else {
            new BufferedRequest(
                            request,
                            routes.bodyLimit(request.getHttpURI().getPath()),
                            incoming,
                            whole -> route(whole, new BufferedResponse(whole, response, outgoing, callback)),
                            failure -> EarlyRefusal.refuse(request, response, callback, failure))
                    .collect();
        }
        return true;
    }

    private void route(Request request, BufferedResponse response) {
        try {
            if (!super.handle(request, response, response)) {
                Response.writeError(request, response, response, HttpStatus.NOT_FOUND_404);
            }
        } catch (Exception e) {
            response.failed(e);
        }
    }

    private static Request withoutPrefix(Request request) {
        HttpURI uri = request.getHttpURI();
        for (String prefix : PREFIXES) {
            if (uri.getPath().startsWith(prefix)) {
                String rest = uri.getPath().substring(prefix.length() - 1);
                return Request.serveAs(request, HttpURI.build(uri).path(rest).asImmutable());
            }
        }
        return request;
    }

    private String client(Request request) {
        List<String> hops = behindProxy ? request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false) : List.of();
        return hops.isEmpty() ? Request.getRemoteAddr(request) : hops.get(hops.size() - 1);
    }

    /** Javalin decodes queries and forms by this parameter, and throws if it cannot. */
    private static void checkCharset(String contentType) {
        for (String part : contentType.toLowerCase(Locale.ROOT).split(";", -1)) {
            Matcher charset = CHARSET.matcher(part);
            if (part.strip().startsWith("charset") && !(charset.matches() && Charset.isSupported(charset.group(2)))) {
                throw new BadInputException("Content-Type: expected a charset such as charset=utf-8");
            }
        }
    }

    private static boolean isUpgrade(Request request) {
        return HttpMethod.GET.is(request.getMethod())
                && request.getHeaders().contains(HttpHeader.UPGRADE, "websocket")
                && request.getHeaders().contains(HttpHeader.SEC_WEBSOCKET_KEY);
    }

    private void measure(Request request, Response response) {
        durations
                .labelValues(Math.max(1, response.getStatus() / 100) + "xx")
                .observe(NanoTime.since(request.getHeadersNanoTime()) / NANOS_PER_SECOND);
    }
}
