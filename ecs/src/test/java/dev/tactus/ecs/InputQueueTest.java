package dev.tactus.ecs;

import static dev.tactus.ecs.Fixtures.builder;
import static dev.tactus.ecs.Fixtures.pings;
import static dev.tactus.ecs.Fixtures.serial;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Fixtures.Ping;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Phase;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class InputQueueTest {
    private record Skin(Symbol name) {
        static final EventType<Skin> TYPE = EventType.of(MethodHandles.lookup(), "test.skin", Skin.class);
    }

    private final List<Integer> received = new ArrayList<>();
    private final World world = builder()
            .input(Ping.TYPE)
            .inputCapacity(64)
            .system("receive", Phase.INPUT, serial(a -> a.reads(Ping.TYPE), tick -> received.addAll(pings(tick))))
            .build();

    @Test
    @Timeout(60)
    void inputsOfManyThreadsArriveExactlyOnceAndInEachThreadsOrder() throws InterruptedException {
        int each = 5_000;
        List<Thread> senders = IntStream.range(0, 8)
                .mapToObj(sender -> new Thread(() -> send(sender * each, each)))
                .toList();
        senders.forEach(Thread::start);
        while (senders.stream().anyMatch(Thread::isAlive)) {
            world.step();
            Thread.yield();
        }
        world.step();
        Map<Integer, List<Integer>> bySender = received.stream().collect(Collectors.groupingBy(value -> value / each));
        assertThat(bySender).hasSize(8);
        bySender.forEach((sender, values) -> assertThat(values)
                .isEqualTo(IntStream.range(sender * each, (sender + 1) * each)
                        .boxed()
                        .toList()));
    }

    private void send(int first, int count) {
        for (int value = first; value < first + count; value++) {
            while (!world.offer(new Ping(Entities.NONE, value))) Thread.yield();
        }
    }

    @Test
    void aFullQueueSaysSoAndKeepsWhatItHas() {
        for (int i = 0; i < 64; i++) {
            assertThat(world.offer(new Ping(Entities.NONE, i))).isTrue();
        }
        assertThat(world.offer(new Ping(Entities.NONE, 64))).isFalse();
        world.step();
        world.step();
        assertThat(received).isEqualTo(IntStream.range(0, 64).boxed().toList());
        assertThat(world.offer(new Ping(Entities.NONE, 64))).isTrue();
    }

    @Test
    void theSenderHearsOfAnUnknownInputOrSymbol() {
        assertThatThrownBy(() -> world.offer(new Skin(Symbol.NONE))).hasMessageContaining("builder.input(Skin.TYPE)");
        World skins = builder().input(Skin.TYPE).symbols(Symbol.of("red")).build();
        assertThat(skins.offer(new Skin(Symbol.of("red")))).isTrue();
        assertThatThrownBy(() -> skins.offer(new Skin(Symbol.of("mauve")))).hasMessageContaining("\"mauve\"");
    }
}
