package dev.tactus.net.server;

import dev.tactus.net.internal.wire.Hello;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.model.Owner;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;

/**
 * Finds the subject of a token. It makes one up for a token that names nobody: a digest of the token, and a number for each client that shows it at the same time. A client's key holds its
 * number, so that it comes back as the same subject, also to a server that has restarted.
 */
final class Subjects {
    /** What only such subjects start with. */
    static final String UNNAMED = "~";

    private static final long NUMBER_MASK = (1 << 20) - 1;

    private final SecureRandom random = new SecureRandom();
    private final int maxClients;

    /** A subject, and the key with which its client can come back as that. */
    private record Claim(String subject, long key) {}

    Subjects(int maxClients) {
        this.maxClients = maxClients;
    }

    /** Gives a peer its role, subject and key, or refuses it. */
    void identify(Peer peer, Hello hello, Admission admission, Map<String, Peer> connected) {
        try {
            peer.role = admission.roleOf(hello.token());
            Claim claim =
                    admission.subjectOf(hello.token()).map(Subjects::named).orElseGet(() -> unnamed(hello, connected));
            peer.subject = claim.subject();
            peer.subjectId = Owner.idOf(claim.subject());
            peer.key = claim.key();
        } catch (IllegalArgumentException refused) {
            throw new ProtocolException(String.valueOf(refused.getMessage()));
        }
    }

    static String checked(String subject) {
        if (subject.isEmpty() || subject.startsWith(UNNAMED)) {
            throw new IllegalArgumentException("a subject is not empty and does not start with \"" + UNNAMED
                    + "\"; use another than \"" + subject + "\"");
        }
        return subject;
    }

    /** A named subject needs no key. */
    private static Claim named(String subject) {
        return new Claim(checked(subject), 0);
    }

    /** The key's own subject, unless another client is connected as that. Otherwise the first that nobody is connected as. */
    private Claim unnamed(Hello hello, Map<String, Peer> connected) {
        String stem = UNNAMED + HexFormat.of().toHexDigits(Owner.idOf(UNNAMED + hello.token())) + ".";
        long number = hello.key() & NUMBER_MASK;
        Peer holder = connected.get(stem + number);
        if (number == 0 || number > maxClients || (holder != null && holder.key != hello.key())) {
            number = 1;
            while (connected.containsKey(stem + number)) {
                number++;
            }
        }
        return new Claim(stem + number, (random.nextLong() & ~NUMBER_MASK) | number);
    }
}
