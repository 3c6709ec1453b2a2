package dev.tactus.scenarios.definition;

import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.Release;
import dev.tactus.scenarios.formats.text.FileBytes;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which code a result came from. */
public final class Provenance {
    /** The part of a recording that holds it. */
    public static final String ATTACHMENT = "scenario.code";

    private static final int MAX_JAR_MEBIBYTES = 1024;

    private Provenance() {}

    /** The release, and the plugins from elsewhere with a digest of each jar that they can load from. */
    public static String of(List<Plugin> plugins) {
        List<Plugin> foreign = plugins.stream()
                .filter(plugin -> !plugin.getClass().getName().startsWith("dev.tactus.systems."))
                .toList();
        Stream<String> jars = foreign.stream()
                .flatMap(Provenance::jarsOf)
                .distinct()
                .map(jar -> "jar " + brief(FileBytes.read(jar, MAX_JAR_MEBIBYTES)));
        return Stream.of(
                        Stream.of("release " + Release.name()),
                        foreign.stream().map(plugin -> "plugin " + plugin.name()),
                        jars)
                .flatMap(parts -> parts)
                .collect(Collectors.joining(", "));
    }

    /** The jars of a plugin's own class loader, or else the one that it lies in. A folder of classes counts as none. */
    public static Stream<Path> jarsOf(Plugin plugin) {
        Stream<Path> places = plugin.getClass().getClassLoader() instanceof URLClassLoader own
                        && !own.equals(Provenance.class.getClassLoader())
                ? Stream.of(own.getURLs()).flatMap(Provenance::pathOf)
                : homeOf(plugin.getClass());
        return places.filter(Files::isRegularFile);
    }

    /** SHA-256, in hex. */
    public static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static Stream<Path> homeOf(Class<?> type) {
        return Stream.ofNullable(type.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .flatMap(Provenance::pathOf);
    }

    private static Stream<Path> pathOf(URL url) {
        try {
            return url.getProtocol().equals("file") ? Stream.of(Path.of(url.toURI())) : Stream.empty();
        } catch (URISyntaxException unescaped) {
            return Stream.of(Path.of(url.getPath()));
        }
    }

    private static String brief(byte[] bytes) {
        return digest(bytes).substring(0, 16);
    }
}
