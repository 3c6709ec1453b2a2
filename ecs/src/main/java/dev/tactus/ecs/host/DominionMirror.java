package dev.tactus.ecs.host;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldDominion;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.WorldListener;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/**
 * For a game that stays on Dominion's own engine. Each entity of the world gets an entity in the game's Dominion, which
 * has a {@link TwinLink} as its first component, and is created and deleted with it.
 */
public final class DominionMirror implements Subscription {
    private final WorldDominion view;
    private final Dominion game;
    private final BiConsumer<TwinLink, Entity> dresser;
    private final Map<Long, Entity> twins = new ConcurrentHashMap<>();
    private final Subscription subscription;

    private DominionMirror(World world, Dominion game, BiConsumer<TwinLink, Entity> dresser) {
        this.view = world.dominion();
        this.game = game;
        this.dresser = dresser;
        if (game.equals(view)) {
            throw new IllegalArgumentException("A world's own Dominion has its entities already; use it as it is.");
        }
        LongArrayList present = new LongArrayList();
        for (Cursor rows = world.query(Query.with().optional(Disabled.TYPE)); rows.next(); ) {
            present.addElements(present.size(), rows.entities(), rows.from(), rows.to() - rows.from());
        }
        subscription = world.listen(new WorldListener() {
            @Override
            public void spawned(long entity) {
                mirror(world, entity);
            }

            @Override
            public void despawned(long entity) {
                Entity twin = twins.remove(entity);
                if (twin != null) delete(twin);
            }
        });
        try {
            for (long entity : present.toLongArray()) mirror(world, entity);
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /**
     * On the world's thread. Mirrors the entities that there are, and all that come.
     *
     * @param dresser adds the game's own components to each new twin, between ticks
     */
    public static DominionMirror attach(World world, Dominion game, BiConsumer<TwinLink, Entity> dresser) {
        return new DominionMirror(world, game, dresser);
    }

    /** Any thread. The game's entity for one of the world's. */
    public Optional<Entity> twinOf(long entity) {
        return Optional.ofNullable(twins.get(entity));
    }

    /** Any thread, as Dominion's scheduler may run a system on any. Runs one tick of the world. */
    public void step() {
        view.withWorld(world -> {
            world.step();
            return true;
        });
    }

    /** Any thread. Like {@link World#advance}. */
    public int advance(long elapsedNanos) {
        return view.withWorld(world -> world.advance(elapsedNanos));
    }

    /** Deletes the twins, and leaves the world's entities alone. */
    @Override
    public void close() {

        subscription.close();
        // In the order of handles, since the map's own depends on its history.
        twins.keySet().stream().sorted().map(twins::get).toList().forEach(this::delete);
        twins.clear();
    }

    private void mirror(World world, long entity) {
        if (view.isClosed()) close(); // Links read through it.
        if (view.isClosed() || !world.isAlive(entity) || twins.containsKey(entity)) return;
        TwinLink link = new TwinLink(view, entity, world.prefabOf(entity));
        Entity twin = game.createEntity(link);
        twins.put(entity, twin);
        dresser.accept(link, twin);
    }

    /** The game may have got there first. */
    private void delete(Entity twin) {
        if (!game.isClosed() && !twin.isDeleted()) game.deleteEntity(twin);
    }
}
