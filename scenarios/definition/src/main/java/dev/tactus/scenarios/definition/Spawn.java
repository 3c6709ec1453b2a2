package dev.tactus.scenarios.definition;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Symbol;

/**
 * Some entities that a world starts with.
 *
 * @param name gives, with each entity's index, its random key
 * @param prefab what they are
 * @param count how many
 * @param placement where they go
 */
public record Spawn(Symbol name, Prefab prefab, int count, Placement placement) {
    /** Puts the spawn's entity of this index in its place. */
    @FunctionalInterface
    public interface Placement {
        void place(World world, long entity, int index);
    }

    public void into(World world) {
        for (int index = 0; index < count; index++) {
            placement.place(world, world.spawn(prefab, name, index), index);
        }
    }
}
