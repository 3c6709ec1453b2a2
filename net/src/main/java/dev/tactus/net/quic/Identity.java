package dev.tactus.net.quic;

import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.net.ssl.KeyManagerFactory;

/** A server's private key and certificate. Clients trust it by its {@link #pin()}, so no authority need have signed it. */
public final class Identity {
    /** The file's permissions protect the key, and the format insists on a password. */
    private static final String PASSWORD = "tactus";

    private static final int KEYTOOL_SECONDS = 60;

    private final X509Certificate certificate;
    private final Supplier<QuicSslContextBuilder> context;

    private Identity(X509Certificate certificate, Supplier<QuicSslContextBuilder> context) {
        this.certificate = certificate;
        this.context = context;
    }

    /** From a certificate chain and an unencrypted PKCS #8 key, both in PEM. */
    public static Identity fromPem(Path chain, Path key) throws IOException {
        try (InputStream in = Files.newInputStream(chain)) {
            QuicSslContextBuilder builder = QuicSslContextBuilder.forServer(key.toFile(), null, chain.toFile());
            return new Identity(
                    (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(in), () -> builder);
        } catch (GeneralSecurityException | IllegalArgumentException unread) {
            throw new IOException(
                    "expected a PEM certificate and an unencrypted PKCS #8 key (" + unread.getMessage() + ")", unread);
        }
    }

    /** From a key store of its own, which the JDK's keytool makes if the file is not there. Keep that in a folder that only its owner can read. */
    public static Identity keptIn(Path file) throws IOException {
        if (!Files.exists(file)) {
            generate(file);
        }
        try {
            KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(store, PASSWORD.toCharArray());
            return new Identity(
                    (X509Certificate) store.getCertificate(store.aliases().nextElement()),
                    () -> QuicSslContextBuilder.forServer(keys, PASSWORD));
        } catch (GeneralSecurityException | NoSuchElementException unread) {
            throw new IOException(file + " is damaged; delete it to get a new one", unread);
        }
    }

    /** The SHA-256 of the certificate, in 64 hex digits. */
    public String pin() {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(certificate.getEncoded()));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("Every JDK has SHA-256", missing);
        }
    }

    QuicSslContextBuilder context() {
        return context.get();
    }

    private static void generate(Path file) throws IOException {
        Path folder = Files.createTempDirectory(
                Objects.requireNonNull(file.toAbsolutePath().getParent()), "key");
        Path draft = folder.resolve("key.p12");
        try {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                    "-keystore",
                    draft.toString(),
                    "-storepass",
                    PASSWORD));
            command.addAll(List.of(
                    "-genkeypair -alias tactus -keyalg EC -groupname secp256r1 -validity 36500 -dname CN=tactus -storetype PKCS12"
                            .split(" ", -1)));
            Process keytool =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            keytool.getOutputStream().close();
            String said = new String(keytool.getInputStream().readAllBytes(), Charset.defaultCharset());
            if (!keytool.waitFor(KEYTOOL_SECONDS, TimeUnit.SECONDS) || keytool.exitValue() != 0) {
                throw new IOException("keytool could not make a certificate: " + said.strip());
            }
            Files.move(draft, file);
        } catch (FileAlreadyExistsException raced) {
            Files.delete(draft);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("keytool was interrupted");
        } finally {
            Files.deleteIfExists(draft);
            Files.delete(folder);
        }
    }
}
