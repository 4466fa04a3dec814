package dev.cellwar.server.arena;

import static dev.cellwar.server.arena.ArenaPlayer.FORM;
import static dev.cellwar.server.arena.ArenaPlayer.logIn;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.settings.Limit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoginTest {
    @TempDir
    static Path data;

    static TestServer server;

    @BeforeAll
    static void start() {
        server = TestServer.start(data, usual -> ArenaPlayer.quick(usual).withLimit(Limit.TOKENS_PER_LOGIN, 3));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theFirstLoginRegistersAndAWrongPasswordIs401() {
        assertThat(logIn(server, "ann", "one").ok().fieldNames()).toIterable().containsExactly("token");

        logIn(server, "ann", "two").refused(401, "WrongPassword");
        logIn(server, "ann", "one").ok();
    }

    @Test
    void parametersComeInTheQueryOrEitherKindOfForm() {
        String part = "--cut\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n";
        String multipart = part.formatted("login", "Жора") + part.formatted("password", "a b%") + "--cut--\r\n";
        String login = "login=" + ArenaPlayer.encode("Жора");

        List<Reply> replies = List.of(
                server.get("/login/get-token?" + login + "&password=a%20b%25"),
                server.get("/api/login/get-token/?password=a+b%25&" + login),
                server.post("/login/get-token/?" + login, "password=a b%", FORM),
                server.post("/login/get-token", "\uFEFFlogin=Жора&password=a+b%25\r\n"),
                server.post("/login/get-token", multipart, "Content-Type", "multipart/form-data; boundary=cut"));

        assertThat(replies).allMatch(reply -> reply.ok().has("token"));
        logIn(server, "Жора", "a b").refused(401, "WrongPassword");
    }

    @Test
    void aPercentSignThatEncodesNothingIsItselfAndTheQueryComesFirst() {
        logIn(server, "half", "5% %A").ok();

        server.post("/login/get-token", "login=half&password=5%+%%41", FORM).ok();
        server.post("/login/get-token?password", "login=half&password=5%25+%25A", FORM)
                .ok();
        server.post("/login/get-token?password=5", "login=half&password=5%25+%25A", FORM)
                .refused(401, "WrongPassword");
    }

    @Test
    void anAccentReadsAlikeHoweverItWasTyped() {
        logIn(server, "Zoe\u0308", "cafe\u0301").ok();

        logIn(server, " Zoë ", "café").ok();
        logIn(server, "Zoë", "cafe").refused(401, "WrongPassword");
    }

    @Test
    void aBadLoginOrPasswordIsNamedAndRegistersNobody() {
        assertThat(logIn(server, "", "x").refused(400, "BadRequest")).startsWith("login: is missing");
        assertThat(logIn(server, "x".repeat(41), "x").refused(400, "BadRequest"))
                .isEqualTo("login: must have from 1 to 40 characters");
        assertThat(logIn(server, "a\0b", "x").refused(400, "BadRequest")).startsWith("login: must be one line");
        assertThat(logIn(server, "bad", "").refused(400, "BadRequest")).startsWith("password: is missing");
        assertThat(logIn(server, "bad", "x".repeat(257)).refused(400, "BadRequest"))
                .isEqualTo("password: must have at most 256 characters");
        assertThat(server.get("/login/get-token?login=bad&password=%EF%E0").refused(400, "BadRequest"))
                .isEqualTo("password: must be UTF-8");

        server.get("/arena/profile?login=bad").refused(404, "NotFound");
    }

    @Test
    void aLoginKeepsItsNewestTokens() {
        List<Integer> statuses = Stream.generate(() -> ArenaPlayer.enter(server, "often")).limit(4).toList().stream()
                .map(player -> server.get("/game/my-games-list?token=" + player.token())
                        .status())
                .toList();

        assertThat(statuses).containsExactly(400, 200, 200, 200);
    }

    @Test
    void withUsualSettingsNoSecretIsStoredOrLoggedAndLoginsAreLimited(@TempDir Path own) throws IOException {
        String password = "correct-horse";
        PrintStream usualLog = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        String token;
        System.setErr(new PrintStream(log, true, UTF_8));
        try (TestServer usual = TestServer.start(own, settings -> settings.withLimit(Limit.LOGINS_PER_MINUTE, 2))) {
            String address = "/login/get-token?login=ann&password=" + password;
            token = usual.get(address).ok().get("token").textValue();
            usual.get(address + "%FF").refused(400, "BadRequest");
            usual.get(address).refused(429, "TooManyRequests");
            usual.get("/game/play/nothing/get_state?token=" + token).refused(404, "NotFound");
            usual.get(address + "&" + "x".repeat(20_000)).refused(414, "URITooLong");
        } finally {
            System.setErr(usualLog);
        }

        assertThat(log.toString(UTF_8)).doesNotContain(password, token);
        assertThat(Files.readString(own.resolve("cellwar.db"), ISO_8859_1))
                .contains(Tokens.hash(token), "PBKDF2WithHmacSHA512:220000:")
                .doesNotContain(password, token);
    }

    @Test
    void equalPasswordsHashDifferentlyAndStoredHashesStayReadable() {
        assertThat(Passwords.hash("same", 10)).isNotEqualTo(Passwords.hash("same", 10));
        // Made with Python's hashlib.pbkdf2_hmac.
        String stored = "PBKDF2WithHmacSHA512:10:0102:6a60c35506bd5415a0cbb3fd0499f21b13f2c084697cc83f7a3b917b586af6b9";
        assertThat(Passwords.matches("пароль", stored)).isTrue();
    }
}
