package dev.cellwar.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Puts the rows that version 0.1.0 wrote into PostgreSQL, under that version's migrations, and opens them. */
class StoredPostgresTest {
    private static final Path STORED = Programs.ROOT.resolve("examples/server/src/test/resources/stored-0.1.0");

    @Test
    void everyMatchOpensAndAWaitingOneGoesOn(@TempDir Path data) throws IOException, SQLException {
        String database = Postgres.newDatabase();
        Flyway.configure()
                .dataSource(database, null, null)
                .locations("classpath:dev/cellwar/server/migrations")
                .placeholders(Map.of("serial_key", "bigserial primary key"))
                .target("3")
                .load()
                .migrate();
        Path copy = Files.copy(STORED.resolve("cellwar.db"), data.resolve("old.db"));
        try (Connection from = DriverManager.getConnection("jdbc:sqlite:" + copy);
                Connection to = DriverManager.getConnection(database)) {
            for (String table : List.of("matches", "journal", "presence")) {
                copyRows(table, from, to);
            }
        }
        JsonNode matches = Json.parse(Files.readString(STORED.resolve("matches.json")));

        try (TestServer server = TestServer.start(data, usual -> usual.withDatabase(database))) {
            for (JsonNode known : matches) {
                JsonNode outcome = server.match(known.get("id").asText()).get("outcome");
                assertThat(outcome.path("winners")).isEqualTo(known.at("/outcome/winners"));
            }
            Player first = new Player(
                    server,
                    matches.at("/waiting/id").asText(),
                    1,
                    matches.at("/waiting/token").asText());
            server.join(first.id());
            first.play("{'type': 'hold'}").ok();
        }
    }

    private static void copyRows(String table, Connection from, Connection to) throws SQLException {
        try (Statement query = from.createStatement();
                ResultSet row = query.executeQuery("select * from " + table)) {
            int columns = row.getMetaData().getColumnCount();
            try (PreparedStatement insert =
                    to.prepareStatement("insert into " + table + " values (?" + ", ?".repeat(columns - 1) + ")")) {
                while (row.next()) {
                    for (int column = 1; column <= columns; column++) {
                        insert.setObject(column, row.getObject(column));
                    }
                    insert.executeUpdate();
                }
            }
        }
    }
}
