package dev.tactus.perf.internal.crowd;

import dev.tactus.ecs.Snapshot;
import dev.tactus.perf.internal.work.OtherBuild;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.agrona.CloseHelper;

/** Goes round ticks 300 to 600 of a scenario. It knows the manual's classes by name alone, so they can be those of any build. */
final class SteppedScenario implements Workload {
    static final int TICKS = 10;
    private static final int FIRST = 300;
    private static final int LAST = 600;

    private final Object world;
    private final Object start;
    private final Class<?> worldType;
    private final List<AutoCloseable> toClose;
    private int tick;

    private SteppedScenario(String yaml, ClassLoader build, List<AutoCloseable> own)
            throws ReflectiveOperationException {
        worldType = build.loadClass("dev.tactus.ecs.World");
        Class<?> scenarioType = build.loadClass("dev.tactus.scenarios.Scenario");
        Object scenario = TemporaryScenario.read(
                yaml, file -> call(OtherBuild.call(scenarioType, null, "fromFile", file), "load"));
        world = call(scenario, "newWorld");
        toClose = Stream.concat(Stream.of((AutoCloseable) world), own.stream()).toList();
        start = build.loadClass(Snapshot.class.getName()).getConstructor().newInstance();
        while (tick < FIRST) run();
        OtherBuild.call(worldType, world, "save", start);
    }

    static Workload of(String yaml) {
        return create(yaml, SteppedScenario.class.getClassLoader(), List.of());
    }

    static Workload of(String yaml, Path jar) {
        URLClassLoader build = OtherBuild.loaderOf(jar);
        return create(yaml, build, List.of(build));
    }

    /** Plugins are found through the thread's class loader. */
    private static Workload create(String yaml, ClassLoader build, List<AutoCloseable> own) {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(build);
        try {
            return new SteppedScenario(yaml, build, own);
        } catch (ReflectiveOperationException failure) {
            throw new BadInputException(
                    Place.of("--baseline"), "it lacks " + failure.getMessage() + "; give a runnable tactus.jar");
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

    /** Two ways of avoiding have only their number of ticks in common. */
    @Override
    public double outcome() {
        return ((Number) OtherBuild.call(worldType, world, "tick")).doubleValue();
    }

    @Override
    public void close() {
        toClose.forEach(CloseHelper::close);
    }

    private static Object call(Object target, String name) {
        return OtherBuild.call(target.getClass(), target, name);
    }
}
