package dev.tactus.systems.rules;

import dev.tactus.components.language.Syntax;
import dev.tactus.components.level.Zone;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.rules.runtime.Globals;
import dev.tactus.systems.rules.runtime.Space;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What all rules of a scenario can name.
 *
 * @param kin for a prefab, all that count as it
 * @param globals the variables, and after them the layers
 * @param variables how many of those are variables
 */
record ModelNames(
        Map<String, RecordType<?>> types,
        Map<String, Prefab> prefabs,
        Function<String, List<String>> kin,
        Map<String, Object> params,
        List<Globals.Declared> globals,
        int variables,
        Space space,
        int maxEntities) {
    /** It is -1 for any other name. */
    int globalOf(String name) {
        return globals.stream().map(Globals.Declared::name).toList().indexOf(name);
    }

    boolean isLayer(int global) {
        return global >= variables;
    }

    List<String> namesOf(Class<?> role) {
        return types.entrySet().stream()
                .filter(type ->
                        role.isInstance(type.getValue()) && !type.getKey().contains("."))
                .map(Map.Entry::getKey)
                .toList();
    }

    <T> T type(Syntax name, Class<T> role, String kind) {
        if (role.isInstance(types.get(name.text()))) return role.cast(types.get(name.text()));
        throw new UnknownName(name, kind, name.text(), namesOf(role));
    }

    Prefab prefab(Syntax at, String name) {
        return Optional.ofNullable(prefabs.get(name))
                .orElseThrow(() -> new UnknownName(at, "prefab", name, prefabs.keySet()));
    }

    Symbol zone(Syntax at, String name) {
        List<String> zones = prefabs.keySet().stream()
                .filter(each -> prefab(at, each).types().contains(Zone.TYPE))
                .toList();
        if (zones.contains(name)) return Symbol.of(name);
        throw new UnknownName(at, "zone", name, zones);
    }

    void requireSpace() {
        if (space.cells() == 0) {
            throw new IllegalArgumentException("cells need a space; add \"space: {width: 100, depth: 100}\"");
        }
    }
}
