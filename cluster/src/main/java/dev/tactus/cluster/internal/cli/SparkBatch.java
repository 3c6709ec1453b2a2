package dev.tactus.cluster.internal.cli;

import dev.tactus.cluster.SparkDispatcher;
import dev.tactus.scenarios.BatchWork;
import dev.tactus.scenarios.Dispatcher;
import dev.tactus.scenarios.cli.Main;
import dev.tactus.scenarios.cli.StudyCommand;
import dev.tactus.scenarios.formats.text.FileBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code tactus batch}, or the study that the first word names, with the runs on Spark. */
public final class SparkBatch implements Dispatcher {
    private final List<Path> pluginJars;
    private @Nullable JavaSparkContext spark;

    private SparkBatch(List<Path> pluginJars) {
        this.pluginJars = pluginJars;
    }

    public static void main(String[] args) {
        Optional<StudyCommand> named = Stream.of(args).findFirst().flatMap(Main::studyOf);
        StudyCommand command = named.or(() -> Main.studyOf("batch")).orElseThrow();
        command.dispatchTo(SparkBatch::new);
        CommandLine line = new CommandLine(command).setCommandName("tactus-cluster");
        line.getCommandSpec().mixinStandardHelpOptions(true);
        Main.exitAfter(Arrays.copyOfRange(args, named.isPresent() ? 1 : 0, args.length), line);
    }

    /** Spark starts only once the scenario and the folder have passed, so that a mistake costs no executor. It stops itself as the process ends. */
    @Override
    public void dispatch(BatchWork work, int[] runs, Consumer<String> results) throws InterruptedException {
        if (runs.length == 0) return;
        if (spark == null) {
            spark = new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "Tactus"));
            for (Path jar : pluginJars) spark.addJar(underOwnName(jar).toUri().toString());
        }
        new SparkDispatcher(spark).dispatch(work, runs, results);
    }

    /** Spark takes only the first of two jars with one file name. */
    private static Path underOwnName(Path jar) {
        try {
            Path copy =
                    Files.copy(jar, Files.createTempFile("tactus-plugin", ".jar"), StandardCopyOption.REPLACE_EXISTING);
            copy.toFile().deleteOnExit();
            return copy;
        } catch (IOException failure) {
            throw FileBytes.unread(jar, failure);
        }
    }
}
