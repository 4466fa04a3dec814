package dev.cellwar.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.fixtures.Armies;
import dev.cellwar.server.fixtures.Faulty;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A replay or a battle that would take very long ends at its deadline, and holds up nothing else. */
class WorkLimitsTest {
    private final Faulty rules = new Faulty();

    @TempDir
    Path data;

    @AfterEach
    void letGo() {
        rules.close();
    }

    /** Returns a replay of one step, which hangs on the server. */
    private static byte[] endless(String hangIn) {
        Faulty harmless = new Faulty().with(new Faulty.Terms(hangIn, 0));
        harmless.close();
        var match = Match.start(harmless, 0);
        match.step();
        return Replay.of(match).toBytes(Replay.Format.JSON);
    }

    private TestServer start(Limit limit, int value) {
        return TestServer.start(
                data,
                usual -> rules.addTo(usual)
                        .withLimit(Limit.RULES_MILLIS, Integer.MAX_VALUE)
                        .withLimit(Limit.JOB_SECONDS, Integer.MAX_VALUE)
                        .withLimit(limit, value));
    }

    @Test
    void theDeadlineEndsAJobInTheMiddleOfAStep() {
        try (TestServer server = start(Limit.JOB_SECONDS, 1)) {
            assertThat(server.send("POST", "/replays/frames", endless("loop")).refused(413, "TooLarge"))
                    .contains("limit of 1 seconds");
            Wait.until("the work's end", () -> rules.hanging.get() == 0);
        }
    }

    @Test
    void aStepThatCannotBeStoppedIsAbandoned() {
        try (TestServer server = start(Limit.RULES_MILLIS, 500)) {
            server.send("POST", "/replays/frames", endless("step")).refused(413, "TooLarge");
            assertThat(server.metric("threads_stuck")).isOne();
        }
    }

    @Test
    void otherJobsPassLongOnesWhichEndWhenTheirClientsLeave() throws IOException {
        byte[] body = endless("loop");
        try (TestServer server = start(Limit.JOB_SECONDS, Integer.MAX_VALUE)) {
            try (Socket one = new Socket(server.uri().getHost(), server.uri().getPort());
                    Socket two = new Socket(server.uri().getHost(), server.uri().getPort())) {
                for (Socket socket : List.of(one, two)) {
                    String head =
                            "POST /replays/frames HTTP/1.1\r\nHost: x\r\nContent-Length: " + body.length + "\r\n\r\n";
                    socket.getOutputStream().write(head.getBytes(UTF_8));
                    socket.getOutputStream().write(body);
                }
                Wait.until("both jobs", () -> rules.hanging.get() == 2);

                server.post("/tactics/battles", Armies.swordsmen(2)).ok();
            }
            Wait.until("the work's end", () -> rules.hanging.get() == 0);
        }
    }
}
