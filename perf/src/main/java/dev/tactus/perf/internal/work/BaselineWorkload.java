package dev.tactus.perf.internal.work;

import java.lang.reflect.Constructor;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.agrona.CloseHelper;

/** A workload of another build, which it knows by name alone. */
public final class BaselineWorkload implements Workload {
    private final URLClassLoader build;
    private final Class<?> type;
    private final Object workload;

    /** Makes the namesake of a class there, with the arguments of its only constructor. */
    public BaselineWorkload(Path jar, Class<? extends Workload> namesake, Object... arguments) {
        build = OtherBuild.loaderOf(jar);
        try {
            type = build.loadClass(Workload.class.getName());
            Constructor<?> maker = build.loadClass(namesake.getName()).getDeclaredConstructors()[0];
            maker.setAccessible(true);
            workload = maker.newInstance(arguments);
        } catch (ReflectiveOperationException failure) {
            throw OtherBuild.lacking(failure);
        }
    }

    @Override
    public void run() {
        OtherBuild.call(type, workload, "run");
    }

    @Override
    public double outcome() {
        return (Double) OtherBuild.call(type, workload, "outcome");
    }

    @Override
    public void close() {
        OtherBuild.call(type, workload, "close");
        CloseHelper.close(build);
    }
}
