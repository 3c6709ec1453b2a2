package dev.tactus.scenarios.formats.text;

import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads whole files, up to a limit. */
public final class FileBytes {
    private static final String LIBRARY = "/dev/tactus/scenarios/library/";

    private FileBytes() {}

    /** Stops as soon as it has seen more than {@code maxMebibytes}. */
    public static byte[] read(Path file, int maxMebibytes) {
        if (Files.isDirectory(file)) throw new BadInputException(Place.of(file), "this is a folder; name a file in it");
        try (InputStream in = Files.newInputStream(file)) {
            // The size refuses a large file before it is read. A pipe has none, and is read up to the limit.
            boolean fits = Files.size(file) <= (long) maxMebibytes << 20;
            byte[] bytes = in.readNBytes(fits ? (maxMebibytes << 20) + 1 : 0);
            if (fits && bytes.length <= maxMebibytes << 20) return bytes;
            throw new BadInputException(
                    Place.of(file), "the file is larger than the limit of " + maxMebibytes + " MiB for its kind");
        } catch (IOException failure) {
            throw unread(file, failure);
        }
    }

    /** A file that ships with Tactus. */
    public static Optional<byte[]> fromLibrary(String name) {
        return bundled(LIBRARY, name);
    }

    /** A file in a folder of the jar. */
    public static Optional<byte[]> bundled(String folder, String name) {
        if (!name.matches("[\\w-]+(\\.\\w+)+")) return Optional.empty();
        try (InputStream in = FileBytes.class.getResourceAsStream(folder + name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static BadInputException unread(Path file, IOException failure) {
        return new BadInputException(Place.of(file), "cannot read it: " + reason(failure));
    }

    /** Why a file could not be used, in plain words and without its name. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) return "there is no such file or folder";
        if (failure instanceof AccessDeniedException) return "permission is denied";
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }
}
