package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.PreEncodedHttpField;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Applies the limits on requests and their bodies before any route runs. No thread waits here for a client. */
final class LimitHandler extends Handler.Wrapper {
    private static final HttpField VARY = new PreEncodedHttpField(HttpHeader.VARY, "Accept-Encoding");
    private static final Pattern CHARSET = Pattern.compile("\\s*charset=(\"?)([a-z0-9][a-z0-9._-]*)\\1\\s*");

    private final Workers deadlines = new Workers("uploads", 1);
    private final Uploads uploads;

    /** A client may have several large replies on their way, and one that is cut off cannot be refused. */
    private final MemoryBudget outgoing = new MemoryBudget(Long.MAX_VALUE);

    private final Throttle requests;
    private final Routes routes;
    private final FeedSockets sockets;

    LimitHandler(Services services, Routes routes, FeedSockets sockets) {
        Settings settings = services.settings();
        MemoryBudget incoming = new MemoryBudget(routes.largestBody());
        uploads = new Uploads(incoming, settings.limit(Limit.UPLOAD_SECONDS));
        services.metrics().gauge("upload_bytes", "Bodies of requests in memory", incoming::held);
        this.routes = routes;
        this.sockets = sockets;
        requests = Throttle.perSecond(settings.limit(Limit.REQUESTS_PER_SECOND), "requests");
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        deadlines.every(Duration.ofMillis(250), uploads::cutOffLate);
    }

    @Override
    protected void doStop() throws Exception {
        deadlines.close();
        super.doStop();
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        try {
            requests.take(Http.client(request));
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
            // Any long reply may be compressed.
            response.getHeaders().add(VARY);
            new BufferedRequest(
                            request,
                            response,
                            callback,
                            routes.bodyLimit(request.getHttpURI().getPath()),
                            uploads,
                            buffered -> route(buffered, new BufferedResponse(buffered, response, outgoing, callback)))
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
}
