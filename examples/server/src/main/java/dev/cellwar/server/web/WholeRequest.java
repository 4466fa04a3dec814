package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.Denial;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/** A request whose body has all arrived, so that a slow sender holds no thread. */
final class WholeRequest extends Request.Wrapper {
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private final int limit;
    private final Consumer<Request> then;
    private final Consumer<BadInputException> otherwise;
    private boolean handedOn;

    private WholeRequest(Request request, int limit, Consumer<Request> then, Consumer<BadInputException> otherwise) {
        super(request);
        this.limit = limit;
        this.then = then;
        this.otherwise = otherwise;
    }

    static void read(Request request, int limit, Consumer<Request> then, Consumer<BadInputException> otherwise) {
        new WholeRequest(request, limit, then, otherwise).collect();
    }

    private void collect() {
        while (getLength() <= limit && body.size() <= limit) {
            Content.Chunk chunk = super.read();
            if (chunk == null) {
                super.demand(this::collect);
                return;
            }
            if (Content.Chunk.isFailure(chunk)) {
                otherwise.accept(new BadInputException("the body did not arrive whole"));
                return;
            }
            body.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
            chunk.release();
            if (chunk.isLast() && body.size() <= limit) {
                then.accept(this);
                return;
            }
        }
        otherwise.accept(Denial.TOO_LARGE.because("the body is larger than the limit of " + limit + " bytes"));
    }

    @Override
    public Content.Chunk read() {
        if (handedOn) {
            return Content.Chunk.EOF;
        }
        handedOn = true;
        return Content.Chunk.from(ByteBuffer.wrap(body.toByteArray()), true);
    }

    @Override
    public void demand(Runnable ready) {
        getContext().execute(ready);
    }
}
