package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** What a map's objects are called in a scenario: by their own names if no other has those, and otherwise with their ids. */
public final class ObjectNames {
    private final IdentityHashMap<TiledObject, String> names = new IdentityHashMap<>();
    private final Map<String, String> byId = new HashMap<>();

    public ObjectNames(List<TiledObject> objects) {
        Map<String, Long> uses =
                objects.stream().collect(Collectors.groupingBy(object -> object.name, Collectors.counting()));
        Set<String> taken = new HashSet<>(uses.keySet());
        for (TiledObject object : objects) {
            String name = object.name;
            if (name.isBlank() || uses.getOrDefault(name, 0L) > 1) {
                String number = Integer.toString(names.size() + 1);
                String stem = name.isBlank() ? object.kind().name().toLowerCase(Locale.ROOT) : name;
                name = stem + "-" + (object.id.isEmpty() ? number : object.id);
                // Another may be called just that, and files that were merged by hand can have an id twice.
                while (!taken.add(name)) name += "-" + number;
            }
            names.put(object, name);
            byId.putIfAbsent(object.id, name);
        }
    }

    public String of(TiledObject object) {
        return Objects.requireNonNull(names.get(object));
    }

    String ofId(String id, Place reference) {
        String name = byId.get(id);
        if (name != null) {
            return name;
        }
        throw new BadInputException(
                reference,
                "this names object " + id + ", which is no zone, spawn, patrol or smartObject; pick another");
    }
}
