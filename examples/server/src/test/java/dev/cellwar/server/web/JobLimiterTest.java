package dev.cellwar.server.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.host.RefusalCode;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobLimiterTest {
    private final JobLimiter jobs = new JobLimiter("test", 2, 3, () -> RefusalCode.UNAVAILABLE.because("full"));
    private final CompletableFuture<String> release = new CompletableFuture<>();
    private final AtomicInteger begun = new AtomicInteger();

    private List<CompletableFuture<String>> fill() {
        var admitted = Stream.generate(() -> jobs.submit(() -> begun.incrementAndGet() + release.join()))
                .limit(5)
                .toList();
        Wait.until("the first two", () -> begun.get() >= 2);
        return admitted;
    }

    @Test
    void aFewJobsRunAndOnePastTheQueueIsRefusedAtOnce() {
        var admitted = fill();

        assertThatThrownBy(() -> jobs.submit(() -> "").join()).hasMessage("full");
        assertThat(begun).hasValue(2);
        release.complete("");
        assertThat(admitted.stream().map(CompletableFuture::join)).containsExactlyInAnyOrder("1", "2", "3", "4", "5");
    }

    @Test
    void aJobThatFailsGivesUpItsPlace() {
        for (int i = 0; i < 10; i++) {
            assertThatThrownBy(jobs.submit(() -> Integer.parseInt("x"))::join)
                    .hasRootCauseInstanceOf(NumberFormatException.class);
        }
    }

    @Test
    void closingRefusesTheJobsThatHaveNotBegun() {
        var admitted = fill();

        jobs.close();
        release.complete("");

        assertThat(admitted.get(0).join()).isIn("1", "2");
        assertThatThrownBy(admitted.get(2)::join).hasRootCauseMessage("the server is stopping");
        assertThatThrownBy(() -> jobs.submit(() -> "").join()).hasMessage("the server is stopping");
    }

    @Test
    void anyNumberMayBeAllowedToWait() {
        try (JobLimiter endless =
                new JobLimiter("test", 2, Integer.MAX_VALUE, () -> RefusalCode.UNAVAILABLE.because("full"))) {
            assertThat(endless.submit(() -> "done").join()).isEqualTo("done");
        }
    }
}
