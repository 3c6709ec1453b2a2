package dev.tactus.components.intent;

import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The behaviours of a world, by the ids of their names. */
public final class Behaviours implements Resettable {
    /** The navigation plugin provides it. */
    public static final Resource<Behaviours> RESOURCE = Resource.cache("tactus.behaviours", Behaviours.class);

    private final Behaviour[] all;
    private final int[] names;

    public Behaviours(List<Behaviour> installed) {
        Map<Symbol, Behaviour> byName = new LinkedHashMap<>();
        for (Behaviour each : installed) {
            if (!Objects.equals(each, byName.computeIfAbsent(each.name(), name -> each))) {
                throw new IllegalArgumentException(
                        "Two behaviours are named \"" + each.name() + "\"; rename one of them.");
            }
        }
        all = byName.values().toArray(Behaviour[]::new);
        names = Stream.of(all).mapToInt(each -> each.name().id()).toArray();
    }

    public List<String> names() {
        return Stream.of(all).map(each -> each.name().name()).toList();
    }

    public @Nullable Behaviour find(int name) {
        for (int i = 0; i < names.length; i++) {
            if (names[i] == name) return all[i];
        }
        return null;
    }

    /** For one row, whose query has the {@link Priority} list as optional. */
    public float priorityOf(int name, Rows rows, int row) {
        if (rows.has(Priority.LIST)) {
            Lists own = rows.read(Priority.LIST);
            for (int at = own.start(row), end = at + own.size(row); at < end; at++) {
                if (own.read(Priority.OF)[at] == name) return own.read(Priority.VALUE)[at];
            }
        }
        Behaviour known = find(name);
        return known == null ? Float.NEGATIVE_INFINITY : known.priority();
    }

    @Override
    public void reset() {
        // They never change.
    }
}
