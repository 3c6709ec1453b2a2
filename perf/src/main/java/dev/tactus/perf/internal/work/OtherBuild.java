package dev.tactus.perf.internal.work;

import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Another build of Tactus as a peer. Its classes are loaded apart from these, and called by name. */
public final class OtherBuild {
    private OtherBuild() {}

    /** The jar of {@code --baseline}, if one was given. */
    public static Optional<Path> jarOf(String baseline) {
        if (baseline.isEmpty()) return Optional.empty();
        if (Files.isRegularFile(Path.of(baseline))) return Optional.of(Path.of(baseline));
        throw new BadInputException(
                Place.of(baseline), "there is no such file; give the tactus-perf.jar of the build to compare with");
    }

    static BadInputException lacking(ReflectiveOperationException failure) {
        return new BadInputException(
                Place.of("--baseline"), "it lacks " + failure.getMessage() + "; give a runnable tactus-perf.jar");
    }

    static URLClassLoader loaderOf(Path jar) {
        try {
            return new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        } catch (MalformedURLException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A public method of a type, which is static if there is no target. */
    static Object call(Class<?> type, @Nullable Object target, String name, Object... arguments) {
        try {
            Class<?>[] types = Stream.of(arguments)
                    .map(each -> each instanceof Path
                            ? Path.class
                            : each instanceof Consumer ? Consumer.class : each.getClass())
                    .toArray(Class<?>[]::new);
            return call(type.getMethod(name, types), target, arguments);
        } catch (NoSuchMethodException failure) {
            throw lacking(failure);
        }
    }

    static Object call(Method method, @Nullable Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("The build cannot " + method.getName(), failure);
        }
    }
}
