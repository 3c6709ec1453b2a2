package dev.tactus.components.neighbours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.data.Entities;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class NeighbourIndexTest {
    private record Point(long entity, float x, float z) {}

    /** Tries the point and its nearest images, where the index works the offset out. */
    private static double gap(float from, float to, float wrap) {
        double offset = (double) to - from;
        if (wrap == 0) return Math.abs(offset);
        double within = Math.abs(offset) % wrap;
        return Math.min(within, wrap - within);
    }

    private static List<Long> bruteForce(List<Point> points, Point at, float radius, NeighbourSettings settings) {
        ToDoubleFunction<Point> squared = point ->
                Math.pow(gap(at.x, point.x, settings.wrapX()), 2) + Math.pow(gap(at.z, point.z, settings.wrapZ()), 2);
        return points.stream()
                .filter(point -> point.entity != at.entity && squared.applyAsDouble(point) <= (double) radius * radius)
                .sorted(Comparator.comparingDouble(squared).thenComparingLong(Point::entity))
                .map(Point::entity)
                .toList();
    }

    private static List<Long> entities(Neighbours found) {
        return IntStream.range(0, found.size()).mapToObj(found::entity).toList();
    }

    /** Whole coordinates give many ties, and many points exactly at the radius. */
    private static float coordinate(SplittableRandom random, boolean whole) {
        if (random.nextInt(100) == 0) return random.nextInt(-1_000_000, 1_000_000);
        return whole ? random.nextInt(-20, 20) : random.nextFloat(-50, 50);
    }

    @Test
    void bothQueriesEqualBruteForceOnAPlaneAndOnATorus() {
        for (long seed = 0; seed < 300; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            boolean whole = random.nextBoolean();
            NeighbourSettings settings =
                    new NeighbourSettings(random.nextFloat(0.3f, 30), random.nextInt(2) * 40, random.nextInt(2) * 25);
            List<Point> points = LongStream.rangeClosed(1, random.nextInt(200))
                    .mapToObj(entity -> new Point(entity, coordinate(random, whole), coordinate(random, whole)))
                    .collect(Collectors.toList());
            Collections.shuffle(points, new java.util.Random(seed));
            NeighbourIndex index = new NeighbourIndex(settings, random.nextInt(300));
            points.forEach(point -> index.add(point.entity, point.x, point.z));
            index.build();
            Neighbours found = new Neighbours(1 + random.nextInt(60));
            for (int query = 0; query < 20; query++) {
                Point at = new Point(random.nextInt(5), coordinate(random, whole), coordinate(random, whole));
                float radius = query == 0 ? Float.POSITIVE_INFINITY : random.nextInt(40);
                List<Long> expected = bruteForce(points, at, radius, settings);
                assertThat(index.within(at.x, at.z, radius, at.entity, found))
                        .as("seed %d", seed)
                        .isEqualTo(expected.size());
                assertThat(entities(found))
                        .isEqualTo(expected.stream().limit(found.capacity()).toList());
                assertThat(index.withinUnsorted(at.x, at.z, radius, at.entity, found))
                        .isEqualTo(expected.size());
                assertThat(entities(found))
                        .containsExactlyInAnyOrderElementsOf(
                                expected.stream().limit(found.capacity()).toList());
                int k = 1 + random.nextInt(found.capacity());
                index.nearest(at.x, at.z, k, radius, at.entity, found);
                assertThat(entities(found))
                        .as("seed %d", seed)
                        .isEqualTo(expected.stream().limit(k).toList());
            }
        }
    }

    @Test
    void offsetsGoTheShortWayRoundAndNaNIsNowhere() {
        NeighbourIndex index = new NeighbourIndex(new NeighbourSettings(8, 100, 100), 2);
        index.add(1, 98, 5);
        index.add(2, Float.NaN, 0);
        Neighbours found = new Neighbours(4);
        assertThatThrownBy(() -> index.within(1, 1, 5, Entities.NONE, found)).hasMessageContaining("build()");
        index.build();
        assertThat(index.within(1, 1, 5, Entities.NONE, found)).isEqualTo(1);
        assertThat(List.of(found.offsetX(0), found.offsetZ(0), found.distance(0)))
                .containsExactly(-3f, 4f, 5f);
        assertThat(index.nearest(Float.NaN, 1, 1, Float.POSITIVE_INFINITY, Entities.NONE, found))
                .isZero();
        assertThat(index.nearest(1, 1, 1, Float.NaN, Entities.NONE, found)).isZero();
    }
}
