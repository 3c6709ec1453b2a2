package dev.tactus.perf.internal.work;

import dev.tactus.ecs.Snapshot;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.agrona.CloseHelper;

/** Goes round ticks 300 to 600 of a scenario. It knows the manual's classes by name alone, so they can be those of any build. */
public final class SteppedScenario implements Workload {
    public static final int TICKS = 10;

    private static final int FIRST = 300;
    private static final int LAST = 600;

    private final Object world;
    private final Object start;
    private final Class<?> worldType;
    private final List<AutoCloseable> toClose;
    private int tick;

    /** Loads a scenario through a build's class {@code Scenario}. */
    @FunctionalInterface
    public interface Loader {
        Object load(Class<?> scenarioType);

        static Loader ofText(String yaml) {
            return type ->
                    TemporaryScenario.read(yaml, file -> call(OtherBuild.call(type, null, "fromFile", file), "load"));
        }

        static Loader ofLibrary(String name, String param, int value) {
            return type -> call(
                    call(OtherBuild.call(type, null, "fromLibrary", name), "set", param, Integer.toString(value)),
                    "load");
        }
    }

    private SteppedScenario(Loader loader, int threads, ClassLoader build, List<AutoCloseable> own)
            throws ReflectiveOperationException {
        worldType = build.loadClass("dev.tactus.ecs.World");
        Method setThreads = build.loadClass("dev.tactus.ecs.WorldBuilder").getMethod("threads", int.class);
        Consumer<Object> changes = builder -> OtherBuild.call(setThreads, builder, threads);
        world = call(loader.load(build.loadClass("dev.tactus.scenarios.Scenario")), "newWorld", changes);
        toClose = Stream.concat(Stream.of((AutoCloseable) world), own.stream()).toList();
        start = build.loadClass(Snapshot.class.getName()).getConstructor().newInstance();
        while (tick < FIRST) run();
        OtherBuild.call(worldType, world, "save", start);
    }

    public static Workload of(Loader loader, int threads) {
        return create(loader, threads, SteppedScenario.class.getClassLoader(), List.of());
    }

    /** In the build of this jar. */
    public static Workload of(Loader loader, int threads, Path jar) {
        URLClassLoader build = OtherBuild.loaderOf(jar);
        return create(loader, threads, build, List.of(build));
    }

    /** Plugins are found through the thread's class loader. */
    private static Workload create(Loader loader, int threads, ClassLoader build, List<AutoCloseable> own) {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(build);
        try {
            return new SteppedScenario(loader, threads, build, own);
        } catch (ReflectiveOperationException failure) {
            throw OtherBuild.lacking(failure);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Override
    public void prepare() {
        if (tick < LAST) return;
        OtherBuild.call(worldType, world, "restore", start);
        tick = FIRST;
    }

    @Override
    public void run() {
        for (int i = 0; i < TICKS; i++, tick++) OtherBuild.call(worldType, world, "step");
    }

    /** Two builds have only their number of ticks in common. */
    @Override
    public double outcome() {
        return ((Number) OtherBuild.call(worldType, world, "tick")).doubleValue();
    }

    @Override
    public void close() {
        toClose.forEach(CloseHelper::close);
    }

    private static Object call(Object target, String name, Object... arguments) {
        return OtherBuild.call(target.getClass(), target, name, arguments);
    }
}
