package dev.tactus.scenarios.internal.bind;

import dev.tactus.ecs.WorldBuilder;
import dev.tactus.scenarios.internal.definition.Assets;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A top-level key of a scenario that gives the world an asset. */
interface Section {
    /** Every section there is. */
    static List<Section> all() {
        return List.of(
                new DecisionSection(),
                new IkSection(),
                new ActionSection(),
                new ReplicationSection(),
                new BestiarySection());
    }

    String key();

    /** Its keys that {@code --set} also takes without the section's in front. */
    default Set<String> shortKeys() {
        return Set.of();
    }

    Map<String, Object> schema(Catalog catalog);

    /** Comes after the prefabs and inputs, so that it can check the names in those. Returns what adds the asset. */
    Consumer<WorldBuilder> bind(Optional<Node> node, Context context);

    /** What has been read so far. */
    record Context(Checker check, Assets assets, PluginBinder plugins, PrefabBinder prefabs) {}
}
