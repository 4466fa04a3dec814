package dev.cellwar.cli.console;

/** What the program exits with. */
public final class ExitCode {
    public static final int SUCCESS = 0;
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;

    private ExitCode() {}
}
