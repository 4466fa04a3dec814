package dev.cellwar.server.web;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Collects a reply and sends it once its handler is done, so that a slow reader holds no thread. */
final class WholeResponse extends Response.Wrapper implements Callback {
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private final Callback sent;

    WholeResponse(Request request, Response response, Callback sent) {
        super(request, response);
        this.sent = sent;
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
        super.write(true, ByteBuffer.wrap(body.toByteArray()), sent);
    }

    @Override
    public void failed(Throwable failure) {
        sent.failed(failure);
    }
}
