package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.model.ClientStats;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.ReplicationSettings;
import dev.tactus.net.transport.LinkConditions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PriorityTest {
    private final SplittableRandom random = new SplittableRandom(8);

    private List<Long> horde(Lab lab, int count, float half) {
        return IntStream.range(0, count)
                .mapToObj(i ->
                        lab.spawn(random.nextInt(-(int) half, (int) half), random.nextInt(-(int) half, (int) half), 0))
                .toList();
    }

    /** On whole metres, so that many are tied, and some lie exactly on a radius. */
    @ParameterizedTest
    @CsvSource({"6, 20, 45, true", "6, 20, 45, false", "40, 5, 25, true", "0, 20, 10, true"})
    void whatIsSentEqualsBruteForce(int maxHigh, float highRadius, float lowRadius, boolean spread) {
        Lab lab = new Lab(0, 0);
        List<Long> horde = horde(lab, 700, 60);
        lab.world.offer(new Priorities(maxHigh, highRadius, lowRadius, 0.7f, spread));
        lab.join();
        lab.step(30);
        List<Long> high = horde.stream()
                .filter(entity -> lab.distance(entity) <= highRadius)
                .sorted(Comparator.comparingDouble(lab::distance).thenComparing(entity -> entity))
                .limit(maxHigh)
                .toList();
        Map<Long, List<Long>> sent = new HashMap<>();
        for (int tick = 1; tick <= 63; tick++) {
            for (long entity : horde) {
                lab.world.set(entity, Position.Y, tick);
            }
            lab.step(1);
            lab.moved.forEach(entity ->
                    sent.computeIfAbsent(entity, key -> new ArrayList<>()).add(lab.world.tick()));
            if (spread) {
                assertThat(lab.moved.size()).isLessThan(high.size() + 35);
            }
        }
        for (long entity : horde) {
            assertThat(sent.getOrDefault(entity, List.of()))
                    .hasSize(high.contains(entity) ? 63 : lab.distance(entity) <= lowRadius ? 3 : 0);
        }
        long pulses = horde.stream()
                .filter(entity -> !high.contains(entity) && sent.containsKey(entity))
                .map(entity -> sent.get(entity).get(0))
                .distinct()
                .count();
        assertThat(pulses).as("a pulse spills into a second tick").isBetween(spread ? 10L : 2, spread ? 21L : 2);
    }

    @Test
    void aKnownEntityStaysOutToATenthBeyondTheRadius() {
        Lab lab = new Lab(0, 0);
        long entity = lab.spawn(45, 0, 0);
        lab.spawn(46, 0, 0);
        lab.join();
        lab.world.set(entity, Position.X, 49.4f);
        lab.step(50);
        assertThat(lab.told).containsExactly("enter #1 ", "enter #2");
        lab.world.set(entity, Position.X, 49.6f);
        lab.step(21);
        assertThat(lab.told).endsWith("leave #2");
    }

    @Test
    void whatHasNotChangedIsNotSentAndNorIsAnAcknowledgedLeave() {
        Lab lab = new Lab(0.7f, 0.2f);
        List<Long> horde = horde(lab, 100, 30);
        ReplicaClient client = lab.join();
        lab.step(200);
        horde.subList(0, 50).forEach(lab.world::despawn);
        lab.step(100);
        ClientStats before = lab.stats();
        lab.step(100);
        assertThat(client.replicas()).hasSize(51);
        assertThat(before.leaves()).isGreaterThan(50);
        assertThat(lab.stats().payloadBytes()).isEqualTo(before.payloadBytes());
        assertThat(lab.stats().roundTrip()).isBetween(0.7, 0.8);
        assertThat(lab.stats().loss()).isBetween(0.15, 0.25);
    }

    @Test
    void joiningInAHordeNeverOverflowsAndNothingStarves() {
        Lab lab = new Lab(
                new LinkConditions(0.2f, 0),
                builder -> builder.settings(ReplicationSettings.TYPE
                        .builder()
                        .with(ReplicationSettings.TYPE.intField("priorities.maxHigh"), 400)
                        .with(ReplicationSettings.TYPE.floatField("priorities.highRadius"), 45)
                        .build()));
        List<Long> horde = horde(lab, 800, 30);
        horde.forEach(entity -> lab.world.set(entity, Velocity.Y, 3));
        ReplicaClient client = lab.join();
        for (int tick = 0; tick < 150; tick++) {
            lab.step(1);
            assertThat(client.find(horde.stream()
                                    .min(Comparator.comparingDouble(lab::distance))
                                    .orElseThrow())
                            .tick())
                    .isEqualTo(client.tick());
        }
        assertThat(lab.stats().peakBytes()).isBetween(1090, 1100);
        assertThat(horde).allMatch(entity -> client.tick() - client.find(entity).tick() < 40);
    }

    @Test
    void farEntitiesAreExtrapolatedUpToACapAndNearOnesInterpolated() {
        Lab lab = new Lab(0, 0);
        long near = lab.spawn(0, 5, 1.5f);
        long far = lab.spawn(0, 30, 1.5f);
        ReplicaClient client = lab.join();
        lab.step(100);
        double tick = (double) client.tick();
        assertThat((double) client.find(near).position(tick - 2.5, new Vector3f()).x)
                .isCloseTo((tick - 2.5) * 0.05, within(0.03));
        assertThat((double) client.find(far).position(tick, new Vector3f()).x).isCloseTo(tick * 0.05, within(0.08));
        assertThat((double) client.find(far).position(tick + 900, new Vector3f()).x)
                .isCloseTo((client.find(far).tick() + 30) * 0.05, within(0.1));
    }

    @Test
    void operatorsNamesMeanTheSameFields() {
        assertThat(Priorities.TYPE
                        .defaults()
                        .with("ZombieUpdateMaxHighPriority", "50.0")
                        .with("ZombieUpdateRadiusHighPriority", "10")
                        .with("ZombieUpdateRadiusLowPriority", "60")
                        .with("ZombieUpdateDelta", "0.5"))
                .isEqualTo(new Priorities(50, 10, 60, 0.5f, true));
    }
}
