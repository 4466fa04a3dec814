package dev.cellwar.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.fixtures.Engine;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DatabaseTest {
    @TempDir
    Path data;

    private Settings settings() {
        return Settings.defaults().withData(data);
    }

    @ParameterizedTest
    @EnumSource
    void workThatFailsLeavesNothingAndSparesTheRestOfItsGroup(Engine engine) {
        try (Database database = Database.open(engine.fresh(settings()), new Metrics())) {
            database.write(sql -> sql.update("create table numbers (n integer primary key)"));
            List<Integer> followUps = new CopyOnWriteArrayList<>();
            CompletableFuture<Boolean> allQueued = new CompletableFuture<>();
            database.writeLater(null, sql -> allQueued.join());
            for (int n : new int[] {1, 2, 1, 3, 4}) {
                database.writeLater(null, sql -> {
                    sql.afterCommit(() -> followUps.add(n));
                    sql.update("insert into numbers values (?)", n);
                    return 1 / (n - 3);
                });
            }
            allQueued.complete(true);

            List<Integer> stored = database.write(sql -> sql.list("select n from numbers", row -> row.getInt(1)));

            assertThat(stored).containsExactlyInAnyOrder(1, 2, 4);
            assertThat(followUps).containsExactly(1, 2, 4);
        }
    }

    @Test
    void messagesReachEveryServerInOrderButOnlyIfCommitted() {
        Settings shared = Engine.POSTGRES.fresh(settings());
        List<String> texts =
                IntStream.range(0, 30).mapToObj(n -> n + " 'ж'\n\0".repeat(100)).toList();
        try (Database one = Database.open(shared, new Metrics());
                Database two = Database.open(shared, new Metrics())) {
            List<String> here = new CopyOnWriteArrayList<>();
            List<String> there = new CopyOnWriteArrayList<>();
            one.messageBus().subscribe("news", here::add);
            two.messageBus().subscribe("news", there::add);

            assertThatThrownBy(() -> one.write(sql -> {
                        sql.publish("news", "never");
                        sql.publish("news", "x".repeat(8_000));
                        return true;
                    }))
                    .hasMessageContaining("longer than");
            one.write(sql -> {
                texts.forEach(text -> sql.publish("news", text));
                return true;
            });

            Wait.until("the messages", () -> here.size() >= texts.size() && there.size() >= texts.size());
            assertThat(here).isEqualTo(texts).isEqualTo(there);
        }
    }

    @Test
    void aFolderOfAnyNameServesOneServerAtATime() {
        Settings odd = settings().withData(data.resolve("my data?a=1#%20"));
        try (Database unused = Database.open(odd, new Metrics())) {
            assertThat(odd.data().resolve("cellwar.db")).isNotEmptyFile();
            assertThatThrownBy(() -> Database.open(odd, new Metrics())).hasMessageContaining("another server");
        }
    }

    @Test
    void aDamagedFileIsRefusedAndLeftAlone() throws IOException {
        Path file = Files.writeString(data.resolve("cellwar.db"), "not a database".repeat(100));

        assertThatThrownBy(() -> Database.open(settings(), new Metrics()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("cannot open the database");
        assertThat(file).hasContent("not a database".repeat(100));
    }

    @Test
    void aDatabaseFromALaterVersionIsRefused() {
        try (Database database = Database.open(settings(), new Metrics())) {
            database.write(sql ->
                    sql.update("insert into flyway_schema_history (installed_rank, version, description, type, script,"
                            + " installed_by, execution_time, success) values (999, '999', '', 'SQL', '', '', 0, 1)"));
        }

        assertThatThrownBy(() -> Database.open(settings(), new Metrics())).hasMessageContaining("later version");
    }

    @Test
    void aBadUrlIsRefusedWithoutItsPassword() {
        for (String url : List.of("//me:s3cret@127.0.0.1/x", "//127.0.0.1:1/x?password=s3cret%")) {
            assertThatThrownBy(() -> Database.open(settings().withDatabase("jdbc:postgresql:" + url), new Metrics()))
                    .isInstanceOf(BadInputException.class)
                    .message()
                    .doesNotContain("s3cret");
        }
    }

    @Test
    void afterAFullDiskWritesAreAnsweredAsTheyAreStored() {
        try (Database database = Database.open(settings(), new Metrics())) {
            database.write(sql -> sql.update("create table notes (note text)"));

            assertThatThrownBy(() -> database.write(sql -> sql.number("pragma max_page_count = 1")
                            + sql.update("insert into notes values (?)", "x".repeat(100_000))))
                    .hasMessageContaining("SQLITE_FULL");
            assertThat(database.isFailing()).isTrue();

            database.write("key", sql -> sql.update("insert into notes values ('later')"));
            List<String> stored = database.read(sql -> sql.list("select note from notes", row -> row.getString(1)));
            assertThat(stored).containsExactly("later");
            assertThat(database.isFailing()).isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource
    void anotherProgramsDatabaseIsRefusedWithAdviceThatCanBeFollowed(Engine engine) throws SQLException {
        Settings settings = engine.fresh(settings());
        try (Connection connection = DriverManager.getConnection(
                        settings.database().orElse("jdbc:sqlite:" + data.resolve("cellwar.db")));
                Statement sql = connection.createStatement()) {
            sql.execute("create table customers (name text)");
        }

        assertThatThrownBy(() -> Database.open(settings, new Metrics()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("tables that are not this server's; use")
                .hasMessageNotContaining("baseline");
    }
}
