package dev.cellwar.server.web;

import io.javalin.http.Context;
import java.io.IOException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.BufferUtil;

/**
 * Finds out whether the client of a request in progress has left. Jetty reads nothing from a connection until it has
 * answered, so only reading shows that.
 */
public final class ClientProbe {
    private final EndPoint endPoint;
    private boolean closed;
    private boolean tookData;

    public ClientProbe(Context context) {
        endPoint = ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
    }

    public synchronized boolean hasLeft() {
        if (closed || tookData) {
            return false;
        }
        try {
            int read = endPoint.fill(BufferUtil.allocate(1));
            tookData = read > 0;
            return read < 0;
        } catch (IOException e) {
            return true;
        }
    }

    /** Stops reading, before the answer. A client whose next request was cut into must send it on a new connection. */
    public synchronized void close(Context context) {
        closed = true;
        if (tookData) {
            context.header("Connection", "close");
        }
    }
}
