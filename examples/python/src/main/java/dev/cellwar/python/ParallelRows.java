package dev.cellwar.python;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** Shares the rows of a batch among threads. The caller works too, and never waits for a thread that has not begun. */
final class ParallelRows {
    /** The last rows are usually done sooner than a sleeping thread would wake. */
    private static final int SPINS = 2_000;

    private final int rows;
    private final int rowsAShare;
    private final int shares;
    private final int helpers;
    private final ThreadPoolExecutor pool;

    ParallelRows(int rows, int rowsAShare, int threads) {
        this.rows = rows;
        this.rowsAShare = rowsAShare;
        shares = (rows - 1) / rowsAShare + 1;
        helpers = Math.min(threads, shares) - 1;
        int size = Math.max(1, helpers);
        pool = new ThreadPoolExecutor(size, size, 200, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), Worker::new);
        // An environment that nobody closes leaves no threads behind.
        pool.allowCoreThreadTimeOut(true);
    }

    /** Does every row. If some fail, it throws the fault of the first of them. */
    void forEach(BooleanSupplier cancelled, IntConsumer work) {
        if (helpers == 0) {
            for (int row = 0; row < rows; row++) {
                work.accept(row);
            }
            return;
        }
        Round round = new Round(work);
        for (int i = 0; i < helpers; i++) {
            pool.execute(Worker.task(cancelled, round));
        }
        round.run();
        round.await();
    }

    private final class Round implements Runnable {
        private final IntConsumer work;
        private final AtomicInteger next = new AtomicInteger();
        private final CountDownLatch left = new CountDownLatch(shares);
        private final ConcurrentSkipListMap<Integer, Throwable> faults = new ConcurrentSkipListMap<>();

        Round(IntConsumer work) {
            this.work = work;
        }

        @Override
        public void run() {
            for (int share = next.getAndIncrement(); share < shares; share = next.getAndIncrement()) {
                try {
                    for (int row = share * rowsAShare; row < Math.min(rows, (share + 1) * rowsAShare); row++) {
                        work.accept(row);
                    }
                } catch (RuntimeException | Error fault) {
                    faults.put(share, fault);
                }
                left.countDown();
            }
        }

        void await() {
            for (int i = 0; i < SPINS && left.getCount() > 0; i++) {
                Thread.onSpinWait();
            }
            try {
                left.await();
            } catch (InterruptedException e) {
                throw new CancellationException("the step was interrupted");
            }
            Throwable first = faults.isEmpty() ? null : faults.firstEntry().getValue();
            if (first instanceof RuntimeException fault) {
                throw fault;
            } else if (first instanceof Error fault) {
                throw fault;
            }
        }
    }
}
