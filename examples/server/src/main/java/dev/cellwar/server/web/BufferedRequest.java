package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.RefusalCode;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * A request whose body has all arrived, so that a slow sender holds no thread. Jetty's {@code EagerContentHandler}
 * bounds each body, but neither its time nor what all unfinished ones hold together.
 */
final class BufferedRequest extends Request.Wrapper {
    /** A body this small is never refused for the sake of others. */
    private static final int SMALL = 8 << 10;

    private final Response response;
    private final Callback done;
    private final String client;
    private final long begunAt;
    private final int limit;
    private final Uploads uploads;
    private final Consumer<Request> onComplete;

    // Guarded by this.
    private ByteArrayOutputStream body = new ByteArrayOutputStream();
    private boolean arriving = true;

    private boolean bodyRead;

    BufferedRequest(
            Request request,
            Response response,
            Callback done,
            int limit,
            Uploads uploads,
            Consumer<Request> onComplete) {
        super(request);
        this.response = response;
        this.done = done;
        this.limit = limit;
        this.uploads = uploads;
        this.onComplete = onComplete;
        client = Http.client(request);
        begunAt = request.getHeadersNanoTime();
        Request.addCompletionListener(request, failure -> free());
    }

    /** Reads what has come, and goes on when more does. */
    void collect() {
        while (super.getLength() <= limit && size() <= limit) {
            Content.Chunk chunk = readChunk();
            if (chunk == null) {
                return;
            }
            if (Content.Chunk.isFailure(chunk)) {
                refuse(new BadInputException("the body did not arrive whole"));
                return;
            }
            if (!keep(chunk) && isLarge() && !uploads.makeRoomFor(this)) {
                refuse(RefusalCode.TOO_MANY_REQUESTS.because("the server is busy with other uploads; try again"));
                return;
            }
            if (chunk.isLast() && size() <= limit) {
                if (endArrival()) {
                    onComplete.accept(this);
                }
                return;
            }
        }
        refuse(RefusalCode.TOO_LARGE.because("the body is larger than the limit of " + limit + " bytes"));
    }

    private synchronized Content.@Nullable Chunk readChunk() {
        if (!arriving) {
            return null;
        }
        Content.Chunk chunk = super.read();
        if (chunk == null) {
            uploads.add(this);
            super.demand(this::collect);
        }
        return chunk;
    }

    /** Returns whether the chunk is within the budget. */
    private synchronized boolean keep(Content.Chunk chunk) {
        boolean withinBudget = true;
        if (arriving && chunk.hasRemaining()) {
            withinBudget = uploads.budget().take(client, chunk.remaining());
            body.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
        }
        chunk.release();
        return withinBudget;
    }

    /** Returns false if somebody else has ended it, and so answers the request. */
    private synchronized boolean endArrival() {
        boolean wasArriving = arriving;
        arriving = false;
        uploads.remove(this);
        return wasArriving;
    }

    private synchronized void free() {
        endArrival();
        uploads.budget().release(client, body.size());
        body = new ByteArrayOutputStream(0);
    }

    private void refuse(BadInputException why) {
        if (endArrival()) {
            free();
            EarlyRefusal.refuse(getWrapped(), response, done, why);
        }
    }

    /** Refuses a body that is still arriving, from any thread, and closes its connection. */
    void cutOff(String why) {
        if (endArrival()) {
            free();
            response.getHeaders().put(HttpHeader.CONNECTION, "close");
            ErrorReplies.send(
                    response,
                    Callback.from(() -> done.failed(new Request.Handler.AbortException(why))),
                    RefusalCode.REQUEST_TIMEOUT.because(why));
        }
    }

    String client() {
        return client;
    }

    long ageNanos() {
        return System.nanoTime() - begunAt;
    }

    /** Returns the length that the request states, or else what has come so far. */
    long expectedSize() {
        return Math.max(super.getLength(), size());
    }

    boolean isLarge() {
        return size() > SMALL;
    }

    private synchronized int size() {
        return body.size();
    }

    /** A body that came in chunks has a length too by now, which Engine.IO needs. */
    @Override
    public long getLength() {
        return size();
    }

    /** A route answers HEAD as it does GET, and Jetty leaves the body out. To Engine.IO a GET is a poll. */
    @Override
    public String getMethod() {
        boolean asGet =
                HttpMethod.HEAD.is(super.getMethod()) && !getHttpURI().getPath().startsWith("/socket.io");
        return asGet ? HttpMethod.GET.asString() : super.getMethod();
    }

    @Override
    public synchronized Content.Chunk read() {
        if (bodyRead) {
            return Content.Chunk.EOF;
        }
        bodyRead = true;
        return Content.Chunk.from(ByteBuffer.wrap(body.toByteArray()), true);
    }

    @Override
    public void demand(Runnable ready) {
        getContext().execute(ready);
    }
}
