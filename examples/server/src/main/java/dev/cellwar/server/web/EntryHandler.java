package dev.cellwar.server.web;

import dev.cellwar.server.operations.Metrics;
import io.prometheus.metrics.core.metrics.Histogram;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.NanoTime;

/** The first handler of every request: it drops a proxy's prefix, identifies the client and times the answer. */
final class EntryHandler extends Handler.Wrapper {
    private static final List<String> PREFIXES = List.of("/api/", "/ws/");

    private static final double NANOS_PER_SECOND = 1e9;

    private final boolean behindProxy;
    private final Histogram durations;

    EntryHandler(boolean behindProxy, Metrics metrics, Handler next) {
        super(next);
        this.behindProxy = behindProxy;
        durations = metrics.histogram("request_seconds", "Time to answer a request", "status");
    }

    @Override
    public boolean handle(Request original, Response response, Callback done) throws Exception {
        Request request = withoutPrefix(original);
        request.setAttribute(Http.CLIENT, client(request));
        response.getHeaders().put("X-Content-Type-Options", "nosniff");

        return super.handle(request, response, Callback.from(() -> measure(request, response), done));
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

    private void measure(Request request, Response response) {
        durations
                .labelValues(Math.max(1, response.getStatus() / 100) + "xx")
                .observe(NanoTime.since(request.getHeadersNanoTime()) / NANOS_PER_SECOND);
    }
}
