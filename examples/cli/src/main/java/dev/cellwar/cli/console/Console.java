package dev.cellwar.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.Printable;
import dev.cellwar.core.text.Ink;
import java.io.BufferedInputStream;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.function.Predicate;

/** The three standard streams, in UTF-8 whatever the locale. Results go to stdout, all else to stderr. */
public final class Console {
    private static final int BUFFER_CHARS = 1 << 16;

    /** Nobody reads stdout any more, so the program should end without a word. */
    public static final class ClosedPipe extends RuntimeException {}

    private final InputStream in;
    private final PrintWriter out;
    private final PrintStream err;
    private final Predicate<StandardStream> terminals;
    private final boolean colourAllowed;

    public Console(
            InputStream in,
            OutputStream out,
            OutputStream err,
            Predicate<StandardStream> terminals,
            boolean colourAllowed) {
        this.in = new BufferedInputStream(in);
        this.out = new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new ThrowingOutputStream(out), UTF_8), BUFFER_CHARS));
        this.err = new PrintStream(err, true, UTF_8);
        this.terminals = terminals;
        this.colourAllowed = colourAllowed;
    }

    /** Returns this process's streams. What libraries print to {@code System.out} and {@code err} is UTF-8 too. */
    public static Console system() {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        OutputStream err = new FileOutputStream(FileDescriptor.err);
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        String noColour = System.getenv("NO_COLOR");
        boolean colourAllowed = (noColour == null || noColour.isEmpty()) && !"dumb".equals(System.getenv("TERM"));
        return new Console(System.in, out, err, StandardStream::isTerminal, colourAllowed);
    }

    /** Returns text from a file or a bot with nothing that could break the line or steer the terminal. */
    public static String oneLine(String text) {
        return Printable.marked(text.replaceAll("\\R", " "));
    }

    /** Returns stdin. */
    public InputStream in() {
        return in;
    }

    /** Returns stdout, which is buffered until the command ends. Unlike other writers it throws when it fails. */
    public PrintWriter out() {
        return out;
    }

    /** Shows a line on stdout at once. */
    public void println(String line) {
        print(line + "\n");
    }

    /** Shows text on stdout at once. */
    public void print(String text) {
        out.print(text);
        out.flush();
    }

    /** Shows a line on stderr. */
    public void printlnErr(String line) {
        err.print(line + "\n");
    }

    /** Shows a line on stderr, marked as a warning. */
    public void warn(String line) {
        printlnErr("warning: " + oneLine(line));
    }

    /** Returns colours for stdout, if it is a terminal that wants them. */
    public Ink ink() {
        return colourAllowed && terminals.test(StandardStream.OUT) ? Ink.ANSI : Ink.PLAIN;
    }

    /** Returns whether a person types into, and reads from, a terminal. */
    public boolean isInteractive() {
        return terminals.test(StandardStream.IN) && terminals.test(StandardStream.OUT);
    }

    /** Starts counting work such as "games"; a long run shows a bar if stderr is a terminal. */
    public Progress progress(String unit, long total) {
        return terminals.test(StandardStream.ERR) ? Progress.shown(unit, total, err) : Progress.hidden();
    }

    /** Reports failures unchecked, since a {@link PrintWriter} swallows every {@link IOException}. */
    private static final class ThrowingOutputStream extends OutputStream {
        private final OutputStream target;

        ThrowingOutputStream(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                target.write(bytes, offset, length);
            } catch (IOException e) {
                // The message is in the user's language, so the kind of stream counts as well.
                if (String.valueOf(e.getMessage()).contains("pipe") || StandardStream.OUT.isPipe(target)) {
                    throw new ClosedPipe();
                }
                throw new UncheckedIOException(new IOException("cannot write the output: " + e.getMessage(), e));
            }
        }
    }
}
