package dev.cellwar.server.seabattle;

import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Tests that share a server with the usual settings. Each leaves its queue empty. */
abstract class WithServer {
    static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    static SocketIoClient client(Transport transport) {
        return SocketIoClient.plain(server.uri(), transport);
    }

    static SocketIoClient client() {
        return SocketIoClient.modern(server.uri());
    }
}
