package dev.cellwar.server.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cellwar.server.fixtures.Client;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;

/** A bare connection, for requests that no HTTP client would send. */
final class RawConnection implements AutoCloseable {
    private final Socket socket = new Socket();

    RawConnection(Client server, String request) throws IOException {
        socket.setReceiveBufferSize(1);
        socket.setSoTimeout(60_000);
        socket.connect(
                new InetSocketAddress(server.uri().getHost(), server.uri().getPort()));
        socket.getOutputStream().write(request.getBytes(ISO_8859_1));
    }

    /** Sends a request and nothing more, and returns all that comes back. */
    static String exchange(Client server, String request) throws IOException {
        try (RawConnection connection = new RawConnection(server, request)) {
            connection.socket.shutdownOutput();
            return connection.readToEnd();
        }
    }

    String readToEnd() throws IOException {
        return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
    }

    static String handshake(String path) {
        return "GET " + path + " HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
