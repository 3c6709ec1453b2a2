package dev.tactus.scenarios.definition;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.motion.Releases;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Some entities that a world starts with, or that come into it over time.
 *
 * @param name gives, with each entity's index, its random key
 * @param prefab what they are
 * @param count how many
 * @param placement where they go
 * @param redraw other places for them, if theirs are random
 * @param needsRoom whether they keep clear of other bodies
 * @param kept by their indices, those that stay. The others are placed too, so that leaving them out changes nothing for these
 */
public record Spawn(
        Symbol name,
        Prefab prefab,
        int count,
        Placement placement,
        Optional<Redraw> redraw,
        boolean needsRoom,
        Pace pace,
        IntPredicate kept) {
    /** Puts the spawn's entity of this index in its place. */
    @FunctionalInterface
    public interface Placement {
        void place(World world, long entity, int index);
    }

    /** Moves it to another random place. Draws count from 1. */
    @FunctionalInterface
    public interface Redraw {
        void move(World world, long entity, int index, int draw);
    }

    /**
     * When the entities come, in ticks.
     *
     * @param every the time between waves
     * @param wave how many come at once
     * @param perCopy after how many the order starts over
     */
    public record Pace(double start, double every, int wave, int perCopy) {
        int tickOf(int index) {
            return (int) Math.ceil(start + every * Math.floorDiv(index % perCopy, wave) - 1e-6);
        }
    }

    boolean goesOn() {
        return count > 0 && pace.tickOf(count - 1) > 0;
    }

    /** Returns their handles. */
    long[] into(World world) {
        long[] entities = new long[count];
        for (int index = 0; index < count; index++) {
            entities[index] = world.spawn(prefab, name, index);
            placement.place(world, entities[index], index);
        }
        return entities;
    }

    void thin(World world, long[] entities) {
        for (int index = 0; index < count; index++) {
            if (!kept.test(index) && world.isAlive(entities[index])) world.despawn(entities[index]);
        }
    }

    void holdBack(World world, long[] entities) {
        for (int index = 0; index < count; index++) {
            if (!world.isAlive(entities[index])) continue;
            // At a fixed place, even the first have to see whether it is free.
            int tick = Math.max(pace.tickOf(index), goesOn() && needsRoom && redraw.isEmpty() ? 1 : 0);
            if (tick > 0) Releases.hold(world, entities[index], tick, needsRoom);
        }
    }
}
