package dev.tactus.ecs.internal.dominion;

import dev.tactus.ecs.data.Entities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One pass over a query. It gives each entity that matched when it began and still matches when its turn comes, once,
 * with its components of that moment. Entities made meanwhile wait for the next pass.
 *
 * <p>Rows of host objects that nothing has touched are read in place, without the lock. Any other row is fetched under
 * the lock into a window of one row.
 */
final class QueryIteration {
    /** The window: row {@link #from} is ready, and so are those up to {@link #end} that have not been left. */
    Object[][] columns;

    HostEntity[] entities;
    long[] leftAt = {};
    int from;
    int end;

    private final EntityRepository repository;
    private final QueryFilter filter;
    private final boolean needsWorld;
    private final List<Stretch> stretches = new ArrayList<>();
    private final long startedAt;
    private final Object[][] fetched;
    private final HostEntity[] fetchedEntity = new HostEntity[1];
    private boolean inPlace;

    /** Where the pass goes on after the window. */
    private int stretch;

    private int resume;

    /** A group's rows when the pass began. */
    private static final class Stretch {
        final GroupSegment segment;
        final int size;
        final Object[][] selected;

        /** Of entities alone, each of which is fetched. */
        Stretch(GroupSegment entities) {
            segment = entities;
            size = entities.size;
            selected = entities.columns;
        }

        Stretch(EntityGroup group, QueryFilter filter) {
            segment = group.segment;
            size = segment.size;
            selected = new Object[filter.selected().size()][];
            Arrays.setAll(
                    selected,
                    i -> segment.columns[group.columnOf(filter.selected().get(i))]);
        }
    }

    /** Under the lock. */
    QueryIteration(EntityRepository repository, QueryFilter filter) {
        this.repository = repository;
        this.filter = filter;
        needsWorld = Stream.concat(filter.selected().stream(), filter.required().stream())
                .anyMatch(repository.simulated::owns);
        List<EntityGroup> groups = repository.groups.matching(filter);
        if (needsWorld) stretches.add(new Stretch(inOrderOfSlots(groups)));
        else groups.forEach(group -> stretches.add(new Stretch(group, filter)));
        startedAt = repository.groups.startWalk();
        fetched = new Object[filter.selected().size()][1];
        columns = fetched;
        entities = fetchedEntity;
    }

    /** Moves the window on, once its reader has come to its end, or to a row that was left, at {@code reached}. */
    boolean seek(int reached) {
        if (inPlace) resume = reached;
        inPlace = false;
        for (; stretch < stretches.size(); stretch++, resume = 0) {
            Stretch current = stretches.get(stretch);
            while (resume < current.size) {
                long left = current.segment.leftAt[resume];
                if (left == GroupSegment.PRESENT && !needsWorld) return readInPlace(current);
                HostEntity entity = current.segment.entities[resume++];
                if ((left == GroupSegment.PRESENT || left > startedAt)
                        && repository.adapterLock.locked(() -> fetch(entity))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** What a pass does to simulated entities becomes part of the run, so host objects must not set its order. */
    private static GroupSegment inOrderOfSlots(List<EntityGroup> groups) {
        List<HostEntity> found = groups.stream()
                .flatMap(EntityGroup::entities)
                .sorted(Comparator.comparingInt(entity -> Entities.index(entity.handle)))
                .toList();
        GroupSegment sorted = new GroupSegment(0, found.size());
        for (HostEntity entity : found) sorted.entities[sorted.size++] = entity;
        return sorted;
    }

    private boolean readInPlace(Stretch current) {
        columns = current.selected;
        entities = current.segment.entities;
        leftAt = current.segment.leftAt;
        from = resume;
        inPlace = true;
        end = current.size;
        return true;
    }

    private boolean fetch(HostEntity entity) {
        if (entity.group == null || !filter.accepts(entity.group.key)) return false;
        for (int i = 0; i < fetched.length; i++) {
            Class<?> type = filter.selected().get(i);
            Object component = repository.componentOf(entity, type);
            // The world has lost the record, and listeners have yet to hear of it.
            if (component == null && repository.simulated.owns(type)) return false;
            fetched[i][0] = component;
        }
        fetchedEntity[0] = entity;
        columns = fetched;
        entities = fetchedEntity;
        from = 0;
        end = 1;
        return true;
    }
}
