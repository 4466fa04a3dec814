package dev.cellwar.cli;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.process.ExitHook;
import dev.cellwar.core.BadInputException;
import dev.cellwar.server.GameServer;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Runs the server and its browser client.")
final class ServeCommand implements Callable<Integer> {
    static final String ENGINE_HELP = "An engine with plug-ins in it, from examples/wasm/build.";

    private final Console console;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to bind to (${DEFAULT-VALUE}).")
    String host = Settings.defaults().host();

    @Option(names = "--port", paramLabel = "PORT", description = "The port; 0 takes a free one (${DEFAULT-VALUE}).")
    int port = Settings.defaults().port();

    @Option(names = "--data", paramLabel = "DIR", description = "The folder for SQLite and replays (${DEFAULT-VALUE}).")
    Path data = Settings.defaults().data();

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            description = "PostgreSQL in place of SQLite. CELLWAR_DB keeps a password off the command line.")
    @Nullable
    String database = System.getenv("CELLWAR_DB");

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Sets every move and absence timer.")
    @Nullable
    Double timeout;

    @Option(
            names = "--origin",
            paramLabel = "URL",
            split = ",",
            description = "A site whose pages may use the server, such as https://games.example.org. Repeatable.")
    List<String> origins = new ArrayList<>();

    @Option(names = "--behind-proxy", description = "Takes a client's address from the end of X-Forwarded-For.")
    boolean behindProxy;

    @Option(
            names = "--operator-token",
            paramLabel = "SECRET",
            description = "Turns on the routes that list, stop and release matches."
                    + " CELLWAR_OPERATOR_TOKEN keeps it off the command line.")
    @Nullable
    String operatorToken = System.getenv("CELLWAR_OPERATOR_TOKEN");

    @Option(names = "--limit", paramLabel = "NAME=N", description = "Changes a limit, as in map_side=256. Repeatable.")
    Map<String, Integer> limits = new LinkedHashMap<>();

    @Option(names = "--engine", paramLabel = "DIR", description = ENGINE_HELP)
    @Nullable
    Path engine;

    ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        try (GameServer server = GameServer.start(settings())) {
            ExitHook.add(server::close);
            console.println("Listening on " + server.uri());
            new CountDownLatch(1).await();
            return ExitCode.SUCCESS;
        }
    }

    private Settings settings() {
        Settings settings = Settings.defaults()
                .withHost(host)
                .withPort(port)
                .withData(data)
                .withOrigins(origins)
                .withBehindProxy(behindProxy);
        if (database != null && !database.isEmpty()) {
            settings = settings.withDatabase(database);
        }
        if (operatorToken != null && !operatorToken.isEmpty()) {
            settings = settings.withOperatorToken(operatorToken);
        }
        if (engine != null) {
            settings = settings.withEngine(engine);
        }
        if (timeout != null) {
            settings = settings.withTimeout(Duration.ofMillis(Math.round(timeout * 1000)));
        }
        for (Map.Entry<String, Integer> limit : limits.entrySet()) {
            settings = settings.withLimit(limitNamed(limit.getKey()), limit.getValue());
        }
        return settings;
    }

    private static Limit limitNamed(String typed) {
        List<String> names = Arrays.stream(Limit.values())
                .map(limit -> limit.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(typed.strip().toLowerCase(Locale.ROOT).replace('-', '_'));
        if (index < 0) {
            throw new BadInputException(
                    "unknown limit " + BadInputException.quote(typed) + "; choose from " + String.join(", ", names));
        }
        return Limit.values()[index];
    }
}
