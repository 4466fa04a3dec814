package dev.cellwar.server.seabattle.socketio;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.web.ErrorReplies;
import dev.cellwar.server.web.Http;
import io.socket.engineio.server.EngineIoServer;
import io.socket.engineio.server.utils.ParseQS;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.ee10.websocket.server.JettyWebSocketServlet;
import org.eclipse.jetty.ee10.websocket.server.JettyWebSocketServletFactory;

/** Hands polling requests and WebSockets to Engine.IO, which trusts its input and so sees only what is checked. */
final class EngineIoServlet extends JettyWebSocketServlet {
    /** The key under which a connection's query holds its client's address. */
    static final String CLIENT = "client";

    private final transient EngineIoServer engine;
    private final transient ClientConnection.Config config;
    private final transient Map<String, ClientConnection> connections;
    private final transient Runnable requireCapacity;
    private final int mostBytes;

    EngineIoServlet(
            EngineIoServer engine,
            ClientConnection.Config config,
            Map<String, ClientConnection> connections,
            Runnable requireCapacity,
            int mostBytes) {
        this.connections = connections;
        this.engine = engine;
        this.config = config;
        this.requireCapacity = requireCapacity;
        this.mostBytes = mostBytes;
    }

    @Override
    protected void configure(JettyWebSocketServletFactory factory) {
        factory.setCreator((request, response) -> {
            // Compression would keep about 300 KB for each socket.
            response.setExtensions(List.of());
            Map<String, String> query = query(request.getHttpServletRequest());
            return new JettySocket(engine, query, connections.get(query.getOrDefault("sid", "")), config, mostBytes);
        });
        factory.setMaxTextMessageSize(mostBytes);
        factory.setMaxBinaryMessageSize(mostBytes);
        factory.setIdleTimeout(Duration.ofMinutes(1));
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        response.setHeader("Cache-Control", "no-store");
        try {
            if (!request.getMethod().matches("GET|POST")) {
                throw new BadInputException("Socket.IO uses GET and POST");
            }
            if (!query(request).containsKey("sid")) {
                requireCapacity.run();
            }
            super.service(request, response);
        } catch (BadInputException e) {
            ErrorReplies.send(response, e);
        }
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        poll(request, response);
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        poll(request, response);
    }

    private void poll(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Map<String, String> parameters = query(request);
        String query = ParseQS.encode(parameters);
        try {
            engine.handleRequest(
                    new HttpServletRequestWrapper(request) {
                        @Override
                        public String getQueryString() {
                            return query;
                        }

                        /** The library needs a length, which a body that came in chunks has only here. */
                        @Override
                        public int getContentLength() {
                            return (int) ServletContextRequest.getServletContextRequest(request)
                                    .getLength();
                        }
                    },
                    parameters.containsKey("sid") ? response : Handshake.withMaxPayload(response, mostBytes));
        } catch (RuntimeException e) {
            // The library refuses an unreadable body, or a second poll at once, with whatever it happens to throw.
            throw new BadInputException("this is not a valid Engine.IO request", e);
        }
    }

    /** Returns the parameters that Engine.IO may see. Others would switch on JSONP or an older protocol. */
    private static Map<String, String> query(HttpServletRequest request) {
        Map<String, String> query;
        try {
            query = new HashMap<>(ParseQS.decode(Objects.requireNonNullElse(request.getQueryString(), "")));
        } catch (RuntimeException e) {
            throw new BadInputException("the query cannot be read", e);
        }
        if (!"4".equals(query.get("EIO"))) {
            throw new BadInputException("EIO: this server speaks version 4");
        }
        query.keySet().retainAll(List.of("EIO", "transport", "sid"));
        query.put(CLIENT, Http.client(request));
        return query;
    }
}
