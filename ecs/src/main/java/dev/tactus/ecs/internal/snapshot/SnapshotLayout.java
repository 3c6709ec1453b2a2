package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.TypeSchema;
import dev.tactus.ecs.internal.hash.Hasher;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.resource.Asset;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.State;
import java.util.ArrayList;
import java.util.List;

/**
 * What the values of a snapshot mean, all by name.
 *
 * @param format the version of the file format. The first has neither {@code versions} nor {@code implications}
 * @param ticksPerSecond the rate at which the world ran
 * @param types the record types, in name order
 * @param states the version of each state resource, in name order
 * @param assets the digest of each asset, in name order
 * @param versions for each plugin that has migration steps, the version of its data
 * @param implications each component that brings others with it
 */
record SnapshotLayout(
        int format,
        int ticksPerSecond,
        List<TypeSchema> types,
        List<Entry> states,
        List<Entry> assets,
        List<Entry> versions,
        List<Implication> implications) {
    static final int FORMAT = 2;

    record Entry(String name, long value) {}

    record Implication(String owner, List<String> implied) {}

    static SnapshotLayout of(Store store, int ticksPerSecond, Migrations migrations) {
        List<Entry> states = store.resources.ofKind(Resource.Kind.STATE).stream()
                .map(key -> new Entry(key.name(), ((State) store.resources.get(key)).version()))
                .toList();
        List<Entry> assets = store.resources.ofKind(Resource.Kind.ASSET).stream()
                .map(key -> new Entry(key.name(), digest((Asset) store.resources.get(key))))
                .toList();
        List<Implication> implications = new ArrayList<>();
        for (int id = 0; id < store.registry.size(); id++) {
            BoundType owner = store.registry.get(id);
            List<String> implied = store.registry
                    .impliedBy(owner)
                    .map(other -> other.type.name())
                    .toList();
            if (!implied.isEmpty()) implications.add(new Implication(owner.type.name(), implied));
        }
        List<TypeSchema> types =
                store.registry.types().stream().map(TypeSchema::of).toList();
        return new SnapshotLayout(FORMAT, ticksPerSecond, types, states, assets, migrations.versions(), implications);
    }

    private static long digest(Asset asset) {
        Hasher hasher = new Hasher();
        asset.fingerprint(hasher);
        return hasher.finish();
    }
}
