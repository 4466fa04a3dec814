package dev.cellwar.server.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class BackgroundPoolTest {
    private static <T> Job<T> job(Supplier<T> work) {
        return new Job<>(() -> "", 1_000, work);
    }

    private static int priority() {
        return Thread.currentThread().getPriority();
    }

    @Test
    void longJobsGiveWayButTheWorkThatTheyStartDoesNot() {
        try (Supervisor supervisor = new Supervisor(new Metrics(), 1)) {
            supervisor.start();
            SupervisedPool usual = supervisor.pool("usual", 1, Supervisor.ENDLESS, null);
            SupervisedPool background = supervisor.backgroundPool("long", 1, Supervisor.ENDLESS, null);

            List<Integer> priorities = background
                    .submit(job(() -> List.of(
                            priority(),
                            usual.submit(job(BackgroundPoolTest::priority)).join())))
                    .join();

            assertThat(priorities).containsExactly(Thread.MIN_PRIORITY + 1, Thread.NORM_PRIORITY);
        }
    }
}
