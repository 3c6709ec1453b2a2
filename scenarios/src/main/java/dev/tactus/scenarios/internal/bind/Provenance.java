package dev.tactus.scenarios.internal.bind;

import dev.tactus.ecs.Plugin;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which code a result came from. */
public final class Provenance {
    /** The part of a recording that holds it. */
    public static final String ATTACHMENT = "scenario.code";

    private Provenance() {}

    /** The release, and each plugin from elsewhere with a digest of its jar. */
    public static String of(List<Plugin> plugins) {
        String release =
                Objects.requireNonNullElse(Provenance.class.getPackage().getImplementationVersion(), "(unpackaged)");
        Stream<String> foreign = plugins.stream()
                .filter(plugin -> !plugin.getClass().getName().startsWith("dev.tactus.systems."))
                .map(Provenance::codeOf);
        return Stream.concat(Stream.of("release " + release), foreign).collect(Collectors.joining(", "));
    }

    /** SHA-256, in hex. */
    public static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** A folder of classes has only its plugin's name. */
    private static String codeOf(Plugin plugin) {
        String name = "plugin " + plugin.name();
        CodeSource source = plugin.getClass().getProtectionDomain().getCodeSource();
        if (source == null || !source.getLocation().getProtocol().equals("file")) return name;
        try {
            Path jar = Path.of(source.getLocation().toURI());
            return Files.isRegularFile(jar)
                    ? name + " " + digest(Files.readAllBytes(jar)).substring(0, 16)
                    : name;
        } catch (IOException | URISyntaxException unread) {
            throw new BadInputException(
                    Place.of(source.getLocation()), "cannot read this plugin's jar again: " + unread.getMessage());
        }
    }
}
