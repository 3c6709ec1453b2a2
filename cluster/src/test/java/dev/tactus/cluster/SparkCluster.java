package dev.tactus.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real standalone master and its workers, each a process on the loopback address. */
final class SparkCluster implements AutoCloseable {
    private static final Path HOME = Path.of("target/spark").toAbsolutePath();
    private static final String LOOPBACK = "127.0.0.1";

    private final Path folder;
    private final List<Process> processes = new ArrayList<>();
    private final String master;

    SparkCluster(Path folder) throws Exception {
        this.folder = folder;
        Files.writeString(HOME.resolve("RELEASE"), "");
        start("master", "deploy.master.Master", "--host", LOOPBACK, "--port", "0", "--webui-port", "0");
        master = awaitLog("master", "Starting Spark master at (spark://\\S+)").group(1);
    }

    Process startWorker(String name) throws Exception {
        Process worker = start(
                name,
                "deploy.worker.Worker",
                "--host",
                LOOPBACK,
                "--webui-port",
                "0",
                "--cores",
                "1",
                "--memory",
                "1g",
                "--work-dir",
                folder.resolve(name).toString(),
                master);
        awaitLog(name, "Successfully registered with master");
        return worker;
    }

    Process submit(String name, List<String> arguments) throws IOException {
        List<String> all = new ArrayList<>(List.of("--master", master, "--executor-memory", "512m"));
        Stream.of(
                        "spark.driver.host=" + LOOPBACK,
                        "spark.driver.bindAddress=" + LOOPBACK,
                        "spark.ui.enabled=false",
                        "spark.scheduler.minRegisteredResourcesRatio=1",
                        "spark.cores.max=2",
                        "spark.scheduler.maxRegisteredResourcesWaitingTime=120s")
                .forEach(setting -> Collections.addAll(all, "--conf", setting));
        all.add(Path.of("target/tactus-cluster.jar").toAbsolutePath().toString());
        all.addAll(arguments);
        return start(name, "deploy.SparkSubmit", all.toArray(String[]::new));
    }

    String log(String name) throws IOException {
        return Files.readString(folder.resolve(name + ".log"), StandardCharsets.ISO_8859_1);
    }

    /** As a machine that fails does: its executor goes too. */
    static void kill(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    @Override
    public void close() {
        processes.forEach(SparkCluster::kill);
    }

    private Matcher awaitLog(String name, String pattern) throws Exception {
        while (true) {
            Matcher found = Pattern.compile(pattern).matcher(log(name));
            if (found.find()) return found;
            assertThat(processes.get(processes.size() - 1).isAlive())
                    .as(log(name))
                    .isTrue();
            Thread.sleep(100);
        }
    }

    private Process start(String name, String main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                HOME.resolve("jars") + File.separator + "*"));
        Collections.addAll(command, org.apache.spark.launcher.JavaModuleOptions.defaultModuleOptionArray());
        Collections.addAll(
                command,
                "-Xmx1g",
                "-Dspark.master.rest.enabled=false",
                "-Dspark.ui.enabled=false",
                "org.apache.spark." + main);
        Collections.addAll(command, arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        LOOPBACK,
                        "SPARK_LOCAL_HOSTNAME",
                        LOOPBACK,
                        "SPARK_LOCAL_DIRS",
                        Files.createDirectories(folder.resolve("scratch")).toString(),
                        "JAVA_HOME",
                        System.getProperty("java.home")));
        processes.add(builder.start());
        return processes.get(processes.size() - 1);
    }
}
