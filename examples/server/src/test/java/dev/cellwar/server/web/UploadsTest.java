package dev.cellwar.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Armies;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.load.ServerProcess;
import dev.cellwar.server.settings.Limit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UploadsTest {
    private static final int MEGABYTE = 1 << 20;

    @TempDir
    Path data;

    @Test
    void aBodyThatTricklesIsCutOffAtItsDeadline() throws IOException {
        try (TestServer server = TestServer.start(data, usual -> usual.withLimit(Limit.UPLOAD_SECONDS, 1));
                RawConnection slow = new RawConnection(server, unfinished(20_000))) {
            assertThat(slow.readToEnd()).startsWith("HTTP/1.1 408").contains("RequestTimeout", "limit of 1 seconds");
            assertThat(server.metric("upload_bytes")).isZero();
        }
    }

    @Test
    void oneClientCannotTakeTheBudgetFromOthers() {
        MemoryBudget budget = new MemoryBudget(100, 10);

        assertThat(budget.take("ann", 25)).isTrue();
        assertThat(budget.take("ann", 1)).isFalse();
        assertThat(budget.take("bob", 25)).isTrue();
        budget.release("ann", 26);
        assertThat(budget.take("ann", 25)).isTrue();
    }

    @Test
    void muchLargerUploadsGiveWayAtOnce() throws IOException {
        List<RawConnection> slow = new ArrayList<>();
        try (ServerProcess process = new ServerProcess(data, Optional.empty(), "-XX:TieredStopAtLevel=1")) {
            Client server = new Client(process.uri());
            for (int i = 0; i < 4; i++) {
                slow.add(new RawConnection(server, unfinished(2 * MEGABYTE - 1)));
            }
            Wait.until("the share to fill", () -> server.metric("upload_bytes") > 7.9 * MEGABYTE);

            String scenario = Armies.swordsmen(1_000);
            server.post("/tactics/battles", scenario).ok();

            assertThat(server.metric("upload_bytes"))
                    .as("only as many as needed")
                    .isGreaterThan(5 * MEGABYTE);
            for (RawConnection connection : slow) {
                connection.close();
            }
        }
    }

    @Test
    void backlogsShareABudgetPastWhichOnlyThoseWhoKeepUpAreKept() {
        MemoryBudget budget = new MemoryBudget(400_000, 0);
        Backlog behind = new Backlog(budget, "ann", MEGABYTE);
        Backlog prompt = new Backlog(budget, "ann", MEGABYTE);

        assertThat(behind.add(100_000)).isTrue();
        assertThat(behind.add(1)).isFalse();
        assertThat(prompt.add(100)).isTrue();
        behind.clear();
        assertThat(budget.held()).isEqualTo(100);
    }

    private static String unfinished(int bytes) {
        return "POST /replays/frames HTTP/1.1\r\nHost: x\r\nContent-Length: " + (bytes + 1) + "\r\n\r\n"
                + " ".repeat(bytes);
    }
}
