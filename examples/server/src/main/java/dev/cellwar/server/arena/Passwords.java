package dev.cellwar.server.arena;

import dev.cellwar.core.BadInputException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Slow, salted hashes, stored as {@code algorithm:rounds:salt:hash} so that their cost can change. */
final class Passwords {
    private static final String ALGORITHM = "PBKDF2WithHmacSHA512";
    private static final int MAX_LENGTH = 256;
    private static final int SALT_BYTES = 16;
    private static final int HASH_BITS = 256;
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final HexFormat HEX = HexFormat.of();

    private Passwords() {}

    static String checked(String password) {
        if (password.codePointCount(0, password.length()) > MAX_LENGTH) {
            throw new BadInputException("password: must have at most " + MAX_LENGTH + " characters");
        }
        return password;
    }

    static String hash(String password, int rounds) {
        byte[] salt = new byte[SALT_BYTES];
        RANDOM.nextBytes(salt);
        byte[] hash = derive(password, ALGORITHM, rounds, salt);
        return String.join(":", ALGORITHM, Integer.toString(rounds), HEX.formatHex(salt), HEX.formatHex(hash));
    }

    static boolean matches(String password, String stored) {
        String[] fields = stored.split(":", -1);
        byte[] hash = derive(password, fields[0], Integer.parseInt(fields[1]), HEX.parseHex(fields[2]));
        return MessageDigest.isEqual(hash, HEX.parseHex(fields[3]));
    }

    private static byte[] derive(String password, String algorithm, int rounds, byte[] salt) {
        try {
            return SecretKeyFactory.getInstance(algorithm)
                    .generateSecret(new PBEKeySpec(password.toCharArray(), salt, rounds, HASH_BITS))
                    .getEncoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("this JDK lacks " + algorithm, e);
        }
    }
}
