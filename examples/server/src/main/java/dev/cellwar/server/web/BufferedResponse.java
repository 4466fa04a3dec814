package dev.cellwar.server.web;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Collects a reply and sends it once its handler is done, so that a slow reader holds no thread. Jetty's {@code
 * BufferedResponseHandler} does not bound what all unread replies hold together.
 */
final class BufferedResponse extends Response.Wrapper implements Callback {
    /** A reply this small fits the system's own buffers, and is never cut off for the sake of others. */
    private static final int SMALL = 64 << 10;

    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private final MemoryBudget budget;
    private final String client;
    private final Callback sent;

    BufferedResponse(Request request, Response response, MemoryBudget budget, Callback sent) {
        super(request, response);
        this.budget = budget;
        this.sent = sent;
        client = Http.client(request);
    }

    @Override
    public void write(boolean last, @Nullable ByteBuffer bytes, Callback written) {
        if (bytes != null) {
            body.writeBytes(BufferUtil.toArray(bytes));
            bytes.position(bytes.limit());
        }
        written.succeeded();
    }

    @Override
    public void reset() {
        body.reset();
        super.reset();
    }

    @Override
    public void succeeded() {
        if (getStatus() == HttpStatus.NOT_MODIFIED_304) {
            // A last write would state a length of 0, which a cache could take for the file's.
            getHeaders().remove(HttpHeader.CONTENT_LENGTH);
            super.write(false, BufferUtil.EMPTY_BUFFER, sent);
            return;
        }
        int size = body.size();
        Callback done = Callback.from(() -> budget.release(client, size), sent);
        if (budget.take(client, size) || size <= SMALL) {
            super.write(true, ByteBuffer.wrap(body.toByteArray()), done);
        } else {
            // Not a refusal: the request may have changed a match.
            done.failed(new Request.Handler.AbortException("too many large replies are waiting to be read"));
        }
    }

    @Override
    public void failed(Throwable failure) {
        sent.failed(failure);
    }
}
