package dev.tactus.ecs;

import dev.tactus.ecs.internal.hash.Mix;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which release of Tactus is running. Two releases may simulate differently. */
public final class Release {
    private static final Pattern SIMULATION = Pattern.compile(
            "dev/tactus/(ecs|components|systems|net|scenarios/(formats|definition))/.*(?<!package-info)\\.class");

    private Release() {}

    /** The version. A {@code -SNAPSHOT} says nothing of its code, so a digest of the simulation's classes follows it. */
    public static String name() {
        String version =
                Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "(unpackaged)");
        return version.endsWith("-SNAPSHOT") ? version + " " + HexFormat.of().toHexDigits(digest()) : version;
    }

    /** A sum, so that it is the same whichever jars the classes were put in. */
    private static long digest() {
        return Stream.of("ecs", "components", "systems", "net", "scenarios")
                .flatMap(module -> Release.class.getClassLoader().resources("dev/tactus/" + module + "/"))
                .flatMap(Release::classesBeside)
                .distinct()
                .mapToLong(Mix::name)
                .sum();
    }

    private static Stream<String> classesBeside(URL folder) {
        try {
            if (!(folder.openConnection() instanceof JarURLConnection jar)) return Stream.empty();
            return jar.getJarFile().stream()
                    .filter(entry -> SIMULATION.matcher(entry.getName()).matches())
                    .map(entry -> entry.getName() + entry.getCrc());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
