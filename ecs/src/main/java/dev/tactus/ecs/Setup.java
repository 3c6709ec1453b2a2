package dev.tactus.ecs;

import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.resource.Resource;
import java.util.List;

/** What a resource's factory can ask while the world is being built. */
public interface Setup {
    /** Another resource, which is made first if need be. */
    <T> T resource(Resource<T> key);

    /** The settings given to the builder, or else the defaults. */
    <T extends Record> T settings(Settings<T> type);

    /** How many of the reserved entities can come to match a query, for sizing storage. */
    int reserved(Query query);

    /** The prefabs whose entities can come to match a query, for preparing what they will need. */
    List<Prefab> prefabs(Query query);

    /** Makes a symbol known that a resource names, as {@link WorldBuilder#symbols} does. */
    void learn(Symbol symbol);
}
