package dev.tactus.perf;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * What HotSpot may have allocated on a running thread's account. It does so for two jobs, and reports both: it interns
 * a class's string constants when the JIT takes up one of its methods, and it loads, links and initialises a class when
 * code first uses it.
 */
final class JvmAllocations implements AutoCloseable {
    /** Loading classes has no exact price. The first lambda of a JVM, which costs the most, stays well under this. */
    private static final long CLASS_LOADING_BYTES = 1 << 20;

    /** Other threads can keep the JVM busy. That only makes a bound wider. */
    private static final int MOST_READINGS = 4;

    private static final Pattern STRING_BYTES = Pattern.compile("Number of literals *: *\\d+ = *(\\d+)");
    private static final Pattern CLASSES = Pattern.compile("Number of entries *: *(\\d+)");

    private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();
    private final ClassLoadingMXBean loading = ManagementFactory.getClassLoadingMXBean();

    /** No public counter tells of a class that was loaded earlier and is only initialised now, but the JVM's log does. */
    private final File initLog;

    private Reading marked;
    private boolean loadedClasses;

    /** Each figure changes when the JVM does its job. {@code known} also counts a class that another loader finds. */
    private record Classes(long known, long loaded, long initLogBytes) {}

    /** {@code stringBytes} is 0 while the table of interned strings is being resized. */
    private record Reading(Classes classes, long stringBytes) {}

    JvmAllocations() {
        try {
            initLog = Files.createTempFile("tactus-classes", ".log").toFile();
        } catch (IOException failure) {
            throw new UncheckedIOException("measuring needs a temporary file; set java.io.tmpdir", failure);
        }
        log("class+init", "output_options=filecount=0");
        marked = read();
    }

    /** Starts to count from here. Reading is itself work for the JIT, so it goes on until two readings agree. */
    void mark() {
        Reading before;
        int readings = 0;
        do {
            before = marked;
            marked = read();
        } while ((!marked.equals(before) || isMarkStale()) && ++readings < MOST_READINGS);
    }

    /** Whether any thread has loaded a class since the mark. It allocates nothing. */
    boolean isMarkStale() {
        return loading.getTotalLoadedClassCount() != marked.classes.loaded;
    }

    /** The most that the JVM can have charged this many threads since the mark. It takes a millisecond or two. */
    long mostSinceMark(int threads) {
        Reading now = read();
        boolean loaded = !now.classes.equals(marked.classes);
        loadedClasses |= loaded;
        long interned = now.stringBytes - marked.stringBytes;
        // Threads that race to intern a string each make a copy. A table that shrank has lost strings to the collector.
        return loaded || interned < 0 ? CLASS_LOADING_BYTES : interned * threads;
    }

    /** Whether any bound so far had to allow for class loading. */
    boolean allowedForClassLoading() {
        return loadedClasses;
    }

    @Override
    public void close() {
        log("all=off", "decorators=none");
        if (!initLog.delete()) initLog.deleteOnExit();
    }

    private void log(String what, String option) {
        String refusal = run("vmLog", "output='file=\"" + initLog + "\"'", "what=" + what, option);
        if (!refusal.isBlank()) throw new IllegalStateException("This JVM cannot log to " + initLog + ": " + refusal);
    }

    private Reading read() {
        long known = sum(CLASSES, run("vmSystemdictionary"));
        Classes classes = new Classes(known, loading.getTotalLoadedClassCount(), initLog.length());
        return new Reading(classes, sum(STRING_BYTES, run("vmStringtable")));
    }

    private static long sum(Pattern figure, String report) {
        long sum = 0;
        for (Matcher line = figure.matcher(report); line.find(); ) sum += Long.parseLong(line.group(1));
        return sum;
    }

    /** One of {@code jcmd}'s commands, in this process. */
    private String run(String command, String... arguments) {
        try {
            ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
            return (String)
                    server.invoke(commands, command, new Object[] {arguments}, new String[] {String[].class.getName()});
        } catch (JMException missing) {
            throw new IllegalStateException("This JVM does not report on its own work; use HotSpot.", missing);
        }
    }
}
