package dev.cellwar.server.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.server.operations.Workers;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the {@link IsolationBenchmark} does to its server to hurt the ordinary matches, all at once.
 *
 * <ul>
 *   <li>18 moves and 2 steps that never return, and 200 polls of one of those matches.
 *   <li>16 CellWar matches of 2,500 units against {@code mcts:2000}, and 650 waiting ones of 2,600 units.
 *   <li>A Tactics match of 900 marchers, and two battles of 3,500, again and again.
 *   <li>A replay of 140,000 swordsmen every 2 seconds, and four uploads of 8 MB that trickle.
 *   <li>Two Socket.IO sessions a second that start a bot game, ask for 1,000 replies and read none.
 * </ul>
 */
final class Abuses implements AutoCloseable {
    private static final int STUCK_MOVES = 18;
    private static final int STUCK_STEPS = 2;
    private static final String POLL = "/socket.io/?EIO=4&transport=polling";

    private final URI server;
    private final HttpCaller caller;
    private final boolean spins;
    private final String hugeReplay = hugeReplay();
    private final Map<String, AtomicInteger> counts = new ConcurrentSkipListMap<>();
    private final List<Thread> threads = new ArrayList<>();
    private List<Thread> settingUp = List.of();
    private volatile boolean closed;

    private interface Abuse {
        void run() throws IOException, InterruptedException;
    }

    Abuses(URI server, boolean spins) {
        this.server = server;
        this.spins = spins;
        caller = new HttpCaller(server, "192.0.2.1");
    }

    void start() {
        start(this::hang);
        start(this::search);
        start(this::fillMemory);
        settingUp = List.copyOf(threads);
        start(this::leaveUnread);
        start(() -> caller.create("tactics", Map.of("scenario", marchers(900)), Map.of()));
        start(() -> repeat("huge replays", "192.0.2.2", "/replays/frames", hugeReplay));
        for (int i = 0; i < 2; i++) {
            start(() -> repeat("long battles", "192.0.2.3", "/tactics/battles", marchers(3_500)));
        }
        for (int i = 0; i < 4; i++) {
            String address = "198.51.100." + i;
            start(() -> trickle(address));
        }
    }

    /** Returns whether some of the matches have yet to be created. */
    boolean isSettingUp() {
        return settingUp.stream().anyMatch(Thread::isAlive);
    }

    /** Returns how often each thing happened. */
    Map<String, AtomicInteger> counts() {
        return counts;
    }

    private void count(String what) {
        counts.computeIfAbsent(what, key -> new AtomicInteger()).incrementAndGet();
    }

    private void start(Abuse abuse) {
        Thread thread = Workers.daemon("abuse", () -> {
            try {
                abuse.run();
            } catch (IOException | InterruptedException | RuntimeException e) {
                if (!closed) {
                    count("abuses that broke off with " + e);
                }
            }
        });
        threads.add(thread);
        thread.start();
    }

    private void send(String what, String path, String token, @Nullable Object body) {
        CompletableFuture<?> unused =
                caller.send(path, token, body).thenAccept(reply -> count(what + " answered " + reply.statusCode()));
    }

    private void hang() {
        List<String> matches = Stream.generate(() -> caller.create("hanging", Map.of("spins", spins), Map.of()))
                .limit(STUCK_MOVES)
                .toList();
        for (int i = 0; i < STUCK_STEPS; i++) {
            Object match = Map.of("rules", "hanging", "options", Map.of("spins", spins, "player_count", 0));
            send("matches with endless steps", "/matches", "", match);
        }
        for (String match : matches) {
            send("endless moves", match + "/moves", caller.join(match), Map.of("move", Map.of("type", "hang")));
        }
        for (int i = 0; i < 200; i++) {
            send("polls of a stuck match", matches.get(0), "", null);
        }
    }

    private void search() {
        for (int i = 0; i < 16; i++) {
            caller.join(caller.create("cellwar", army(2_500), Map.of("1", "mcts:2000")));
            count("long searches");
        }
    }

    private void fillMemory() {
        Map<String, ?> army = army(2_600);
        for (int i = 0; i < 650 && !closed; i++) {
            caller.create("cellwar", army, Map.of());
            count("large waiting matches");
        }
    }

    /** Asks for much over Socket.IO, in a match against a bot, and never polls for the answers. */
    private void leaveUnread() throws InterruptedException {
        String events = "421[\"auto-place\"]\u001e".repeat(1_000);
        List<Ship> ships = new SeaBattle().randomFleet(Chance.seeded(0));
        String game = "42" + Json.tree(List.of("new-bot-game", Map.of("name", "Ann", "level", "hard", "ships", ships)));
        while (!closed) {
            String session = POLL + "&sid="
                    + Json.parse(caller.ok(POLL, "", null).substring(1))
                            .get("sid")
                            .asText();
            send("unread Socket.IO sessions", session, "", "40\u001e" + game + "\u001e" + events);
            Thread.sleep(500);
        }
    }

    private void repeat(String what, String address, String path, String body) throws InterruptedException {
        while (!closed) {
            count(what + " answered "
                    + new HttpCaller(server, address)
                            .send(path, "", body)
                            .join()
                            .statusCode());
            Thread.sleep(2_000);
        }
    }

    private void trickle(String address) throws InterruptedException {
        int bytes = (8 << 20) - 100;
        String head = "POST /replays/frames HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: " + address
                + "\r\nContent-Length: " + (bytes + 100) + "\r\n\r\n";
        while (!closed) {
            count("trickling uploads");
            try (Socket socket = new Socket(server.getHost(), server.getPort())) {
                socket.getOutputStream().write(head.getBytes(UTF_8));
                socket.getOutputStream().write(new byte[bytes]);
                while (!closed) {
                    Thread.sleep(12_000);
                    socket.getOutputStream().write(' ');
                }
            } catch (IOException cutOff) {
                Thread.sleep(1_000);
            }
        }
    }

    private static Map<String, ?> army(int units) {
        String listed = IntStream.range(0, units)
                .mapToObj(n -> (n < units / 2 ? 1 : 2) + ":infantry@" + n % 64 + "," + n / 64)
                .collect(Collectors.joining(" "));
        return Map.of("width", 64, "height", 64, "units", listed);
    }

    /** Returns a scenario in which all march for thousands of rounds. */
    static String marchers(int units) {
        return IntStream.rangeClosed(1, units)
                .mapToObj(n -> "SPAWN_SWORDSMAN %1$d %2$d 0 9 1\nMARCH %1$d %2$d 9999\n".formatted(n, 3 * n))
                .collect(Collectors.joining("", "CREATE_MAP 20000 10000\n", ""));
    }

    private static String hugeReplay() {
        String scenario = IntStream.range(0, 140_000)
                .mapToObj(n -> "SPAWN_SWORDSMAN " + (n + 1) + " " + 2 * (n % 500) + " " + 2 * (n / 500) + " 100 10\n")
                .collect(Collectors.joining("", "CREATE_MAP 1000 1000\n", ""));
        return new String(
                Replay.of(Match.start(new Tactics(Scenario.parse(scenario)), 0)).toBytes(Replay.Format.JSON), UTF_8);
    }

    @Override
    public void close() {
        closed = true;
        threads.forEach(Thread::interrupt);
    }
}
