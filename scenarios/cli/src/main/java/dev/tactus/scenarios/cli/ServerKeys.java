package dev.tactus.scenarios.cli;

import dev.tactus.net.quic.Identity;
import dev.tactus.net.server.JoinTokens;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A server's certificate and the secret of its tokens, in a folder that only its owner can read. Both are made on first use. */
final class ServerKeys {
    private static final int SECRET_BYTES = 32;

    @Option(
            names = "--keys",
            paramLabel = "DIR",
            description = "Where the certificate and the tokens' secret are kept (default ~/.tactus).")
    private Path folder = usualFolder();

    @Option(names = "--certificate", paramLabel = "F.pem", description = "A certificate of your own, with --key.")
    private @Nullable Path certificate;

    @Option(names = "--key", paramLabel = "F.pem", description = "Its unencrypted PKCS #8 key.")
    private @Nullable Path key;

    Identity identity() {
        if ((certificate == null) != (key == null)) {
            throw new BadInputException(Place.of("--certificate"), "it goes with --key; give both or neither");
        }
        try {
            return certificate != null && key != null
                    ? Identity.fromPem(certificate, key)
                    : Identity.keptIn(folder().resolve("server.p12"));
        } catch (IOException unread) {
            Path file = certificate == null ? folder : certificate;
            if (unread instanceof FileSystemException named && named.getFile() != null) {
                file = Path.of(named.getFile());
            }
            throw new BadInputException(Place.of(file), "cannot use it: " + FileBytes.reason(unread));
        }
    }

    JoinTokens tokens() {
        Path file = folder.resolve("token.secret");
        try {
            if (!Files.exists(folder().resolve(file.getFileName()))) {
                byte[] secret = new byte[SECRET_BYTES];
                new SecureRandom().nextBytes(secret);
                // A temporary file is its owner's alone from the start.
                Files.move(Files.write(Files.createTempFile(folder, "secret", ""), secret), file);
            }
            return new JoinTokens(FileBytes.read(file, 1), Clock.systemUTC());
        } catch (IOException unread) {
            throw FileBytes.unread(file, unread);
        } catch (IllegalArgumentException cut) {
            throw new BadInputException(Place.of(file), cut.getMessage() + "; delete it to get a new one");
        }
    }

    /** What another command needs in order to use the same keys. */
    String flag() {
        return folder.equals(usualFolder()) ? "" : " --keys " + folder.toAbsolutePath();
    }

    private static Path usualFolder() {
        return Path.of(System.getProperty("user.home"), ".tactus");
    }

    private Path folder() throws IOException {
        boolean posix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
        return posix
                ? Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectories(folder);
    }

    /** Each that a server may read. */
    List<Path> files() {
        return Stream.of(folder.resolve("server.p12"), folder.resolve("token.secret"), certificate, key)
                .filter(Objects::nonNull)
                .toList();
    }
}
