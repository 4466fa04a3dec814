package dev.cellwar.server.seabattle;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.fixtures.Programs;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The one Node.js process that holds every test's Socket.IO clients. It ends when its input does. */
final class Node {
    private static Node running;

    private final PrintStream commands;
    private final List<Consumer<JsonNode>> clients = new CopyOnWriteArrayList<>();

    private Node() throws IOException {
        Path module = Programs.ROOT.resolve("examples/server");
        String node = Programs.find("node");
        Programs.require(Files.isDirectory(module.resolve("node_modules/socket.io-client")), "socket.io-client");
        Process process = new ProcessBuilder(
                        node, module.resolve("src/test/js/socket-io-clients.js").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        commands = new PrintStream(process.getOutputStream(), true, UTF_8);
        Thread reader = new Thread(() -> process.inputReader(UTF_8)
                .lines()
                .map(Json::parse)
                .forEach(line -> clients.get(line.get("client").intValue()).accept(line)));
        reader.setDaemon(true);
        reader.start();
    }

    static synchronized Node shared() {
        try {
            running = running == null ? new Node() : running;
            return running;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized int add(Consumer<JsonNode> listener) {
        clients.add(listener);
        return clients.size() - 1;
    }

    void send(int client, String command, Map<String, ?> details) {
        Map<String, Object> line = new HashMap<>(details);
        line.putAll(Map.of("client", client, "command", command));
        commands.println(Json.tree(line));
    }
}
