package dev.cellwar.server.settings;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A server's settings. Each {@code with} method returns a changed copy, or throws a {@link BadInputException}. */
public final class Settings {
    private static final int MAX_PORT = 65_535;
    private static final Duration MAX_TIMEOUT = Duration.ofDays(365);
    private static final Pattern ORIGIN = Pattern.compile("https?://([a-z0-9._-]+|\\[[0-9a-f:]+])(:[0-9]{1,5})?");

    private String host = "127.0.0.1";
    private int port = 8080;
    private Path data = Path.of("cellwar-data");
    private @Nullable String database;
    private @Nullable Duration timeout;
    private List<String> origins = List.of();
    private boolean behindProxy;
    private @Nullable String operatorToken;
    private @Nullable Registry<RuleSet<?, ?, ?>> ruleSets;
    private @Nullable Path engine;
    private final Map<Limit, Integer> limits = new EnumMap<>(Limit.class);

    private Settings() {}

    /** Returns the settings for 127.0.0.1:8080, with SQLite in the folder {@code cellwar-data}. */
    public static Settings defaults() {
        return new Settings();
    }

    /** Sets the address to bind to. */
    public Settings withHost(String host) {
        require(!host.isBlank(), "the host must not be empty");
        return changed(copy -> copy.host = host.strip());
    }

    /** Sets the port; 0 takes a free one. */
    public Settings withPort(int port) {
        require(port >= 0 && port <= MAX_PORT, "the port must be from 0 to " + MAX_PORT + ", not " + port);
        return changed(copy -> copy.port = port);
    }

    /** Sets the folder for replays and for the SQLite database. */
    public Settings withData(Path data) {
        return changed(copy -> copy.data = data);
    }

    /** Stores matches in PostgreSQL, which other servers may share. */
    public Settings withDatabase(String jdbcUrl) {
        require(
                jdbcUrl.startsWith("jdbc:postgresql:"),
                "the database must be a URL like jdbc:postgresql://localhost/cellwar?user=cellwar");
        return changed(copy -> copy.database = jdbcUrl);
    }

    /** Sets every move and absence timer. */
    public Settings withTimeout(Duration timeout) {
        require(
                timeout.compareTo(Duration.ofMillis(1)) >= 0 && timeout.compareTo(MAX_TIMEOUT) <= 0,
                "the timeout must be more than 0 seconds and at most a year");
        return changed(copy -> copy.timeout = timeout);
    }

    /** Sets the origins, such as {@code https://games.example.org}, whose pages may use the server. */
    public Settings withOrigins(List<String> origins) {
        List<String> tidy = origins.stream()
                .map(origin -> origin.strip()
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("/$", "")
                        .replaceFirst("^(http://.*):80$|^(https://.*):443$", "$1$2"))
                .filter(origin -> !origin.isEmpty())
                .toList();
        for (String origin : tidy) {
            require(
                    ORIGIN.matcher(origin).matches(),
                    "an origin looks like https://games.example.org, not " + BadInputException.quote(origin));
        }
        return changed(copy -> copy.origins = tidy);
    }

    /** Sets whether a client's address is the last one in {@code X-Forwarded-For}, which only a proxy may write. */
    public Settings withBehindProxy(boolean behindProxy) {
        return changed(copy -> copy.behindProxy = behindProxy);
    }

    /** Turns on the routes under {@code /operator}, for whoever sends this secret as a bearer token. */
    public Settings withOperatorToken(String token) {
        require(
                token.strip().matches("[!-~]{16,}"),
                "the operator's token must have at least 16 ASCII characters, and no spaces");
        return changed(copy -> copy.operatorToken = token.strip());
    }

    /** Serves these rule sets in place of those on the class path. */
    public Settings withRuleSets(Registry<RuleSet<?, ?, ?>> ruleSets) {
        return changed(copy -> copy.ruleSets = ruleSets);
    }

    /** Serves the engine that {@code examples/wasm/build} wrote to a folder, in place of any on the class path. */
    public Settings withEngine(Path folder) {
        require(Files.isRegularFile(folder.resolve("cellwar.wasm")), folder + ": holds no cellwar.wasm");
        return changed(copy -> copy.engine = folder);
    }

    /** Changes a limit. */
    public Settings withLimit(Limit limit, int value) {
        require(value > 0, "the limit " + limit.name().toLowerCase(Locale.ROOT) + " must be at least 1, not " + value);
        return changed(copy -> copy.limits.put(limit, value));
    }

    /** Returns the address to bind to. */
    public String host() {
        return host;
    }

    /** Returns the port to bind to. */
    public int port() {
        return port;
    }

    /** Returns the data folder. */
    public Path data() {
        return data;
    }

    /** Returns PostgreSQL's URL, or nothing for SQLite. */
    public Optional<String> database() {
        return Optional.ofNullable(database);
    }

    /** Returns the length of every timer, or nothing if each protocol keeps its own. */
    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeout);
    }

    /** Returns the listed origins. */
    public List<String> origins() {
        return origins;
    }

    /** Returns whether {@code X-Forwarded-For} is believed. */
    public boolean behindProxy() {
        return behindProxy;
    }

    /** Returns the operator's secret, or nothing if the operator's routes are off. */
    public Optional<String> operatorToken() {
        return Optional.ofNullable(operatorToken);
    }

    /** Returns the rule sets that were given, or else finds those on the class path. */
    public Registry<RuleSet<?, ?, ?>> ruleSets() {
        return ruleSets == null ? Registry.ruleSets() : ruleSets;
    }

    /** Returns the engine's folder, or nothing for the engine on the class path. */
    public Optional<Path> engine() {
        return Optional.ofNullable(engine);
    }

    /** Returns a limit's value. */
    public int limit(Limit limit) {
        return limits.getOrDefault(limit, limit.usual());
    }

    private Settings changed(Consumer<Settings> change) {
        Settings copy = new Settings();
        copy.host = host;
        copy.port = port;
        copy.data = data;
        copy.database = database;
        copy.timeout = timeout;
        copy.origins = origins;
        copy.behindProxy = behindProxy;
        copy.operatorToken = operatorToken;
        copy.ruleSets = ruleSets;
        copy.engine = engine;
        copy.limits.putAll(limits);
        change.accept(copy);
        return copy;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInputException(otherwise);
        }
    }
}
