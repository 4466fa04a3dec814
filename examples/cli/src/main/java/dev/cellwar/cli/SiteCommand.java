package dev.cellwar.cli;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.server.GameServer;
import dev.cellwar.server.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "site", description = "Writes the browser client and the engine to a folder, for any file host.")
final class SiteCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "DIR", description = "A new or empty folder, or one that holds an earlier site.")
    Path folder = Path.of("");

    @Option(names = "--engine", paramLabel = "DIR", description = ServeCommand.ENGINE_HELP)
    @Nullable
    Path engine;

    SiteCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Settings usual = Settings.defaults();
        GameServer.writeSite(engine == null ? usual : usual.withEngine(engine), folder);
        console.println("Wrote the site to " + folder);
        return ExitCode.SUCCESS;
    }
}
