package launcher;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The launchers' build step: {@code java Build.java ROOT MODULE [DIGEST ARCHIVE]}. Unless the module's runnable jar for these
 * sources is there, it builds it, without tests or linters. It prints the jar's file name, and makes its class-data archive if one is named.
 */
final class Build {
    /** A scenario with every feature, which is read as a file so that the classes for that are archived too. */
    private static final String SAMPLE = "scenarios/library/src/main/resources/dev/tactus/scenarios/library/town.yaml";

    private final Path root;
    private final Path home;
    private final String module;

    private Build(Path root, String module) {
        this.root = root;
        this.home = root.resolve("target/launcher");
        this.module = module;
    }

    public static void main(String[] args) throws InterruptedException {
        Build build = new Build(Path.of(args[0]).toAbsolutePath().normalize(), args[1]);
        try {
            String name = args[1] + "." + (args.length > 2 ? args[2] : build.digest()) + ".jar";
            build.ensure(build.home.resolve(name));
            if (args.length > 3) build.archive(build.home.resolve(name), Path.of(args[3]));
            System.out.println(name);
        } catch (IOException failure) {
            System.err.println("tactus: cannot build: " + failure);
            System.exit(1);
        }
    }

    /** The system frees the lock when its holder ends, however that happens. */
    private void ensure(Path jar) throws IOException, InterruptedException {
        if (Files.exists(jar)) return;
        Files.createDirectories(home);
        try (FileChannel lock =
                FileChannel.open(home.resolve("build.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                System.err.println("tactus: waiting for another build");
                lock.lock();
            }
            if (!Files.exists(jar)) build(jar);
        }
    }

    private void build(Path jar) throws IOException, InterruptedException {
        System.err.println("tactus: building; the first time, this also downloads Maven and the libraries");
        for (Path folder : modules()) {
            for (Path old : tree(folder.resolve("target/launcher"))) Files.delete(old);
        }
        runMaven();
        for (Path old : children(home)) {
            // Windows keeps a jar that is in use, and the next build tries again.
            if (old.toFile().getName().startsWith(module + ".")) old.toFile().delete();
        }
        Path built = root.resolve(module)
                .resolve("target/launcher")
                .resolve(module.equals("perf") ? "tactus-perf.jar" : "tactus.jar");
        Files.move(built, jar, StandardCopyOption.ATOMIC_MOVE);
    }

    /** It has the classes of a short run of the sample. Where the JVM can make none, an empty file says so. */
    private void archive(Path jar, Path archive) throws IOException, InterruptedException {
        if (Files.exists(archive)) return;
        Path classes = Files.createTempFile(home, "classes", ".part");
        Path part = Files.createTempFile(home, "archive", ".part");
        // An archive that the run itself wrote at its exit would leave out picocli, whose class files are too old.
        boolean made = runJava(
                        "-XX:DumpLoadedClassList=" + classes,
                        "-jar",
                        jar.toString(),
                        "run",
                        root.resolve(SAMPLE).toString(),
                        "--ticks",
                        "20")
                && runJava(
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + classes,
                        "-XX:SharedArchiveFile=" + part,
                        "-cp",
                        jar.toString());
        Files.deleteIfExists(classes);
        if (!made || Files.notExists(part)) {
            Files.deleteIfExists(part);
            Files.createFile(part);
        }
        Files.move(part, archive, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Returns whether it ended well. */
    private static boolean runJava(String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(args));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return process.waitFor() == 0;
    }

    private void runMaven() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                File.separatorChar == '/' ? List.of("sh", "./mvnw") : List.of("cmd", "/c", ".\\mvnw.cmd"));
        command.addAll(List.of("-B", "-ntp", "-Dtactus.launcher", "-pl", module, "-am", "package"));
        ProcessBuilder maven =
                new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = maven.start();
        List<String> log = new ArrayList<>();
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                log.add(line);
                if (line.startsWith("[INFO] Building tactus")) {
                    System.err.println(line.replace("[INFO] Building", "tactus:"));
                }
            }
        }
        if (process.waitFor() == 0) return;
        log.subList(Math.max(0, log.size() - 40), log.size()).forEach(System.err::println);
        System.err.println("tactus: the build failed");
        System.exit(1);
    }

    /** Of the poms and the main sources. The shell launcher passes its own, which takes no JVM. */
    private String digest() throws IOException {
        List<Path> files = new ArrayList<>(List.of(root.resolve("pom.xml")));
        for (Path folder : modules()) {
            files.add(folder.resolve("pom.xml"));
            files.addAll(tree(folder.resolve("src/main")));
        }
        CRC32 crc = new CRC32();
        for (Path file : files) {
            if (!Files.isRegularFile(file)) continue;
            crc.update(root.relativize(file).toString().getBytes(StandardCharsets.UTF_8));
            crc.update(Files.readAllBytes(file));
        }
        return Long.toString(crc.getValue());
    }

    /** Each folder that may be a module. */
    private List<Path> modules() throws IOException {
        List<Path> folders = new ArrayList<>(children(root));
        folders.addAll(children(root.resolve("scenarios")));
        return folders;
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted().toList();
        }
    }

    /** All under a folder that may not exist, each folder after its content. */
    private static List<Path> tree(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) return List.of();
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        }
    }
}
