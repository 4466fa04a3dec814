package dev.cellwar.server.seabattle.socketio;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;

/** Runs one client's tasks in order. Each goes to the back of the pool's queue, so a busy client starves nobody. */
final class SerialExecutor implements Executor {
    private final Executor pool;
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private boolean running;

    SerialExecutor(Executor pool) {
        this.pool = pool;
    }

    @Override
    public synchronized void execute(Runnable task) {
        tasks.add(task);
        if (!running) {
            startNext();
        }
    }

    private synchronized void startNext() {
        Runnable next = tasks.poll();
        running = next != null;
        if (next != null) {
            pool.execute(() -> {
                try {
                    next.run();
                } finally {
                    startNext();
                }
            });
        }
    }
}
