package dev.cellwar.server.web;

import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Refuses a request whose body has not been read. The answer goes out at once, and some of the body is
 * then discarded: closing on unread data resets the connection, and a client that is still sending
 * would lose the answer.
 */
final class EarlyRefusal implements Runnable {
    private static final long MOST_DISCARDED = 16 << 20;

    private final Request request;
    private final Callback done;
    private long discarded;

    private EarlyRefusal(Request request, Callback done) {
        this.request = request;
        this.done = done;
    }

    static void refuse(Request request, Response response, Callback done, Throwable failure) {
        if (request.getLength() > 0 || request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING)) {
            response.getHeaders().put(HttpHeader.CONNECTION, "close");
        }
        boolean awaitsContinue = request.getHeaders().contains(HttpHeader.EXPECT);
        ErrorReplies.send(
                response,
                awaitsContinue ? done : Callback.from(new EarlyRefusal(request, done), done::failed),
                failure);
    }

    @Override
    public void run() {
        for (boolean more = true; more; ) {
            Content.Chunk chunk = request.read();
            if (chunk == null) {
                request.demand(this);
                return;
            }
            discarded += chunk.remaining();
            more = !chunk.isLast() && !Content.Chunk.isFailure(chunk) && discarded < MOST_DISCARDED;
            chunk.release();
        }
        done.succeeded();
    }
}
