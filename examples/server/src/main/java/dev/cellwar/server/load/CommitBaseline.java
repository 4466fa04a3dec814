package dev.cellwar.server.load;

import dev.cellwar.server.host.Tokens;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;

/** What the server is compared with: one synced commit per move, with no HTTP and no rules around it. */
final class CommitBaseline {
    private static final String LINE =
            "{\"type\":\"played\",\"seat\":1,\"move\":{\"Action\":{\"unit_id\":1,\"dx\":0,\"dy\":1}},\"draws\":[]}";

    private CommitBaseline() {}

    static double commitsPerSecond(Path folder, Optional<String> database, Duration length) throws SQLException {
        String sqlite = "jdbc:sqlite:" + folder.resolve("baseline.db") + "?journal_mode=wal&synchronous=full";
        String id = Tokens.newId();
        try (Connection connection = DriverManager.getConnection(database.orElse(sqlite));
                Statement statement = connection.createStatement()) {
            statement.execute("create table if not exists baseline"
                    + " (match_id text, number integer, line text, primary key (match_id, number))");
            int commits = 0;
            long start = System.nanoTime();
            try (PreparedStatement insert = connection.prepareStatement("insert into baseline values (?, ?, ?)")) {
                while (System.nanoTime() - start < length.toNanos()) {
                    insert.setString(1, id);
                    insert.setInt(2, commits++);
                    insert.setString(3, LINE);
                    insert.executeUpdate();
                }
            }
            double rate = commits * 1e9 / (System.nanoTime() - start);
            statement.execute("drop table baseline");
            return rate;
        }
    }
}
