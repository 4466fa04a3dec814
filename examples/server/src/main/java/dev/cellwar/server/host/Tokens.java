package dev.cellwar.server.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Ids and tokens that nobody can guess. */
public final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int ID_BYTES = 10;
    private static final int TOKEN_BYTES = 24;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{" + 2 * ID_BYTES + "}");

    private Tokens() {}

    public static String newId() {
        return random(ID_BYTES);
    }

    public static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    /** Returns a secret for a client. Only its {@link #hash} may be stored. */
    public static String newToken() {
        return random(TOKEN_BYTES);
    }

    /** Returns SHA-256 in hexadecimal, which is enough for a random token but not for a password. */
    public static String hash(String token) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    static long newSeed() {
        return RANDOM.nextLong();
    }

    private static String random(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
