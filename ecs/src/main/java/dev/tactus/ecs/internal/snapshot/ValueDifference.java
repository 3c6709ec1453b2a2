package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.Entities;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One value in which two snapshots differ.
 *
 * @param entity whose it is, or {@link Entities#NONE}
 */
public record ValueDifference(long entity, String field, String first, String second) {
    private static final String ABSENT = "absent";

    /** The first field of the first entity that differs. The images may be from the middle of a tick. */
    public static Optional<ValueDifference> inEntities(SnapshotImage first, SnapshotImage second) {
        return inEntities(new DecodedSnapshot(first), new DecodedSnapshot(second));
    }

    /** Looks at entities first, since they say the most. */
    public static Optional<ValueDifference> between(SnapshotImage first, SnapshotImage second) {
        DecodedSnapshot a = new DecodedSnapshot(first);
        DecodedSnapshot b = new DecodedSnapshot(second);
        return inEntities(a, b)
                .or(() -> inFields(Entities.NONE, Map.of("seed", a.seed()), Map.of("seed", b.seed())))
                .or(() -> inFields(
                        Entities.NONE,
                        a.withEvents().fieldsOfEvents(),
                        b.withEvents().fieldsOfEvents()))
                .or(() -> unnamed(first.states, second.states, "the state of a resource"))
                .or(() -> unnamed(first.rows, second.rows, "the order, handles or random keys of entities"));
    }

    private static Optional<ValueDifference> inEntities(DecodedSnapshot a, DecodedSnapshot b) {
        SortedSet<Long> all = new TreeSet<>(a.handles());
        all.addAll(b.handles());
        return all.stream()
                .flatMap(entity -> inFields(entity, a.fieldsOf(entity), b.fieldsOf(entity)).stream())
                .findFirst();
    }

    private static Optional<ValueDifference> inFields(long entity, Map<String, Object> a, Map<String, Object> b) {
        return Stream.concat(a.keySet().stream(), b.keySet().stream())
                .filter(field -> !Objects.equals(a.get(field), b.get(field)))
                .findFirst()
                .map(field -> new ValueDifference(
                        entity,
                        field,
                        a.getOrDefault(field, ABSENT).toString(),
                        b.getOrDefault(field, ABSENT).toString()));
    }

    private static Optional<ValueDifference> unnamed(ValueBuffer a, ValueBuffer b, String what) {
        return a.matches(b) ? Optional.empty() : Optional.of(new ValueDifference(Entities.NONE, what, "", ""));
    }
}
