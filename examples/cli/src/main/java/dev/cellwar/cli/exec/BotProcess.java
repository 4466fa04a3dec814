package dev.cellwar.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.LineReader;
import dev.cellwar.cli.process.ProcessTree;
import dev.cellwar.cli.setup.BotLimits;
import dev.cellwar.core.BadInputException;
import dev.cellwar.lab.ForfeitException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A program that is sent a line and must answer with one in time. */
final class BotProcess implements AutoCloseable {
    private static final long MILLIS_TO_EXIT = 500;

    private final ProcessTree tree;
    /** Pipes cannot be given a deadline, so another thread waits on them. */
    private final ExecutorService pipes = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "cellwar-bot");
        thread.setDaemon(true);
        return thread;
    });

    private volatile boolean writing;

    BotProcess(String command, Map<String, String> environment) {
        try {
            this.tree = ProcessTree.start(command, environment);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isAlive() {
        return tree.root().isAlive();
    }

    /** Returns whether the program has ended of its own will, with no error. */
    boolean hasExitedCleanly() {
        return !isAlive() && tree.root().exitValue() == 0;
    }

    /** Sends a line that needs no answer. A program that does not take it in time is ended. */
    void tell(String line, Duration timeout) {
        try {
            pipes.submit(() -> write(line)).get(timeout.toMillis(), MILLISECONDS);
        } catch (TimeoutException | ExecutionException e) {
            tree.kill();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Returns the answer to a line, or throws a {@link ForfeitException}. */
    String exchange(String line, Duration timeout) {
        try {
            String answer = pipes.submit(() -> writeAndRead(line)).get(timeout.toMillis(), MILLISECONDS);
            if (answer != null) {
                return answer;
            }
            Process process = tree.root();
            throw forfeit(
                    process.waitFor(MILLIS_TO_EXIT, MILLISECONDS)
                            ? "exited with status " + process.exitValue()
                            : "closed its output");
        } catch (TimeoutException e) {
            throw forfeit((writing ? "did not read its input" : "stayed silent") + " for " + BotLimits.seconds(timeout)
                    + " s");
        } catch (ExecutionException e) {
            throw forfeit(
                    e.getCause() instanceof BadInputException
                            ? "wrote a line longer than " + (LineReader.MAX_BYTES >> 10) + " KiB"
                            : "closed its output");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Ends the program at once, and returns what to throw. */
    ForfeitException forfeit(String reason) {
        // A bot that dies of our own Ctrl-C has lost nothing.
        ProcessTree.requireNotEnding();
        tree.kill();
        return new ForfeitException(Console.oneLine(reason));
    }

    private void write(String line) {
        writing = true;
        try {
            OutputStream input = tree.root().getOutputStream();
            input.write((line + "\n").getBytes(UTF_8));
            input.flush();
        } catch (IOException closed) {
            // It may have answered before it exited; reading tells.
        }
        writing = false;
    }

    private @Nullable String writeAndRead(String line) throws IOException {
        write(line);
        String answer;
        do {
            answer = LineReader.read(tree.root().getInputStream());
        } while (answer != null && answer.isEmpty());
        return answer;
    }

    /** Ends the program's input, and kills it unless it then exits. */
    @Override
    public void close() {
        pipes.execute(() -> {
            try {
                tree.root().getOutputStream().close();
            } catch (IOException closed) {
                // It is gone already.
            }
        });
        pipes.shutdown();
        try {
            tree.root().waitFor(MILLIS_TO_EXIT, MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        tree.kill();
    }
}
