package dev.tactus.cluster;

import dev.tactus.scenarios.BatchWork;
import dev.tactus.scenarios.Dispatcher;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Does a batch's runs on Spark's executors: {@code batch.on(new SparkDispatcher(context)).run(folder)}. The executors
 * need Tactus and the plugins among the application's jars. Spark does a lost task again, which gives the same rows.
 */
public final class SparkDispatcher implements Dispatcher {
    /** Enough that the cores end together, and that a lost task or driver loses little. */
    private static final int FEWEST_TASKS = 256;

    private static final int MOST_RUNS_OF_A_TASK = 100;
    private static final long LOOK_MILLIS = 100;

    private final JavaSparkContext spark;

    public SparkDispatcher(JavaSparkContext spark) {
        this.spark = spark;
    }

    /** Takes each task's results as they come. Collecting them at the end would lose all with the driver. */
    @Override
    public void dispatch(BatchWork work, int[] runs, Consumer<String> results) throws InterruptedException {
        if (runs.length == 0) return;
        List<int[]> tasks = cut(runs);
        Broadcast<BatchWork> shared = spark.broadcast(work);
        JavaRDD<List<String>> lines = spark.parallelize(tasks, tasks.size())
                .map(task -> shared.value().run(task, Thread.currentThread().getContextClassLoader()));
        BlockingQueue<List<String>> done = new LinkedBlockingQueue<>();
        SimpleFutureAction<Boolean> job = submit(lines, done);
        try {
            for (int left = tasks.size(); left > 0; left--) next(done, job).forEach(results);
        } finally {
            if (!job.isCompleted()) job.cancel();
            shared.unpersist();
        }
    }

    private static List<int[]> cut(int[] runs) {
        int size = Math.max(1, Math.min(runs.length / FEWEST_TASKS, MOST_RUNS_OF_A_TASK));
        return IntStream.iterate(0, from -> from < runs.length, from -> from + size)
                .mapToObj(from -> Arrays.copyOfRange(runs, from, Math.min(from + size, runs.length)))
                .toList();
    }

    private SimpleFutureAction<Boolean> submit(JavaRDD<List<String>> lines, Queue<List<String>> done) {
        List<Object> partitions = IntStream.range(0, lines.getNumPartitions())
                .<Object>mapToObj(Integer::valueOf)
                .toList();
        return spark.sc()
                .submitJob(
                        lines.rdd(),
                        new OnlyItem(),
                        CollectionConverters.asScala(partitions).toSeq(),
                        (partition, result) -> {
                            done.add(result);
                            return BoxedUnit.UNIT;
                        },
                        () -> true);
    }

    private static List<String> next(BlockingQueue<List<String>> done, SimpleFutureAction<Boolean> job)
            throws InterruptedException {
        while (true) {
            boolean over = job.isCompleted();
            List<String> lines = done.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
            if (lines != null) return lines;
            if (over) {
                throw new IllegalStateException(
                        "Spark gave the batch up; finished runs are kept for a resume",
                        job.value().get().failed().get());
            }
        }
    }

    private static final class OnlyItem
            implements scala.Function1<scala.collection.Iterator<List<String>>, List<String>>, Serializable {
        @Override
        public List<String> apply(scala.collection.Iterator<List<String>> partition) {
            return partition.next();
        }
    }
}
