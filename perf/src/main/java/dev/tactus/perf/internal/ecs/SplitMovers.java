package dev.tactus.perf.internal.ecs;

import dev.tactus.perf.internal.work.Workload;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bare arrays in as many pieces as a world has tables, which shows what short loops cost by themselves. */
final class SplitMovers implements Workload {
    private final ArrayMovers[] pieces;

    SplitMovers(ArrayMovers whole, int count) {
        pieces = IntStream.range(0, count)
                .mapToObj(piece -> whole.slice(piece * whole.count / count, (piece + 1) * whole.count / count))
                .toArray(ArrayMovers[]::new);
    }

    @Override
    public void run() {
        for (ArrayMovers piece : pieces) piece.run();
    }

    @Override
    public double outcome() {
        return Stream.of(pieces).mapToDouble(ArrayMovers::outcome).sum();
    }
}
