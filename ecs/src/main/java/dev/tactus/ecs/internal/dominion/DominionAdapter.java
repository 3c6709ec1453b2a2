package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Scheduler;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.internal.store.Store;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Dominion's API on a world: the calls that make and change entities, and the adapter's life. */
public abstract class DominionAdapter extends Queries {
    public final AdapterLock adapterLock;

    private final String name;
    private final AdapterHost host;
    private final EntityRepository repository;
    private final Schedulers schedulers;
    private final Runnable stopListening;
    private volatile boolean closed;

    protected DominionAdapter(String name, Store store, AdapterHost host) {
        this.name = name;
        this.host = host;
        adapterLock = new AdapterLock(host);
        repository = new EntityRepository(store, adapterLock);
        schedulers = new Schedulers(adapterLock, host);
        stopListening = host.listenFirst(repository);
    }

    @Override
    public final String getName() {
        return name;
    }

    @Override
    public final Entity createEntity(Object... components) {
        return open().create(ComponentsByClass.of(components));
    }

    @Override
    public final Entity createPreparedEntity(Composition.OfTypes withValues) {
        PreparedComposition<?, ?, ?, ?, ?, ?, ?, ?> prepared = own(withValues, PreparedComposition.class);
        return open().create(prepared.parts());
    }

    /** A component given here takes the place of the prefab's. */
    @Override
    public final Entity createEntityAs(Entity prefab, Object... components) {
        Map<Class<?>, @Nullable Object> parts = adapterLock.locked(() -> open().templateOf(own(prefab)));
        parts.putAll(ComponentsByClass.of(components));
        return open().create(parts);
    }

    @Override
    public final boolean deleteEntity(Entity entity) {
        return open().delete(own(entity));
    }

    @Override
    public final boolean modifyEntity(Composition.@Nullable Modifier modifier) {
        open();
        if (modifier == null) return false;
        PreparedModifier.Bound change = own(modifier, PreparedModifier.Bound.class);
        return open().change(own(change.entity()), change.removed(), change.added());
    }

    @Override
    public final Composition composition() {
        return new Compositions();
    }

    @Override
    public final Scheduler createScheduler() {
        open();
        return schedulers.create(true);
    }

    public final Scheduler createPassiveScheduler() {
        open();
        return schedulers.create(false);
    }

    public final void set(Entity entity, Record component) {
        open().set(own(entity), component);
    }

    public final long handleOf(Entity entity) {
        HostEntity known = own(entity);
        return adapterLock.locked(() -> known.group == null ? Entities.NONE : known.handle);
    }

    public final Entity entityOf(long handle) {
        return adapterLock.locked(() -> {
            if (open().simulated.isAlive(handle)) return repository.adopt(handle);
            throw new IllegalArgumentException(
                    "Entity " + Entities.describe(handle) + " is not alive; test it with isAlive first.");
        });
    }

    @Override
    public final boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        if (closed) return;
        stopSchedulers();
        adapterLock.runLocked(() -> {
            closed = true;
            stopListening.run();
            repository.close(host.isClosed());
        });
    }

    /** Best called without the lock, which a scheduler's thread may need before it can end. */
    public final void stopSchedulers() {
        schedulers.shutDownAll();
    }

    protected final <T extends @Nullable Object> T borrowing(Supplier<T> action) {
        open();
        return adapterLock.borrowing(action);
    }

    @Override
    final EntityRepository open() {
        if (closed) throw new IllegalStateException("Dominion \"" + name + "\" is closed; create another.");
        return repository;
    }

    private HostEntity own(Entity entity) {
        if (entity instanceof HostEntity known && known.repository.equals(repository)) return known;
        throw new IllegalArgumentException(
                entity + " belongs to another Dominion than \"" + name + "\"; use that one.");
    }

    private static <T> T own(Object prepared, Class<T> type) {
        if (type.isInstance(prepared)) return type.cast(prepared);
        throw new IllegalArgumentException(
                "Expected the result of this Dominion's composition() and then withValue(...), not " + prepared + ".");
    }
}
