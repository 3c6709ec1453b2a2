package dev.tactus.net.server;

import dev.tactus.net.model.Role;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Makes and checks tokens of the form {@code ROLE.EXPIRY.SUBJECT.SIGNATURE}, signed with HMAC-SHA256. Whoever has one can join as its subject until it expires,
 * so keep it secret. The subject is in Base64. In a token that names nobody, it is "~" and a random number, or is left out.
 */
public final class JoinTokens implements Admission {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int SHORTEST_SECRET = 32;
    private static final int LONGEST_SUBJECT_BYTES = 128;
    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();

    private final SecretKeySpec key;
    private final Clock clock;
    private final SecureRandom random = new SecureRandom();

    /** The secret has at least 32 random bytes. */
    public JoinTokens(byte[] secret, Clock clock) {
        if (secret.length < SHORTEST_SECRET) {
            throw new IllegalArgumentException(
                    "a secret has at least " + SHORTEST_SECRET + " bytes, not " + secret.length);
        }
        key = new SecretKeySpec(secret, ALGORITHM);
        this.clock = clock;
    }

    /** Any thread. All tokens for one subject lead to the same character, whatever their role. */
    public String issue(String subject, Role role, Duration life) {
        byte[] name = Subjects.checked(subject).getBytes(StandardCharsets.UTF_8);
        if (name.length > LONGEST_SUBJECT_BYTES) {
            throw new IllegalArgumentException("a subject has at most " + LONGEST_SUBJECT_BYTES + " bytes, not "
                    + name.length + "; use a shorter id");
        }
        return signed(role, life, BASE64.encodeToString(name));
    }

    /** Any thread. A token that names nobody. It differs from every other, and its characters are for those who show this very token. */
    public String issue(Role role, Duration life) {
        return signed(role, life, Subjects.UNNAMED + HexFormat.of().toHexDigits(random.nextLong()));
    }

    @Override
    public Role roleOf(String token) {
        String[] claims = claimsOf(token);
        Instant expiry = Instant.ofEpochSecond(Long.parseLong(claims[1]));
        if (!clock.instant().isBefore(expiry)) {
            throw new IllegalArgumentException("the token expired at " + expiry + "; ask for a new one");
        }
        return claims[0].equals(nameOf(Role.GAME_MASTER)) ? Role.GAME_MASTER : Role.PLAYER;
    }

    @Override
    public Optional<String> subjectOf(String token) {
        String[] claims = claimsOf(token);
        return claims.length < 3 || claims[2].startsWith(Subjects.UNNAMED)
                ? Optional.empty()
                : Optional.of(new String(Base64.getUrlDecoder().decode(claims[2]), StandardCharsets.UTF_8));
    }

    private String signed(Role role, Duration life, String subject) {
        String claims = nameOf(role) + "." + clock.instant().plus(life).getEpochSecond() + "." + subject;
        return claims + "." + signature(claims);
    }

    private String[] claimsOf(String token) {
        int end = token.lastIndexOf('.');
        if (end < 0
                || !MessageDigest.isEqual(
                        token.substring(end + 1).getBytes(StandardCharsets.UTF_8),
                        signature(token.substring(0, end)).getBytes(StandardCharsets.UTF_8))) {
            throw new IllegalArgumentException(
                    "the token is not one of this server's; copy the command that it printed");
        }
        return token.substring(0, end).split("\\.", -1);
    }

    private static String nameOf(Role role) {
        return role == Role.GAME_MASTER ? "gm" : "player";
    }

    private String signature(String claim) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return BASE64.encodeToString(mac.doFinal(claim.getBytes(StandardCharsets.UTF_8)));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM, missing);
        }
    }
}
