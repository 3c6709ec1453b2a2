package dev.tactus.net.quic;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManagerFactory;

/** A server's private key and certificate. Clients trust it by its {@link #pin()}, so no authority need have signed it. */
public final class Identity {
    /** The file's permissions protect the key, and the format insists on a password. */
    static final String PASSWORD = "tactus";

    private static final int KEYTOOL_SECONDS = 60;
    private static final int MAX_PEM_BYTES = 1 << 20;
    private static final Pattern CERTIFICATE =
            Pattern.compile("-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----");

    private final Certificate certificate;
    private final KeyManagerFactory keys;

    private Identity(PrivateKey key, Certificate[] chain) throws GeneralSecurityException, IOException {
        certificate = chain[0];
        KeyPairs.requireMatch(key, certificate.getPublicKey());
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setKeyEntry("tactus", key, PASSWORD.toCharArray(), chain);
        keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, PASSWORD.toCharArray());
    }

    /** From a certificate chain and its unencrypted PKCS #8 key, both in PEM. The key is Ed25519, RSA, or ECDSA on P-256, P-384 or P-521. */
    public static Identity fromPem(Path chain, Path key) throws IOException {
        try {
            Certificate[] certificates = readChain(chain);
            return new Identity(KeyPairs.readPem(textOf(key), certificates[0].getPublicKey()), certificates);
        } catch (CertificateException unread) {
            throw about(chain, unread);
        } catch (GeneralSecurityException unusable) {
            throw about(key, unusable);
        }
    }

    /** From a key store of its own, which the JDK's keytool makes if the file is not there. Keep that in a folder that only its owner can read. */
    public static Identity keptIn(Path file) throws IOException {
        if (!Files.exists(file)) {
            generate(file);
        }
        try {
            KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
            String alias = store.aliases().nextElement();
            if (!(store.getKey(alias, PASSWORD.toCharArray()) instanceof PrivateKey key)) {
                throw new KeyStoreException("it has no private key");
            }
            return new Identity(key, store.getCertificateChain(alias));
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

    KeyManagerFactory keys() {
        return keys;
    }

    String keyType() {
        return certificate.getPublicKey().getAlgorithm();
    }

    /** It passes over other blocks, since one file may hold both the chain and the key. */
    private static Certificate[] readChain(Path file) throws IOException, CertificateException {
        CertificateFactory factory = CertificateFactory.getInstance("X.509");
        List<Certificate> chain = new ArrayList<>();
        for (Matcher blocks = CERTIFICATE.matcher(textOf(file)); blocks.find(); ) {
            chain.add(factory.generateCertificate(
                    new ByteArrayInputStream(blocks.group().getBytes(StandardCharsets.ISO_8859_1))));
        }
        if (chain.isEmpty()) {
            throw new CertificateException("expected a PEM certificate, which starts with BEGIN CERTIFICATE");
        }
        return chain.toArray(Certificate[]::new);
    }

    private static IOException about(Path file, GeneralSecurityException cause) {
        IOException failure = new FileSystemException(file.toString(), null, cause.getMessage());
        failure.initCause(cause);
        return failure;
    }

    private static String textOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MAX_PEM_BYTES), StandardCharsets.ISO_8859_1);
        }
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
