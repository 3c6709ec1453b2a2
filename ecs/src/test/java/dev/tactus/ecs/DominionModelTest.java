package dev.tactus.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.data.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded random programs, on a plain model and on an engine. On Tactus, {@link Count} is simulated. */
class DominionModelTest {
    private record Red(int id) {}

    private record Green(int id) {}

    private record Blue(int id) {}

    private enum Mood {
        CALM,
        WILD
    }

    private static final List<Class<?>> CLASSES = List.of(Red.class, Green.class, Blue.class, Count.class);

    /** Dominion's engine mixes entities up when structural changes meet states or disabling, so it gets them apart. */
    private static final int[][] SAFE_MIXES = {{0, 1, 2, 3, 4}, {0, 1, 2, 3, 4}, {5}, {7}};

    private static final class Twin {
        final Map<Class<?>, Object> parts = new HashMap<>();
        Entity entity;
        Mood state;
        boolean enabled = true;
    }

    private final List<Twin> model = new ArrayList<>();
    private SplittableRandom random;
    private Dominion dominion;
    private int nextId;
    private int[] kinds;

    static LongStream seeds() {
        return LongStream.range(0, 25);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void tactusAgreesWithTheModel(long seed) {
        try (World world = Fixtures.builder().build()) {
            run(world.dominion(), seed, true);
            long simulated = model.stream()
                    .filter(twin -> twin.enabled && twin.parts.containsKey(Count.class))
                    .count();
            assertThat(Fixtures.entities(world, Query.with(Count.TYPE))).hasSize((int) simulated);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void bothEnginesGiveTheSameAnswersWhereDominionsIsRight(long seed) {
        System.setProperty("dominion.show-banner", "false");
        Dominion engine = Dominion.create();
        try (World world = Fixtures.builder().build()) {
            assertThat(run(world.dominion(), seed, false)).isEqualTo(run(engine, seed, false));
        } finally {
            engine.close();
            System.clearProperty("dominion.show-banner");
        }
    }

    /** Without {@code everything}, the program stays away from what Dominion's engine gets wrong. Returns its answers. */
    private List<Object> run(Dominion engine, long seed, boolean everything) {
        dominion = engine;
        random = new SplittableRandom(seed);
        model.clear();
        nextId = 0;
        kinds = SAFE_MIXES[(int) (seed % SAFE_MIXES.length)];
        List<Object> answers = new ArrayList<>();
        for (int step = 0; step < 400; step++) {
            if (model.size() < 3 || random.nextInt(5) == 0) create();
            else change(model.get(random.nextInt(model.size())), everything);
            if (step % 10 == 0) answers.add(query(everything));
        }
        return answers;
    }

    private Object fresh(Class<?> type) {
        int id = nextId++;
        return List.of(new Red(id), new Green(id), new Blue(id), new Count(id)).get(CLASSES.indexOf(type));
    }

    private Class<?> anyClass() {
        return CLASSES.get(random.nextInt(CLASSES.size()));
    }

    private void create() {
        Twin twin = new Twin();
        if (random.nextInt(4) == 0) {
            Red red = (Red) fresh(Red.class);
            Count count = (Count) fresh(Count.class);
            twin.entity = dominion.createPreparedEntity(
                    dominion.composition().of(Count.class, Red.class).withValue(count, red));
            twin.parts.putAll(Map.of(Red.class, red, Count.class, count));
        } else {
            List<Object> parts = CLASSES.stream()
                    .filter(type -> random.nextBoolean())
                    .map(this::fresh)
                    .toList();
            parts.forEach(part -> twin.parts.put(part.getClass(), part));
            twin.entity = dominion.createEntity(parts.toArray());
        }
        model.add(twin);
    }

    private void change(Twin twin, boolean everything) {
        Class<?> type = anyClass();
        switch (everything ? random.nextInt(8) : kinds[random.nextInt(kinds.length)]) {
            case 0, 1 -> add(twin, type);
            case 2 ->
                assertThat(twin.entity.removeType(type)).isEqualTo(twin.enabled && twin.parts.remove(type) != null);
            case 3 -> {
                assertThat(dominion.deleteEntity(twin.entity)).isTrue();
                assertThat(twin.entity.isDeleted()).isTrue();
                model.remove(twin);
                return;
            }
            case 4 -> swapRedForBlue(twin);
            case 5, 6 -> {
                // Dominion's engine throws when a state that is not there is removed.
                Mood state = random.nextInt(3) == 0 && (everything || twin.state != null)
                        ? null
                        : Mood.values()[random.nextInt(2)];
                twin.entity.setState(state);
                if (twin.enabled) twin.state = state;
            }
            default -> {
                twin.enabled = random.nextInt(3) > 0;
                twin.entity.setEnabled(twin.enabled);
            }
        }
        assertThat(twin.entity.isEnabled()).isEqualTo(twin.enabled);
        if (!everything && !twin.enabled) {
            return; // On Dominion's engine, a disabled entity can show another's components.
        }
        for (Class<?> each : CLASSES) {
            assertThat((Object) twin.entity.get(each)).isEqualTo(twin.parts.get(each));
            assertThat(twin.entity.has(each)).isEqualTo(twin.parts.containsKey(each));
        }
    }

    private void add(Twin twin, Class<?> type) {
        if (twin.parts.containsKey(type)) return;
        Object part = fresh(type);
        twin.entity.add(part);
        if (twin.enabled) twin.parts.put(type, part);
    }

    private void swapRedForBlue(Twin twin) {
        if (!twin.parts.containsKey(Red.class) || twin.parts.containsKey(Blue.class)) return;
        Blue blue = (Blue) fresh(Blue.class);
        assertThat(dominion.modifyEntity(dominion.composition()
                        .byAdding1AndRemoving(Blue.class, Red.class)
                        .withValue(twin.entity, blue)))
                .isEqualTo(twin.enabled);
        if (!twin.enabled) return;
        twin.parts.remove(Red.class);
        twin.parts.put(Blue.class, blue);
    }

    private Set<List<Object>> query(boolean everything) {
        List<Class<?>> order = new ArrayList<>(CLASSES);
        Collections.shuffle(order, new java.util.Random(random.nextLong()));
        Results<? extends Results.With2<?, ?>> results = dominion.findEntitiesWith(order.get(0), order.get(1));
        Predicate<Twin> wanted = twin -> twin.enabled && twin.parts.keySet().containsAll(order.subList(0, 2));
        if (random.nextBoolean()) {
            results = results.without(order.get(2));
            wanted = wanted.and(twin -> !twin.parts.containsKey(order.get(2)));
        }
        if (random.nextBoolean()) {
            results = results.withAlso(order.get(3));
            wanted = wanted.and(twin -> twin.parts.containsKey(order.get(3)));
        }
        if (random.nextInt(3) == 0) {
            results = results.withState(Mood.WILD);
            wanted = wanted.and(twin -> twin.state == Mood.WILD);
        }
        List<Entity> entities = model.stream().map(twin -> twin.entity).toList();
        List<List<Object>> found = results.stream()
                .map(row -> List.of(row.comp1(), row.comp2(), entities.indexOf(row.entity())))
                .toList();
        assertThat(found)
                .containsExactlyInAnyOrderElementsOf(model.stream()
                        .filter(wanted)
                        .map(twin -> List.of(
                                twin.parts.get(order.get(0)), twin.parts.get(order.get(1)), model.indexOf(twin)))
                        .toList());
        if (everything) {
            assertThat(dominion.findAllEntities().stream())
                    .containsExactlyInAnyOrderElementsOf(model.stream()
                            .filter(twin -> twin.enabled)
                            .map(twin -> twin.entity)
                            .toList());
        }
        return Set.copyOf(found);
    }
}
