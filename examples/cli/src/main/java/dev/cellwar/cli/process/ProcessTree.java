package dev.cellwar.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** A shell command with all that it starts, none of which outlives it or this program. */
public final class ProcessTree {
    /** A session of its own keeps Ctrl-C from the command, and lets us find what it leaves behind. */
    private static final Optional<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(file -> Files.isExecutable(Path.of(file)))
            .findFirst();

    private static final Set<ProcessTree> RUNNING = new HashSet<>();
    private static volatile boolean programIsEnding;

    static {
        try {
            ExitHook.add(ProcessTree::killAll);
        } catch (CancellationException alreadyEnding) {
            programIsEnding = true;
        }
    }

    private final Process root;
    private boolean killed;

    private ProcessTree(Process root) {
        this.root = root;
    }

    /** Starts a command, whose stderr is ours. */
    public static ProcessTree start(String command, Map<String, String> environment) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(arguments(command)).redirectError(Redirect.INHERIT);
        builder.environment().putAll(environment);
        synchronized (RUNNING) {
            requireNotEnding();
            ProcessTree tree = new ProcessTree(builder.start());
            RUNNING.add(tree);
            // A child left behind would hold the pipes open, and hide that the command has exited.
            Thread watcher = new Thread(tree::killOnExit, "cellwar-process");
            watcher.setDaemon(true);
            watcher.start();
            return tree;
        }
    }

    private static List<String> arguments(String command) {
        if (Shell.IS_WINDOWS) {
            return List.of("cmd", "/c", command);
        }
        List<String> arguments = new ArrayList<>(SETSID.stream().toList());
        arguments.addAll(Shell.argumentsToRun(((SETSID.isPresent() ? "" : "trap '' INT\n") + command).getBytes(UTF_8)));
        return arguments;
    }

    /** Throws {@link CancellationException} once a signal is ending the program, and with it every command. */
    public static void requireNotEnding() {
        if (programIsEnding) {
            throw new CancellationException();
        }
    }

    private static void killAll() {
        List<ProcessTree> trees;
        synchronized (RUNNING) {
            programIsEnding = true;
            trees = List.copyOf(RUNNING);
        }
        trees.forEach(ProcessTree::kill);
    }

    public Process root() {
        return root;
    }

    private void killOnExit() {
        try {
            root.waitFor();
            kill();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Kills whatever is still running. */
    public void kill() {
        synchronized (this) {
            if (!killed) {
                killed = true;
                List<ProcessHandle> descendants =
                        root.isAlive() ? root.descendants().toList() : List.of();
                // Unlike the process, its handle leaves the pipes open, so that what was written can still be read.
                root.toHandle().destroyForcibly();
                descendants.forEach(ProcessHandle::destroyForcibly);
                SETSID.ifPresent(unused -> killGroup());
            }
        }
        synchronized (RUNNING) {
            RUNNING.remove(this);
        }
    }

    private void killGroup() {
        try {
            new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + root.pid())
                    .redirectError(Redirect.DISCARD)
                    .start()
                    .waitFor();
        } catch (IOException noShell) {
            // Every process that Java can find has been killed already.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
