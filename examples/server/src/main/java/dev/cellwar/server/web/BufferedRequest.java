package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.RefusalCode;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/**
 * A request whose body has all arrived, so that a slow sender holds no thread. Jetty's {@code EagerContentHandler}
 * bounds each body, but not what all unfinished ones hold together.
 */
final class BufferedRequest extends Request.Wrapper {
    /** A body this small is never refused for the sake of others. */
    private static final int SMALL = 8 << 10;

    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private final int limit;
    private final MemoryBudget budget;
    private final Consumer<Request> onComplete;
    private final Consumer<BadInputException> onRefusal;
    private boolean bodyRead;

    BufferedRequest(
            Request request,
            int limit,
            MemoryBudget budget,
            Consumer<Request> onComplete,
            Consumer<BadInputException> onRefusal) {
        super(request);
        this.limit = limit;
        this.budget = budget;
        this.onComplete = onComplete;
        this.onRefusal = onRefusal;
        Request.addCompletionListener(request, failure -> budget.release(body.size()));
    }

    /** Reads what has come, and goes on when more does. */
    void collect() {
        while (getLength() <= limit && body.size() <= limit) {
            Content.Chunk chunk = super.read();
            if (chunk == null) {
                super.demand(this::collect);
                return;
            }
            if (Content.Chunk.isFailure(chunk)) {
                onRefusal.accept(new BadInputException("the body did not arrive whole"));
                return;
            }
            boolean withinBudget = budget.take(chunk.remaining());
            body.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
            chunk.release();
            if (!withinBudget && body.size() > SMALL) {
                onRefusal.accept(
                        RefusalCode.TOO_MANY_REQUESTS.because("the server is busy with other uploads; try again"));
                return;
            }
            if (chunk.isLast() && body.size() <= limit) {
                onComplete.accept(this);
                return;
            }
        }
        onRefusal.accept(RefusalCode.TOO_LARGE.because("the body is larger than the limit of " + limit + " bytes"));
    }

    @Override
    public Content.Chunk read() {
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
