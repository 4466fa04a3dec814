package dev.cellwar.server.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import org.eclipse.jetty.http.HttpStatus;

/**
 * Many connections on one thread, each sending its next request as soon as it has a reply. The matches
 * take turns at them. It speaks just enough HTTP for this server, to leave the processors to the server.
 */
final class LoadClient implements AutoCloseable {
    private static final int REPLY_BYTES = 64 << 10;
    private static final int REPLY_TIMEOUT_MILLIS = 30_000;
    private static final String LENGTH = "Content-Length: ";

    /** The sorted latencies of the moves made, and the requests that were not answered with 200. */
    record Run(List<Long> nanos, int errors, Duration elapsed) {}

    private static final class Connection {
        final ByteBuffer reply = ByteBuffer.allocate(REPLY_BYTES);
        final SocketChannel channel;
        ScriptedGame game;
        boolean isMove;
        long sentAt;

        Connection(SocketChannel channel, ScriptedGame game) {
            this.channel = channel;
            this.game = game;
        }
    }

    private final Selector selector = Selector.open();
    private final Deque<ScriptedGame> waiting = new ArrayDeque<>();
    private LongStream.Builder latencies = LongStream.builder();
    private int errors;
    private boolean hasResult;

    LoadClient(URI server, int matches, int connections) throws IOException {
        for (int seed = 0; seed < matches; seed++) {
            waiting.add(new ScriptedGame(seed));
        }
        for (int i = 0; i < connections; i++) {
            SocketChannel channel = SocketChannel.open(new InetSocketAddress(server.getHost(), server.getPort()));
            channel.configureBlocking(false)
                    .register(selector, SelectionKey.OP_READ, new Connection(channel, waiting.element()));
        }
    }

    int playing() {
        return (int) waiting.stream().filter(ScriptedGame::isPlaying).count();
    }

    /** Sends for this long and until a first move, and then waits for the last replies. */
    Run run(Duration length) throws IOException {
        return run(length, () -> false);
    }

    /** Also goes on for as long as something holds. */
    Run run(Duration length, BooleanSupplier goOn) throws IOException {
        latencies = LongStream.builder();
        errors = 0;
        hasResult = false;
        long start = System.nanoTime();
        for (SelectionKey key : selector.keys()) {
            send((Connection) key.attachment());
        }
        for (int unanswered = selector.keys().size();
                unanswered > 0;
                selector.selectedKeys().clear()) {
            if (selector.select(REPLY_TIMEOUT_MILLIS) == 0) {
                throw new IOException("the server has stopped answering");
            }
            for (SelectionKey key : selector.selectedKeys()) {
                Connection connection = (Connection) key.attachment();
                if (!receive(connection)) {
                    continue;
                }
                if (System.nanoTime() - start < length.toNanos() || !hasResult || goOn.getAsBoolean()) {
                    send(connection);
                } else {
                    unanswered--;
                }
            }
        }
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        return new Run(latencies.build().sorted().boxed().toList(), errors, elapsed);
    }

    private void send(Connection connection) throws IOException {
        connection.game = waiting.remove();
        connection.isMove = connection.game.isPlaying();
        ByteBuffer request = ByteBuffer.wrap(connection.game.nextRequest());
        connection.sentAt = System.nanoTime();
        while (request.hasRemaining()) {
            connection.channel.write(request);
        }
    }

    /** Returns whether the whole reply has come. */
    private boolean receive(Connection connection) throws IOException {
        if (connection.channel.read(connection.reply) < 0 || !connection.reply.hasRemaining()) {
            throw new IOException("the server closed a connection, or sent more than " + REPLY_BYTES + " bytes");
        }
        String text = new String(connection.reply.array(), 0, connection.reply.position(), ISO_8859_1);
        int body = text.indexOf("\r\n\r\n") + "\r\n\r\n".length();
        int length = text.indexOf(LENGTH) + LENGTH.length();
        if (body < length || text.length() - body < Integer.parseInt(text, length, text.indexOf('\r', length), 10)) {
            return false;
        }
        connection.reply.clear();
        hasResult |= connection.isMove || errors > 0;
        if (text.startsWith("HTTP/1.1 " + HttpStatus.OK_200)) {
            if (connection.isMove) {
                latencies.add(System.nanoTime() - connection.sentAt);
            }
            connection.game.accept(text.substring(body));
        } else {
            errors++;
            connection.game.startAgain();
        }
        waiting.add(connection.game);
        return true;
    }

    @Override
    public void close() throws IOException {
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }
}
