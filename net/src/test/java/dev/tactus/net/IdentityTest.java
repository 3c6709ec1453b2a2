package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.World;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.quic.Identity;
import dev.tactus.net.quic.Quic;
import dev.tactus.net.server.ReplicaServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Certificates and keys of a host's own. The JDK's keytool makes them, which takes a second each. */
@Tag("full")
class IdentityTest {
    private static final String PASSWORD = "secret";

    @TempDir
    Path folder;

    private static String pem(String kind, byte[] encoded) {
        return "-----BEGIN " + kind + "-----\n" + Base64.getMimeEncoder().encodeToString(encoded) + "\n-----END " + kind
                + "-----\n";
    }

    /** One file with the key and then the certificate. */
    private Path generate(String algorithm) throws Exception {
        Path file = folder.resolve("made.p12");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(), "-keystore", file.toString()));
        command.addAll(List.of(("-genkeypair -alias a -dname CN=test -storepass " + PASSWORD + " -keyalg " + algorithm)
                .split(" ", -1)));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
        return Files.writeString(
                folder.resolve("both.pem"),
                pem("PRIVATE KEY", store.getKey("a", PASSWORD.toCharArray()).getEncoded())
                        + pem("CERTIFICATE", store.getCertificate("a").getEncoded()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ed25519", "RSA -keysize 2048", "EC -groupname secp384r1", "EC -groupname secp521r1"})
    void aClientJoinsAServerWithThisKindOfKey(String algorithm) throws Exception {
        Path both = generate(algorithm);
        Identity identity = Identity.fromPem(both, both);
        try (Quic quic = new Quic();
                World world = Lab.newWorld(builder -> {})) {
            world.spawn(new Viewer());
            Quic.Listening listening =
                    quic.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), identity, 1);
            ReplicaServer.attach(world, listening.transport(), Lab.BY_NAME);
            ReplicaClient client = new ReplicaClient(
                    quic.connect(listening.address(), identity.pin()), "PLAYER", List.of(), new ReplicaListener() {});
            for (int i = 0; i < 3000 && !client.isJoined() && client.ending().isEmpty(); i++) {
                world.step();
                LockSupport.parkNanos(5_000_000);
                client.poll();
            }
            assertThat(client.isJoined()).as("%s", client.ending()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"EC -groupname secp256r1, EC", "EC -groupname secp256r1, RSA", "RSA, RSA", "Ed25519, Ed25519"})
    void anotherKeyIsRefused(String certified, String other) throws Exception {
        Path certificate = generate(certified);
        byte[] encoded = KeyPairGenerator.getInstance(other)
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        Path key = Files.writeString(folder.resolve("other.pem"), pem("PRIVATE KEY", encoded));
        assertThatThrownBy(() -> Identity.fromPem(certificate, key))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("other.pem: the key does not match the certificate");
    }

    @Test
    void whatQuicCannotUseIsRefusedWithTheFix() throws Exception {
        Path both = generate("Ed448");
        assertThatThrownBy(() -> Identity.fromPem(both, both)).hasMessageContaining("make one of Ed25519, RSA");
        Path old = Files.writeString(folder.resolve("old.pem"), pem("EC PRIVATE KEY", new byte[8]));
        assertThatThrownBy(() -> Identity.fromPem(both, old)).hasMessageContaining("openssl pkey");
        assertThatThrownBy(() -> Identity.fromPem(old, both))
                .hasMessageContaining("old.pem: expected a PEM certificate");
    }
}
