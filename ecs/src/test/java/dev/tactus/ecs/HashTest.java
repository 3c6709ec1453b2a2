package dev.tactus.ecs;

import static dev.tactus.ecs.Fixtures.builder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.Fixtures.Item;
import dev.tactus.ecs.Fixtures.Marked;
import dev.tactus.ecs.Fixtures.Tally;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HashTest {
    private static long hashAfter(Consumer<World> program) {
        World world = builder().resource(Tally.KEY, new Tally()).build();
        for (int i = 0; i < 4; i++) world.spawn(new Count(0));
        program.accept(world);
        return world.hash();
    }

    @Test
    void itSeesValuesRowOrderFreeListsListsResourcesAndTheTick() {
        List<Consumer<World>> programs = List.of(
                world -> {},
                World::step,
                world -> world.set(1, Count.VALUE, 1),
                world -> world.write(Tally.KEY).sum++,
                world -> world.add(4, Marked.TYPE),
                world -> world.add(4, Item.LIST),
                world -> world.set(4, Item.LIST, List.of(new Item(0, 0))),
                world -> world.set(4, new Heat(0f, 0, false)),
                world -> world.set(4, new Heat(-0f, 0, false)),
                world -> {
                    world.add(1, Marked.TYPE);
                    world.remove(1, Marked.TYPE);
                },
                world -> List.of(3L, 4L).forEach(world::despawn),
                world -> List.of(4L, 3L).forEach(world::despawn));
        assertThat(programs.stream().map(HashTest::hashAfter)).doesNotHaveDuplicates();
    }

    @Test
    void itIgnoresEmptyTablesPoolOffsetsAndTheBitsOfNaN() {
        long plain = hashAfter(world -> {
            world.set(4, Item.LIST, List.of(new Item(1, 2)));
            world.set(4, new Heat(Float.NaN, 0, false));
        });
        long roundabout = hashAfter(world -> {
            world.add(4, Heat.TYPE);
            world.set(4, Heat.DEGREES, Float.intBitsToFloat(0xFFC00001));
            world.add(4, Marked.TYPE);
            world.set(4, Item.LIST, Collections.nCopies(50, new Item(9, 9)));
            world.set(4, Item.LIST, List.of(new Item(1, 2)));
            world.remove(4, Marked.TYPE);
        });
        assertThat(roundabout).isEqualTo(plain);
    }

    @Test
    void itIgnoresCapacityAndUnusedTypesButNotTheSeed() {
        List<Long> hashes = Stream.of(
                        World.builder().register(Count.TYPE),
                        builder().prefab(Ecosystem.CELL, 1000),
                        builder().seed(1))
                .map(builder -> {
                    World world = builder.build();
                    world.spawn(new Count(1));
                    return world.hash();
                })
                .toList();
        assertThat(hashes.get(1)).isEqualTo(hashes.get(0)).isNotEqualTo(hashes.get(2));
    }
}
