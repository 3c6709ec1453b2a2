package dev.tactus.ecs;

import static dev.tactus.ecs.Fixtures.builder;
import static dev.tactus.ecs.Fixtures.entities;
import static dev.tactus.ecs.Fixtures.serial;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.Fixtures.Item;
import dev.tactus.ecs.Fixtures.Marked;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Tick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs seeded random programs on a world and on plain maps, by the host's calls and by commands. */
class WorldModelTest {
    private static final List<ComponentType<?>> TYPES = List.of(Count.TYPE, Heat.TYPE, Marked.TYPE, Item.LIST);

    private final List<Consumer<Commands>> deferred = new ArrayList<>();
    private final List<Long> stale = new ArrayList<>();
    private Map<Long, Map<ComponentType<?>, Object>> model = new LinkedHashMap<>();
    private SplittableRandom random;
    private World world;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void agreesWithAMapThroughWavesOfGrowthAndShrinking(long seed) {
        random = new SplittableRandom(seed);
        world = builder()
                .system("deferred", Phase.REACT, serial(WorldModelTest::declareAll, this::flush))
                .build();
        for (int wave = 0; wave < 8; wave++) {
            int target = wave % 2 == 0 ? 100 + random.nextInt(300) : random.nextInt(10);
            while (model.size() != target) {
                if (model.size() < target) spawn();
                else despawn(anyAlive());
                for (int i = 0; i < 3 && !model.isEmpty(); i++) change(anyAlive());
            }
            compare();
            rollBackADetour();
            compare();
        }
    }

    private static void declareAll(Access access) {
        ComponentType<?>[] all = TYPES.toArray(ComponentType<?>[]::new);
        access.despawns().adds(all).removes(all).edits(all);
    }

    private void flush(Tick tick) {
        deferred.forEach(command -> command.accept(tick.commands()));
        deferred.clear();
    }

    private void byCommand(Consumer<Commands> command) {
        deferred.add(command);
        world.step();
    }

    private void spawn() {
        Count count = new Count(random.nextInt());
        long entity = world.spawn(count);
        assertThat(model.put(entity, new HashMap<>(Map.of(Count.TYPE, count)))).isNull();
        assertThat(stale.contains(entity)).isFalse();
    }

    private void despawn(long entity) {
        if (random.nextBoolean()) world.despawn(entity);
        else byCommand(commands -> commands.despawn(entity));
        model.remove(entity);
        stale.add(entity);
    }

    private void change(long entity) {
        Map<ComponentType<?>, Object> expected = model.get(entity);
        ComponentType<?> type = TYPES.get(random.nextInt(TYPES.size()));
        Object fresh = type == Item.LIST ? List.of() : type.defaults();
        switch (random.nextInt(7)) {
            case 0 -> assertThat(world.add(entity, type)).isEqualTo(expected.putIfAbsent(type, fresh) == null);
            case 1 -> assertThat(world.remove(entity, type)).isEqualTo(expected.remove(type) != null);
            case 2 -> {
                byCommand(commands -> commands.add(entity, type));
                expected.putIfAbsent(type, fresh);
            }
            case 3 -> {
                byCommand(commands -> commands.remove(entity, type));
                expected.remove(type);
            }
            case 4 -> {
                Heat heat = new Heat(random.nextFloat(), random.nextDouble(), random.nextBoolean());
                world.set(entity, heat);
                expected.put(Heat.TYPE, heat);
            }
            case 5 -> {
                List<Item> items = random.ints(random.nextInt(10))
                        .mapToObj(id -> new Item(id, id / 3f))
                        .toList();
                world.set(entity, Item.LIST, items);
                expected.put(Item.LIST, items);
            }
            default -> append(entity, random.nextInt());
        }
    }

    private void append(long entity, int id) {
        byCommand(commands -> commands.append(entity, Item.LIST).set(Item.ID, id));
        model.get(entity)
                .computeIfPresent(
                        Item.LIST,
                        (type, old) -> Stream.concat(((List<?>) old).stream(), Stream.of(new Item(id, 0)))
                                .toList());
    }

    private void rollBackADetour() {
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        long hash = world.hash();
        Map<Long, Map<ComponentType<?>, Object>> saved = new LinkedHashMap<>();
        model.forEach((entity, components) -> saved.put(entity, new HashMap<>(components)));
        int staleCount = stale.size();
        for (int i = 0; i < 40; i++) {
            spawn();
            change(anyAlive());
            if (random.nextBoolean()) despawn(anyAlive());
        }
        world.restore(snapshot);
        for (long entity : model.keySet()) assertThat(world.isAlive(entity)).isEqualTo(saved.containsKey(entity));
        model = saved;
        stale.subList(staleCount, stale.size()).clear();
        assertThat(world.hash()).isEqualTo(hash);
    }

    private long anyAlive() {
        return new ArrayList<>(model.keySet()).get(random.nextInt(model.size()));
    }

    private void compare() {
        assertThat(world.entityCount()).isEqualTo(model.size());
        model.forEach((entity, expected) -> assertThat(contents(entity)).isEqualTo(expected));
        for (long entity : stale) {
            assertThat(world.isAlive(entity)).isFalse();
            assertThat(world.has(entity, Count.TYPE)).isFalse();
        }
        if (!stale.isEmpty()) {
            assertThatThrownBy(() -> world.get(stale.get(0), Count.VALUE)).hasMessageContaining("not alive");
        }
        for (ComponentType<?> with : TYPES) {
            for (ComponentType<?> without : TYPES) {
                if (with != without) compareQuery(with, without);
            }
        }
    }

    private void compareQuery(ComponentType<?> with, ComponentType<?> without) {
        List<Long> expected = model.keySet().stream()
                .filter(entity -> model.get(entity).containsKey(with)
                        && !model.get(entity).containsKey(without))
                .sorted()
                .toList();
        assertThat(entities(world, Query.with(with).without(without)).stream()
                        .sorted()
                        .toList())
                .isEqualTo(expected);
    }

    private Map<ComponentType<?>, Object> contents(long entity) {
        Map<ComponentType<?>, Object> found = new HashMap<>();
        for (ComponentType<?> type : TYPES) {
            if (!world.has(entity, type)) continue;
            found.put(
                    type,
                    type instanceof Component<?> single ? world.get(entity, single) : world.get(entity, Item.LIST));
        }
        return found;
    }
}
