package dev.cellwar.server.storage;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements that are committed together, with what follows from them. */
public final class Transaction extends Sql {
    private final MessageBus messageBus;
    private final List<MessageBus.Message> outgoing = new ArrayList<>();
    private final List<Runnable> afterCommitTasks = new ArrayList<>();

    Transaction(Connection connection, MessageBus messageBus) {
        super(connection);
        this.messageBus = messageBus;
    }

    /** Runs a statement, and returns the number of rows that it changed. */
    public int update(String statement, @Nullable Object... values) throws SQLException {
        return execute(statement, values);
    }

    /** Returns what to end a {@code select} with, so that no other server takes the same rows. */
    public String skipLocked() {
        return messageBus.isShared() ? " for update skip locked" : "";
    }

    /** Sends up to about 7,000 bytes to a topic's subscribers on every server, this one too, once committed. */
    public void publish(String topic, String text) {
        publishToOthers(topic, text);
        afterCommit(() -> messageBus.deliver(new MessageBus.Message(topic, text)));
    }

    /** Publishes to every server but this one. */
    public void publishToOthers(String topic, String text) {
        if (messageBus.isShared()) {
            outgoing.add(MessageBus.requireShort(new MessageBus.Message(topic, text)));
        }
    }

    /** Runs a task once committed, on the thread that commits: it must neither block nor write. */
    public void afterCommit(Runnable task) {
        afterCommitTasks.add(task);
    }

    void sendMessages() throws SQLException {
        messageBus.send(this, outgoing);
    }

    List<Runnable> afterCommitTasks() {
        return afterCommitTasks;
    }
}
