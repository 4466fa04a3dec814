package dev.cellwar.server.arena;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Transaction;
import dev.cellwar.server.web.Services;
import java.sql.SQLException;
import java.util.Optional;

/** Logins and their tokens. A player is known elsewhere by the id of its row. */
final class Accounts {
    private record Account(long id, String password) {}

    private final Settings settings;
    private final Database database;
    private final Host host;

    Accounts(Services services) {
        settings = services.settings();
        database = services.database();
        host = services.host();
    }

    String checkedLogin(String typed) {
        String login = typed.strip();
        try {
            host.checkName(login);
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage().replaceFirst("^name", "login"), e);
        }
        return login;
    }

    /** Returns a new token, and registers a login that is new. It takes a slow hash's time. */
    String logIn(String login, String password) {
        long player = find(login).map(known -> verify(known, password)).orElseGet(() -> register(login, password));
        String token = Tokens.newToken();
        database.write(lockKey(login), sql -> storeToken(sql, player, Tokens.hash(token)));
        return token;
    }

    long holderOf(String token) {
        if (token.isEmpty()) {
            throw CredentialsException.badToken(FormParameters.MISSING);
        }
        String hash = Tokens.hash(token);
        return database.read(sql ->
                        sql.first("select player_id from arena_tokens where hash = ?", row -> row.getLong(1), hash))
                .orElseThrow(() -> CredentialsException.badToken("is not known; get one from /login/get-token"));
    }

    private Optional<Account> find(String login) {
        return database.read(sql -> sql.first(
                "select id, password from arena_players where login = ?",
                row -> new Account(row.getLong(1), row.getString(2)),
                login));
    }

    private static long verify(Account account, String password) {
        if (!Passwords.matches(password, account.password())) {
            throw CredentialsException.wrongPassword();
        }
        return account.id();
    }

    /** Of two first logins the unique key keeps one, and the other is checked against it. */
    private long register(String login, String password) {
        String hash = Passwords.hash(password, settings.limit(Limit.PASSWORD_ROUNDS));
        String insert = "insert into arena_players (login, password) values (?, ?) on conflict do nothing returning id";
        return database.write(lockKey(login), sql -> sql.first(insert, row -> row.getLong(1), login, hash))
                .orElseGet(() -> verify(find(login).orElseThrow(), password));
    }

    private int storeToken(Transaction sql, long player, String hash) throws SQLException {
        sql.update("insert into arena_tokens (hash, player_id) values (?, ?)", hash, player);
        return sql.update("""
                delete from arena_tokens where player_id = ? and id not in
                (select id from arena_tokens where player_id = ? order by id desc limit ?)""", player, player, settings.limit(Limit.TOKENS_PER_LOGIN));
    }

    private static String lockKey(String login) {
        return "login " + login;
    }
}
