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
import java.util.stream.LongStream;
import org.eclipse.jetty.http.HttpStatus;

/**
 * Many connections on one thread, each sending its next request as soon as it has a reply. The matches
 * take turns at them. It speaks just enough HTTP for this server, to leave the processors to the server.
 */
final class Swarm implements AutoCloseable {
    private static final int REPLY_BYTES = 64 << 10;
    private static final int PATIENCE_MILLIS = 30_000;
    private static final String LENGTH = "Content-Length: ";

    /** The sorted latencies of the moves made, and the requests that were not answered with 200. */
    record Run(List<Long> nanos, int errors, Duration elapsed) {}

    private static final class Link {
        final ByteBuffer reply = ByteBuffer.allocate(REPLY_BYTES);
        final SocketChannel channel;
        Script script;
        boolean isMove;
        long sentAt;

        Link(SocketChannel channel, Script script) {
            this.channel = channel;
            this.script = script;
        }
    }

    private final Selector selector = Selector.open();
    private final Deque<Script> waiting = new ArrayDeque<>();
    private LongStream.Builder latencies = LongStream.builder();
    private int errors;

    Swarm(URI server, int matches, int connections) throws IOException {
        for (int seed = 0; seed < matches; seed++) {
            waiting.add(new Script(seed));
        }
        for (int i = 0; i < connections; i++) {
            SocketChannel channel = SocketChannel.open(new InetSocketAddress(server.getHost(), server.getPort()));
            channel.configureBlocking(false)
                    .register(selector, SelectionKey.OP_READ, new Link(channel, waiting.element()));
        }
    }

    int playing() {
        return (int) waiting.stream().filter(Script::isPlaying).count();
    }

    /** Sends for this long, and then waits for the last replies. */
    Run run(Duration length) throws IOException {
        latencies = LongStream.builder();
        errors = 0;
        long start = System.nanoTime();
        for (SelectionKey key : selector.keys()) {
            send((Link) key.attachment());
        }
        for (int unanswered = selector.keys().size();
                unanswered > 0;
                selector.selectedKeys().clear()) {
            if (selector.select(PATIENCE_MILLIS) == 0) {
                throw new IOException("the server has stopped answering");
            }
            for (SelectionKey key : selector.selectedKeys()) {
                Link link = (Link) key.attachment();
                if (!receive(link)) {
                    continue;
                }
                if (System.nanoTime() - start < length.toNanos()) {
                    send(link);
                } else {
                    unanswered--;
                }
            }
        }
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        return new Run(latencies.build().sorted().boxed().toList(), errors, elapsed);
    }

    private void send(Link link) throws IOException {
        link.script = waiting.remove();
        link.isMove = link.script.isPlaying();
        ByteBuffer request = ByteBuffer.wrap(link.script.nextRequest());
        link.sentAt = System.nanoTime();
        while (request.hasRemaining()) {
            link.channel.write(request);
        }
    }

    /** Returns whether the whole reply has come. */
    private boolean receive(Link link) throws IOException {
        if (link.channel.read(link.reply) < 0 || !link.reply.hasRemaining()) {
            throw new IOException("the server closed a connection, or sent more than " + REPLY_BYTES + " bytes");
        }
        String text = new String(link.reply.array(), 0, link.reply.position(), ISO_8859_1);
        int body = text.indexOf("\r\n\r\n") + "\r\n\r\n".length();
        int length = text.indexOf(LENGTH) + LENGTH.length();
        if (body < length || text.length() - body < Integer.parseInt(text, length, text.indexOf('\r', length), 10)) {
            return false;
        }
        link.reply.clear();
        if (text.startsWith("HTTP/1.1 " + HttpStatus.OK_200)) {
            if (link.isMove) {
                latencies.add(System.nanoTime() - link.sentAt);
            }
            link.script.accept(text.substring(body));
        } else {
            errors++;
            link.script.startAgain();
        }
        waiting.add(link.script);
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
