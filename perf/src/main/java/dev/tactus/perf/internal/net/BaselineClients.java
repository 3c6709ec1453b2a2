package dev.tactus.perf.internal.net;

import dev.tactus.perf.internal.work.OtherBuild;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.lang.reflect.Constructor;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.agrona.CloseHelper;

/** The {@link Clients} of another build, which it knows by name alone. */
final class BaselineClients implements Workload {
    private final URLClassLoader build;
    private final Class<?> type;
    private final Object clients;

    BaselineClients(Path jar) {
        build = OtherBuild.loaderOf(jar);
        try {
            type = build.loadClass(Workload.class.getName());
            Constructor<?> maker = build.loadClass(Clients.class.getName()).getDeclaredConstructor(int.class);
            maker.setAccessible(true);
            clients = maker.newInstance(MovingCrowd.INTERVAL);
        } catch (ReflectiveOperationException failure) {
            throw new BadInputException(
                    Place.of("--baseline"), "it lacks " + failure.getMessage() + "; give a runnable tactus-perf.jar");
        }
    }

    @Override
    public void run() {
        OtherBuild.call(type, clients, "run");
    }

    @Override
    public double outcome() {
        return (Double) OtherBuild.call(type, clients, "outcome");
    }

    @Override
    public void close() {
        OtherBuild.call(type, clients, "close");
        CloseHelper.close(build);
    }
}
