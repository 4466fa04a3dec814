package dev.cellwar.cli.console;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What each of this process's streams is connected to, which Java 17 cannot say. In descriptor order. */
public enum StandardStream {
    IN,
    OUT,
    ERR;

    boolean isTerminal() {
        return device().map(device -> device.matches("/dev/(pts/|tty|console).*"))
                .orElseGet(this::askShell);
    }

    /** Returns whether a stream that stands for this one leads into a pipe. */
    boolean isPipe(OutputStream stream) {
        return stream instanceof FileOutputStream
                && device().filter(device -> device.matches("(pipe|socket):.*")).isPresent();
    }

    private Optional<String> device() {
        try {
            return Optional.of(Files.readSymbolicLink(Path.of("/proc/self/fd/" + ordinal()))
                    .toString());
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }

    private boolean askShell() {
        try {
            ProcessBuilder test = new ProcessBuilder("sh", "-c", "test -t " + ordinal());
            return test.inheritIO().start().onExit().join().exitValue() == 0;
        } catch (IOException noShell) {
            return false;
        }
    }
}
