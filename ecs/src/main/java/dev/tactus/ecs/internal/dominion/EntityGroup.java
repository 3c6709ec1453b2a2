package dev.tactus.ecs.internal.dominion;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entities that have one set of classes and one state, and are all enabled or all disabled. */
final class EntityGroup {
    /** What the entities of a group have in common. */
    record Key(Set<Class<?>> classes, @Nullable Enum<?> state, boolean enabled) {}

    final Key key;
    GroupSegment segment;

    private final Class<?>[] classes;
    private final Predicate<Class<?>> isSimulated;
    private int present;

    EntityGroup(Key key, Predicate<Class<?>> isSimulated) {
        this.isSimulated = isSimulated;
        this.key = key;
        classes = key.classes().toArray(Class<?>[]::new);
        segment = new GroupSegment(classes.length, 0);
    }

    /** The class's column, or -1. */
    int columnOf(Class<?> type) {
        for (int column = 0; column < classes.length; column++) {
            if (classes[column] == type) return column;
        }
        return -1;
    }

    /** The host object of a row that has no other component, or null. */
    @Nullable
    Object soleObjectAt(int row) {
        return classes.length == 1 ? segment.columns[0][row] : null;
    }

    Stream<HostEntity> entities() {
        return IntStream.range(0, segment.size)
                .filter(row -> segment.leftAt[row] == GroupSegment.PRESENT)
                .mapToObj(row -> segment.entities[row]);
    }

    boolean isEmpty() {
        return present == 0;
    }

    /** A row's host objects by class. */
    Map<Class<?>, @Nullable Object> objectsAt(int row) {
        Map<Class<?>, @Nullable Object> objects = new HashMap<>();
        for (int column = 0; column < classes.length; column++) {
            if (!isSimulated.test(classes[column])) objects.put(classes[column], segment.columns[column][row]);
        }
        return objects;
    }

    /** Whether a row has these very objects, and no others. */
    boolean holds(int row, Map<Class<?>, @Nullable Object> objects) {
        return IntStream.range(0, classes.length)
                .allMatch(column -> segment.columns[column][row] == objects.get(classes[column]));
    }

    void add(HostEntity entity, Map<Class<?>, @Nullable Object> objects, long now) {
        if (segment.size == segment.entities.length) repack(now);
        int row = segment.size++;
        segment.entities[row] = entity;
        for (int column = 0; column < classes.length; column++) {
            segment.columns[column][row] = objects.get(classes[column]);
        }
        entity.group = this;
        entity.row = row;
        present++;
    }

    void remove(HostEntity entity, long now) {
        segment.leftAt[entity.row] = now;
        entity.group = null;
        present--;
        if (segment.size - present > present) repack(now); // This lets go of the objects of rows that were left.
    }

    /** A walk over few gaps mispredicts few branches. */
    void tidyForWalk(long now) {
        if (segment.size - present > present / 16) repack(now);
    }

    private void repack(long now) {
        GroupSegment old = segment;
        segment = new GroupSegment(classes.length, present + present / 2 + 4);
        for (int row = 0; row < old.size; row++) {
            if (old.leftAt[row] != GroupSegment.PRESENT) continue;
            old.leftAt[row] = now;
            int to = segment.size++;
            segment.entities[to] = old.entities[row];
            segment.entities[to].row = to;
            for (int column = 0; column < classes.length; column++) {
                segment.columns[column][to] = old.columns[column][row];
            }
        }
    }
}
