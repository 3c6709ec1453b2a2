package dev.tactus.scenarios.viewer.capture;

import dev.tactus.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** The metrics at even steps of ticks, which double as the run goes on. */
final class MetricCurves {
    private static final int MOST = 400;

    private final World world;
    /** Each is a tick, and then the metrics. */
    private final List<double[]> samples = new ArrayList<>();

    private long stride = 1;

    MetricCurves(World world) {
        this.world = world;
    }

    /** What was taken at this tick or later has been undone. */
    void offer() {
        long tick = world.tick();
        samples.removeIf(sample -> sample[0] >= tick);
        if (tick % stride == 0 || samples.isEmpty()) samples.add(take());
        if (samples.size() <= MOST) return;
        stride *= 2;
        samples.subList(1, samples.size()).removeIf(sample -> sample[0] % stride != 0);
    }

    List<List<Double>> asJson() {
        return samples.stream()
                .map(sample -> DoubleStream.of(sample).boxed().toList())
                .toList();
    }

    private double[] take() {
        return DoubleStream.concat(
                        DoubleStream.of((double) world.tick()),
                        world.metricNames().stream().mapToDouble(world::metric))
                .toArray();
    }
}
