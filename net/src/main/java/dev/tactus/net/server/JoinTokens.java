package dev.tactus.net.server;

import dev.tactus.net.model.Role;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Makes and checks tokens of the form {@code ROLE.EXPIRY.SIGNATURE}, signed with HMAC-SHA256. Whoever has one can join until it expires, so keep it secret. */
public final class JoinTokens implements Admission {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int SHORTEST_SECRET = 32;

    private final SecretKeySpec key;
    private final Clock clock;

    /** The secret has at least 32 random bytes. */
    public JoinTokens(byte[] secret, Clock clock) {
        if (secret.length < SHORTEST_SECRET) {
            throw new IllegalArgumentException(
                    "a secret has at least " + SHORTEST_SECRET + " bytes, not " + secret.length);
        }
        key = new SecretKeySpec(secret, ALGORITHM);
        this.clock = clock;
    }

    /** Any thread. */
    public String issue(Role role, Duration life) {
        String claim = nameOf(role) + "." + clock.instant().plus(life).getEpochSecond();
        return claim + "." + signature(claim);
    }

    @Override
    public Role roleOf(String token) {
        String[] parts = token.split("\\.", -1);
        if (parts.length != 3
                || !MessageDigest.isEqual(
                        parts[2].getBytes(StandardCharsets.UTF_8),
                        signature(parts[0] + "." + parts[1]).getBytes(StandardCharsets.UTF_8))) {
            throw new IllegalArgumentException(
                    "the token is not one of this server's; copy the command that it printed");
        }
        Instant expiry = Instant.ofEpochSecond(Long.parseLong(parts[1]));
        if (!clock.instant().isBefore(expiry)) {
            throw new IllegalArgumentException("the token expired at " + expiry + "; ask for a new one");
        }
        return parts[0].equals(nameOf(Role.GAME_MASTER)) ? Role.GAME_MASTER : Role.PLAYER;
    }

    private static String nameOf(Role role) {
        return role == Role.GAME_MASTER ? "gm" : "player";
    }

    private String signature(String claim) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return Base64.getUrlEncoder()
                    .withoutPadding()
                    .encodeToString(mac.doFinal(claim.getBytes(StandardCharsets.UTF_8)));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM, missing);
        }
    }
}
