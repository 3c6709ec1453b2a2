package dev.tactus.cluster.internal.cli;

import dev.tactus.cluster.SparkDispatcher;
import dev.tactus.scenarios.Batch;
import dev.tactus.scenarios.cli.BatchCommand;
import dev.tactus.scenarios.cli.Main;
import dev.tactus.scenarios.formats.text.FileBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code tactus batch}, with the runs on Spark. */
@Command(
        name = "tactus-cluster",
        description = "Run a batch on Spark. Give this jar to spark-submit.",
        mixinStandardHelpOptions = true)
public final class SparkBatch extends BatchCommand {
    public static void main(String[] args) {
        Main.exitAfter(args, new CommandLine(new SparkBatch()));
    }

    /** Spark starts only once the scenario and the folder have passed, so that a mistake costs no executor. */
    @Override
    protected void dispatch(Batch batch, List<Path> pluginJars) {
        batch.on((work, runs, results) -> {
            try (JavaSparkContext spark =
                    new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "Tactus batch"))) {
                for (Path jar : pluginJars) {
                    spark.addJar(underOwnName(jar).toUri().toString());
                }
                new SparkDispatcher(spark).dispatch(work, runs, results);
            }
        });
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
